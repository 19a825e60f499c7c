"""A CSV or JSONL file as a stream of typed rows.

table = Table(file_source(path), [Column("price", "number", required=True)], request)
for row in table:
    if row.values["price"] < 0:
        raise table.refuse(row, "price", "A price cannot be negative.")
"""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

from trade_trace.core.errors import TradeTraceError, all_invalid
from trade_trace.core.tables.cells import (
    BadCell,
    Column,
    Option,
    Spelling,
    read_cell,
    ways_that_fit,
)
from trade_trace.core.tables.matching import Matching
from trade_trace.core.tables.numbers import is_bare, mostly_above_one
from trade_trace.core.tables.records import Record, csv_records, find_header, json_records
from trade_trace.core.tables.sources import Source, open_lines, quoted

_KINDS_BY_OPTION = {"decimal": ("number", "probability"), "date_order": ("time",)}
_KINDS_WITH_TEXT = {"text", "id", "list", "json"}
_ROWS_CHECKED_AFTER_A_FAULT = 1000
_HUNDREDTHS_IN_HEADER = {
    "probability": re.compile(r"[%¢]|\b(?:percent|pct|cents)\b", re.IGNORECASE),
    "number": re.compile(r"¢|\bcents\b", re.IGNORECASE),
}


class Row(NamedTuple):
    number: int  # the line of the file on which the row starts
    values: dict[str, Any]  # by the caller's column names; empty cells are left out


class Table:
    """The rows of one file, read afresh on each iteration and never held in memory.

    `options` may be a tool's whole request. These keys are used: `columns` (the caller's name
    for a column -> the file's), `defaults` (that name -> a cell for rows that have none),
    `encoding`, `decimal` (point, comma) and `date_order` (dmy, mdy, ymd).
    `on_progress` is given the number of bytes read since its last call.
    """

    def __init__(
        self,
        source: Source,
        columns: Sequence[Column],
        options: Mapping[str, Any],
        on_progress: Callable[[int], None] | None = None,
    ) -> None:
        self.source = source
        self._matching = Matching(source, columns, options)
        self._encoding = options.get("encoding", "utf-8")
        self._on_progress = on_progress
        with open_lines(source, self._encoding) as lines:
            self._header = find_header(lines, self._matching.wanted)
        uses_commas = self._header is None or self._header.delimiter == ","
        self._spelling = Spelling(options, cache(self._ways_shown), uses_commas)
        self._in_hundredths: set[str] = set()
        if self._header:
            layout = self._matching.layout(tuple(self._header.names), self._header.row)
            self._matching.require_columns(self._header.row)
            self._in_hundredths = {
                key for column, key in layout if key and self._holds_hundredths(column, key)
            }

    @property
    def found(self) -> dict[str, str]:
        """The caller's name -> the file's, for each column seen."""
        return self._matching.found

    @property
    def ignored(self) -> list[str]:
        """The first of the file's columns that nobody asked for."""
        return self._matching.ignored

    def __iter__(self) -> Iterator[Row]:
        records = self._records(self._on_progress)
        any_row = False
        for number, record in records:
            faults: dict[str, TradeTraceError] = {}
            values = self._read(number, record, faults)
            if faults:
                raise self._with_later_faults(faults, records)
            any_row = True
            yield Row(number, values)
        if any_row:
            self._matching.require_columns(None)  # JSONL shows its columns only as it goes

    def refuse(self, row: Row | int, name: str | None, problem: str) -> TradeTraceError:
        """The error for a row that the caller cannot use; `name` is the column at fault."""
        number = row if isinstance(row, int) else row.number
        if name is None:
            return self.source.refuse(problem, number)
        return self.source.refuse(problem, number, column=self.found.get(name, name))

    def _records(self, on_progress: Callable[[int], None] | None = None) -> Iterator[Record]:
        with open_lines(self.source, self._encoding) as lines:
            records = csv_records(lines, self._header) if self._header else json_records(lines)
            reported = 0
            for count, record in enumerate(records):
                if on_progress and count % 256 == 0:
                    on_progress(lines.bytes_read - reported)
                    reported = lines.bytes_read
                yield record

    def _read(
        self, number: int, record: dict[str, Any], faults: dict[str, TradeTraceError]
    ) -> dict[str, Any]:
        """One record's values. Adds to `faults` the first fault of each column."""
        values = self._matching.defaults.copy()
        for column, key in self._matching.layout(tuple(record), number):
            cell = None if key is None else record[key]
            if key in self._in_hundredths and is_bare(str(cell)):
                cell = f"{cell}%"
            try:
                value = read_cell(column, cell, self._spelling)
            except BadCell as problem:
                self.source.refuse_secrets(number, cell, column.name, key)
                error = self.refuse(number, column.name, f"{quoted(cell)} {problem}")
                faults.setdefault(column.name, error)
                continue
            if value is not None:
                if column.kind in _KINDS_WITH_TEXT:
                    self.source.refuse_secrets(number, value, column.name, key)
                values[column.name] = value
            elif column.required and not column.may_be_empty and column.name not in values:
                problem_text = f"{column.name} is required. Fill it in, or remove the row."
                faults.setdefault(column.name, self.refuse(number, column.name, problem_text))
        return values

    def _with_later_faults(
        self, faults: dict[str, TradeTraceError], records: Iterator[Record]
    ) -> TradeTraceError:
        """Look a little further, so that one repair of the file or the options is enough."""
        try:
            for number, record in islice(records, _ROWS_CHECKED_AFTER_A_FAULT):
                self._read(number, record, faults)
        except TradeTraceError as error:
            if error.code != "VALIDATION_ERROR":
                raise
            faults[""] = error
        else:
            if self._matching.lacks_required():
                self._matching.require_columns(None)
        return all_invalid([error.details["faults"][0] for error in faults.values()])

    def _holds_hundredths(self, column: Column, key: str) -> bool:
        """The cells must bear the header out: people also write 0.62 under `Chance (%)`."""
        unit = _HUNDREDTHS_IN_HEADER.get(column.kind)
        if unit is None or not unit.search(key):
            return False
        return mostly_above_one(record.get(key, "") for _, record in self._records())

    def _ways_shown(self, option: Option) -> set[str]:
        """Read the whole file for how it writes numbers or dates, once a cell is ambiguous."""
        cells = (
            cell.strip()
            for number, record in self._records()
            for column, key in self._matching.layout(tuple(record), number)
            if column.kind in _KINDS_BY_OPTION[option]
            and key is not None
            and isinstance(cell := record[key], str)
        )
        return ways_that_fit(option, cells)
