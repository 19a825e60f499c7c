"""Positions as the lots that the test of profit bets on, with the prices that they went through."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from decimal import Decimal
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import NamedTuple

from trade_trace.core.money import optional_number
from trade_trace.core.times import Instant
from trade_trace.journal import resolutions
from trade_trace.journal.entries import fills, prices
from trade_trace.journal.entries.positions import Position
from trade_trace.scoring.late import Moment, is_late
from trade_trace.scoring.profit import Lot, PositionStep, lots_of
from trade_trace.store.context import ReadContext
from trade_trace.store.sql import View

_FILLS = f"""
SELECT f.position, f.visible_at, f.seq, f.selling, f.traded, f.amount, f.fee, f.stop,
    s.known_at, s.known_seq, s.first_at, s.stated_by IS 'venue' AS by_venue
FROM {{}} x JOIN {fills.VISIBLE} f ON f.position = x.seq
LEFT JOIN {resolutions.IN_FORCE} s ON s.market_id = x.market_id AND x.book = ''
ORDER BY x.seq, f.visible_at, f.seq
"""
_MARKS = f"""
SELECT captured_at, seq, mid FROM {prices.EITHER}
WHERE :book = '' AND market_id = :market AND captured_at BETWEEN :start AND :end
UNION ALL SELECT at, 0, price FROM book_prices WHERE book = :book AND at BETWEEN :start AND :end
"""


class _Fill(NamedTuple):
    """With what is known of its market's outcome."""

    position: int
    visible_at: Instant
    seq: int
    selling: bool
    traded: Decimal
    amount: Decimal
    fee: Decimal
    stop: Decimal | None
    known_at: Instant | None
    known_seq: int
    first_at: Instant
    by_venue: bool

    @property
    def is_late(self) -> bool:
        return not self.selling and is_late(
            self.visible_at, self.seq, self.known_at, self.known_seq
        )

    def step(self) -> PositionStep:
        terms = float(self.amount / self.traded), self.traded, float(self.fee)
        risk = optional_number(self.stop)
        return PositionStep(self.visible_at, "close" if self.selling else "open", *terms, risk)


class Lots(NamedTuple):
    lots: list[Lot]
    late: int  # buys made when the outcome was already known


class Reader:
    """Give it the positions of the view, in order."""

    def __init__(self, ctx: ReadContext, opened: View) -> None:
        self._ctx = ctx
        self._fills = groupby(
            ctx.rows(_Fill, _FILLS.format(opened), opened), attrgetter("position")
        )

    def of(self, position: Position) -> Lots:
        """A late buy is left out on a venue's word. On the caller's, it stays and is never paid."""
        own = next(list(group) for seq, group in self._fills if seq == position.seq)
        late = [fill for fill in own if fill.is_late]
        copied = [fill for fill in own if fill.traded and not (fill.by_venue and fill.is_late)]
        timed = [((fill.visible_at, fill.seq), fill.step()) for fill in copied]
        if position.is_priced_asset and any(fill.stop for fill in copied):
            timed = sorted((*timed, *self._marks(position)), key=itemgetter(0))
        steps = [*(step for _, step in timed), *_settlement(position, own[-1], late)]
        return Lots(lots_of(position.side, steps), len(late))

    def _marks(self, position: Position) -> Iterator[tuple[Moment, PositionStep]]:
        held = {"start": position.opened_at, "end": (position.closed or (self._ctx.now,))[0]}
        rows = self._ctx.query(_MARKS, book=position.book, market=position.market_id, **held)
        return (((at, seq), PositionStep(at, "mark", float(price))) for at, seq, price in rows)


def _settlement(position: Position, last: _Fill, late: Sequence[_Fill]) -> Iterator[PositionStep]:
    """A caller could void any loser, and date any outcome early. A venue does neither."""
    settled = position.settlement
    if settled and (settled.price is not None or last.by_venue):
        at = last.known_at if last.by_venue and last.known_at else last.first_at
        quantity = settled.quantity - sum(fill.traded for fill in late)
        yield PositionStep(
            max(at, last.visible_at), "close", optional_number(settled.price), quantity
        )
