"""`import.commit` for an export: its events are copied as they are, hashes and all."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice
from typing import TYPE_CHECKING

from trade_trace.core.errors import conflict, invalid
from trade_trace.core.tables.sources import Source
from trade_trace.files import event_lines
from trade_trace.store import chain, events, idempotency, replay
from trade_trace.store.context import Session, WriteContext
from trade_trace.store.events import StoredEvent

if TYPE_CHECKING:
    from trade_trace_contracts.models import ImportCommitInput, ImportCommitOutput


def import_events(
    source: Source, request: ImportCommitInput, session: Session
) -> ImportCommitOutput:
    for name in sorted(request.keys() & {"columns", "tags", "strategy_id", "run_id", "model_id"}):
        raise invalid(
            name, "does not apply to an export, whose events cannot change. Leave it out."
        )
    count = _check(source, session)
    with session.write() as ctx:
        rows = islice(session.tracked("Importing", event_lines.read(source), count), count)
        skipped = _skip_shared(rows, ctx, source)
        replay.append(ctx.db, rows)
        head = events.head(ctx.db)
        if head != ctx.head:
            idempotency.forget_auto_keys(ctx.db)
    result: ImportCommitOutput = {
        "format": "events",
        "imported": head.seq - ctx.head.seq,
        "skipped": skipped,
        "event_count": head.seq,
    }
    if head.seq:
        result["head_hash"] = head.hash
    return result


def _check(source: Source, session: Session) -> int:
    """Counts the events. A damaged file is refused here, before a journal is locked or made."""
    last = None
    for row in session.tracked("Checking", event_lines.read(source), None):
        last = row
    if last is None:
        session.warn(f"{source.name} is empty.")
    elif last.call is None:
        session.warn(f"{source.name} ends in the middle of a call's events: its tail was cut.")
    return last.seq if last else 0


def _skip_shared(rows: Iterator[StoredEvent], ctx: WriteContext, source: Source) -> int:
    count = 0
    for count, row in enumerate(islice(rows, ctx.head.seq), 1):
        if not chain.holds(ctx.db, row.seq, row.hash):
            raise conflict(
                "path",
                f"{source.name} and this journal differ from event {count} on, and two "
                "histories cannot be merged. Import it into an empty home.",
                row=count,
                record_id=events.read(ctx.db, row.seq).id,
            )
    return count
