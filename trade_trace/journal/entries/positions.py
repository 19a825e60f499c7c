"""Positions as they stand at `ctx.now`: settled if their market is, and marked if they are open."""

from __future__ import annotations

from collections.abc import Iterator
from decimal import Decimal
from typing import TYPE_CHECKING, Literal, NamedTuple

from trade_trace.core.ids import make_id
from trade_trace.core.money import ZERO, optional_number, round_price, to_number
from trade_trace.core.times import SECOND, Instant
from trade_trace.journal import records, resolutions, sides
from trade_trace.journal.entries import fills, prices
from trade_trace.journal.entries.fills import MANUAL
from trade_trace.journal.markets import Market
from trade_trace.scoring.late import Moment, is_late
from trade_trace.scoring.pnl import Holding, Outcome, payout, side_price
from trade_trace.scoring.returns import Trade
from trade_trace.store.context import ReadContext
from trade_trace.store.sql import View

if TYPE_CHECKING:
    from trade_trace_contracts.models import PositionState, Side, TradeMode

# A position as it was opened. `select` takes this narrowed by `records.labelled` and `where`.
OPENED = View("positions x")
_LAST_PRICE = prices.last_mark_sql("x.market_id")
_POSITIONS = f"""
SELECT x.seq, x.market_id, x.book, x.side, x.mode, x.currency, x.opened_at,
    x.origin, x.actor_id, x.strategy_id, x.bet,
    f.visible_at AS filled_at, f.seq AS last_entry,
    f.quantity, f.cost, f.realized, f.fees, f.staked, f.risk,
    CASE WHEN f.quantity = '0' THEN (SELECT exit_trigger FROM decisions WHERE seq = f.seq)
        END AS exit_trigger,
    s.seq AS resolution, s.status, s.outcome, s.payout,
    s.known_at, s.known_seq, s.final_at, s.final_seq,
    coalesce(b.at, p.captured_at) AS marked_at, coalesce(b.price, p.mid) AS mark
FROM {{}} x
JOIN fills f ON f.position = x.seq AND f.seq = {fills.last_sql("x.seq")}
LEFT JOIN {resolutions.IN_FORCE} s ON s.market_id = x.market_id
LEFT JOIN book_prices b ON b.book = x.book AND b.at = CASE WHEN f.quantity != '0' AND x.book != ''
    THEN (SELECT max(at) FROM book_prices WHERE book = x.book AND at <= :now) END
LEFT JOIN prices p ON p.seq =
    CASE WHEN f.quantity != '0' AND x.book = '' AND s.status IS NOT 'final' THEN {_LAST_PRICE} END
ORDER BY x.seq
"""
_IS_OPEN = f"""(flat_at > :now AND (book != '' OR 'final' IS NOT (
    SELECT status FROM {resolutions.IN_FORCE} WHERE market_id = x.market_id)))"""
_HELD_SINCE = "seq IN (SELECT seq FROM positions WHERE held_until >= {})"
OPEN = OPENED.where(f"{_HELD_SINCE.format(':now')} AND {_IS_OPEN}")
ENDED = OPENED.where(f"NOT {_IS_OPEN}")


class _Row(NamedTuple):
    seq: int
    market_id: str
    book: str
    side: Side
    mode: TradeMode
    currency: str
    opened_at: Instant
    origin: str
    actor_id: str
    strategy_id: str | None
    bet: int | None
    filled_at: Instant
    last_entry: int
    quantity: Decimal
    cost: Decimal
    realized: Decimal
    fees: Decimal
    staked: Decimal
    risk: Decimal | None
    exit_trigger: str | None
    resolution: int
    status: str | None
    outcome: Outcome
    payout: Decimal | None
    known_at: Instant | None
    known_seq: int
    final_at: Instant
    final_seq: int
    marked_at: Instant
    mark: Decimal | None


class Price(NamedTuple):
    """A market's price: that of YES on a yes/no market."""

    at: Instant
    price: Decimal


class Settlement(NamedTuple):
    resolution_id: str
    quantity: Decimal
    price: Decimal | None  # None for a void, which returns the cost
    gain: Decimal


