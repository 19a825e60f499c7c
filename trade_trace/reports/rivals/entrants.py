"""Who is ranked: forecasters under the name that the caller ranks by, and the crowd."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from trade_trace.journal import crowds
from trade_trace.scoring.forecasts import Forecast, Forecaster
from trade_trace.scoring.rivals import meetings
from trade_trace.store.context import ReadContext

CROWD = "crowd"
UNNAMED = "(none)"


def _in_full(who: Forecaster) -> str:
    model = who.model or (who.variant and UNNAMED)
    return " / ".join(filter(None, (who.actor, model, who.variant)))


NAMES: dict[str, Callable[[Forecaster], str]] = {
    "model": lambda who: who.model or UNNAMED,
    "variant": lambda who: who.variant or UNNAMED,
    "actor": lambda who: who.actor,
    "forecaster": _in_full,
}


def telling_apart(forecasters: Iterable[Forecaster]) -> str:
    """The first way of naming that gives each a row of its own."""
    everyone = set(forecasters)
    enough = (by for by, name in NAMES.items() if len(set(map(name, everyone))) == len(everyone))
    return next(enough, "forecaster")


@dataclass(frozen=True)
class Entrants:
    answers: Mapping[str, Sequence[Forecast]]  # by key; the crowd's are not among them
    forecasters: Mapping[str, Sequence[Forecaster]]
    crowd: Sequence[Forecast]
    excluded: Counter[str]
    unbounded: Mapping[str, Sequence[Forecast]]  # answers that have no score from 0 to 1

    def of(self, key: str) -> Sequence[Forecast]:
        return self.crowd if self.is_crowd(key) else self.answers[key]

    def is_crowd(self, key: str) -> bool:
        return key == CROWD and bool(self.crowd)

    @property
    def everyone(self) -> list[Forecaster]:
        return [who for some in self.forecasters.values() for who in some]


def gather(
    ctx: ReadContext, forecasts: Sequence[Forecast], by: str, which: Literal["first", "last"]
) -> Entrants:
    chosen = meetings.answers(forecasts, which)
    crowd = crowd_beside(ctx, (one for own in chosen.by_forecaster.values() for one in own))
    answers: dict[str, list[Forecast]] = defaultdict(list)
    unbounded: dict[str, list[Forecast]] = defaultdict(list)
    forecasters = defaultdict(list)
    for who, own in chosen.by_forecaster.items():
        key = apart_from_crowd(NAMES[by](who), crowd)
        answers[key] += [one for one in own if one.is_bounded]
        if rest := [one for one in own if not one.is_bounded]:
            unbounded[key] += rest
        forecasters[key].append(who)
    return Entrants(dict(answers), dict(forecasters), crowd, chosen.excluded, dict(unbounded))


def apart_from_crowd(key: str, crowd: Sequence[Forecast]) -> str:
    return f"{key} (recorded)" if crowd and key == CROWD else key


def crowd_beside(ctx: ReadContext, forecasts: Iterable[Forecast]) -> list[Forecast]:
    """The crowd's forecast of each of their markets that has one.

    It stands before them all, so that a meeting with it is dated by the other's forecast.
    """
    if not (stated := crowds.by_market(ctx)):
        return []
    met = [one for one in forecasts if one.market in stated]
    soonest = {one.market: one for one in sorted(met, key=lambda one: -(one.deadline or 0))}
    return [
        replace(one, at=0, seq=0, p=stated[market], q=None, selected=True, imported=False)
        for market, one in soonest.items()
    ]
