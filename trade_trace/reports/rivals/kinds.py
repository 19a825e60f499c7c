"""The ranking within each kind of question, and of them all together."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from typing import Any

from trade_trace.core.times import Instant
from trade_trace.reports.rivals.entrants import CROWD, Entrants
from trade_trace.scoring.forecasts import Forecast, score_name
from trade_trace.scoring.numeric import Numeric
from trade_trace.scoring.rivals.meetings import is_ranked
from trade_trace.scoring.rivals.ranking import Ranked, Scoresheet, standings
from trade_trace.scoring.rivals.relative_wis import RelativeWis
from trade_trace.scoring.yes_no import YesNo


class Kinds:
    """Every kind's score runs from 0 to 1, so they can be ranked together as well as apart."""

    def __init__(self) -> None:
        self._tables = defaultdict[str, Scoresheet](Scoresheet)
        self._examples: dict[str, Forecast] = {}
        self._wis, self._has_unbounded = RelativeWis(), False
        self._apart: dict[str, dict[str, Ranked]] = {}
        self._relative_wis: dict[str, tuple[int, float]] = {}

    def add(self, entrants: Entrants, as_of: Instant) -> None:
        by_kind = defaultdict(list)
        for meeting in entrants.met:
            by_kind[meeting.latest[0].kind].append(meeting)
        for kind, met in by_kind.items():
            self._tables[kind].add(met, entrants.crowd, as_of)
            self._examples[kind] = met[0].latest[0]
        has_unbounded = any(entrants.unbounded.values())
        self._has_unbounded |= has_unbounded
        if has_unbounded or Numeric.kind in by_kind:
            self._wis.add({key: _numbers(entrants, key, as_of) for key in entrants.answers})

    def rank(self, keys: Collection[str], *, with_crowd: bool) -> dict[str, Ranked]:
        """Once every part has been added."""
        tables = {kind: table for kind, table in sorted(self._tables.items()) if table.companies}
        together = standings(keys, list(tables.values()))
        if len(tables) > 1:
            self._apart = {kind: standings(keys, [table]) for kind, table in tables.items()}
        if self._has_unbounded:
            self._relative_wis = self._wis.by_entrant()
        if with_crowd and self._apart.get(YesNo.kind):
            self._add_crowd(self._apart[YesNo.kind], placed=True)
        if with_crowd:
            # Its gaps are of one kind alone, and so on another scale than skills over several.
            has_scale = any(one.group for one in together.values())
            self._add_crowd(together, placed=not (self._apart and has_scale))
        return together

    def _add_crowd(self, ranked: dict[str, Ranked], *, placed: bool) -> None:
        table = self._tables[YesNo.kind]
        crowd = table.guest(CROWD)
        if placed:
            table.place(crowd, ranked)
        ranked[CROWD] = crowd

    def score(self, key: str | None = None) -> str:
        """The name of one entrant's mean score, or of anyone's."""
        ranked = (kind for kind, table in self._tables.items() if table.companies)
        return score_name(map(self._examples.__getitem__, self._of(key) or ranked))

    def of(self, key: str) -> dict[str, Any]:
        """The fields that a row gains."""
        fields: dict[str, Any] = {}
        if own := self._of(key):
            fields["by_kind"] = {kind: figures(standing) for kind, standing in own.items()}
        if len(own) > 1:
            fields["log_score"] = None  # that of a bin is on another scale than that of a YES
        if key in self._relative_wis:
            fields["n_wis"], fields["relative_wis"] = self._relative_wis[key]
        return fields

    def lacks_some(self, key: str) -> bool:
        return 0 < len(self._of(key)) < len(self._apart)

    def wis_ratio(self, key: str, rival: str) -> float | None:
        return self._wis.ratio(key, rival) if self._has_unbounded else None

    def leaders(self) -> Mapping[str, str]:
        """Of each kind in which one entrant is ahead of the rivals that it is linked to."""
        leaders = {}
        for kind, table in self._apart.items():
            top, *rest = sorted(table.values(), key=Ranked.order)
            if top.skill is not None and top.order()[:2] != rest[0].order()[:2]:
                leaders[kind] = top.key
        return leaders

    def _of(self, key: str | None) -> dict[str, Ranked]:
        found = {kind: table.get(key or "") for kind, table in self._apart.items()}
        return {kind: standing for kind, standing in found.items() if standing and standing.n}


def figures(standing: Ranked) -> dict[str, Any]:
    skill = standing.skill and round(standing.skill, 12)
    return {"n": standing.n, "brier": standing.brier, "skill": skill}


def _numbers(entrants: Entrants, key: str, as_of: Instant) -> list[Numeric]:
    every = (*entrants.answers[key], *entrants.unbounded[key])
    return [one for one in every if isinstance(one, Numeric) and is_ranked(one, as_of)]
