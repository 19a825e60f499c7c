"""What a ranking adds when its questions are not all yes/no ones."""

from collections.abc import Mapping, Sequence
from typing import Any

from trade_trace.core.times import Instant
from trade_trace.reports.rivals.entrants import Entrants
from trade_trace.scoring.forecasts import score_name
from trade_trace.scoring.numeric import Numeric
from trade_trace.scoring.rivals import ranking
from trade_trace.scoring.rivals.meetings import Meeting, is_ranked
from trade_trace.scoring.rivals.ranking import Ranked
from trade_trace.scoring.rivals.relative_wis import relative_wis


class Kinds:
    """Every kind's score runs from 0 to 1, so they can be ranked together as well as apart."""

    def __init__(self, entrants: Entrants, met: Sequence[Meeting], as_of: Instant) -> None:
        ranked = (one for own in entrants.answers.values() for one in own if is_ranked(one, as_of))
        one_of_each = {one.kind: one for one in ranked}
        self.score = score_name(one_of_each.values())
        names = sorted(one_of_each) if len(one_of_each) > 1 else []
        self._tables = {
            kind: ranking.standings(entrants.answers, _of_kind(met, kind), as_of) for kind in names
        }
        self.relative_wis = _relative_wis(entrants, as_of) if entrants.unbounded else {}

    def of(self, key: str) -> dict[str, Any]:
        """The fields that a row gains."""
        own = {kind: table[key] for kind, table in self._tables.items() if table[key].scores}
        fields: dict[str, Any] = {}
        if own:
            fields["by_kind"] = {kind: _figures(standing) for kind, standing in own.items()}
        if len(own) > 1:
            fields["log_score"] = None  # that of a bin is on another scale than that of a YES
        if key in self.relative_wis:
            fields["n_wis"], fields["relative_wis"] = self.relative_wis[key]
        return fields

    def leaders(self) -> Mapping[str, str]:
        """Of each kind in which one entrant is ahead of the rivals that it is linked to."""
        leaders = {}
        for kind, table in self._tables.items():
            top, *rest = sorted(table.values(), key=Ranked.order)
            if top.skill is not None and top.order()[:2] != rest[0].order()[:2]:
                leaders[kind] = top.key
        return leaders


def _of_kind(met: Sequence[Meeting], kind: str) -> list[Meeting]:
    return [meeting for meeting in met if meeting.latest[0].kind == kind]


def _figures(standing: Ranked) -> dict[str, Any]:
    skill = standing.skill and round(standing.skill, 12)
    return {"n": len(standing.scores), "brier": standing.brier, "skill": skill}


def _relative_wis(entrants: Entrants, as_of: Instant) -> dict[str, tuple[int, float]]:
    def numbers(key: str) -> list[Numeric]:
        every = (*entrants.answers[key], *entrants.unbounded.get(key, ()))
        return [one for one in every if isinstance(one, Numeric) and is_ranked(one, as_of)]

    return relative_wis({key: numbers(key) for key in entrants.answers})
