"""Who answered which market, and what each would score however it turns out.

An entrant is a row of a ranking: a forecaster, or all those that share a model, variant or actor.
Its score on a market is the mean of its forecasters', so the order in which they wrote is no part
of any figure.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby, repeat
from math import fsum
from operator import attrgetter
from typing import Literal

from trade_trace.core.times import HOUR, Instant
from trade_trace.scoring.forecasts import Forecast, Forecaster, Gain, sample

SAME_TIME = HOUR
_IN_ORDER = attrgetter("at", "seq")


@dataclass(frozen=True, slots=True)
class Meeting:
    """One market. Each list has a place for each entrant, in the order of `keys`."""

    keys: tuple[str, ...]
    latest: Sequence[Forecast]  # an entrant has answered once all its forecasters have
    columns: Sequence[Sequence[float]]  # for each outcome that could happen, the scores
    happened: int | None

    @classmethod
    def of(cls, keys: Sequence[str], forecasts: Sequence[Forecast]) -> "Meeting":
        """Each forecast beside its entrant's key. Equal keys are together."""
        columns, happened = forecasts[0].score_table(forecasts)
        if len(set(keys)) == len(keys):
            return cls(tuple(keys), forecasts, columns, happened)
        shares = [list(places) for _, places in groupby(range(len(keys)), keys.__getitem__)]
        return cls(
            tuple(keys[places[0]] for places in shares),
            [max((forecasts[place] for place in places), key=_IN_ORDER) for places in shares],
            [[fsum(one[p] for p in places) / len(places) for places in shares] for one in columns],
            happened,
        )

    @property
    def market(self) -> str:
        return self.latest[0].market

    def gains(self, columns: Sequence[Sequence[float]]) -> Iterator[Gain]:
        """From what some entrants would gain under each outcome. The range always includes 0."""
        zero = [0.0] * len(columns[0])
        gains = repeat(None) if self.happened is None else columns[self.happened]
        return zip(gains, map(min, zero, *columns), map(max, zero, *columns), zero, strict=False)

    def gains_over(self, rival: Sequence[float]) -> Iterator[Gain]:
        """For each place. `rival` has a score for each column."""
        pairs = zip(rival, self.columns, strict=True)
        return self.gains([[theirs - score for score in column] for theirs, column in pairs])

    def duel(self, own: int, rival: int) -> tuple[Forecast, Gain]:
        """The gain of one place over another, made when both had spoken."""
        later = max(self.latest[own], self.latest[rival], key=_IN_ORDER)
        return later, list(self.gains_over([column[rival] for column in self.columns]))[own]

    def at_same_time(self, own: int, rival: int) -> bool:
        return abs(self.latest[own].at - self.latest[rival].at) <= SAME_TIME


@dataclass(frozen=True, slots=True)
class Answers:
    """Each forecaster's one forecast of each market, and how many others there are, by reason."""

    by_forecaster: dict[Forecaster, list[Forecast]]
    excluded: Counter[str]


def by_forecaster(forecasts: Iterable[Forecast]) -> dict[Forecaster, list[Forecast]]:
    own = defaultdict(list)
    for forecast in forecasts:
        own[forecast.actor, forecast.model, forecast.variant].append(forecast)
    return {Forecaster(*who): made for who, made in own.items()}


def answers(forecasts: Iterable[Forecast], which: Literal["first", "last"]) -> Answers:
    """An unresolved forecast is an answer too, since leaving it open must not help."""
    chosen = Answers({}, Counter())
    for who, made in by_forecaster(forecasts).items():
        in_time, too_late = (made, []) if which == "first" else _split_at_the_close(made)
        own = sample(in_time, which)
        if kept := own.scored + own.unscored["unresolved"]:
            chosen.by_forecaster[who] = kept
        chosen.excluded.update(own.excluded | {"unresolved": 0})
        chosen.excluded["late"] += sum(one.selected for one in too_late)
    return chosen


def _split_at_the_close(forecasts: Sequence[Forecast]) -> tuple[list[Forecast], list[Forecast]]:
    """A word after the close does not replace one that was given before it."""
    answered: set[str] = set()
    in_time, too_late = [], []
    for one in forecasts:
        if one.has_deadline:
            answered.add(one.market)
        elif one.deadline is not None and one.market in answered:
            too_late.append(one)
            continue
        in_time.append(one)
    return in_time, too_late


def meetings(entrants: Mapping[str, Iterable[Forecast]]) -> Iterator[Meeting]:
    on_market: dict[str, tuple[list[str], list[Forecast]]] = defaultdict(lambda: ([], []))
    for key in sorted(entrants):
        for forecast in entrants[key]:
            keys, forecasts = on_market[forecast.market]
            keys.append(key)
            forecasts.append(forecast)
    return (Meeting.of(keys, forecasts) for keys, forecasts in on_market.values())


def is_ranked(forecast: Forecast, as_of: Instant) -> bool:
    """Outcomes that come ahead of their deadline lean to YES, so they wait for it."""
    return forecast.y is not None and (forecast.deadline is None or forecast.deadline <= as_of)


def ranked_figures(
    answers: Sequence[Forecast], figure: Callable[[Forecast], float | None], as_of: Instant
) -> list[float]:
    """For each market on which one entrant is ranked, the mean of those that its answers have."""
    if len({one.market for one in answers}) == len(answers):
        figures = [figure(one) for one in answers if is_ranked(one, as_of)]
        return [value for value in figures if value is not None]
    latest = {one.market: one for one in sorted(answers, key=_IN_ORDER)}
    on_market = defaultdict(list)
    for one in answers:
        if is_ranked(latest[one.market], as_of) and (value := figure(one)) is not None:
            on_market[one.market].append(value)
    return [fsum(values) / len(values) for values in on_market.values()]
