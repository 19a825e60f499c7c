"""The sheets of an .xlsx file."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import replace
from datetime import datetime, time
from decimal import Decimal
from itertools import islice
from typing import Any

from openpyxl import load_workbook

from trade_trace.core.errors import TradeTraceError
from trade_trace.core.tables import grids
from trade_trace.core.tables.cells import plain
from trade_trace.core.tables.grids import GridLine, Sought
from trade_trace.core.tables.sources import Advance, Record, Sheet, Source, open_bytes


def sheets(source: Source, sought: Sought) -> dict[str, Sheet]:
    """Those that are not empty, by their titles."""
    with _opened(source) as book:
        starts = {
            sheet.title: [
                GridLine(row, [plain(cell) for cell in cells])
                for row, cells in islice(_rows(sheet), grids.HEADER_WITHIN_LINES)
            ]
            for sheet in book.worksheets
        }
    return {title: _sheet(source, title, lines, sought) for title, lines in starts.items() if lines}


def _sheet(source: Source, title: str, lines: list[GridLine], sought: Sought) -> Sheet:
    header = grids.find_header(lines, sought)
    width = len(header.cells)
    restarts: set[int] = set()
    source = replace(source, name=f"{source.name}/{title}")

    def records(advance: Advance | None) -> Iterator[Record]:
        with _opened(source) as book:
            # A cell beside the table is a note, and cannot be a stray delimiter as in CSV.
            rows = ((row, cells[:width]) for row, cells in _rows(book[title]) if row > header.row)
            yield from grids.records(source, rows, header, restarts)

    return Sheet(source, header.cells, records, header.row, restarts=restarts)


@contextmanager
def _opened(source: Source) -> Iterator[Any]:
    with open_bytes(source) as file:
        try:
            with warnings.catch_warnings(action="ignore"):  # of styles that it does not know
                book = load_workbook(file, read_only=True, data_only=True, keep_links=False)
            with closing(book):
                yield book
        except TradeTraceError:
            raise
        except Exception as error:  # damage shows as any error of the zip or XML beneath
            problem = "The workbook cannot be read. Save it again, or save the sheet as CSV."
            raise source.refuse(problem) from error


def _rows(sheet: Any) -> Iterator[tuple[int, list[Any]]]:
    sheet.reset_dimensions()  # some programs state a wrong size
    for row, cells in enumerate(sheet.iter_rows(), 1):
        values = [_value(cell) for cell in cells]
        while values and values[-1] == "":
            values.pop()
        if values:
            yield row, values


def _value(cell: Any) -> Any:
    """What the cell shows, where that says more than the number behind it."""
    value = cell.value
    if value is None or isinstance(value, str):
        return (value or "").strip()
    if isinstance(value, datetime) and value.time() == time():
        return value.date().isoformat()
    if isinstance(value, datetime | time):
        is_exact = value.second or value.microsecond or "s" in cell.number_format.lower()
        return value.isoformat(timespec="auto" if is_exact else "minutes")
    if type(value) in (int, float):
        is_percentage = cell.number_format.endswith("%") and not cell.number_format.endswith(r"\%")
        return f"{Decimal(repr(value)).scaleb(2):f}%" if is_percentage else value
    return value if isinstance(value, bool) else str(value)
