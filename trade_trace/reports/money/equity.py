"""Realized P&L through time: one step for each fill and each settlement."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from trade_trace.core.money import ZERO, to_number
from trade_trace.core.times import Instant, format_time
from trade_trace.journal.entries.fills import VISIBLE as FILLS
from trade_trace.journal.entries.positions import Position
from trade_trace.store.context import ReadContext
from trade_trace.store.sql import View

_POINTS_SHOWN = 50
_POINTS_KEPT = 200
_FILLS = f"""
SELECT f.visible_at, f.seq, x.seq, f.realized, f.fees
FROM {{}} x JOIN {FILLS} f ON position = x.seq ORDER BY x.seq, f.visible_at, f.seq
"""

# Its place on the path, its time, and the total by then.
Point = tuple[int, Instant, float]


class EquityStep(NamedTuple):
    at: Instant
    seq: int
    position: int
    gain: Decimal  # after its fee
    fee: Decimal


def fills(ctx: ReadContext, opened: View) -> Iterator[EquityStep]:
    last, realized, fees = 0, ZERO, ZERO
    for at, seq, position, *totals in ctx.query(_FILLS.format(opened), opened):
        realized_before, fees_before = (realized, fees) if position == last else (ZERO, ZERO)
        last, (realized, fees) = position, map(Decimal, totals)
        yield EquityStep(at, seq, position, realized - realized_before, fees - fees_before)


def settlement(position: Position) -> EquityStep | None:
    if position.settlement and position.closed:
        return EquityStep(*position.closed, position.seq, position.settlement.gain, ZERO)
    return None


@dataclass(slots=True)
class Path:
    """However long it grows, it keeps a few hundred evenly spaced points and its largest fall."""

    length: int = 0
    total: Decimal = ZERO
    peak: Decimal = ZERO
    drawdown: Decimal = ZERO
    stride: int = 1
    kept: list[Point] = field(default_factory=list)
    last: Point = (0, 0, 0.0)
    top: Point = (0, 0, 0.0)  # where the peak is, or the first point while that is the 0 before it
    fall: tuple[Point, ...] = ()  # the two ends of the drawdown

    def extend(self, steps: Iterable[EquityStep]) -> None:
        """In any order, all after those before. Both sides of a market settle in one point."""
        for (at, _), together in groupby(sorted(steps), itemgetter(0, 1)):
            for step in together:
                self.total += step.gain
            self._add((self.length, at, to_number(self.total)))

    def _add(self, point: Point) -> None:
        if self.total > self.peak or not self.length:
            self.peak, self.top = max(self.peak, self.total), point
        if self.peak - self.total > self.drawdown:
            self.drawdown, self.fall = self.peak - self.total, (self.top, point)
        if self.length % self.stride == 0:
            self.kept.append(point)
            if len(self.kept) > _POINTS_KEPT:
                self.kept, self.stride = self.kept[::2], 2 * self.stride
        self.length, self.last = self.length + 1, point

    def figures(self) -> dict[str, Any]:
        curve = [{"at": format_time(at), "realized": total} for _, at, total in self._shown()]
        return {"max_drawdown": to_number(self.drawdown), "equity_curve": curve}

    def _shown(self) -> list[Point]:
        """Evenly thinned, but for the two ends of the largest drawdown, which it must not hide."""
        if self.length <= _POINTS_SHOWN:
            return self.kept
        gaps = _POINTS_SHOWN - 3
        even = (self.kept[step * (self.length - 1) // gaps // self.stride] for step in range(gaps))
        by_place = {point[0]: point for point in (*even, self.last, *self.fall)}
        return [by_place[place] for place in sorted(by_place)]
