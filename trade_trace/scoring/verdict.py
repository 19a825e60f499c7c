"""Did the agent beat the price? Each unit's gain, the verdict, and how long one might take."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import ceil, fsum, log
from operator import neg
from typing import Literal

from trade_trace.scoring.edge import STAKES, THRESHOLD, Evidence, log_factors, log_mean_exp
from trade_trace.scoring.forecasts import Forecast, Gain
from trade_trace.scoring.units import Selection, Unit, by_event

Verdict = Literal["edge", "worse_than_market", "undecided"]

MAX_MORE_UNITS = 1_000_000
# "How many more" is rough, so past this many units it looks at an evenly spaced sample of them.
_TYPICAL_UNITS = 5000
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
        return cls(*zip(*map(_unit_figures, units), strict=True))

    @classmethod
    def of_units(cls, units: Iterable[Unit]) -> "Gains":
        return cls.of([unit.markets for unit in units])


def _unit_figures(markets: Sequence[Gain]) -> tuple[float, ...]:
    if len(markets) == 1:
        return _market_figures(markets[0])
    columns = zip(*map(_market_figures, markets), strict=True)
    return tuple(fsum(column) / len(markets) for column in columns)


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
    def of(cls, gains: Gains) -> "Judgement":
        return cls(
            fsum(gains.gain),
            Evidence.of(gains.at_least, gains.worst),
            Evidence.of(list(map(neg, gains.at_most)), list(map(neg, gains.best))),
        )

    def __add__(self, other: "Judgement") -> "Judgement":
        return Judgement(
            self.total_gain + other.total_gain, self.better + other.better, self.worse + other.worse
        )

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


def judge(selection: Selection) -> Judgement:
    return _weigh([unit.markets for unit in selection.due])


def _weigh(units: Sequence[Sequence[Forecast]]) -> Judgement:
    """In parts, because the columns of a large journal would take more memory than its rows."""
    judgement = Judgement.of(Gains.of(units[:_UNITS_AT_ONCE]))
    for start in range(_UNITS_AT_ONCE, len(units), _UNITS_AT_ONCE):
        judgement += Judgement.of(Gains.of(units[start : start + _UNITS_AT_ONCE]))
    return judgement


def judge_with_provisional(
    selection: Selection, resolved: Iterable[Forecast]
) -> tuple[Judgement, Judgement]:
    """The verdict's test, and the same test of every priced forecast that has resolved.

    Most units of an old journal are in both, and are weighed only once.
    """
    only_provisional = {group[0].seq: group for group in by_event(resolved)}
    shared, only_due = [], []
    for unit in selection.due:
        if only_provisional.get(unit.markets[0].seq) == unit.markets:
            shared.append(only_provisional.pop(unit.markets[0].seq))
        else:
            only_due.append(unit.markets)
    common = _weigh(shared)
    return common + _weigh(only_due), common + _weigh(list(only_provisional.values()))


def more_units(evidence: Evidence, units: Sequence[Unit], share: float) -> int | None:
    """How many more units like these would prove a share of the gain that the agent claims.

    The gain seen so far is too noisy to extrapolate, so this asks what follows if the agent is
    right. Each unit is taken to pay its best or its worst, at odds that give the claimed mean.
    """
    if not units:
        return None
    gains = Gains.of_units(units[:: ceil(len(units) / _TYPICAL_UNITS)])
    chances = [
        (share * claimed - worst) / (best - worst) if best > worst else 0.0
        for claimed, worst, best in zip(gains.claimed, gains.worst, gains.best, strict=True)
    ]
    return _units_to_pass(evidence, [_mean_growth(stake, gains, chances) for stake in STAKES])


def _mean_growth(stake: float, gains: Gains, chances: Sequence[float]) -> float:
    wins = log_factors(stake, gains.best, gains.worst)
    losses = log_factors(stake, gains.worst, gains.worst)
    outlooks = zip(chances, wins, losses, strict=True)
    return fsum([chance * win + (1 - chance) * loss for chance, win, loss in outlooks]) / len(wins)


def _units_to_pass(evidence: Evidence, growth: Sequence[float]) -> int | None:
    def passes(more: int) -> bool:
        pairs = zip(evidence.log_wealth, growth, strict=True)
        return log_mean_exp([wealth + more * rate for wealth, rate in pairs]) > log(THRESHOLD)

    more = bisect_left(range(MAX_MORE_UNITS + 1), True, key=passes)
    return more if more <= MAX_MORE_UNITS else None
