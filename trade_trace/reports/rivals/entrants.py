"""Who is ranked: forecasters under the name that the caller ranks by, and the crowd."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from trade_trace.journal import crowds
from trade_trace.scoring.forecasts import Forecast, Forecaster
from trade_trace.scoring.rivals import meetings
from trade_trace.scoring.rivals.meetings import Meeting
from trade_trace.store.context import ReadContext

CROWD = "crowd"
UNNAMED = "(none)"


def in_full(who: Forecaster) -> str:
    model = who.model or (who.variant and UNNAMED)
    return " / ".join(filter(None, (who.actor, model, who.variant)))


NAMES: dict[str, Callable[[Forecaster], str]] = {
    "model": lambda who: who.model or UNNAMED,
    "variant": lambda who: who.variant or UNNAMED,
    "actor": lambda who: who.actor,
    "forecaster": in_full,
}


def telling_apart(forecasters: Iterable[Forecaster]) -> str:
    """The first way of naming that gives each a row of its own."""
    everyone = set(forecasters)
    enough = (by for by, name in NAMES.items() if len(set(map(name, everyone))) == len(everyone))
    return next(enough, "forecaster")


@dataclass(frozen=True)
class Entrants:
    """Their answers on some markets, by key."""

    answers: Mapping[str, Sequence[Forecast]]
    unbounded: Mapping[str, Sequence[Forecast]]  # answers that have no score from 0 to 1
    forecasters: Mapping[str, Sequence[Forecaster]]
    met: Sequence[Meeting]
    crowd: Mapping[str, Forecast]  # by market
    excluded: Counter[str]

    def of(self, key: str) -> Iterable[Forecast]:
        return self.answers.get(key, self.crowd.values() if key == CROWD else ())


def gather(
    ctx: ReadContext, forecasts: Sequence[Forecast], by: str, which: Literal["first", "last"]
) -> Entrants:
    chosen, has_crowds = meetings.answers(forecasts, which), crowds.exist(ctx)
    answers: dict[str, list[Forecast]] = defaultdict(list)
    unbounded: dict[str, list[Forecast]] = defaultdict(list)
    forecasters = defaultdict(list)
    for who, own in chosen.by_forecaster.items():
        key = NAMES[by](who)
        key += " (recorded)" * (has_crowds and key == CROWD)
        answers[key] += [one for one in own if one.is_bounded]
        unbounded[key] += [one for one in own if not one.is_bounded]
        forecasters[key].append(who)
    met = list(meetings.meetings(answers))
    crowd = _crowd_at(ctx, met) if has_crowds else {}
    return Entrants(answers, unbounded, forecasters, met, crowd, chosen.excluded)


def _crowd_at(ctx: ReadContext, met: Sequence[Meeting]) -> dict[str, Forecast]:
    """It stands before every forecast, so that a meeting with it is dated by the other's."""
    stated = crowds.by_market(ctx, (meeting.market for meeting in met))
    soonest = (min(meeting.latest, key=lambda one: one.deadline or 0) for meeting in met)
    return {
        one.market: replace(one, at=0, seq=0, p=stated[one.market], q=None)
        for one in soonest
        if one.market in stated
    }
