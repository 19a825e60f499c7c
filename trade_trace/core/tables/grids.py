"""Rows of cells, as CSV or a worksheet has them: which is the header, and the records under it."""

from __future__ import annotations

import csv
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from trade_trace.core.limits import MAX_LINE_BYTES
from trade_trace.core.tables.dates import time_readings
from trade_trace.core.tables.numbers import number_readings
from trade_trace.core.tables.sources import Lines, Record, Source, fold, numbered

HEADER_WITHIN_LINES = 50
COMMENT_STARTS = ("#", "//", "```")  # the last is the fence around a table that a model wrote
_LONGEST_NAME = 1000
_DELIMITERS = ",;\t|"
_INDEX_NAMES = ("date", "datetime", "time", "timestamp")


class Sought(NamedTuple):
    """What tells a header from the lines around it."""

    names: frozenset[str]  # folded
    positions: frozenset[int] = frozenset()

    def count_in(self, names: Iterable[str]) -> int:
        return len(self.names.intersection(map(fold, names)))


@dataclass(frozen=True)
class GridLine:
    row: int
    cells: list[str]
    delimiter: str = ","


def readings(row: int, text: str) -> list[GridLine]:
    """A line of text, split by each delimiter that it might use."""
    csv.field_size_limit(max(csv.field_size_limit(), 2 * MAX_LINE_BYTES))  # Lines holds the limit
    return [GridLine(row, _split(text, mark), mark) for mark in _DELIMITERS]


def _split(text: str, delimiter: str) -> list[str]:
    try:
        cells = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return [""]
    return [cell.strip()[:_LONGEST_NAME] for cell in cells]


def find_header(lines: Sequence[GridLine], sought: Sought) -> GridLine:
    """The reading of an early line that has most of the names. The records start after its row."""

    def likeness(line: GridLine) -> tuple[int, bool, int, int]:
        # Where no name matches, the first line of several cells is the one to show in the error.
        return sought.count_in(line.cells), len(line.cells) > 1, -line.row, len(line.cells)

    header = max(lines, key=likeness)
    if sought.positions and sought.count_in(header.cells) < 2:
        wide = [line for line in lines if len(line.cells) >= max(2, *sought.positions)]
        if data := [line for line in wide if is_data(line.cells)]:
            first = max(data, key=lambda line: (-line.row, _figures(line.cells)))
            above = [
                one for one in wide if one.row < first.row and one.delimiter == first.delimiter
            ]
            if not above:
                return GridLine(first.row - 1, list(numbered(first.cells)), first.delimiter)
            header = replace(max(above, key=likeness), row=above[-1].row)
    below = [one for one in lines if one.row > header.row and one.delimiter == header.delimiter]
    header = _with_index_row(header, below[:2], sought)
    names = header.cells.copy()
    for position in sought.positions:  # such a column needs a name of its own
        if position <= len(names) and ["", *header.cells].count(names[position - 1]) > 1:
            names[position - 1] = str(position)
    return replace(header, cells=names)


def is_data(cells: Sequence[str]) -> bool:
    return _figures(cells) > 0


def _figures(cells: Sequence[str]) -> int:
    return sum(bool(number_readings(cell) or time_readings(cell)) for cell in cells[:100])


def _with_index_row(header: GridLine, below: Sequence[GridLine], sought: Sought) -> GridLine:
    """pandas, and so Yahoo's downloader, puts the first column's name in a row of its own."""
    for line in below:
        if is_data(line.cells[:1]):
            break
        if fold(line.cells[0]) in _INDEX_NAMES and not any(line.cells[1:]):
            name = header.cells[0] if sought.count_in(header.cells[:1]) else line.cells[0]
            return replace(line, cells=[name, *header.cells[1:]])
    return header


def records(
    source: Source, rows: Iterable[tuple[int, list[Any]]], header: GridLine, restarts: set[int]
) -> Iterator[Record]:
    """Without empty rows, comments and repeats of the header, whose rows go to `restarts`."""
    names, width = header.cells, len(header.cells)
    for row, cells in rows:
        is_comment = len(cells) == 1 and str(cells[0]).startswith(COMMENT_STARTS)
        if cells == names:
            restarts.add(row)
            continue
        if cells.count("") == len(cells) or is_comment:
            continue
        if any(cells[width:]):
            raise source.refuse(
                f"The row has {len(cells)} cells and the header {width}. Put quotes around any "
                f"text or number that holds {header.delimiter!r}.",
                row,
            )
        yield row, dict(zip(names, cells, strict=False))


def csv_rows(lines: Lines, header: GridLine) -> Iterator[tuple[int, list[str]]]:
    while (row := lines.start_record()) <= header.row:
        if next(lines, None) is None:
            return
    try:
        for cells in csv.reader(
            lines, delimiter=header.delimiter, skipinitialspace=True, strict=True
        ):
            yield row, [cell.strip() for cell in cells]
            row = lines.start_record()
    except csv.Error as error:
        raise lines.source.refuse(
            f"The row is not valid CSV ({error}). Close each quoted cell right before its "
            "delimiter, and double the quotes inside it.",
            row,
        ) from None
