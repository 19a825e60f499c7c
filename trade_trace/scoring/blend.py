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
from trade_trace.scoring.calibration import mean
from trade_trace.scoring.logistic import logit, sigmoid
from trade_trace.scoring.units import Unit
from trade_trace.scoring.yes_no import market_gain

WEIGHTS = tuple(step / 20 for step in range(21))
MIN_TRAINING_UNITS = 30
_TIE = 1e-12

_Market = tuple[float, float, int]  # p, q and y


@dataclass(frozen=True, slots=True)
class Blend:
    n: int
    n_fitted: int
    mean_gain: float | None
    weight: float | None


@dataclass(frozen=True, slots=True)
class _BlendCase:
    opened: Instant
    settled: Instant
    markets: list[_Market]


class _Trainer:
    """The running log score of every weight."""

    def __init__(self) -> None:
        self.n = 0
        self._losses = [0.0] * len(WEIGHTS)

    def learn(self, case: _BlendCase) -> None:
        self.n += 1
        size = len(case.markets)
        for p, q, y in case.markets:
            against = -1 if y else 1  # as log odds of the outcome that did not happen
            start, reach = against * logit(q), against * (logit(p) - logit(q))
            losses = [log1p(exp(start + weight * reach)) / size for weight in WEIGHTS]
            self._losses = list(map(add, self._losses, losses))

    def weight(self) -> float | None:
        if self.n < MIN_TRAINING_UNITS:
            return None
        enough = min(self._losses) + _TIE
        return next(w for w, loss in zip(WEIGHTS, self._losses, strict=True) if loss <= enough)


def walk_forward(due: Iterable[Unit]) -> Blend:
    """Units with a missing outcome are left out."""
    cases = [case for unit in due if (case := _complete(unit))]
    unlearned = sorted(cases, key=lambda case: case.settled, reverse=True)
    trainer, gains = _Trainer(), []
    for case in sorted(cases, key=lambda case: case.opened):
        while unlearned and unlearned[-1].settled < case.opened:
            trainer.learn(unlearned.pop())
        if (weight := trainer.weight()) is not None:
            gains.append(_blended_gain(case.markets, weight))
    while unlearned:
        trainer.learn(unlearned.pop())
    return Blend(len(cases), len(gains), mean(gains), trainer.weight())


def _complete(unit: Unit) -> _BlendCase | None:
    markets, settled = [], unit.due
    for forecast in unit.markets:
        if forecast.q is None or forecast.y is None or forecast.known is None:
            return None
        markets.append((forecast.p, forecast.q, forecast.y))
        settled = max(settled, forecast.known)
    return _BlendCase(unit.markets[0].at, settled, markets)


def _blended_gain(markets: Sequence[_Market], weight: float) -> float:
    if weight == 0:
        return 0.0
    gains = (
        market_gain(sigmoid(weight * logit(p) + (1 - weight) * logit(q)), q, y)
        for p, q, y in markets
    )
    return fsum(gains) / len(markets)
