"""`journal.status` and `journal.init`."""

from __future__ import annotations

import sqlite3
from typing import TYPE_CHECKING

from trade_trace.core.errors import TradeTraceError
from trade_trace.core.times import format_time
from trade_trace.core.version import VERSION
from trade_trace.journal import records
from trade_trace.journal.markets import VENUES
from trade_trace.journal.venue_names import is_enabled
from trade_trace.store import clock, failures, public_head, retractions
from trade_trace.store.context import ReadContext, Session
from trade_trace.store.database import FORMAT_VERSION

if TYPE_CHECKING:
    from trade_trace_contracts.models import (
        JournalInitInput,
        JournalInitOutput,
        JournalStatusInput,
        JournalStatusOutput,
    )

_IMPORTS_SHOWN = 5


def status(request: JournalStatusInput, ctx: ReadContext) -> JournalStatusOutput:
    database, settings, head = ctx.session.database, ctx.session.settings(), ctx.head
    status: JournalStatusOutput = {
        "initialized": database.exists(),
        "home": database.home,
        "path": database.path,
        "version": VERSION,
        "format_version": database.version() or FORMAT_VERSION,
        "sqlite_version": sqlite3.sqlite_version,
        "now": format_time(ctx.now),
        "clock_ahead_s": clock.ahead_s(head, ctx.session.now()),
        "event_count": head.seq,
        "head_hash": head.hash if head.seq else None,
        "public_head": _public_head(ctx),
        "last_recorded_at": format_time(head.recorded_at) if head.seq else None,
        "counts": records.counts(ctx),
        "adapters": {venue: is_enabled(settings, venue) for venue in VENUES},
        "embeddings": {"provider": str(settings.get("embeddings.provider", "none"))},
    }
    if latest := retractions.latest_imports(ctx.db, _IMPORTS_SHOWN):
        status["imports"] = [
            {
                "import_id": retractions.import_id(seq),
                "at": format_time(ctx.event(seq).recorded_at),
                "retracted": retractions.of(ctx.db, seq) is not None,
            }
            for seq in latest
        ]
    return status


def _public_head(ctx: ReadContext) -> str | None:
    """The rest of the status is most needed when the log is damaged."""
    try:
        return public_head.find(ctx).head
    except (TradeTraceError, sqlite3.OperationalError) as error:
        if isinstance(error, sqlite3.Error) and not failures.is_undecodable(error):
            raise
        ctx.session.warn("No public_head: an event is damaged. `tt journal verify` says which.")
        return None


def init(request: JournalInitInput, session: Session) -> JournalInitOutput:
    missing = not session.database.exists()
    with session.write() as ctx:
        event_count = ctx.head.seq
    return {
        "initialized": session.database.exists(),
        "created": missing if session.dry_run else "journal_created" in session.meta,
        "home": session.home,
        "path": session.database.path,
        "format_version": FORMAT_VERSION,
        "event_count": event_count,
    }
