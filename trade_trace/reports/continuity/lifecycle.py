"""`report.lifecycle`: where each market stands, from first sight to the lesson."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from trade_trace.core.times import format_optional, format_time
from trade_trace.journal import filters, markets, resolutions
from trade_trace.journal.entries import positions
from trade_trace.journal.forecasting import forecasts
from trade_trace.journal.resolutions import in_force_sql
from trade_trace.memory import lessons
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
        SELECT 1 FROM links
        WHERE market_id = m.market_id AND edge_type = 'about' AND seq > s.first_seq
          AND visible_at <= ?1
    ) THEN 'reviewed' ELSE 'resolved' END
    WHEN s.status IS NOT NULL THEN 'contested'
    WHEN m.close_at <= ?1 AND m.price_kind = 'probability' THEN 'overdue'
    WHEN EXISTS (
        SELECT 1 FROM records WHERE market_id = m.market_id AND kind = 'forecast'
          AND visible_at <= ?1
    ) THEN 'forecast'
    ELSE 'watching' END
FROM market_versions m
LEFT JOIN resolutions s ON s.market_id = m.market_id AND s.seq = {in_force_sql("m.market_id", "?1")}
WHERE m.seq = (
    SELECT max(seq) FROM market_versions WHERE market_id = m.market_id AND visible_at <= ?1
) AND EXISTS (SELECT 1 FROM records r WHERE r.market_id = m.market_id AND {{}})
ORDER BY length(m.market_id) DESC, m.market_id DESC
"""
_ACTIVITY = """
SELECT max(visible_at), count(*) FILTER (WHERE kind = 'decision')
FROM records WHERE market_id = ? AND visible_at <= ?
"""


def report_lifecycle(request: ReportLifecycleInput, ctx: ReadContext) -> ReportLifecycleOutput:
    chosen = filters.where(ctx, request.get("filter"))
    held = Counter(position.market_id for position in positions.open_positions(ctx))
    by_stage: dict[MarketStage, list[str]] = {stage: [] for stage in STAGES}
    for market_id, stage in ctx.db.execute(_STAGED.format(chosen.sql), (ctx.now, *chosen.params)):
        is_held = market_id in held and stage in ("forecast", "watching")
        by_stage["holding" if is_held else stage].append(market_id)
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
    last_at, entries = ctx.db.execute(_ACTIVITY, (market_id, ctx.now)).fetchone()
    standing: MarketStanding = market_names(market) | {
        "stage": stage,
        "close_at": format_optional(market.close_at),
        "forecasts": len(made),
        "probability": made[-1].probability if made else None,
        "entries": entries,
        "open_positions": held,
        "outcome": resolution.outcome if resolution else None,
        "lessons": len(lessons.about_market(ctx, market_id)),
        "last_record_at": format_time(last_at),
    }
    return standing
