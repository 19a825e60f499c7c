"""Positions as they stand at `ctx.now`: settled if their market is, and marked if they are open."""

from __future__ import annotations

from collections.abc import Iterator
from decimal import Decimal
from typing import TYPE_CHECKING, Any, Literal, NamedTuple

from trade_trace.core.ids import make_id
from trade_trace.core.money import ZERO, optional_number, round_money, to_number
from trade_trace.core.times import SECOND, Instant
from trade_trace.journal import filters
from trade_trace.journal.entries.fills import MANUAL, Tally
from trade_trace.journal.filters import Where
from trade_trace.journal.resolutions import in_force_sql
from trade_trace.scoring.pnl import Holding, payout, side_price
from trade_trace.scoring.returns import Moment, Trade
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import PositionState, Side, TradeMode

# For a row `x` that has a market_id: `final` is the resolution in force if that is final, and
# `earliest` the first final one, whose place in time a correction takes.
FINAL_RESOLUTION = f"""
LEFT JOIN resolutions final ON final.market_id = x.market_id AND final.status = 'final'
    AND final.seq = {in_force_sql("x.market_id", "?")}
LEFT JOIN resolutions earliest ON earliest.market_id = final.market_id AND earliest.seq =
    CASE WHEN final.seq = final.first_seq THEN final.seq ELSE (
        SELECT min(seq) FROM resolutions
        WHERE market_id = x.market_id AND status = 'final' AND visible_at <= ?) END
"""
_POSITIONS = f"""
SELECT x.seq, x.market_id, x.book, x.side, x.mode, x.currency, x.opened_at, r.origin, r.actor_id,
    r.strategy_id, f.visible_at, f.seq, final.seq, final.outcome, final.payout,
    earliest.visible_at, earliest.seq, f.quantity, f.cost, f.realized, f.fees, f.staked, f.risk,
    CASE WHEN f.quantity = '0' THEN (SELECT exit_trigger FROM decisions WHERE seq = f.seq) END,
    CASE WHEN f.quantity = '0' THEN NULL
    WHEN x.book != '' THEN (
        SELECT at || ' ' || price FROM book_prices WHERE book = x.book AND at <= ?
        ORDER BY at DESC LIMIT 1)
    WHEN final.seq IS NULL THEN (
        SELECT captured_at || ' ' || mid FROM snapshots
        WHERE market_id = x.market_id AND captured_at <= ? AND visible_at <= ? AND mid IS NOT NULL
        ORDER BY captured_at DESC, seq DESC LIMIT 1)
    END,
    x.opened_at >= final.resolved_at OR (x.opened_at, x.seq) > (final.first_at, final.first_seq)
FROM positions x JOIN records r USING (seq)
JOIN fills f ON f.seq = (
    SELECT seq FROM fills WHERE position = x.seq AND visible_at <= ?
    ORDER BY visible_at DESC, seq DESC LIMIT 1)
{FINAL_RESOLUTION}
"""
_IS_OPEN = """(x.flat_at > ? AND (x.book != '' OR 'final' IS NOT (
    SELECT status FROM resolutions WHERE market_id = x.market_id AND visible_at <= ?
    ORDER BY seq DESC LIMIT 1)))"""


class Price(NamedTuple):
    """A market's price: that of YES on a yes/no market."""

    at: Instant
    price: Decimal

    @classmethod
    def from_column(cls, text: str) -> Price:
        """A subquery gives one value, so it joins the two with a space."""
        at, price = text.split()
        return cls(int(at), Decimal(price))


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

    def state(self) -> PositionState:
        held = self.holding
        average = round_money(held.cost / held.quantity) if held.quantity else None
        return {
            "id": self.id,
            "side": self.side,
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


def select(ctx: ReadContext, where: Where) -> Iterator[Position]:
    """Oldest first, in one query. `where` is on `records r` and `positions x`."""
    times = (ctx.now,) * _POSITIONS.count("?")
    query = f"{_POSITIONS} WHERE {where.sql} ORDER BY x.seq"
    return map(_position, ctx.db.execute(query, times + where.params))


def open_positions(ctx: ReadContext, where: Where | None = None) -> list[Position]:
    """By default those of every book, mode and currency, but for replayed ones."""
    where = where or filters.where(ctx).also("r.origin != 'replay'")
    return list(select(ctx, being_open(ctx, where)))


def being_open(ctx: ReadContext, where: Where, wanted: bool = True) -> Where:
    """Narrows a condition on `positions x` to those that are open, or to the rest."""
    if wanted:
        return held_since(where, ctx.now).also(_IS_OPEN, ctx.now, ctx.now)
    return where.also(f"NOT {_IS_OPEN}", ctx.now, ctx.now)


def held_since(where: Where, since: Instant) -> Where:
    """Spares a query the positions that had ended before then. It may let a few of them pass."""
    return where.also("x.seq IN (SELECT seq FROM positions WHERE held_until >= ?)", since)


def get(ctx: ReadContext, seq: int) -> Position | None:
    return next(select(ctx, Where("x.seq = ?", (seq,))), None)


def on_manual_book(ctx: ReadContext, market_id: str) -> list[Position]:
    """Those that are open, or were until the market was resolved."""
    where = Where("x.market_id = ? AND x.book = ? AND x.flat_at > ?", (market_id, MANUAL, ctx.now))
    return list(select(ctx, where))


def _position(row: Any) -> Position:
    book, side, last_fill = row[2], row[3], row[10:12]
    resolution, outcome, split = row[12:15]
    (held, staked, risk), trigger, mark = Tally.from_row(side, row[17:23]), row[23], row[24]
    closed = settlement = None
    if held.quantity == ZERO:
        closed, trigger = last_fill, trigger or "manual"
    elif resolution and book == MANUAL:
        price = payout(side, outcome, Decimal(split) if split else None)
        before, held = held, held.settle(price)
        gain = held.realized - before.realized
        settlement = Settlement(make_id("res", resolution), before.quantity, price, gain)
        closed, trigger = max(row[15:17], last_fill), "settlement"
    marked = Price.from_column(mark) if mark else None
    since = (closed, trigger, settlement, marked, bool(row[25]))
    return Position._make((*row[:10], last_fill[1], held, staked, risk, *since))
