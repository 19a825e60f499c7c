"""Positions as they are stored: one side of one market from flat to flat, folded from its fills."""

from __future__ import annotations

import sqlite3
from decimal import Decimal
from typing import TYPE_CHECKING, Any, NamedTuple

from trade_trace.core.ids import make_id, seq_of
from trade_trace.core.money import ZERO, to_text
from trade_trace.core.times import LATEST, Instant
from trade_trace.scoring.pnl import Holding
from trade_trace.store.events import Event

if TYPE_CHECKING:
    from trade_trace_contracts.models import Side, TradeMode

MANUAL = ""  # the book of every entry that no desk wrote
FILLS = ("EXECUTED", "EXIT")

# A desk settles its own book, with a fill.
_SET_HELD_UNTIL = """
UPDATE positions AS x SET held_until = min(flat_at, coalesce((
    SELECT CASE WHEN status = 'final' AND x.book = '' THEN
        max(visible_at, (SELECT max(visible_at) FROM fills WHERE position = x.seq)) END
    FROM resolutions WHERE market_id = x.market_id ORDER BY seq DESC LIMIT 1
), flat_at))"""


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

    @classmethod
    def from_row(cls, side: Side, row: Any) -> Tally:
        """From the columns of `fills` that begin at `quantity`."""
        quantity, cost, realized, fees, staked = map(Decimal, row[:5])
        risk = None if row[5] is None else Decimal(row[5])
        return cls(Holding(side, quantity, cost, realized, fees), staked, risk)

    def to_row(self) -> tuple[str | None, ...]:
        held = self.holding
        amounts = (held.quantity, held.cost, held.realized, held.fees, self.staked, self.risk)
        return tuple(None if amount is None else to_text(amount) for amount in amounts)

    def buy(self, quantity: Decimal, price: Decimal, fee: Decimal, stop: str | None) -> Tally:
        """A buy risks its declared loss at the stop, or else its cost. A short has no such cap."""
        cost = quantity * price
        risk = Decimal(stop) if stop else None if self.holding.side == "short" else cost
        total = None if risk is None or self.risk is None else self.risk + risk
        return Tally(self.holding.add(quantity, price, fee), self.staked + cost, total)

    def sell(self, quantity: Decimal, price: Decimal, fee: Decimal) -> Tally:
        sold = min(quantity, self.holding.quantity)  # a projector never refuses
        return self._replace(holding=self.holding.reduce(sold, price, fee))


def get(db: sqlite3.Connection, seq: int) -> Opened:
    return Opened(*db.execute("SELECT * FROM positions WHERE seq = ?", (seq,)).fetchone())


def held_at(db: sqlite3.Connection, market_id: str, book: str, at: Instant) -> list[Opened]:
    """Newest first, whether or not the market has been resolved."""
    rows = db.execute(
        "SELECT * FROM positions INDEXED BY positions_by_market"
        " WHERE market_id = ? AND book = ? AND flat_at > ? AND opened_at <= ?"
        " ORDER BY opened_at DESC, seq DESC",
        (market_id, book, at, at),
    )
    return [Opened(*row) for row in rows]


def tally_at(db: sqlite3.Connection, position: Opened, at: Instant) -> Tally:
    row = db.execute(
        "SELECT * FROM fills WHERE position = ? AND visible_at <= ?"
        " ORDER BY visible_at DESC, seq DESC LIMIT 1",
        (position.seq, at),
    ).fetchone()
    return Tally.from_row(position.side, row[3:]) if row else Tally(Holding(position.side))


def sellable(db: sqlite3.Connection, position: Opened, at: Instant) -> Decimal:
    """What a sale dated `at` can take and still leave enough for every later one."""
    later = db.execute(
        "SELECT quantity FROM fills WHERE position = ? AND visible_at > ?", (position.seq, at)
    )
    return min([tally_at(db, position, at).holding.quantity, *(Decimal(q) for (q,) in later)])


def project(db: sqlite3.Connection, event: Event) -> None:
    payload = event.payload
    book = payload.get("concern_id", MANUAL)
    facts = (payload["market_id"], book, payload["side"], payload["mode"], payload["currency"])
    db.execute(
        "INSERT INTO positions VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (event.seq, *facts, event.visible_at, LATEST, LATEST),
    )


def project_fill(db: sqlite3.Connection, event: Event) -> None:
    """An imported fill may be dated before others, which are then folded again after it."""
    if event.payload["type"] not in FILLS:
        return
    position = get(db, seq_of(event.payload["position_ref"]) or 0)
    tally = tally_at(db, position, event.visible_at)
    trades = db.execute(
        "SELECT seq, visible_at, selling, quantity, price, fees, risk FROM decisions"
        " WHERE seq IN (SELECT ? UNION SELECT seq FROM fills WHERE position = ? AND visible_at > ?)"
        " ORDER BY visible_at, seq",
        (event.seq, position.seq, event.visible_at),
    ).fetchall()
    for seq, at, selling, quantity, price, fee, stop in trades:
        trade = Decimal(quantity), Decimal(price), Decimal(fee or 0)
        tally = tally.sell(*trade) if selling else tally.buy(*trade, stop)
        row = (seq, position.seq, at, *tally.to_row())
        db.execute("REPLACE INTO fills VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", row)
    flat_at = LATEST if tally.holding.quantity else trades[-1][1]
    if flat_at != position.flat_at:
        db.execute("UPDATE positions SET flat_at = ? WHERE seq = ?", (flat_at, position.seq))
    db.execute(f"{_SET_HELD_UNTIL} WHERE seq = ?", (position.seq,))


def project_resolution(db: sqlite3.Connection, event: Event) -> None:
    db.execute(f"{_SET_HELD_UNTIL} WHERE market_id = ?", (event.payload["market_id"],))
