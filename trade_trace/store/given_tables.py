"""A table that a caller names: clear of the journal's own files, with progress and warnings."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from trade_trace.core.tables import matching
from trade_trace.core.tables.cells import Column
from trade_trace.core.tables.reader import Row, Table
from trade_trace.core.tables.sheets import find_sheet
from trade_trace.core.tables.sources import Source, file_source, fold
from trade_trace.store.context import Session
from trade_trace.store.places import outside_journal


def source_at(session: Session, path: str, field: str = "path") -> Source:
    """A path may go on inside its file, as in `book.xlsx/Fills` or `data.zip/fills.csv`."""
    place = outside_journal(path, field, session.home)
    file = next(filter(os.path.isfile, place.parents), place)
    source = file_source(outside_journal(str(file), field, session.home), field)
    return source if file == place else replace(source, part=place.relative_to(file).as_posix())


def open_table(
    session: Session,
    request: Mapping[str, Any],
    columns: Sequence[Column],
    source: Source | None = None,
) -> Table:
    """The table at the request's `path`, read as its other options say."""
    join = request.get("join")
    joined = source_at(session, join["path"], "join.path") if join else None
    return Table(
        source or source_at(session, request["path"]), columns, request, joined, session.warn
    )


def names_in(source: Source, request: Mapping[str, Any], likely: Iterable[str]) -> set[str]:
    """The folded names of the columns that the table has, or that the request gives it."""
    encoding = request.get("encoding", "utf-8")
    sought = matching.sought(
        [Column(name) for name in (*likely, *request.get("columns", ()))], request
    )
    sheet = find_sheet(source, sought, encoding, warn=lambda message: None)
    return set(map(fold, (*sheet.names, *request.get("columns", ()), *request.get("defaults", ()))))


def rows(session: Session, table: Table) -> Iterator[Row]:
    with session.progress(f"Reading {table.source.name}", table.source.size) as advance:
        yield from table.rows(advance)
