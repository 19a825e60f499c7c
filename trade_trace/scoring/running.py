"""A standing that is worked out in steps through time, and can stop and go on later.

Forecasts are *linked* if they share a market or an event. A linked group is *settled* once all of
it lies in the past: made, due, resolved and paid. Its tally is then added for good, and only the
forecasts that are still open are looked at again. The guards' gamblers play up to the same time.
"""

from __future__ import annotations

import json
from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import astuple, dataclass, field
from functools import cache, cached_property
from operator import itemgetter

from trade_trace.core.times import EARLIEST, Instant
from trade_trace.scoring import confirming
from trade_trace.scoring.confirming import STAKES_OF, Test
from trade_trace.scoring.forecasts import Forecast, Forecaster
from trade_trace.scoring.guard import Gamblers, Guard, Step, in_order
from trade_trace.scoring.standing import Standing
from trade_trace.scoring.tally import Tally
from trade_trace.scoring.units import Selection, select
from trade_trace.scoring.wagers import LINE_COUNTS_AFTER, Exits

# No test's view of a forecast changes with time alone once it is this old, and due.
SETTLES_AFTER = LINE_COUNTS_AFTER

_START = EARLIEST - 1
_GUARDS = [(test, by_venue) for test in STAKES_OF for by_venue in (False, True)]


def _between(steps: list[Step], after: Instant, until: Instant) -> list[Step]:
    start, end = (bisect_right(steps, time, key=itemgetter(0)) for time in (after, until))
    return steps[start:end]


def _has_ended(forecast: Forecast, until: Instant, as_of: Instant) -> bool:
    if forecast.at > until or (forecast.y is None and not forecast.void):
        return False
    if forecast.q is None or not forecast.has_deadline:  # no test bets on it
        return True
    paid = (time for time in (forecast.known, forecast.paid_at) if time is not None)
    return forecast.is_due(as_of) and max(paid) <= until


def _linked_to(some: Iterable[Forecast], every: list[Forecast]) -> set[int]:
    """Their seqs, and those of all that markets and events lead to."""
    markets_of: dict[str, set[str]] = defaultdict(set)
    events_of: dict[str, set[str]] = defaultdict(set)
    for one in every:
        if one.event is not None:
            markets_of[one.event].add(one.market)
            events_of[one.market].add(one.event)
    reached = {one.market for one in some}
    ahead = list(reached)
    while ahead:
        for event in events_of.pop(ahead.pop(), ()):
            ahead += (new := markets_of.pop(event, set()) - reached)
            reached |= new
    return {one.seq for one in every if one.market in reached}


@dataclass(frozen=True)
class Group:
    """Forecasts that are linked to no others, with the steps of each guard on them."""

    forecasts: list[Forecast]
    exits: Exits
    as_of: Instant
    fee: float

    @cached_property
    def selection(self) -> Selection:
        return select(self.forecasts, self.as_of)

    @cached_property
    def steps(self) -> Callable[[Test, bool], list[Step]]:
        """Of one guard. Most reads need only two of the six."""
        guarded, fee, as_of = confirming.guarded(self.selection), self.fee, self.as_of

        @cache
        def of_guard(test: Test, by_venue: bool) -> list[Step]:
            return in_order(confirming.bets(guarded, test, fee, by_venue=by_venue), as_of)

        return of_guard

    def seal(self, until: Instant) -> int:
        """It changes with anything that a `Running` has taken from these forecasts by that time."""
        if not (made := tuple(one.seq for one in self.forecasts if one.at <= until)):
            return 0
        return hash((made, *(tuple(_between(self.steps(*one), _START, until)) for one in _GUARDS)))

    def split(self, until: Instant) -> tuple[list[Forecast], Group]:
        """Those that are settled by that time, and the rest."""
        unended = (one for one in self.forecasts if not _has_ended(one, until, self.as_of))
        still_open = _linked_to(unended, self.forecasts)
        settled = [one for one in self.forecasts if one.seq not in still_open]
        rest = [one for one in self.forecasts if one.seq in still_open]
        return settled, Group(rest, self.exits, self.as_of, self.fee)


@dataclass
class Running:
    until: Instant = _START
    settled: int = 0  # how many forecasts the tally holds
    tally: Tally = field(default_factory=Tally)
    gamblers: list[Gamblers] = field(
        default_factory=lambda: [Gamblers.fresh(STAKES_OF[test]) for test, _ in _GUARDS]
    )
    open_markets: list[str] = field(default_factory=list)  # of the open forecasts made by `until`
    seal: int = 0

    @property
    def left_open(self) -> int:
        return len(self.open_markets)

    def fits(self, group: Group) -> bool:
        """Whether the group's past is what these totals left open, and nothing else."""
        return group.seal(self.until) == self.seal

    def advance(self, group: Group, until: Instant) -> Group:
        """The group must fit, and hold every forecast made by then. Returns those still open."""
        settled, rest = group.split(until)
        selection = select(settled, group.as_of)
        self.tally.add(settled, selection, group.as_of, group.exits, group.fee)
        self.settled += len(settled)
        open_bets = {one.seq for one in rest.forecasts}
        for gamblers, guard in zip(self.gamblers, _GUARDS, strict=True):
            if not gamblers.guard.passed:
                gamblers.play(_between(group.steps(*guard), self.until, until))
            gamblers.forget_all_but(open_bets)
        self.open_markets = sorted({one.market for one in rest.forecasts if one.at <= until})
        self.until, self.seal = until, rest.seal(until)
        return rest

    def finish(self, group: Group) -> Standing:
        """The group must fit, and hold every forecast made since. These totals are used up."""
        self.tally.add(group.forecasts, group.selection, group.as_of, group.exits, group.fee)

        @cache
        def guard(test: Test, by_venue: bool) -> Guard:
            place = _GUARDS.index((test, by_venue))
            steps = _between(group.steps(test, by_venue), self.until, group.as_of)
            return self.gamblers[place].play(steps)

        return Standing(self.tally, guard, group.selection, group.forecasts)

    def to_text(self) -> str:
        tally = self.tally
        counters = (tally.counts, tally.price_ages, tally.forecasters)
        return json.dumps(
            [
                [self.until, self.settled, self.open_markets, self.seal],
                [tally.sums, tally.oldest_price, *([*one.items()] for one in counters)],
                [(one.cash, astuple(one.guard), [*one.staked.items()]) for one in self.gamblers],
            ],
            separators=(",", ":"),
        )

    @classmethod
    def from_text(cls, text: str) -> Running:
        (until, settled, open_markets, seal), sums, purses = json.loads(text)
        sums, oldest_price, counts, ages, forecasters = sums
        by_forecaster = Counter({Forecaster(*who): count for who, count in forecasters})
        tally = Tally(Counter(dict(counts)), sums, Counter(dict(ages)), oldest_price, by_forecaster)
        gamblers = [
            Gamblers(STAKES_OF[test], cash, Guard(*guard), dict(staked))
            for (test, _), (cash, guard, staked) in zip(_GUARDS, purses, strict=True)
        ]
        return cls(until, settled, tally, gamblers, open_markets, seal)
