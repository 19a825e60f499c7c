"""Imports, and taking one back.

An import is the events of one `import.commit` call, named for the last of them. A retracted
import's events stay in the log, and no projector is shown them: the tables are made again as if it
had never been. So no table and no query needs to know of retractions.
"""

from __future__ import annotations

import sqlite3
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from trade_trace.core.ids import make_id, seq_of
from trade_trace.core.times import Instant
from trade_trace.store import chain, clock, events
from trade_trace.store.events import Event, StoredEvent

RETRACTED = "import.retracted"

# As log.sql indexes it. A call's keys are sorted, so its tool comes last.
_ENDS_AN_IMPORT = """call GLOB '*"tool":"import.commit"}' AND type != 'call.recorded'"""
# The events of one call share a time, and only the last has `call`.
_LAST_BEFORE = """
SELECT seq FROM events WHERE seq < :seq AND (call IS NOT NULL OR recorded_at != :at)
ORDER BY seq DESC LIMIT 1
"""


class Retraction(NamedTuple):
    event: Event
    seqs: range  # of the import's events

    @property
    def import_id(self) -> str:
        return str(self.event.payload["import_id"])


def import_id(last_seq: int) -> str:
    return make_id("imp", last_seq)


def latest_imports(db: sqlite3.Connection, most: int) -> list[int]:
    """The last seq of each, newest first."""
    query = f"SELECT seq FROM events WHERE {_ENDS_AN_IMPORT} ORDER BY seq DESC LIMIT :most"
    return [seq for (seq,) in db.execute(query, {"most": most})]


def import_with(db: sqlite3.Connection, seq: int) -> range | None:
    """The events of the import that this one came with, if it came with one."""
    query = (
        f"SELECT seq, recorded_at AS at FROM events WHERE {_ENDS_AN_IMPORT} AND seq >= :seq"
        " ORDER BY seq LIMIT 1"
    )
    for last, at in db.execute(query, {"seq": seq}).fetchall():
        (before,) = db.execute(_LAST_BEFORE, {"seq": last, "at": at}).fetchone() or (0,)
        if before < seq:
            return range(before + 1, last + 1)
    return None


def made(db: sqlite3.Connection, pending: Event | None = None) -> list[Retraction]:
    """Oldest first. `pending` is an event that is about to join the log."""
    found = db.execute(f"SELECT seq FROM events WHERE type = '{RETRACTED}' ORDER BY seq").fetchall()
    repairs = clock.repairs(db) if found else []
    logged = [clock.repaired(events.read(db, seq).event(), repairs) for (seq,) in found]
    last = [pending] if pending and pending.type == RETRACTED else []
    return [Retraction(event, seqs_of(event)) for event in logged + last]


def seqs_of(event: Event) -> range:
    last = seq_of(event.payload["import_id"]) or 0
    return range(last - event.payload["events"] + 1, last + 1)


def by(db: sqlite3.Connection, now: Instant) -> list[Retraction]:
    return [one for one in made(db) if one.event.recorded_at <= now]


def of(db: sqlite3.Connection, seq: int) -> Retraction | None:
    """The one that took this event out."""
    return next((one for one in made(db) if seq in one.seqs), None)


def yet_to_come(db: sqlite3.Connection, as_of: Instant) -> Retraction | None:
    """The first retraction after that time of an import that the journal had by then."""
    for one in made(db):
        if as_of < one.event.recorded_at:
            imported = clock.repaired(events.read(db, one.seqs[-1]).event(), clock.repairs(db))
            if imported.recorded_at <= as_of:
                return one
    return None


def standing(
    db: sqlite3.Connection, rows: Iterable[StoredEvent], pending: Event | None = None
) -> Iterator[StoredEvent]:
    """The rows of this database's log that no retraction has taken out."""
    gone = []
    for one in made(db, pending):
        if import_with(db, one.seqs[-1]) != one.seqs or one.seqs[-1] > one.event.seq:
            row = events.read(db, one.event.seq)
            raise chain.bad_event("replay", row, "retracts events that are no earlier import")
        gone.append(one.seqs)
    if not gone:
        return iter(rows)
    return (row for row in rows if not any(row.seq in seqs for seqs in gone))
