"""A forecast of a yes/no question."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from math import log
from typing import Self, TypeVar

from trade_trace.scoring import calibration
from trade_trace.scoring.calibration import Calibration, clip
from trade_trace.scoring.forecasts import Forecast, Gain, ScoreTable

Value = TypeVar("Value")


class YesNo(Forecast):
    """`p` and `q` are probabilities of YES, and `y` is 1 or 0."""

    __slots__ = ()
    kind = "binary"
    p: float
    q: float | None
    y: int | None

    def gain(self) -> Gain:
        return gain(self.p, present(self.q), self.y)

    def outcomes(self) -> tuple[int, int]:
        return 0, 1

    def losses(self, outcomes: Sequence[int]) -> list[float]:
        return [(self.p - y) * (self.p - y) for y in outcomes]

    @classmethod
    def score_table(cls, forecasts: Sequence[Self]) -> ScoreTable:
        """As for any kind, but several times as fast."""
        ps = beliefs(forecasts)
        return ([p * p for p in ps], [(1 - p) * (1 - p) for p in ps]), forecasts[0].y

    def log_score(self) -> float:
        return -log(clip(self.p) if present(self.y) else 1 - clip(self.p))

    def baseline_score(self) -> float:
        return calibration.baseline_score(self.log_score())

    def even_odds(self) -> float:
        return 0.5

    def was_wrong(self) -> bool:
        return abs(self.p - present(self.y)) > 0.5

    @property
    def price(self) -> float | None:
        return self.q

    def as_duel(self, own: Self, rival: Self) -> Self:
        return replace(self, p=own.p, q=rival.p)


def gain(p: float, q: float, y: int | None) -> Gain:
    gap = p - q
    if_yes, if_no = gap * (2 - p - q), -gap * (p + q)
    worst, best = (if_no, if_yes) if gap > 0 else (if_yes, if_no)
    return None if y is None else if_yes if y else if_no, worst, best, gap * gap


def market_gain(p: float, q: float, y: int) -> float:
    """The market's squared error less the agent's: above 0 when the agent beat the price."""
    return (q - y) ** 2 - (p - y) ** 2


def present(value: Value | None) -> Value:
    """A missing price or outcome must never be scored as 0."""
    if value is None:
        raise ValueError("a forecast was scored without its price or its outcome")
    return value


def outcomes(scored: Iterable[YesNo]) -> list[int]:
    return [present(one.y) for one in scored]


def beliefs(scored: Iterable[YesNo], *, market: bool = False) -> list[float]:
    return [present(one.q) for one in scored] if market else [one.p for one in scored]


def brier(scored: Sequence[YesNo], *, market: bool = False) -> float | None:
    return calibration.brier(beliefs(scored, market=market), outcomes(scored))


class Pairs:
    """Probabilities and their outcomes: all that calibration needs, in a fiftieth of the memory."""

    def __init__(self, *, market: bool = False) -> None:
        self._market = market
        self._ps, self._ys = array("d"), array("b")

    def __len__(self) -> int:
        return len(self._ys)

    def __iter__(self) -> Iterator[tuple[float, int]]:
        return zip(self._ps, self._ys, strict=True)

    def add(self, scored: Sequence[YesNo]) -> None:
        self._ps.extend(beliefs(scored, market=self._market))
        self._ys.extend(outcomes(scored))

    def brier(self) -> float | None:
        return calibration.brier(self._ps, self._ys)

    def calibrate(self) -> Calibration | None:
        return Calibration(self._ps, self._ys) if self else None


class BesideMarket:
    """The pairs of every scored forecast, of those that had a price, and of their prices."""

    def __init__(self) -> None:
        self.own, self.priced, self.market = Pairs(), Pairs(), Pairs(market=True)

    def add(self, scored: Sequence[YesNo]) -> None:
        priced = [one for one in scored if one.q is not None]
        self.own.add(scored)
        self.priced.add(priced)
        self.market.add(priced)
