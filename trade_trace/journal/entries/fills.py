"""Positions as they are stored: one side of one market from flat to flat, folded from its fills."""

from __future__ import annotations

import sqlite3
from decimal import Decimal
from typing import TYPE_CHECKING, NamedTuple

from trade_trace.core.ids import make_id, seq_of
from trade_trace.core.money import ZERO, to_text
from trade_trace.core.times import LATEST, Instant
from trade_trace.journal import resolutions
from trade_trace.journal.entries import legs
from trade_trace.journal.entries.legs import Leg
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
), flat_at)) WHERE seq = :seq"""
_LATER = "SELECT * FROM fills WHERE position = :seq AND visible_at > :at ORDER BY visible_at, seq"
_ON_MARKET = "market_id = :id AND book = '' AND mode = :mode"
_NOT_PLAIN = f"""
SELECT x.side, f.* FROM positions x JOIN {VISIBLE} f ON position = x.seq
WHERE {_ON_MARKET} AND (crossed OR dust != '0') ORDER BY visible_at, f.seq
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
    bet: int | None

    @property
    def id(self) -> str:
        return make_id("pos", self.seq)


class AfterFill(NamedTuple):
    """A position after a fill."""

    holding: Holding
    staked: Decimal = ZERO
    risk: Decimal | None = ZERO

    def after(self, leg: Leg) -> AfterFill:
        """A buy risks its declared loss at the stop, or else its cost. A short has no such cap."""
        held = self.holding
        if leg.selling:
            sold = min(leg.traded, held.quantity)  # a projector never refuses
            amount = leg.amount if sold == leg.traded else leg.amount * sold / leg.traded
            return self._replace(holding=held.reduce_for(sold, amount, leg.fee))
        risk = leg.stop if leg.stop is not None else None if held.side == "short" else leg.amount
        total = None if risk is None or self.risk is None else self.risk + risk
        return AfterFill(
            held.add_for(leg.traded, leg.amount, leg.fee), self.staked + leg.amount, total
        )


class Gone(NamedTuple):
    """Shares of one side that were bought and never sold, yet are no longer held."""

    netted: Decimal = ZERO
    dust: Decimal = ZERO
    last: Opened | None = None  # the last position to leave dust


class _Stored(NamedTuple):
    quantity: Decimal
    cost: Decimal
    realized: Decimal
    fees: Decimal
    staked: Decimal
    risk: Decimal | None


class _Moment(NamedTuple):
    seq: int
    visible_at: Instant


class _Owner(NamedTuple):
    position: int
    side: Side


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


def tally_at(db: sqlite3.Connection, position: Opened, at: Instant) -> AfterFill:
    last = sql.first(db, _Stored, f"SELECT * {_LAST.format(':seq')}", seq=position.seq, now=at)
    if last is None:
        return AfterFill(Holding(position.side))
    holding = Holding(position.side, last.quantity, last.cost, last.realized, last.fees)
    return AfterFill(holding, last.staked, last.risk)


def sellable(db: sqlite3.Connection, position: Opened, at: Instant) -> Decimal:
    """What a sale dated `at` can take and still leave enough for every later one."""
    query = "SELECT quantity FROM fills WHERE position = :seq AND visible_at > :at"
    later = db.execute(query, {"seq": position.seq, "at": at})
    return min([tally_at(db, position, at).holding.quantity, *(Decimal(q) for (q,) in later)])


def gone(db: sqlite3.Connection, market_id: str, mode: str, side: Side | None, at: Instant) -> Gone:
    netted = dust = ZERO
    last = None
    rows = db.execute(_NOT_PLAIN, {"id": market_id, "mode": mode, "now": at})
    for owner, leg in sql.read_pairs(_Owner, Leg, rows):
        if leg.crossed:
            netted += leg.traded - leg.dust if leg.selling else -leg.traded
        if leg.dust and side in (None, owner.side):
            dust, last = dust + leg.dust, owner.position
    return Gone(max(netted, ZERO), max(dust, ZERO), get(db, last) if last else None)


def was_sold_short(db: sqlite3.Connection, position: Opened) -> bool:
    """Whether a sale of the other side opened it or added to it."""
    query = "SELECT 1 FROM fills WHERE position = :seq AND crossed"
    return db.execute(query, {"seq": position.seq}).fetchone() is not None


def latest(db: sqlite3.Connection, market_id: str, mode: str) -> list[Opened]:
    """The manual book's positions on a market, open or not, newest first."""
    query = f"SELECT * FROM positions WHERE {_ON_MARKET} ORDER BY opened_at DESC, seq DESC"
    return list(sql.read(Opened, db.execute(query, {"id": market_id, "mode": mode})))


def project(db: sqlite3.Connection, event: Event) -> None:
    facts = {name: event.payload[name] for name in ("market_id", "side", "mode", "currency")}
    facts["book"] = event.payload.get("concern_id", MANUAL)
    if joined := seq_of(event.payload.get("joins", "")):
        facts["bet"] = get(db, joined).bet or joined
        sql.update(db, "positions", {"bet": facts["bet"]}, seq=joined)
    times = {"opened_at": event.visible_at, "flat_at": LATEST, "held_until": LATEST}
    sql.insert(db, "positions", {"seq": event.seq, **facts, **times})


def project_fill(db: sqlite3.Connection, event: Event) -> None:
    if event.payload["type"] in FILLS:
        for part in legs.parts(event.payload):
            position = get(db, seq_of(part.position_ref) or 0)
            leg = legs.on_side(event.payload, part, position.side)
            _fold(db, position, _Moment(event.seq, event.visible_at), leg)


def _fold(db: sqlite3.Connection, position: Opened, moment: _Moment, leg: Leg) -> None:
    """An imported fill may be dated before others, which are then folded again after it."""
    tally = tally_at(db, position, moment.visible_at)
    later = db.execute(_LATER, {"seq": position.seq, "at": moment.visible_at})
    steps = [(moment, leg), *sql.read_pairs(_Moment, Leg, later)]
    for when, step in steps:
        tally = tally.after(step)
        row = {"position": position.seq, **when._asdict(), **step._asdict()}
        row |= tally.holding._asdict() | {"staked": tally.staked, "risk": tally.risk}
        del row["side"]
        stored = {k: to_text(v) if isinstance(v, Decimal) else v for k, v in row.items()}
        sql.insert(db, "fills", stored, "REPLACE")
    flat_at = LATEST if tally.holding.quantity else steps[-1][0].visible_at
    if flat_at != position.flat_at:
        sql.update(db, "positions", {"flat_at": flat_at}, seq=position.seq)
    db.execute(_SET_HELD_UNTIL, {"seq": position.seq})


def project_resolution(db: sqlite3.Connection, event: Event) -> None:
    """One by one: before an update of many rows, FTS5 writes out all that it has gathered."""
    query = "SELECT seq FROM positions WHERE market_id = :id"
    for (seq,) in db.execute(query, {"id": event.payload["market_id"]}).fetchall():
        db.execute(_SET_HELD_UNTIL, {"seq": seq})
