"""An open position whose market has had no price for a day."""

from collections.abc import Iterator

from trade_trace.core.times import DAY
from trade_trace.journal import markets, resolutions
from trade_trace.journal.entries import positions
from trade_trace.journal.entries.fills import MANUAL
from trade_trace.reports.common.calls import Call
from trade_trace.reports.continuity.obligations import Obligation, can_fetch
from trade_trace.store.context import ReadContext
from trade_trace.store.sql import View

URGENCY = 70

STALE_AFTER = DAY

_PRICES = {"probability": {"price": "the price of YES now"}, "price": {"price": "the price now"}}


def find(ctx: ReadContext, chosen: View) -> Iterator[Obligation]:
    settings = ctx.session.settings()
    held = positions.open_positions(ctx, chosen.where("origin = 'live'"))
    held = [position for position in held if position.book == MANUAL]
    # One price marks all of a market's positions, so its oldest stands for them.
    for position in {position.market_id: position for position in reversed(held)}.values():
        priced_at = max(position.opened_at, position.mark.at if position.mark else 0)
        if priced_at + STALE_AFTER > ctx.now:
            continue
        market = markets.require(ctx, position.market_id)
        if _stopped_trading(ctx, market):
            continue
        call = Call("snapshot.add", {"market_id": market.id}, _PRICES[market.price_kind])
        if can_fetch(settings, market.external_id):
            call = Call("snapshot.fetch", {"market_id": market.id})
        why = "An open position has had no price for over a day."
        yield Obligation(position.id, market.id, priced_at + STALE_AFTER, why, call)


def _stopped_trading(ctx: ReadContext, market: markets.Market) -> bool:
    """Then there is no honest price to give, and what is owed is the outcome."""
    if market.state in ("closed", "resolved") or resolutions.in_force(ctx.db, market.id, ctx.now):
        return True
    return market.close_at is not None and market.close_at <= ctx.now
