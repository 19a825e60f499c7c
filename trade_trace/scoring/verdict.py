"""Did the agent beat the price? Each unit's gain, and the verdict."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from math import fsum
from operator import neg
from typing import Any, Literal, TypeVar, cast

from trade_trace.scoring.edge import STAKES, THRESHOLD, Evidence, log_factors
from trade_trace.scoring.forecasts import Forecast, Gain
from trade_trace.scoring.sums import Sums
from trade_trace.scoring.units import Selection, Unit

Verdict = Literal["edge", "worse_than_market", "undecided"]

Figures = TypeVar("Figures", bound=tuple[float, ...])

_UNITS_AT_ONCE = 2000


@dataclass(frozen=True, slots=True)
class Gains:
    """A column for each figure of a unit, which is the mean over the unit's markets.

    `worst` and `best` were fixed before the outcomes. A market with no outcome adds its worst to
    `at_least`, its best to `at_most` and nothing to `gain`, so that leaving it open cannot help.
    `claimed` is the gain to expect if the agent's probabilities are right.
    """

    gain: Sequence[float] = ()
    at_least: Sequence[float] = ()
    at_most: Sequence[float] = ()
    worst: Sequence[float] = ()
    best: Sequence[float] = ()
    claimed: Sequence[float] = ()

    @classmethod
    def of(cls, units: Iterable[Sequence[Forecast]]) -> "Gains":
        return cls.of_gains([market.gain() for market in unit] for unit in units)

    @classmethod
    def of_gains(cls, units: Iterable[Sequence[Gain]]) -> "Gains":
        return cls(*zip(*(unit_mean(_market_figures, unit) for unit in units), strict=True))

    @classmethod
    def of_markets(cls, markets: Iterable[Gain]) -> "Gains":
        """Where each is a unit by itself."""
        return cls(*zip(*map(_market_figures, markets), strict=True))

    @classmethod
    def of_units(cls, units: Iterable[Unit]) -> "Gains":
        return cls.of([unit.markets for unit in units])

    def log_factors(self) -> tuple[list[list[float]], list[list[float]]]:
        """For each gambler who bets on a gain, and for each who bets on a loss."""
        losses, worst_losses = list(map(neg, self.at_most)), list(map(neg, self.best))
        return (
            [log_factors(stake, self.at_least, self.worst) for stake in STAKES],
            [log_factors(stake, losses, worst_losses) for stake in STAKES],
        )

    def terms(self) -> list[Sequence[float]]:
        """The columns whose sums are a `Judgement`."""
        better, worse = self.log_factors()
        return [self.gain, self.worst, self.best, *better, *worse]

    def expected_growth(self, *shares: float) -> dict[float, list[list[float]]]:
        """What each unit should add to each gambler's log wealth, given a share of its claim.

        A unit is taken to pay its best or its worst, at odds that give that mean.
        """
        wins = [log_factors(stake, self.best, self.worst) for stake in STAKES]
        losses = [log_factors(stake, self.worst, self.worst) for stake in STAKES]
        growth = {}
        for share in shares:
            chances = [
                (share * claimed - worst) / (best - worst) if best > worst else 0.0
                for claimed, worst, best in zip(self.claimed, self.worst, self.best, strict=True)
            ]
            growth[share] = [
                [c * win + (1 - c) * loss for c, win, loss in zip(chances, *ends, strict=True)]
                for ends in zip(wins, losses, strict=True)
            ]
        return growth


def unit_mean(figures: Callable[[Any], Figures], markets: Sequence[Any]) -> Figures:
    """Each of a unit's figures is the mean of its markets'."""
    if len(markets) == 1:
        return figures(markets[0])
    columns = zip(*map(figures, markets), strict=True)
    return cast("Figures", tuple(fsum(column) / len(markets) for column in columns))


def _market_figures(market: Gain) -> tuple[float, ...]:
    gain, worst, best, claimed = market
    if gain is None:
        return 0.0, worst, best, worst, best, claimed
    return gain, gain, gain, worst, best, claimed


@dataclass(frozen=True, slots=True)
class Judgement:
    """The test in both directions. A search over many slices raises the thresholds."""

    total_gain: float
    better: Evidence
    worse: Evidence

    @classmethod
    def from_sums(
        cls, n: int, gain: float, worst: float, best: float, *log_wealth: float
    ) -> "Judgement":
        better, worse = log_wealth[: len(STAKES)], log_wealth[len(STAKES) :]
        return cls(gain, Evidence(n, better, worst), Evidence(n, worse, 0.0 - best))

    @property
    def n(self) -> int:
        return self.better.n

    @property
    def mean_gain(self) -> float | None:
        return self.total_gain / self.n if self.n else None

    def verdict(self, better_at: float = THRESHOLD, worse_at: float = THRESHOLD) -> Verdict:
        if self.better.e_value > better_at:
            return "edge"
        return "worse_than_market" if self.worse.e_value > worse_at else "undecided"

    def low(self, threshold: float = THRESHOLD) -> float | None:
        return self.better.lower_bound(threshold)

    def high(self, threshold: float = THRESHOLD) -> float | None:
        bound = self.worse.lower_bound(threshold)
        return None if bound is None else 0.0 - bound  # unlike negation, never gives -0.0


class Weighing(Sums):
    """Of `Gains.terms`: a judgement of units that come in parts."""

    __slots__ = ()

    def __init__(self) -> None:
        super().__init__(len(Gains().terms()))

    def judgement(self) -> Judgement:
        return Judgement.from_sums(self.n, *self.totals())


def judge(selection: Selection) -> Judgement:
    """In parts, because the columns of a large journal would take more memory than its rows."""
    weighing = Weighing()
    for start in range(0, len(selection.due), _UNITS_AT_ONCE):
        weighing.add(Gains.of_units(selection.due[start : start + _UNITS_AT_ONCE]).terms())
    return weighing.judgement()
