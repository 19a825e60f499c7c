"""A second table whose columns each row gains. It waits on disk, so that memory stays flat."""

from __future__ import annotations

import json
import sqlite3
import weakref
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from trade_trace.core.errors import did_you_mean, invalid
from trade_trace.core.tables.cells import plain
from trade_trace.core.tables.matching import keys_called, with_paths
from trade_trace.core.tables.sources import Record, Sheet, fold, printable, quoted

PREFIX = "join."  # before a column of the second table that the first has too


def pairs(on: str | Sequence[str]) -> list[tuple[str, str]]:
    """Each column's name in the first table and in the second: `id`, or `question_id=id`."""
    halves = (name.partition("=") for name in ([on] if isinstance(on, str) else on))
    return [(first.strip(), (second or first).strip()) for first, _, second in halves]


class Join:
    def __init__(self, first: Sheet, second: Sheet, on: Sequence[tuple[str, str]]) -> None:
        self._first, self._second = first, second
        self._ours = [_key_of(first, name, second) for name, _ in on]
        theirs = [_key_of(second, name, first) for _, name in on]
        self._taken = set(map(fold, first.names))
        self._shared = set(theirs)
        self.names = [*first.names, *self._gained(dict.fromkeys(second.names))]
        self.unmatched, self.first_unmatched = 0, 0
        # Nothing outlives the table, and the collector may close it from any thread.
        self._db = sqlite3.connect("", check_same_thread=False)
        weakref.finalize(self, self._db.close)
        self._db.execute("CREATE TABLE joined (key TEXT, number INTEGER, cells TEXT)")
        self._db.executemany(
            "INSERT INTO joined VALUES (:key, :number, :cells)",
            (
                {"key": key, "number": number, "cells": json.dumps(self._gained(record))}
                for number, record in with_paths(second.records(None), theirs)
                if (key := _key(record, theirs))
            ),
        )
        self._db.execute("CREATE INDEX joined_by_key ON joined (key)")

    def _gained(self, record: dict[str, Any]) -> dict[str, Any]:
        return {
            PREFIX + name if fold(name) in self._taken else name: cell
            for name, cell in record.items()
            if name and not (name in self._shared and fold(name) in self._taken)
        }

    def records(self, records: Iterable[Record]) -> Iterator[Record]:
        empty = dict.fromkeys(self.names)  # so that a short row moves no position
        for number, record in with_paths(records, self._ours):
            yield number, empty | self._cells(number, record) | record

    def note(self, number: int, record: dict[str, Any]) -> None:
        """Counts a row that was read, if the second table has nothing for it."""
        if all(record.get(name) is None for name in self.names[len(self._first.names) :]):
            self.unmatched += 1
            self.first_unmatched = self.first_unmatched or number

    def _cells(self, number: int, record: dict[str, Any]) -> dict[str, Any]:
        query = "SELECT min(number), cells FROM joined WHERE key = :key GROUP BY cells LIMIT 2"
        found = self._db.execute(query, {"key": _key(record, self._ours)}).fetchall()
        if len(found) > 1:
            one, other = sorted(row for row, _ in found)
            raise self._first.source.refuse(
                f"Rows {one} and {other} of {self._second.source.name} both match it, and differ. "
                "Remove one, or list more columns in `join.on`.",
                number,
            )
        return json.loads(found[0][1]) if found else {}


def _key(record: dict[str, Any], names: Sequence[str]) -> str | None:
    cells = [plain(record.get(name)) for name in names]
    return json.dumps(cells) if any(cells) else None


def _key_of(sheet: Sheet, name: str, other: Sheet) -> str:
    sheet.source.refuse_secrets(sheet.header_row or 1, dict.fromkeys(sheet.names, "a value"))
    if keys := keys_called(name, sheet.names):
        return keys[0]
    if name.partition(".")[0] in sheet.names:
        return name
    shared = [printable(one) for one in sheet.names if one and keys_called(one, other.names)]
    cure = f"Both tables have {json.dumps(shared[:10])}. " if shared else ""
    raise invalid(
        "join.on",
        f"{sheet.source.name} has no column {quoted(name)}.{did_you_mean(name, sheet.names)} "
        f'{cure}Where the two names differ, write both, as in "question_id=id".',
    )
