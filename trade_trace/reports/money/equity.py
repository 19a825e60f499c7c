"""Realized P&L through time: one step for each fill and each settlement."""

from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from itertools import accumulate
from typing import Any, NamedTuple

from trade_trace.core.money import ZERO, to_number
from trade_trace.core.times import Instant, format_time
from trade_trace.journal.entries.fills import VISIBLE as FILLS
from trade_trace.journal.entries.positions import Position
from trade_trace.reports.money.scope import Scope
from trade_trace.scoring.late import Moment
from trade_trace.scoring.pnl import max_drawdown

_CURVE_POINTS = 50


class Step(NamedTuple):
    at: Instant
    seq: int
    position: int
    gain: Decimal  # after its fee
    fee: Decimal


def fills(scope: Scope) -> Iterator[Step]:
    rows = scope.query(
        "SELECT f.visible_at, f.seq, x.seq, f.realized, f.fees"
        f" FROM {{}} x JOIN {FILLS} f ON position = x.seq ORDER BY x.seq, f.visible_at, f.seq"
    )
    last, realized, fees = 0, ZERO, ZERO
    for at, seq, position, *totals in rows:
        realized_before, fees_before = (realized, fees) if position == last else (ZERO, ZERO)
        last, (realized, fees) = position, map(Decimal, totals)
        yield Step(at, seq, position, realized - realized_before, fees - fees_before)


def settlement(position: Position) -> Step | None:
    if position.settlement and position.closed:
        return Step(*position.closed, position.seq, position.settlement.gain, ZERO)
    return None


class Path:
    """Steps in any order. Both sides of a market settle at one moment, and so in one point."""

    def __init__(self) -> None:
        self._gains: dict[Moment, Decimal] = {}

    def add(self, step: Step) -> None:
        moment = step.at, step.seq
        earlier = self._gains.get(moment)
        self._gains[moment] = step.gain if earlier is None else earlier + step.gain

    def figures(self) -> dict[str, Any]:
        moments = sorted(self._gains)
        totals = list(accumulate(map(self._gains.__getitem__, moments)))
        return {
            "max_drawdown": to_number(max_drawdown(totals)),
            "equity_curve": [
                {"at": format_time(moments[place][0]), "realized": to_number(totals[place])}
                for place in _shown(totals)
            ],
        }


def _shown(totals: Sequence[Decimal]) -> Iterable[int]:
    """Evenly thinned, but for the two ends of the largest drawdown, which it must not hide."""
    if len(totals) <= _CURVE_POINTS:
        return range(len(totals))
    gaps = _CURVE_POINTS - 3
    even = {step * (len(totals) - 1) // gaps for step in range(gaps + 1)}
    return sorted(even.union(_largest_fall(totals)))


def _largest_fall(totals: Sequence[Decimal]) -> tuple[int, int]:
    peak, peak_at, worst, ends = ZERO, 0, ZERO, (0, 0)
    for place, total in enumerate(totals):
        if total > peak:
            peak, peak_at = total, place
        elif peak - total > worst:
            worst, ends = peak - total, (peak_at, place)
    return ends
