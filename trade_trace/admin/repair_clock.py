"""`journal.repair_clock`."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Callable
from typing import TYPE_CHECKING

from trade_trace.core.times import format_time
from trade_trace.store import chain, clock, idempotency, replay
from trade_trace.store.context import Session, WriteContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import JournalRepairClockInput, JournalRepairClockOutput


def repair_clock(
    request: JournalRepairClockInput, session: Session
) -> JournalRepairClockOutput | Callable[[WriteContext], JournalRepairClockOutput]:
    return _repair if session.database.exists() else _needless(session)


def _repair(ctx: WriteContext) -> JournalRepairClockOutput:
    session, last = ctx.session, ctx.head
    if (now := session.now()) >= last.recorded_at:
        return _needless(session)
    kept = bisect_right(range(1, last.seq + 1), now, key=lambda seq: ctx.event(seq).recorded_at)
    ctx.now = now
    facts = {"clock_was": format_time(last.recorded_at), "moved_events": last.seq - kept}
    event = ctx.emit(clock.REPAIRED, facts)
    if not session.dry_run:
        rows = session.tracked("Rebuilding", chain.walk(ctx.db), last.seq)
        replay.rebuild(ctx.db, rows, event)
        idempotency.set_back(ctx.db, now)
    return {
        "repaired": True,
        "id": event.id,
        "now": format_time(now),
        "clock_ahead_s": clock.ahead_s(last, now),
        "moved_events": last.seq - kept,
    }


def _needless(session: Session) -> JournalRepairClockOutput:
    session.warn("The journal's clock is not ahead of the machine's: nothing to repair.")
    now = format_time(session.now())
    return {"repaired": False, "id": None, "now": now, "clock_ahead_s": 0, "moved_events": 0}
