"""Two entrants on the questions that they share."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import Any

from trade_trace.core.errors import did_you_mean, invalid, not_found
from trade_trace.core.paging import clip, first_few
from trade_trace.core.times import Instant
from trade_trace.reports.common.verdicts import rival_fields
from trade_trace.reports.rivals.entrants import CROWD, NAMES, Entrants
from trade_trace.scoring.forecasts import Forecast, Gain
from trade_trace.scoring.rivals.contest import Contest
from trade_trace.scoring.rivals.meetings import Meeting, is_ranked, meetings
from trade_trace.scoring.rivals.paired import paired
from trade_trace.scoring.slices import Thresholds

_KEYS_NAMED = 5


def pair(entrants: Entrants, keys: Sequence[str], as_of: Instant) -> dict[str, Any]:
    """Named in advance, so it is one test with no correction for a search."""
    _check(entrants, keys)
    key, rival = keys
    shared = [one for one in meetings({k: entrants.of(k) for k in keys}) if len(one.keys) == 2]
    places = (0, 1) if key < rival else (1, 0)
    duels = [one.duel(*places) for one in shared]
    contest = Contest.of(duels, as_of)
    data = {"key": key, "rival": rival, **rival_fields(contest.judgement)}
    data |= {"missing": contest.missing, "shared": len(shared)}
    data["fixed_sample"] = paired(_by_event(duels, as_of))
    if any(map(entrants.is_crowd, keys)):
        own = entrants.of(rival if key == CROWD else key)
        return data | {"no_crowd": _markets(own) - len(shared)}
    together = [duel for one, duel in zip(shared, duels, strict=True) if one.at_same_time(0, 1)]
    return data | {"same_time": rival_fields(Contest.of(together, as_of).judgement)}


def _check(entrants: Entrants, keys: Sequence[str]) -> None:
    if keys[0] == keys[1]:
        raise invalid("pair", "names one entrant twice. Give two keys.")
    known = [*sorted(entrants.answers), *[CROWD] * bool(entrants.crowd)]
    for key in keys:
        if key in known:
            continue
        for by, name in NAMES.items():
            if key in map(name, entrants.everyone):
                raise not_found("pair", key, f"That is the name of a {by}: give by {by}.")
        listed = first_few([clip(one, 40) for one in known], _KEYS_NAMED) or "none"
        raise not_found("pair", key, f"The keys are: {listed}.{did_you_mean(key, known)}")


def _by_event(duels: Sequence[tuple[Forecast, Gain]], as_of: Instant) -> list[list[float]]:
    events: dict[str | int, list[float]] = defaultdict(list)
    for forecast, (gain, *_) in duels:
        if gain is not None and is_ranked(forecast, as_of):
            events[forecast.event or forecast.seq].append(gain)
    return list(events.values())


def _markets(forecasts: Sequence[Forecast]) -> int:
    return len({one.market for one in forecasts})


def against_crowd(
    entrants: Entrants, with_crowd: Sequence[Meeting], as_of: Instant
) -> dict[str, dict[str, Any]]:
    duels: dict[str, list[tuple[Forecast, Gain]]] = {key: [] for key in entrants.answers}
    for meeting in with_crowd:
        gains = meeting.gains_over(meeting.keys.index(CROWD))
        for key, own, gain in zip(meeting.keys, meeting.latest, gains, strict=True):
            if key != CROWD:
                duels[key].append((own, gain))
    return {
        key: fields | {"no_crowd": _markets(entrants.of(key)) - len(duels[key])}
        for key, fields in judged_together(duels, as_of).items()
    }


def judged_together(
    gained: Mapping[str, Sequence[tuple[Forecast, Gain]]], as_of: Instant
) -> dict[str, dict[str, Any]]:
    """One of many will look good by chance, so the bar allows for them all."""
    contests = {key: Contest.of(gains, as_of) for key, gains in gained.items()}
    bar = Thresholds.for_family([one.judgement for one in contests.values() if one.judgement.n])
    return {
        key: rival_fields(one.judgement, bar) | {"missing": one.missing}
        for key, one in contests.items()
    }
