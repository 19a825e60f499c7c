"""`report.lifecycle`: where each market stands, from first sight to the lesson."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from trade_trace.core.times import format_optional, format_time
from trade_trace.journal import filters, markets, records, resolutions
from trade_trace.journal.entries import positions
from trade_trace.journal.forecasting import forecasts, kinds, overdue, scores
from trade_trace.memory import lessons, links
from trade_trace.reports.continuity.work_queue import market_names
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import (
        MarketStage,
        MarketStanding,
        ReportLifecycleInput,
        ReportLifecycleOutput,
    )

# What needs attention comes first.
STAGES: tuple[MarketStage, ...] = (
    "overdue", "contested", "holding", "forecast", "watching", "resolved", "reviewed",
)  # fmt: skip

_STAGED = f"""
SELECT m.market_id, CASE
    WHEN s.status = 'final' THEN CASE WHEN EXISTS (
        SELECT 1 FROM {links.ABOUT} WHERE market_id = m.market_id AND seq > s.first_seq
    ) THEN 'reviewed' ELSE 'resolved' END
    WHEN s.status IS NOT NULL THEN 'contested'
    WHEN EXISTS (
        SELECT 1 FROM {records.VISIBLE} WHERE market_id = m.market_id AND kind = 'forecast'
    ) THEN 'forecast'
    ELSE 'watching' END
FROM {markets.BOUND} m LEFT JOIN {resolutions.IN_FORCE} s USING (market_id)
WHERE EXISTS (SELECT 1 FROM {{}} WHERE market_id = m.market_id)
ORDER BY length(m.market_id) DESC, m.market_id DESC
"""
_ACTIVITY = f"""
SELECT max(visible_at), count(*) FILTER (WHERE kind = 'decision')
FROM {records.VISIBLE} WHERE market_id = :id
"""


def report_lifecycle(request: ReportLifecycleInput, ctx: ReadContext) -> ReportLifecycleOutput:
    chosen = filters.matching(ctx, request.get("filter"))
    held = Counter(position.market_id for position in positions.open_positions(ctx))
    by_stage: dict[MarketStage, list[str]] = {stage: [] for stage in STAGES}
    owed = {one.market_id for one in overdue.select(ctx) if one.is_pressing}
    for market_id, stage in ctx.query(_STAGED.format(chosen), chosen):
        if stage in ("forecast", "watching"):
            stage = "overdue" if market_id in owed else "holding" if market_id in held else stage
        by_stage[stage].append(market_id)
    wanted = [request["stage"]] if "stage" in request else STAGES
    rows = ((market_id, stage) for stage in wanted for market_id in by_stage[stage])
    items, cursor = ctx.page(
        rows, lambda row: _standing(ctx, row[0], row[1], held[row[0]]), request
    )
    counts = {str(stage): len(some) for stage, some in by_stage.items()}
    return {"total": sum(counts.values()), "counts": counts, "items": items, "next_cursor": cursor}


def _standing(ctx: ReadContext, market_id: str, stage: MarketStage, held: int) -> MarketStanding:
    market = markets.require(ctx, market_id)
    made = forecasts.on_market(ctx, market_id)
    resolution = resolutions.in_force(ctx.db, market_id, ctx.now)
    last_at, entries = ctx.query(_ACTIVITY, id=market_id).fetchone()
    standing: MarketStanding = market_names(market) | {
        "stage": stage,
        "close_at": format_optional(market.close_at),
        "forecasts": len(made),
        "probability": None,
        "entries": entries,
        "open_positions": held,
        "outcome": resolution.outcome if resolution else None,
        "lessons": len(lessons.about_market(ctx, market_id)),
        "last_record_at": format_time(last_at),
    }
    if made:
        standing.update(kinds.stated(scores.thawed(ctx, made[-1])))
    return standing
