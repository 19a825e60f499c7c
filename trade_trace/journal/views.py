"""What has happened since a market, forecast, resolution or strategy was frozen."""

from typing import Any

from trade_trace.core.money import to_number
from trade_trace.core.times import format_time
from trade_trace.journal import crowds, markets, records, resolutions, strategies
from trade_trace.journal.forecasting import anchors, forecasts, kinds, scores
from trade_trace.journal.records import Record
from trade_trace.store.context import ReadContext

_VERSIONS_SHOWN = 20


def market(ctx: ReadContext, record: Record) -> dict[str, Any]:
    resolution = resolutions.in_force(ctx.db, record.id, ctx.now)
    latest = markets.require(ctx, record.id)
    facts = markets.facts(ctx, latest)
    if latest.question_type:
        facts["question_type"] = latest.question_type
    if "fee_rate" in facts:
        facts["fee_rate"] = to_number(facts["fee_rate"])
    return facts | {
        "market_id": record.id,
        "tags": records.tags_of(ctx.db, record.seq, ctx.now),
        **_crowd(ctx, record.id),
        "outcome": resolution and resolution.describe(),
    }


def forecast(ctx: ReadContext, record: Record) -> dict[str, Any]:
    frozen = forecasts.get(ctx.db, record.seq)
    resolution = resolutions.in_force(ctx.db, frozen.market_id, ctx.now)
    anchor = anchors.of_forecast(ctx, record.seq) if frozen.price is None else None
    return {
        **kinds.of(frozen.question_type).shown(forecasts.said(ctx, frozen)),
        **({"anchor": anchor.describe()} if anchor else {}),
        "title": markets.require(ctx, frozen.market_id).title,
        "late": resolution is not None and resolution.was_known(frozen.visible_at, frozen.seq),
        **_crowd(ctx, frozen.market_id),
        "outcome": resolution and scores.result(ctx, frozen, resolution),
    }


def _crowd(ctx: ReadContext, market_id: str) -> dict[str, float]:
    crowd = crowds.of_market(ctx, market_id, ctx.now)
    return {} if crowd is None else {"crowd": crowd}


def resolution(ctx: ReadContext, record: Record) -> dict[str, Any]:
    latest = resolutions.in_force(ctx.db, record.market_id or "", ctx.now)
    return {"in_force": latest is not None and latest.seq == record.seq}


def strategy(ctx: ReadContext, record: Record) -> dict[str, Any]:
    versions = strategies.versions(ctx.db, record.strategy_id or "", ctx.now, _VERSIONS_SHOWN)
    return versions[0].facts() | {
        "version": versions[0].version,
        "tags": records.tags_of(ctx.db, record.seq, ctx.now),
        "history": [
            {"version": one.version, "timestamp": format_time(one.visible_at), **one.facts()}
            for one in reversed(versions)
        ],
    }
