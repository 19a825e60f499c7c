"""The journal's clock. It never goes back, except at a repair.

A repair is an event stamped with the machine's time. Each earlier event that was stamped later than
that counts from the repair, and the log keeps their order. Nothing stored changes: an event is
moved as it is read.
"""

from __future__ import annotations

import sqlite3
from collections.abc import Iterable
from typing import NamedTuple

from trade_trace.core.times import MINUTE, SECOND, Instant, format_time, parse_time
from trade_trace.store import events
from trade_trace.store.events import Event, Head
from trade_trace_contracts.index import EVENTS

REPAIRED = "clock.repaired"
# Clocks are set back by less than this in ordinary use, and the machine soon catches up.
TOLERANCE = 5 * MINUTE


class Repair(NamedTuple):
    seq: int
    at: Instant


def repairs(db: sqlite3.Connection) -> list[Repair]:
    """Oldest first."""
    found = db.execute(f"SELECT seq FROM events WHERE type = '{REPAIRED}' ORDER BY seq").fetchall()
    return [Repair(seq, events.read(db, seq).event().recorded_at) for (seq,) in found]


def counts_from(seq: int, stamped_at: Instant, made: Iterable[Repair]) -> Instant:
    return min([stamped_at, *(repair.at for repair in made if repair.seq > seq)])


def repaired(event: Event, made: Iterable[Repair]) -> Event:
    """The event as it counts, after these repairs."""
    if not made or (at := counts_from(event.seq, event.recorded_at, made)) == event.recorded_at:
        return event
    event = event._replace(recorded_at=at, stamped_at=event.recorded_at)
    names = event.payload.keys() & EVENTS[event.type].clock_times
    times = {name: format_time(moved(parse_time(event.payload[name]), event)) for name in names}
    # A replay's time is that of its bars, whatever the clock said.
    visible_at = event.visible_at if event.origin == "replay" else min(event.visible_at, at)
    return event._replace(visible_at=visible_at, payload=event.payload | times)


def moved(time: Instant, event: Event) -> Instant:
    """A time by the clock that stamped the event. One that was yet to come stays as far off."""
    if event.stamped_at is None:
        return time
    return min(time, event.recorded_at) + max(time - event.stamped_at, 0)


def ahead_s(head: Head, now: Instant) -> float:
    return max(head.recorded_at - now, 0) / SECOND


def warning(head: Head, now: Instant) -> str | None:
    if head.recorded_at - now <= TOLERANCE:
        return None
    return (
        f"The journal's clock, {format_time(head.recorded_at)}, is ahead of this machine's, "
        f"{format_time(now)}, and stamps every new record. If the machine's is wrong, set it. If "
        "it is right, the cure is journal.repair_clock: `tt journal repair_clock --confirm`."
    )
