"""Any table as a stream of typed rows.

table = Table(file_source(path), [Column("price", "number", required=True)], request)
for row in table:
    if row.values["price"] < 0:
        raise table.refuse(row, "price", "A price cannot be negative.")
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import UTC
from functools import cache
from typing import Any, NamedTuple

from trade_trace.core.errors import TradeTraceError, invalid
from trade_trace.core.tables import grids, joining, matching, zones
from trade_trace.core.tables.cells import (
    BadCell,
    Column,
    Option,
    Spelling,
    read_cell,
    ways_that_fit,
)
from trade_trace.core.tables.faults import Fault, Faults
from trade_trace.core.tables.fields import Field, TableReading, field_of
from trade_trace.core.tables.gaps import Gaps
from trade_trace.core.tables.sheets import find_sheet
from trade_trace.core.tables.sources import Advance, Record, Source, fold, quoted

_KINDS_BY_OPTION = {"decimal": ("number", "probability", "value"), "date_order": ("time", "value")}
_KINDS_WITH_TEXT = {"text", "id", "list", "json"}
_ROWS_CHECKED_AROUND_A_FAULT = 1000
_MOST_LAYOUTS = 64


class Row(NamedTuple):
    number: int  # the line on which the row starts, or its place in a JSON array
    values: dict[str, Any]  # by the caller's column names; empty cells are left out


class Table:
    """The rows of one file, read afresh on each iteration and never held in memory.

    `options` may be a tool's whole request; `table_options` in the contracts says which keys
    count. `joined` is the file that its `join` names.
    """

    def __init__(
        self,
        source: Source,
        columns: Sequence[Column],
        options: Mapping[str, Any],
        joined: Source | None = None,
        warn: Callable[[str], None] = lambda message: None,
    ) -> None:
        self.options, self.warn = options, warn
        self.left_out: Counter[str] = Counter()
        sought, encoding = matching.sought(columns, options), options.get("encoding", "utf-8")
        self._sheet = sheet = find_sheet(source, sought, encoding, warn)
        self.source = sheet.source
        self._matching = matching.Matching(self.source, columns, options)
        self._join = None
        if joined:
            on = joining.pairs(options["join"]["on"])
            sought = grids.Sought(sought.names | {fold(name) for _, name in on})
            self._join = joining.Join(sheet, find_sheet(joined, sought, encoding, warn), on)
        self.names = self._join.names if self._join else sheet.names
        zone = zones.stated(options["timezone"]) if "timezone" in options else UTC
        spelling = Spelling(options, lambda option: set(), commas_part_cells=True, zone=zone)
        self._defaults = matching.read_defaults(columns, options, spelling)
        spelling = replace(
            spelling, shown=cache(self._ways_shown), commas_part_cells=sheet.commas_part_cells
        )
        self._reading = TableReading(options, spelling, self._records, warn)
        self._fields: dict[tuple[str, tuple[str, ...]], Field] = {}
        self._layouts: dict[tuple[str, ...], list[Field]] = {}
        self._warned_of: set[str] = set()
        self._gaps = Gaps(sheet, self._matching, options, self._all_records)
        self.lacking, self.cure = self._gaps.lacking, self._gaps.cure
        if sheet.header_row is not None:
            self._layout(tuple(self.names), sheet.header_row or 1)
            self._matching.where_keys(tuple(self.names), sheet.header_row or 1)
            if not any("." in str(name) for name in self._matching.named):
                self._gaps.require_columns()

    @property
    def found(self) -> dict[str, str]:
        """The caller's name -> the file's, for each column seen."""
        return self._matching.found

    def takes(self, name: str) -> bool:
        """Whether the caller has such a column, which the file has not filled."""
        return name not in self.found and any(one.name == name for one in self._matching.columns)

    @property
    def ignored(self) -> list[str]:
        return self._matching.ignored

    def __iter__(self) -> Iterator[Row]:
        return self.rows()

    def rows(self, advance: Advance | None = None) -> Iterator[Row]:
        self.left_out.clear()
        records, join = self._records(advance, self.left_out), self._join
        any_row = False
        for number, record in records:
            faults: list[Fault] = []
            values = self._read(number, record, faults)
            if faults:
                raise self._refusal(number)
            if join:
                join.note(number, record)
            any_row = True
            yield Row(number, values)
        if any_row or self.left_out:
            self._gaps.require_columns(of_rows=any_row)  # JSON shows its columns only as it goes
            self._warn_at_end(any_row)

    def refuse(self, row: Row | int, name: str | None, problem: str) -> TradeTraceError:
        """The error for a row that the caller cannot use; `name` is the column at fault."""
        number = row if isinstance(row, int) else row.number
        if name is None:
            return self.source.refuse(problem, number)
        return self.source.refuse(problem, number, column=self.found.get(name, name))

    def convert(self, column: Column, cell: Any) -> Any:
        """A cell that was read as text, now that its row has shown its kind."""
        try:
            return read_cell(column, cell, self._reading.spelling)
        except BadCell as problem:
            raise invalid(column.name, f"{quoted(cell)} {problem}") from None

    def warn_once(self, topic: str, message: str) -> None:
        if topic not in self._warned_of:
            self._warned_of.add(topic)
            self.warn(message)

    def _records(
        self, advance: Advance | None = None, left_out: Counter[str] | None = None
    ) -> Iterator[Record]:
        records = self._all_records(advance)
        return self._matching.kept(records, left_out) if self._matching.where else records

    def _all_records(self, advance: Advance | None = None) -> Iterator[Record]:
        records = self._sheet.records(advance)
        if self._join:
            records = self._join.records(records)
        return matching.with_paths(records, self._matching.named)

    def _layout(self, keys: tuple[str, ...], row: int) -> list[Field]:
        if keys not in self._layouts:
            if len(self._layouts) > _MOST_LAYOUTS:
                self._layouts.clear()
            self._layouts[keys] = [
                self._fields.setdefault(
                    (match.column.name, match.keys), field_of(match, self._reading)
                )
                for match in self._matching.match(keys, row)
            ]
        return self._layouts[keys]

    def _read(self, number: int, record: dict[str, Any], faults: list[Fault]) -> dict[str, Any]:
        values = self._defaults.copy()
        for field in self._layout(tuple(record), number):
            column = field.column
            if column.relaxed_by and not values.keys().isdisjoint(column.relaxed_by):
                field = field.relaxed
                column = field.column
            try:
                value = field.read(record)
            except BadCell as problem:
                cell = field.cell(record)
                self.source.refuse_secrets(number, cell, column.name, field.label)
                if field.tentative:
                    self._pass_over(number, field, cell)
                if not field.tentative or (column.required and column.name not in values):
                    faults.append(Fault(number, field, cell, problem))
                continue
            if value is not None:
                if column.kind in _KINDS_WITH_TEXT or column.or_name:
                    self.source.refuse_secrets(number, value, column.name, field.label)
                values[column.name] = value
            elif column.required and not column.may_be_empty and column.name not in values:
                faults.append(Fault(number, field, None, None))
        return values

    def _pass_over(self, number: int, field: Field, cell: Any) -> None:
        if not field.is_lent:
            name = field.column.name
            self.warn_once(
                name, f"Cells like {quoted(cell)} in row {number} are no {name}, and were not read."
            )

    def _refusal(self, number: int) -> TradeTraceError:
        """Looks at the rows around a fault, so that one repair of file or options is enough."""
        found, most = Faults(self.source, self.options), _ROWS_CHECKED_AROUND_A_FAULT
        try:
            for count, (row, record) in enumerate(self._records()):
                if count < most or row >= number:
                    faults: list[Fault] = []
                    self._read(row, record, faults)
                    found.add(record, faults)
                if row >= number + most:
                    break
        except TradeTraceError as error:
            if error.code != "VALIDATION_ERROR":
                raise
            return found.refusal(error)
        if any(column.required for column in self._gaps.missing()):
            self._gaps.require_columns()
        return found.refusal()

    def _warn_at_end(self, any_row: bool) -> None:
        if self._join and self._join.unmatched:
            self.warn(
                f"Rows with no match in the joined table gain nothing: {self._join.unmatched} "
                f"here, the first being row {self._join.first_unmatched}."
            )
        gaps = self._gaps
        for warning in (*gaps.unread(), *gaps.doubtful()) if any_row else [gaps.no_row_passes()]:
            self.warn(warning)

    def _ways_shown(self, option: Option) -> set[str]:
        """Read the whole file for how it writes numbers or dates, once a cell is ambiguous."""
        cells = (
            field.cell(record)
            for number, record in self._records()
            for field in self._layout(tuple(record), number)
            if (field.column.each or field.column.kind) in _KINDS_BY_OPTION[option]
            and not field.column.tentative
        )
        parts = (part for cell in cells for part in (cell if isinstance(cell, list) else [cell]))
        return ways_that_fit(option, (part.strip() for part in parts if isinstance(part, str)))
