"""Positions as they are stored: one side of one market from flat to flat, folded from its fills."""

from __future__ import annotations

import sqlite3
from decimal import Decimal
from typing import TYPE_CHECKING, NamedTuple

from trade_trace.core.ids import make_id, seq_of
from trade_trace.core.money import ZERO, to_text
from trade_trace.core.times import LATEST, Instant
from trade_trace.journal import resolutions
from trade_trace.scoring.pnl import Holding
from trade_trace.store import sql
from trade_trace.store.events import Event
from trade_trace.store.sql import IS_VISIBLE, View

if TYPE_CHECKING:
    from trade_trace_contracts.models import Side, TradeMode

MANUAL = ""  # the book of every entry that no desk wrote
FILLS = ("EXECUTED", "EXIT")

VISIBLE = View("fills", IS_VISIBLE)
_LAST = f"FROM {VISIBLE} WHERE position = {{}} ORDER BY visible_at DESC, seq DESC LIMIT 1"
# A desk settles its own book, with a fill.
_SET_HELD_UNTIL = f"""
UPDATE positions AS x SET held_until = min(flat_at, coalesce((
    SELECT max(visible_at, (SELECT max(visible_at) FROM fills WHERE position = x.seq))
    FROM {resolutions.NEWEST} WHERE market_id = x.market_id AND status = 'final' AND x.book = ''
), flat_at))"""
_TO_FOLD = """
SELECT * FROM decisions WHERE seq IN (
    SELECT :seq UNION SELECT seq FROM fills WHERE position = :position AND visible_at > :at
) ORDER BY visible_at, seq
"""


class Opened(NamedTuple):
    seq: int
    market_id: str
    book: str
    side: Side
    mode: TradeMode
    currency: str
    opened_at: Instant
    flat_at: Instant
    held_until: Instant

    @property
    def id(self) -> str:
        return make_id("pos", self.seq)


class Tally(NamedTuple):
    """A position after a fill."""

    holding: Holding
    staked: Decimal = ZERO
    risk: Decimal | None = ZERO

    def columns(self) -> dict[str, str | None]:
        amounts = self.holding._asdict() | {"staked": self.staked, "risk": self.risk}
        del amounts["side"]
        return {name: None if value is None else to_text(value) for name, value in amounts.items()}

    def buy(self, quantity: Decimal, price: Decimal, fee: Decimal, stop: Decimal | None) -> Tally:
        """A buy risks its declared loss at the stop, or else its cost. A short has no such cap."""
        cost = quantity * price
        risk = stop if stop is not None else None if self.holding.side == "short" else cost
        total = None if risk is None or self.risk is None else self.risk + risk
        return Tally(self.holding.add(quantity, price, fee), self.staked + cost, total)

    def sell(self, quantity: Decimal, price: Decimal, fee: Decimal) -> Tally:
        sold = min(quantity, self.holding.quantity)  # a projector never refuses
        return self._replace(holding=self.holding.reduce(sold, price, fee))


class _Stored(NamedTuple):
    quantity: Decimal
    cost: Decimal
    realized: Decimal
    fees: Decimal
    staked: Decimal
    risk: Decimal | None


class _Trade(NamedTuple):
    seq: int
    visible_at: Instant
    selling: bool
    quantity: Decimal
    price: Decimal
    fees: Decimal | None
    risk: Decimal | None


def last_sql(position: str) -> str:
    """SQL for the seq of a position's latest fill. `position` is SQL too."""
    return f"(SELECT seq {_LAST.format(position)})"


def get(db: sqlite3.Connection, seq: int) -> Opened:
    return sql.by_seq(db, Opened, "positions", seq)


def held_at(db: sqlite3.Connection, market_id: str, book: str, at: Instant) -> list[Opened]:
    """Newest first, whether or not the market has been resolved."""
    rows = db.execute(
        "SELECT * FROM positions INDEXED BY positions_by_market"
        " WHERE market_id = :id AND book = :book AND flat_at > :at AND opened_at <= :at"
        " ORDER BY opened_at DESC, seq DESC",
        {"id": market_id, "book": book, "at": at},
    )
    return list(sql.read(Opened, rows))


def tally_at(db: sqlite3.Connection, position: Opened, at: Instant) -> Tally:
    last = sql.first(db, _Stored, f"SELECT * {_LAST.format(':seq')}", seq=position.seq, now=at)
    if last is None:
        return Tally(Holding(position.side))
    holding = Holding(position.side, last.quantity, last.cost, last.realized, last.fees)
    return Tally(holding, last.staked, last.risk)


def sellable(db: sqlite3.Connection, position: Opened, at: Instant) -> Decimal:
    """What a sale dated `at` can take and still leave enough for every later one."""
    query = "SELECT quantity FROM fills WHERE position = :seq AND visible_at > :at"
    later = db.execute(query, {"seq": position.seq, "at": at})
    return min([tally_at(db, position, at).holding.quantity, *(Decimal(q) for (q,) in later)])


def project(db: sqlite3.Connection, event: Event) -> None:
    facts = {name: event.payload[name] for name in ("market_id", "side", "mode", "currency")}
    book = event.payload.get("concern_id", MANUAL)
    times = {"opened_at": event.visible_at, "flat_at": LATEST, "held_until": LATEST}
    sql.insert(db, "positions", {"seq": event.seq, "book": book, **facts, **times})


def project_fill(db: sqlite3.Connection, event: Event) -> None:
    """An imported fill may be dated before others, which are then folded again after it."""
    if event.payload["type"] not in FILLS:
        return
    position = get(db, seq_of(event.payload["position_ref"]) or 0)
    tally = tally_at(db, position, event.visible_at)
    names = {"seq": event.seq, "position": position.seq, "at": event.visible_at}
    trades = list(sql.read(_Trade, db.execute(_TO_FOLD, names)))
    for trade in trades:
        terms = trade.quantity, trade.price, trade.fees or ZERO
        tally = tally.sell(*terms) if trade.selling else tally.buy(*terms, trade.risk)
        row = {"seq": trade.seq, "position": position.seq, "visible_at": trade.visible_at}
        sql.insert(db, "fills", row | tally.columns(), "REPLACE")
    flat_at = LATEST if tally.holding.quantity else trades[-1].visible_at
    if flat_at != position.flat_at:
        sql.update(db, "positions", {"flat_at": flat_at}, seq=position.seq)
    db.execute(f"{_SET_HELD_UNTIL} WHERE seq = :position", names)


def project_resolution(db: sqlite3.Connection, event: Event) -> None:
    db.execute(f"{_SET_HELD_UNTIL} WHERE market_id = :id", {"id": event.payload["market_id"]})
