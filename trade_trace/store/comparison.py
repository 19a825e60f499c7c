"""Finds the first row in which a journal's projections differ from a rebuild's."""

from __future__ import annotations

import re
import sqlite3
from collections.abc import Iterator
from itertools import zip_longest
from typing import Any

from trade_trace.core.errors import TradeTraceError
from trade_trace.core.ids import seq_of
from trade_trace.store import chain, projections

_LONGEST_SHOWN = 300


def require_equal(
    live: sqlite3.Connection, rebuilt: sqlite3.Connection, outdated: bool
) -> list[str]:
    """Both must be in a transaction that will be rolled back.

    An outdated journal is compared in the columns that it shares with today's. Returns its tables
    that cannot be, because their projectors have changed.
    """
    has, wanted = projections.stored(live), projections.stored(rebuilt)
    if outdated:
        wanted = {name: one for name, one in wanted.items() if name in has}
    revised = [n for n in wanted if outdated and _version(has[n].sql) != _version(wanted[n].sql)]
    for name, definition in wanted.items():
        is_read = definition.kind == "view" or projections.is_projection(name, definition)
        if is_read and not outdated and has.get(name) != definition:
            raise _differs(name, "is missing or has another definition")
    for table, readable in _comparable(live, rebuilt, wanted, revised):
        shared = _columns(live, readable)
        columns = {name: at for name, at in _columns(rebuilt, readable).items() if name in shared}
        key = [name for name in sorted(columns, key=columns.__getitem__) if columns[name]]
        # A search index has no key, but reads in a fixed order.
        order = "" if readable != table else f"ORDER BY {_quoted([*key, *columns])}"
        query = f'SELECT {_quoted(list(columns))} FROM "{readable}" {order}'
        for found, expected in zip_longest(live.execute(query), rebuilt.execute(query)):
            if found != expected:
                rows = (row and dict(zip(columns, row, strict=True)) for row in (found, expected))
                raise _bad_row(rebuilt, table, key or list(columns), *rows)
    return revised


def _version(sql: str) -> list[str]:
    return re.findall(r"-- version (\d+)", sql)


def _comparable(
    live: sqlite3.Connection,
    rebuilt: sqlite3.Connection,
    wanted: dict[str, projections.Definition],
    revised: list[str],
) -> Iterator[tuple[str, str]]:
    """Each projection's name, and the table through which to read it.

    The layout of a full-text index depends on when it was committed, so its words are compared.
    """
    wanted = {name: one for name, one in wanted.items() if projections.is_projection(name, one)}
    searches = [name for name, one in wanted.items() if one.is_search]
    layout = tuple(f"{name}_{part}" for name in searches for part in ("data", "idx"))
    skipped = (*layout, *(f"{name}_" for name in searches if name in revised))
    for name in wanted:
        if name not in (*searches, *revised) and not name.startswith(skipped):
            yield name, name
    for name in sorted(set(searches) - set(revised)):
        words = f"{name}_compared"
        for db in (live, rebuilt):
            db.execute(f"CREATE VIRTUAL TABLE temp.{words} USING fts5vocab(main, {name}, instance)")
        yield name, words


def _columns(db: sqlite3.Connection, table: str) -> dict[str, int]:
    """Each column's place in the primary key, or 0."""
    return dict(db.execute("SELECT name, pk FROM pragma_table_xinfo(:table)", {"table": table}))


def _quoted(names: list[str]) -> str:
    return ", ".join(f'"{name}"' for name in names)


def _bad_row(
    rebuilt: sqlite3.Connection, table: str, key: list[str], found: Any, expected: Any
) -> TradeTraceError:
    if found and expected and all(found[name] == expected[name] for name in key):
        row = expected
        column = next(name for name in row if found[name] != row[name])
        problem, shown = f"has another {column}", {"expected": row[column], "found": found[column]}
    elif not expected or (found and _sorts_first(rebuilt, key, found, expected)):
        row, problem, shown = found, "has a row that no event made", {"found": found}
    else:
        row, problem, shown = expected, "lacks a row", {"expected": expected}
    details = {name: str(value)[:_LONGEST_SHOWN] for name, value in shown.items()}
    if record_id := _record_of(rebuilt, row):
        return _differs(table, f"{problem}, at {record_id}", record_id=record_id, **details)
    return _differs(table, problem, **details)


def _sorts_first(db: sqlite3.Connection, key: list[str], one: Any, other: Any) -> bool:
    rows = {"one": one, "other": other}
    values = {f"{side}_{name}": row[name] for side, row in rows.items() for name in key}
    left, right = (", ".join(f":{side}_{name}" for name in key) for side in rows)
    return db.execute(f"SELECT 1 WHERE ({left}) < ({right})", values).fetchone() is not None


def _record_of(db: sqlite3.Connection, row: dict[str, Any]) -> str | None:
    made_by = db.execute("SELECT id FROM events WHERE seq = :seq", {"seq": row.get("seq")})
    values = (*(made_by.fetchone() or ()), row.get("id"), *row.values())
    return next((value for value in values if isinstance(value, str) and seq_of(value)), None)


def _differs(table: str, problem: str, **details: Any) -> TradeTraceError:
    message = (
        f"The table {table} {problem}. The log's chain holds, so `tt journal rebuild` mends this; "
        "first check with expect_head that the log has not lost its tail."
    )
    return chain.violation("projections", message, table=table, **details)
