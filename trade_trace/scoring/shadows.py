"""Would a pattern have paid? The guard's gamblers take each shadow observation as a trade."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import sqrt
from typing import Literal, NamedTuple

from trade_trace.core.times import DAY, Instant
from trade_trace.scoring.calibration import mean
from trade_trace.scoring.edge import THRESHOLD
from trade_trace.scoring.guard import Bet, Guard, run_guard
from trade_trace.scoring.profit import SLACK, STAKES

_DAILY_MAX_LOSS = 0.2


class Exit(NamedTuple):
    at: Instant
    move: float  # its price over the entry's, less 1


class Shadow(NamedTuple):
    at: Instant
    symbol: str
    side: int  # 1 gains by a rise, -1 by a fall
    exit: Exit | None


@dataclass(frozen=True, slots=True)
class ShadowTest:
    verdict: Literal["beat_drift", "paid_off", "undecided"]
    n: int
    no_exit: int
    mean_return: float | None
    mean_drift: float | None
    peak: float | None
    passed_at: Instant | None
    max_loss: float
    bound_broken: bool


class SymbolDrift:
    """What each symbol did after any of its shadows, whatever their pattern."""

    def __init__(self, shadows: Iterable[Shadow]) -> None:
        moves = defaultdict(list)
        for shadow in shadows:
            if shadow.exit:
                moves[shadow.symbol].append((shadow.at, shadow.exit.move))
        self._times = {symbol: sorted(at for at, _ in own) for symbol, own in moves.items()}
        self._sums = {
            symbol: [0, *accumulate(move for _, move in sorted(own))]
            for symbol, own in moves.items()
        }

    def mean_move(self, symbol: str, first: Instant, last: Instant) -> float:
        times, sums = self._times[symbol], self._sums[symbol]
        start, end = bisect_left(times, first), bisect_right(times, last)
        return (sums[end] - sums[start]) / (end - start)


def default_max_loss(horizon: int) -> float:
    return min(1.0, _DAILY_MAX_LOSS * sqrt(horizon / DAY))


def judge(
    shadows: Sequence[Shadow], drift: SymbolDrift, max_loss: float, bar: float = THRESHOLD
) -> ShadowTest:
    span = min((one.at for one in shadows), default=0), max((one.at for one in shadows), default=0)
    returns = [one.side * one.exit.move for one in shadows if one.exit]
    drifts = [one.side * drift.mean_move(one.symbol, *span) for one in shadows if one.exit]
    mean_return, mean_drift = mean(returns), mean(drifts)
    figures = len(returns), len(shadows) - len(returns), mean_return, mean_drift
    if any(r / max_loss < -1 - SLACK for r in returns):
        return ShadowTest("undecided", *figures, None, None, max_loss, bound_broken=True)

    def play(gains: Iterable[float]) -> Guard:
        payouts = (1 + max(-1, min(1, gain / max_loss)) for gain in gains)
        bets = (
            Bet(one.at, -1, [(one.exit.at, next(payouts))] if one.exit else ()) for one in shadows
        )
        return run_guard(bets, STAKES, bar)

    plain = play(returns)
    verdict: Literal["beat_drift", "paid_off", "undecided"] = "undecided"
    if plain.passed and sum(returns) > 0:
        beyond = (r - max(0, d) for r, d in zip(returns, drifts, strict=True))
        beats = sum(returns) - sum(drifts) > SLACK and play(beyond).passed
        verdict = "beat_drift" if beats else "paid_off"
    return ShadowTest(verdict, *figures, plain.peak, plain.passed_at, max_loss, bound_broken=False)
