"""Where some forecasts stand on every test: what is shown, confirmed and verified."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import product
from typing import NamedTuple

from trade_trace.core.times import Instant
from trade_trace.scoring import confirming
from trade_trace.scoring.confirming import STAKES_OF, Test
from trade_trace.scoring.edge import THRESHOLD
from trade_trace.scoring.forecasts import Forecast
from trade_trace.scoring.guard import Gamblers, Guard, RunningGuard, run_guard
from trade_trace.scoring.tally import Tally
from trade_trace.scoring.units import Selection, select
from trade_trace.scoring.wagers import Exits

_INFORMATION: Test = "information"


class Confirmation(NamedTuple):
    guard: Guard
    confirmed: bool  # the plain test passes now, and its guard has passed
    verified: bool  # and the guard has passed on a venue's prices and outcomes alone


@dataclass(frozen=True)
class Standing:
    tally: Tally
    guard: Callable[[Test, bool], Guard]  # of a test; on only a venue's word, if true
    # Those that can still change, and maybe others: all that are unresolved, missing or not due.
    recent: Selection
    recent_forecasts: Sequence[Forecast] = ()

    @classmethod
    def of(
        cls, forecasts: list[Forecast], as_of: Instant, exits: Exits | None = None, fee: float = 0.0
    ) -> "Standing":
        selection, tally = select(forecasts, as_of), Tally()
        tally.add(forecasts, selection, as_of, exits or {}, fee)
        return cls(tally, _guards(selection, as_of, fee), selection, forecasts)

    @classmethod
    def of_slice(
        cls, parts: Iterable[tuple[Instant, Selection]], test: Test, as_of: Instant, bar: float
    ) -> "Standing":
        """Only the counts, `information` and one test's guards. `bar` allows for the search.

        Each part is beside the time that it `begins`, as a `Part` is.
        """
        tally = Tally()
        guards = {
            (name, by_venue): RunningGuard(Gamblers.fresh(STAKES_OF[name]), bar, as_of)
            for name, by_venue in product((test, _INFORMATION), (False, True))
        }
        for begins, selection in parts:
            tally.add_statuses(selection)
            tally.add_information(selection)
            guarded = confirming.guarded(selection)
            for (name, by_venue), guard in guards.items():
                guard.add(confirming.bets(guarded, name, by_venue=by_venue), begins)
        return cls(tally, lambda *which: guards[which].finish(), select((), as_of))

    def equals(self, other: "Standing") -> bool:
        guards = product(STAKES_OF, (False, True))
        same_guards = all(self.guard(*which) == other.guard(*which) for which in guards)
        return same_guards and self.tally.equals(other.tally)

    def confirmation(self, test: Test, *, passes: bool) -> Confirmation:
        guard = self.guard(test, False)
        confirmed = passes and guard.passed
        return Confirmation(guard, confirmed, confirmed and self.guard(test, True).passed)


def _guards(selection: Selection, as_of: Instant, fee: float) -> Callable[[Test, bool], Guard]:
    guarded = confirming.guarded(selection)

    @cache
    def guard(test: Test, by_venue: bool) -> Guard:
        bets = confirming.bets(guarded, test, fee, by_venue=by_venue)
        return run_guard(bets, STAKES_OF[test], THRESHOLD, as_of)

    return guard
