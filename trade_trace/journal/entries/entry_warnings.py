"""What is allowed in an entry, but is probably not what its author meant."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from trade_trace.core.ids import seq_of
from trade_trace.core.money import to_decimal, to_text
from trade_trace.journal.entries import decisions, permissions, quotes
from trade_trace.journal.entries.decisions import Decision
from trade_trace.journal.entries.fills import FILLS
from trade_trace.journal.entries.positions import Position
from trade_trace.journal.forecasting import forecasts
from trade_trace.journal.forecasting.prices import FRESH_PRICE
from trade_trace.store.context import ReadContext

# A price of NO is taken for that of YES when it is this near to YES's and this far from its own.
_NEAR, _FAR = Decimal("0.03"), Decimal("0.15")
_UNDO = "To undo a wrong buy, EXIT it at the same price and enter it again."


def warn(
    ctx: ReadContext, entry: Decision, frozen: Mapping[str, Any], held: Position | None
) -> None:
    if entry.type not in FILLS and entry.decision != "hold" and not (entry.side and entry.price):
        lacks = "price or snapshot" if entry.side else "side"
        ctx.warn(f"With no {lacks}, the journal cannot tell what this entry would have made.")
    if entry.type == "EXECUTED" and (entry.parent or entry.governance == "HUMAN"):
        itself = decisions.VISIBLE.where("seq = :seq", seq=entry.seq)
        for trade in permissions.governed(ctx, itself):
            for sentence in trade.oversteps().values():
                ctx.warn(f"{sentence} It is kept, and the audit names it.")
    if entry.type == "EXECUTED" and held and held.side == entry.side:
        if frozen.get("strategy_id") not in (None, held.strategy_id):
            owner = held.strategy_id or "no strategy"
            ctx.warn(f"This adds to {held.id}, whose P&L stays filed under {owner}.")
        if not to_decimal(frozen["price"]):
            ctx.warn(f"This bought at a price of 0, so all that it pays is profit. {_UNDO}")
    if entry.side == "no" and "price" in frozen:
        _warn_of_wrong_side(ctx, entry, frozen)


def _warn_of_wrong_side(ctx: ReadContext, entry: Decision, frozen: Mapping[str, Any]) -> None:
    price, yes = to_decimal(frozen["price"]), _price_of_yes(ctx, frozen)
    if yes is not None and abs(price - yes) <= _NEAR and abs(price - (1 - yes)) >= _FAR:
        undo = f" {_UNDO}" if entry.type == "EXECUTED" else ""
        ctx.warn(
            f"price is that of the side, and NO last stood at {to_text(1 - yes)}. "
            f"Is {to_text(price)} the price of YES?{undo}"
        )


def _price_of_yes(ctx: ReadContext, frozen: Mapping[str, Any]) -> Decimal | None:
    """The entry's own snapshot, or else what a forecast of the last day was made against."""
    if (price := quotes.read(frozen.get("market_snapshot", {})).last) is not None:
        return price
    seq = seq_of(forecasts.latest_own(ctx, frozen["market_id"]) or "")
    latest = forecasts.get(ctx.db, seq) if seq else None
    if latest is None or latest.price is None:
        return None
    is_fresh = ctx.now - latest.visible_at <= FRESH_PRICE
    return to_decimal(latest.price) if is_fresh else None
