"""`report.exposure`."""

from __future__ import annotations

from collections.abc import Sequence
from decimal import Decimal
from typing import TYPE_CHECKING, Any

from trade_trace.core.money import ZERO, optional_number, to_number
from trade_trace.core.paging import clip
from trade_trace.core.times import DAY, Instant, format_optional, format_time
from trade_trace.journal import markets
from trade_trace.journal.entries import positions
from trade_trace.journal.entries.positions import Position
from trade_trace.reports.common.figures import plural
from trade_trace.reports.money.scope import Scope
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import ReportExposureInput, ReportExposureOutput

STALE_MARK: Instant = DAY


def report_exposure(request: ReportExposureInput, ctx: ReadContext) -> ReportExposureOutput:
    scope = Scope(ctx, request, positions.OPEN)
    held = largest_first(scope)
    cost = total_cost(held)
    unmarked = sum(p.mark is None for p in held)
    stale = sum(ctx.now - p.mark.at > STALE_MARK for p in held if p.mark)
    summary = (
        f"{plural(len(held), f'open {scope.mode} position')}, at a cost of {scope.money(cost)}."
    )
    if unmarked or stale:
        summary += f" {unmarked + stale:,} with no mark from the last 24 hours."
    fields = {
        "open_positions": len(held),
        "cost": to_number(cost),
        "unrealized": optional_number(_unrealized(held)),
        "unmarked": unmarked,
        "stale_marks": stale,
    }
    reply: ReportExposureOutput = scope.reply(summary, fields, held, lambda p: _item(ctx, p))
    return reply


def largest_first(scope: Scope) -> list[Position]:
    return sorted(positions.select(scope.ctx, scope.rows), key=lambda p: -p.holding.cost)


def total_cost(held: Sequence[Position]) -> Decimal:
    return sum((position.holding.cost for position in held), ZERO)


def _unrealized(held: Sequence[Position]) -> Decimal | None:
    """Over those that have a mark. None if something is held and nothing is marked."""
    marked = [gain for position in held if (gain := position.unrealized) is not None]
    return sum(marked, ZERO) if marked or not held else None


def _item(ctx: ReadContext, position: Position) -> dict[str, Any]:
    market = markets.require(ctx, position.market_id)
    return {
        **position.state(market),
        **position.marked(ctx.now),
        "market_id": market.id,
        "symbol": market.external_id,
        "title": market.title and clip(market.title, 120),
        "event_id": market.event_id,
        "close_at": format_optional(market.close_at),
        "strategy_id": position.strategy_id,
        "concern_id": position.book or None,
        "opened_at": format_time(position.opened_at),
    }
