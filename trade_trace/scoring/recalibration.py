"""Would correcting the probabilities by their own track record have helped?

Each forecast is corrected by a map that has learned only the outcomes settled before it was made,
so the gain is one that could have been had at the time.
"""

from collections.abc import Iterable
from math import log
from operator import mul

from trade_trace.core.times import Instant
from trade_trace.scoring.logistic import sigmoid
from trade_trace.scoring.timeline import Timeline
from trade_trace.scoring.yes_no import YesNo, present

_LIMIT = 0.001
_MAX_LOG_ODDS = 30.0
_PRIOR_VARIANCE = 0.1

Terms = tuple[float, ...]
# When, whether the forecast then settles or is made, its seq, itself, and its terms.
_Step = tuple[Instant, bool, int, YesNo, Terms]


class Map:
    """A logistic regression that learns a row at a time, from a start that changes nothing.

    Its terms are 1 and the stated log odds. With a price they are 1, the stated log odds less the
    price's, and the price's, and the start is the price itself.
    """

    def __init__(self, *, with_price: bool) -> None:
        self.with_price = with_price
        size = 3 if with_price else 2
        self.coefficients = [0.0] * size
        self._covariance = [[_PRIOR_VARIANCE * (i == j) for j in range(size)] for i in range(size)]

    def terms(self, p: float, q: float | None = None) -> Terms:
        if not self.with_price:
            return 1.0, _log_odds(p)
        price = _log_odds(present(q))
        return 1.0, _log_odds(p) - price, price

    def correct(self, terms: Terms) -> float:
        log_odds = terms[-1] + sum(map(mul, self.coefficients, terms))
        return sigmoid(max(-_MAX_LOG_ODDS, min(_MAX_LOG_ODDS, log_odds)))

    def learn(self, terms: Terms, y: int) -> None:
        said = self.correct(terms)
        pull = [sum(map(mul, row, terms)) for row in self._covariance]
        variance = said * (1 - said)
        damping = 1 + variance * sum(map(mul, pull, terms))
        step, shrink = (y - said) / damping, variance / damping
        for i, own in enumerate(pull):
            self.coefficients[i] += own * step
            row = self._covariance[i]
            for j, other in enumerate(pull):
                row[j] -= own * other * shrink


def _log_odds(p: float) -> float:
    p = max(_LIMIT, min(1 - _LIMIT, p))
    return log(p / (1 - p))


class Recalibrator:
    """Corrects forecasts in the order that they were made."""

    def __init__(self, *, with_price: bool) -> None:
        self.map = Map(with_price=with_price)
        self._ahead = Timeline[_Step]()

    def add(self, firsts: Iterable[YesNo]) -> None:
        """None is late."""
        steps = []
        for one in firsts:
            terms = self.map.terms(one.p, one.q)
            steps.append((one.at, False, one.seq, one, terms))
            if one.y is not None and one.known is not None:
                steps.append((max(one.known, one.deadline or one.known), True, one.seq, one, terms))
        self._ahead.add(steps)

    def walk_to(self, time: Instant) -> list[tuple[YesNo, float]]:
        """Those made before then, each with its corrected probability."""
        corrected = []
        for _, settles, _, one, terms in self._ahead.take_before(time):
            if settles:
                self.map.learn(terms, present(one.y))
            else:
                corrected.append((one, self.map.correct(terms)))
        return corrected

    def uncorrected(self) -> list[YesNo]:
        return [one for _, settles, _, one, _ in self._ahead if not settles]
