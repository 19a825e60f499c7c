"""What the journal knows that bears on an intent, gathered for the rules."""

from __future__ import annotations

from collections.abc import Iterable
from decimal import Decimal
from typing import TYPE_CHECKING

from trade_trace.core.money import ZERO
from trade_trace.core.times import DAY, SECOND, Instant
from trade_trace.journal import markets
from trade_trace.journal.entries import positions
from trade_trace.journal.entries.positions import Position
from trade_trace.journal.markets import Market
from trade_trace.journal.snapshots import Snapshot
from trade_trace.ops import trades
from trade_trace.ops.risk.rules import Held, Situation
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import IntentMode


def gather(
    ctx: ReadContext, market: Market, snapshot: Snapshot | None, mode: IntentMode
) -> Situation:
    midnight = ctx.now - ctx.now % DAY
    book = trades.own_book(positions.held_since(midnight), mode)
    today = list(positions.select(ctx, book.where("currency = :unit", unit=market.currency)))
    last_night = ReadContext(ctx.session, ctx.db, midnight - 1)
    carried = (positions.get(last_night, one.seq) for one in today if one.opened_at < midnight)
    bid, ask = (snapshot.bid, snapshot.ask) if snapshot else (None, None)
    return Situation(
        event_id=market.event_id,
        price_age=_age(ctx, snapshot.captured_at) if snapshot else None,
        spread=None if bid is None or ask is None else ask - bid,
        held=[_held(ctx, position) for position in today if position.closed is None],
        pnl_today=_pnl(today) - _pnl(map(_as_last_priced, filter(None, carried))),
    )


def _held(ctx: ReadContext, position: Position) -> Held:
    return Held(
        market_id=position.market_id,
        event_id=markets.require(ctx, position.market_id).event_id,
        side=position.side,
        quantity=position.holding.quantity,
        cost=position.holding.cost,
        price_age=_age(ctx, position.mark.at) if position.mark else None,
    )


def _as_last_priced(position: Position) -> Position:
    """A price from before it was bought says less than what was paid."""
    outdated = position.mark is not None and position.mark.at < position.opened_at
    return position._replace(mark=None) if outdated else position


def _pnl(positions: Iterable[Position]) -> Decimal:
    return sum((one.holding.realized + (one.unrealized or ZERO) for one in positions), ZERO)


def _age(ctx: ReadContext, at: Instant) -> Decimal:
    return Decimal(ctx.now - at) / SECOND
