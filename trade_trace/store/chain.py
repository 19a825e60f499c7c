"""Walking the hash chain, in a journal or in an export."""

from __future__ import annotations

import sqlite3
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing
from operator import itemgetter
from typing import Any

from trade_trace.core.errors import TradeTraceError
from trade_trace.store import events
from trade_trace.store.events import Head, StoredEvent
from trade_trace.store.failures import is_undecodable

_CURE = "Use an undamaged backup or export."
_START = Head()


def violation(check: str, message: str, **details: Any) -> TradeTraceError:
    return TradeTraceError("INVARIANT_VIOLATION", message, check=check, **details)


def bad_event(check: str, row: StoredEvent, problem: str, **details: Any) -> TradeTraceError:
    message = f"Event {row.seq} ({row.id}) {problem}. {_CURE}"
    return violation(check, message, record_id=str(row.id), seq=row.seq, **details)


def walk(db: sqlite3.Connection, after: Head = _START) -> Iterator[StoredEvent]:
    """The log, oldest first. Raises INVARIANT_VIOLATION at the first event that is not genuine."""
    return map(itemgetter(0), bodies(db, after))


def bodies(db: sqlite3.Connection, after: Head = _START) -> Iterator[tuple[StoredEvent, bytes]]:
    """The same walk, with the bytes that each hash covers."""
    # A traceback would keep the cursor, and so the file, open: Windows could not then delete it.
    with closing(_stored(db, after.seq)) as rows:
        yield from _with_bodies(rows, after)


def linked(rows: Iterable[StoredEvent], after: Head = _START) -> Iterator[StoredEvent]:
    return map(itemgetter(0), _with_bodies(rows, after))


def _with_bodies(rows: Iterable[StoredEvent], after: Head) -> Iterator[tuple[StoredEvent, bytes]]:
    previous = after.hash
    for seq, row in enumerate(rows, after.seq + 1):
        if row.seq != seq:
            message = f"Event {seq} was removed or moved: {row.id} is in its place. {_CURE}"
            raise violation("sequence", message, seq=seq, expected=str(seq), found=str(row.seq))
        try:
            previous = events.chain(previous, body := row.body())
        except TypeError:
            raise bad_event("chain", row, "holds bytes where text belongs") from None
        if row.hash != previous:
            problem = "does not match its hash: it was edited, moved or damaged"
            raise bad_event("chain", row, problem, expected=previous, found=str(row.hash))
        yield row, body


def holds(db: sqlite3.Connection, seq: int, event_hash: str) -> bool:
    query = "SELECT 1 FROM events WHERE seq = :seq AND hash = :hash"
    return db.execute(query, {"seq": seq, "hash": event_hash}).fetchone() is not None


def _stored(db: sqlite3.Connection, seq: int) -> Generator[StoredEvent, None, None]:
    """After `seq`. From the start, that includes a row that was put in before the first."""
    query = f"SELECT {events.COLUMNS} FROM events {'WHERE seq > :seq' if seq else ''} ORDER BY seq"
    try:
        for row in map(StoredEvent._make, db.execute(query, {"seq": seq})):
            seq = row.seq
            yield row
    except sqlite3.OperationalError as error:
        if not is_undecodable(error):
            raise
        message = f"Event {seq + 1} is damaged: it is not UTF-8 text. {_CURE}"
        raise violation("chain", message, seq=seq + 1) from None
