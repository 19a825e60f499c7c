"""Making the projections again from the log: for a rebuild, an upgrade, a check or an import."""

from __future__ import annotations

import sqlite3
from collections.abc import Container, Iterable, Iterator
from contextlib import nullcontext
from itertools import islice

import orjson

from trade_trace.core.errors import TradeTraceError
from trade_trace.store import chain, clock, events, projections, retractions
from trade_trace.store.clock import Repair
from trade_trace.store.events import Event, StoredEvent
from trade_trace_contracts.index import EVENTS

# Each of these changes what the events before it mean, so the tables are made again.
AMENDING = (clock.REPAIRED, retractions.RETRACTED)
_RUN = 100


def append(db: sqlite3.Connection, rows: Iterable[StoredEvent]) -> None:
    """Adds sealed events to the end of a log."""
    is_amended = False
    with nullcontext() if events.head(db).seq else projections.indexing_last(db):
        for some in _in_runs(rows):
            events.insert(db, *some)
            is_amended |= any(row.type in AMENDING for row in some)
            for row in () if is_amended else some:
                project(db, row)
    if is_amended:
        rebuild(db, chain.walk(db))


def rebuild(
    db: sqlite3.Connection, rows: Iterable[StoredEvent], pending: Event | None = None
) -> None:
    """Replaces every projection. `rows` is a walk of this database's own log, not yet begun.

    `pending` is an event that is about to join the log.
    """
    projections.reset_tables(db)
    with projections.indexing_last(db):
        project_all(db, rows, pending)
    if pending:
        projections.project(db, pending)


def project_all(
    db: sqlite3.Connection,
    rows: Iterable[StoredEvent],
    pending: Event | None = None,
    folders: Container[str] | None = None,
) -> None:
    """The log as it counts: with its clock repaired, and without its retracted imports."""
    repairs = clock.repairs(db)
    if pending and pending.type == clock.REPAIRED:
        repairs.append(Repair(pending.seq, pending.recorded_at))
    for some in _in_runs(retractions.standing(db, rows, pending)):
        for row in some:
            project(db, row, repairs, folders)


def _in_runs(rows: Iterable[StoredEvent]) -> Iterator[list[StoredEvent]]:
    """A run of one kind of work stays in the processor's cache, which makes it quicker."""
    rest = iter(rows)
    return iter(lambda: list(islice(rest, _RUN)), [])


def require_known(row: StoredEvent) -> None:
    if row.type not in EVENTS or not 0 < row.version <= EVENTS[row.type].version:
        raise TradeTraceError(
            "UNSUPPORTED_CAPABILITY",
            f"Event {row.seq} is a {row.type} of version {row.version}, which a newer Trade Trace "
            "wrote. Upgrade Trade Trace; nothing was changed.",
            capability=f"{row.type} version {row.version}",
        )


def project(
    db: sqlite3.Connection,
    row: StoredEvent,
    repairs: Iterable[Repair] = (),
    folders: Container[str] | None = None,
) -> None:
    """Into the tables of these folders, or of all."""
    require_known(row)
    try:
        projections.project(db, clock.repaired(row.event(), repairs), folders)
        if row.call is not None and (folders is None or __package__ in folders):
            projections.project_key(db, row.seq, row.actor, orjson.loads(row.call))
    except MISFITS as error:
        problem = f"does not follow from the events before it ({type(error).__name__})"
        raise chain.bad_event("replay", row, problem) from error


# What a projector raises on an event that no handler would have written.
MISFITS = (
    *(ArithmeticError, AttributeError, LookupError, TypeError, ValueError),
    *(sqlite3.IntegrityError, sqlite3.ProgrammingError),
)