class Position(NamedTuple):
    """Its labels are those of its first fill."""

    seq: int
    market_id: str
    book: str
    side: Side
    mode: TradeMode
    currency: str
    opened_at: Instant
    origin: str
    actor_id: str
    strategy_id: str | None
    last_entry: int  # the seq of its latest fill
    holding: Holding
    staked: Decimal
    risk: Decimal | None
    closed: Moment | None
    exit_trigger: str | None
    settlement: Settlement | None
    mark: Price | None
    late: bool  # opened when the outcome was already known
    bet: int | None  # shared with the positions that it wins or loses with

    @property
    def id(self) -> str:
        return make_id("pos", self.seq)

    @property
    def first_entry(self) -> int:
        return self.seq + 1

    @property
    def is_priced_asset(self) -> bool:
        return self.side in ("long", "short")

    @property
    def status(self) -> Literal["open", "closed", "settled"]:
        return "settled" if self.settlement else "closed" if self.closed else "open"

    @property
    def unrealized(self) -> Decimal | None:
        return self.holding.unrealized(self.mark.price) if self.mark else None

    def as_trade(self) -> Trade:
        return Trade((self.opened_at, self.seq), self.closed, self.holding.realized, self.risk)

    def state(self, market: Market) -> PositionState:
        held = self.holding
        average = round_price(held.cost / held.quantity) if held.quantity else None
        return {
            "id": self.id,
            "side": self.side,
            **sides.shown(market, self.side),
            "mode": self.mode,
            "currency": self.currency,
            "status": self.status,
            "quantity": to_number(held.quantity),
            "average_price": optional_number(average),
            "cost": to_number(held.cost),
            "realized": to_number(held.realized),
            "fees": to_number(held.fees),
        }

    def marked(self, now: Instant) -> dict[str, float | None]:
        mark = self.mark
        return {
            "mark": to_number(side_price(self.side, mark.price)) if mark else None,
            "mark_age_seconds": (now - mark.at) / SECOND if mark else None,
            "unrealized": optional_number(self.unrealized),
        }


def among(chosen: View = records.VISIBLE, opened: View = OPENED) -> View:
    """The positions of the chosen records, for `select`."""
    return records.labelled(opened, chosen)


def select(ctx: ReadContext, view: View) -> Iterator[Position]:
    """Oldest first, in one query."""
    return map(_position, ctx.rows(_Row, _POSITIONS.format(view), view))


def open_positions(ctx: ReadContext, chosen: View | None = None) -> list[Position]:
    """Of every book, mode and currency; by default all but replayed ones."""
    return list(select(ctx, among(chosen or records.VISIBLE.where("origin != 'replay'"), OPEN)))


def held_since(since: Instant) -> View:
    """Spares a query the positions that had ended before then. It may let a few of them pass."""
    return OPENED.where(_HELD_SINCE.format(":held_since"), held_since=since)


def get(ctx: ReadContext, seq: int) -> Position | None:
    return next(select(ctx, among().where("seq = :seq", seq=seq)), None)


def on_manual_book(ctx: ReadContext, market_id: str) -> list[Position]:
    """Those that are open, or were until the market was resolved."""
    held = among().where("market_id = :id AND book = '' AND flat_at > :now", id=market_id)
    return list(select(ctx, held))


def _position(row: _Row) -> Position:
    held = Holding(row.side, row.quantity, row.cost, row.realized, row.fees)
    last_fill, trigger = (row.filled_at, row.last_entry), row.exit_trigger
    closed = settlement = None
    if held.quantity == ZERO:
        closed, trigger = last_fill, trigger or "manual"
    elif row.status == "final" and row.book == MANUAL:
        price = payout(row.side, row.outcome, row.payout)
        held = held.settle(price)
        gain = held.realized - row.realized
        settlement = Settlement(make_id("res", row.resolution), row.quantity, price, gain)
        closed, trigger = max((row.final_at, row.final_seq), last_fill), "settlement"
    return Position(
        row.seq, row.market_id, row.book, row.side, row.mode, row.currency, row.opened_at,
        row.origin, row.actor_id, row.strategy_id, row.last_entry, held, row.staked, row.risk,
        closed, trigger, settlement,
        mark=None if row.mark is None else Price(row.marked_at, row.mark),
        late=is_late(row.opened_at, row.seq, row.known_at, row.known_seq), bet=row.bet,
    )  # fmt: skip
