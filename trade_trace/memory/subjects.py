"""The records that notes are about: what they are called, and how they turned out."""

from __future__ import annotations

import sqlite3
from typing import TYPE_CHECKING

from trade_trace.core.ids import seq_of
from trade_trace.core.lazy import load_function
from trade_trace.core.paging import clip
from trade_trace.core.times import LATEST, Instant
from trade_trace.journal import markets, records, strategies
from trade_trace.journal.forecasting import forecasts, kinds, scores
from trade_trace.journal.records import Record
from trade_trace.store import events
from trade_trace.store.context import ReadContext
from trade_trace_contracts.index import KINDS

if TYPE_CHECKING:
    from trade_trace_contracts.models import RecallSubject

_TITLE_SHOWN = 120
_MAIN_FIELDS = (
    "outcome",
    "status",
    "brier",
    "market_brier",
    "crps",
    "wis",
    "pnl",
    "return_pct",
    "hypothetical",
    "exit_trigger",
)
_NAMED_BY = {"source": "title", "playbook": "name"}


def labels(db: sqlite3.Connection, seq: int) -> list[str]:
    """The latest title and tags of a record and of its market."""
    record = records.get(db, seq)
    of_market = records.tags_of(db, seq_of(record.market_id or "") or 0)
    return [_title(db, record, LATEST) or "", *records.tags_of(db, seq), *of_market]


def describe(ctx: ReadContext, record: Record) -> RecallSubject:
    subject: RecallSubject = {"id": record.id, "kind": record.kind}
    if title := _title(ctx.db, record, ctx.now):
        subject["title"] = clip(title, _TITLE_SHOWN)
    if record.kind == "forecast":
        frozen = forecasts.get(ctx.db, record.seq)
        if frozen.probability is None:
            subject["forecast"] = kinds.in_words(scores.thawed(ctx, frozen))
        else:
            subject["probability"] = frozen.probability
    view = KINDS[record.kind].view
    since = load_function(view)(ctx, record) if view else {}
    if isinstance(outcome := since.get("outcome", ""), dict | None):
        subject["outcome"] = outcome and {
            name: outcome[name] for name in _MAIN_FIELDS if outcome.get(name) is not None
        }
    return subject


def _title(db: sqlite3.Connection, record: Record, at: Instant) -> str | None:
    if field := _NAMED_BY.get(record.kind):
        return str(events.read(db, record.seq).event().payload[field])
    if record.kind == "strategy":
        versions = strategies.versions(db, record.strategy_id or "", at, 1)
        return (versions[0].name if versions else None) or record.strategy_id
    market = markets.get(db, record.market_id, at) if record.market_id else None
    return market.display_name if market else None
