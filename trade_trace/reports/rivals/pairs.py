"""Two entrants on the questions that they share."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from trade_trace.core.errors import did_you_mean, invalid, not_found
from trade_trace.core.paging import clip, first_few
from trade_trace.core.times import Instant
from trade_trace.reports.common.verdicts import rival_fields
from trade_trace.reports.rivals.board import Board
from trade_trace.reports.rivals.entrants import CROWD, NAMES, Entrants
from trade_trace.scoring.forecasts import Forecast, Gain
from trade_trace.scoring.rivals.contest import Contest
from trade_trace.scoring.rivals.meetings import is_ranked, meetings
from trade_trace.scoring.rivals.paired import paired

_KEYS_NAMED = 5


class NamedPair:
    """Named in advance, so it is one test with no correction for a search."""

    def __init__(self, keys: Sequence[str], as_of: Instant) -> None:
        self.key, self.rival = keys
        if self.key == self.rival:
            raise invalid("pair", "names one entrant twice. Give two keys.")
        self._as_of = as_of
        self._contest, self._same_time = Contest(), Contest()
        self._event_gains: list[list[float]] = []
        self._shared = 0

    def add(self, entrants: Entrants) -> None:
        both = meetings({key: entrants.of(key) for key in (self.key, self.rival)})
        shared = [one for one in both if len(one.keys) == 2]
        places = (0, 1) if self.key < self.rival else (1, 0)
        duels = [one.duel(*places) for one in shared]
        together = [duel for one, duel in zip(shared, duels, strict=True) if one.at_same_time(0, 1)]
        self._contest.add(duels, self._as_of)
        self._same_time.add(together, self._as_of)
        self._event_gains.extend(_by_event(duels, self._as_of))
        self._shared += len(shared)

    def figures(self, board: Board) -> dict[str, Any]:
        keys = self.key, self.rival
        for key in keys:
            _check(board, key)
        data = {"key": self.key, "rival": self.rival, **rival_fields(self._contest.judgement)}
        data |= {"missing": self._contest.missing, "shared": self._shared}
        data["fixed_sample"] = paired(self._event_gains)
        if board.has_crowd and CROWD in keys:
            own = self.rival if self.key == CROWD else self.key
            return data | {"no_crowd": board.entries[own].no_crowd}
        if ratio := board.kinds.wis_ratio(*keys):
            data["wis_ratio"] = ratio
        return data | {"same_time": rival_fields(self._same_time.judgement)}


def _check(board: Board, key: str) -> None:
    known = [*sorted(board.entries), *[CROWD] * board.has_crowd]
    if key in known:
        return
    for by, name in NAMES.items():
        if key in map(name, board.forecasters):
            raise not_found("pair", key, f"That is the name of a {by}: give by {by}.")
    listed = first_few([clip(one, 40) for one in known], _KEYS_NAMED) or "none"
    raise not_found("pair", key, f"The keys are: {listed}.{did_you_mean(key, known)}")


def _by_event(duels: Sequence[tuple[Forecast, Gain]], as_of: Instant) -> list[list[float]]:
    events: dict[str | int, list[float]] = defaultdict(list)
    for forecast, (gain, *_) in duels:
        if gain is not None and is_ranked(forecast, as_of):
            events[forecast.event or forecast.seq].append(gain)
    return list(events.values())
