"""Would a mix of the agent and the price have beaten the price?

An overconfident agent can lose to the market and still know something. Each unit is scored with
the weight that the units already settled when it opened would have chosen, so no outcome is used
before its time.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import exp, fsum, log1p
from operator import add

from trade_trace.core.times import Instant
from trade_trace.scoring.logistic import logit, sigmoid
from trade_trace.scoring.sums import Mean
from trade_trace.scoring.timeline import END, Timeline
from trade_trace.scoring.units import Unit
from trade_trace.scoring.yes_no import market_gain

WEIGHTS = tuple(step / 20 for step in range(21))
MIN_TRAINING_UNITS = 30
_TIE = 1e-12

_Market = tuple[float, float, int]  # p, q and y
# When, whether the unit then settles or opens, its first forecast's seq, and its markets.
_Step = tuple[Instant, bool, int, list[_Market]]


@dataclass(frozen=True, slots=True)
class Blend:
    n: int
    n_fitted: int
    mean_gain: float | None
    weight: float | None


class _Trainer:
    """The running log score of every weight."""

    def __init__(self) -> None:
        self.n = 0
        self._losses = [0.0] * len(WEIGHTS)

    def learn(self, markets: Sequence[_Market]) -> None:
        self.n += 1
        size = len(markets)
        for p, q, y in markets:
            against = -1 if y else 1  # as log odds of the outcome that did not happen
            start, reach = against * logit(q), against * (logit(p) - logit(q))
            losses = [log1p(exp(start + weight * reach)) / size for weight in WEIGHTS]
            self._losses = list(map(add, self._losses, losses))

    def weight(self) -> float | None:
        if self.n < MIN_TRAINING_UNITS:
            return None
        enough = min(self._losses) + _TIE
        return next(w for w, loss in zip(WEIGHTS, self._losses, strict=True) if loss <= enough)


class WalkForward:
    """Units with a missing outcome are left out."""

    def __init__(self) -> None:
        self._trainer, self._gain = _Trainer(), Mean()
        self._ahead = Timeline[_Step]()

    def add(self, due: Iterable[Unit], begins: Instant) -> None:
        self._walk_to(begins)
        self._ahead.add(step for unit in due for step in _steps(unit))

    def finish(self) -> Blend:
        self._walk_to(END)
        return Blend(self._trainer.n, self._gain.n, self._gain.value, self._trainer.weight())

    def _walk_to(self, time: Instant) -> None:
        gains = []
        for _, settles, _, markets in self._ahead.take_before(time):
            if settles:
                self._trainer.learn(markets)
            elif (weight := self._trainer.weight()) is not None:
                gains.append(_blended_gain(markets, weight))
        self._gain.add(gains)


def _steps(unit: Unit) -> tuple[_Step, ...]:
    first, markets, settled = unit.markets[0], [], unit.due
    for forecast in unit.markets:
        if forecast.q is None or forecast.y is None or forecast.known is None:
            return ()
        markets.append((forecast.p, forecast.q, forecast.y))
        settled = max(settled, forecast.known)
    return (first.at, False, first.seq, markets), (settled, True, first.seq, markets)


def _blended_gain(markets: Sequence[_Market], weight: float) -> float:
    if weight == 0:
        return 0.0
    gains = (
        market_gain(sigmoid(weight * logit(p) + (1 - weight) * logit(q)), q, y)
        for p, q, y in markets
    )
    return fsum(gains) / len(markets)
