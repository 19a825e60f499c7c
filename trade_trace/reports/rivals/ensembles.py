"""The submitted probability against the members that it combines."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from trade_trace.core.paging import clip, first_few
from trade_trace.journal.forecasting import workings
from trade_trace.reports.common.figures import plural
from trade_trace.reports.common.verdicts import rival_fields
from trade_trace.scoring.forecasts import sample
from trade_trace.scoring.rivals.ensemble import AgainstMember, Combined
from trade_trace.scoring.slices import Thresholds
from trade_trace.scoring.yes_no import YesNo
from trade_trace.store.context import ReadContext

_MEMBERS_SHOWN = 10
_MEMBERS_NAMED = 3
_KEY_CHARS = 60
_READINGS = {
    "better": "combining beat a single member by more than luck explains",
    "worse": "combining did worse than a single member by more than luck explains",
    "undecided": "luck could explain the gap",
}


class Ensembles:
    """Of each market's first forecast that has members."""

    def __init__(self, ctx: ReadContext) -> None:
        self._ctx = ctx
        self._every: AgainstMember | None = None
        self._named = defaultdict[str, AgainstMember](AgainstMember)

    def add(self, forecasts: Sequence[YesNo]) -> None:
        """Whole markets and events."""
        members = _members(self._ctx, forecasts)
        firsts = sample([one for one in forecasts if one.seq in members])
        if not (made := firsts.scored + firsts.unscored["unresolved"]):
            return
        every = [(one, [p for ps in members[one.seq].values() for p in ps]) for one in made]
        self._every = self._every or AgainstMember()
        self._every.add(every, self._ctx.now)
        named: dict[str, list[Combined]] = defaultdict(list)
        for one in made:
            for key in filter(None, members[one.seq]):
                named[key].append((one, members[one.seq][key]))
        for key, some in named.items():
            self._named[key].add(some, self._ctx.now)

    def finish(self) -> dict[str, Any] | None:
        if self._every is None:
            return None
        rows = _by_member(self._named)
        if len(rows) > _MEMBERS_SHOWN:
            self._ctx.session.left_out()
        return _fields(self._every) | {"members": rows[:_MEMBERS_SHOWN]}


def _members(ctx: ReadContext, forecasts: Sequence[YesNo]) -> dict[int, dict[str, list[float]]]:
    """By forecast, the probabilities under each member's name."""
    members: dict[int, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    own = workings.MEMBERS.where_among("seq", (one.seq for one in forecasts))
    query = f"SELECT seq, model_id, variant, probability FROM {own}"
    for seq, model, variant, probability in ctx.query(query, own):
        members[seq][" / ".join(filter(None, (model, variant)))].append(probability)
    return members


def _by_member(found: Mapping[str, AgainstMember]) -> list[dict[str, Any]]:
    """The hardest to beat comes first. One of many will look good by chance, so the bar rises."""
    tests = (one.contest.judgement for one in found.values())
    bar = Thresholds.for_family([test for test in tests if test.n])
    rows = [{"key": key, **_fields(one, bar)} for key, one in found.items() if one.brier.n]
    return sorted(rows, key=lambda row: (row["member_brier"] - row["brier"], row["key"]))


def _fields(found: AgainstMember, bar: Thresholds | None = None) -> dict[str, Any]:
    scores = {"brier": found.brier.value, "member_brier": found.member_brier.value}
    return {"resolved": found.brier.n, **scores, **rival_fields(found.contest.judgement, bar)}


def sentences(found: Mapping[str, Any] | None) -> Iterator[str]:
    if not found or not found["resolved"]:
        return
    yield (
        f"Over {plural(found['resolved'], 'ensemble')} the Brier score was {found['brier']:.4f}, "
        f"against {found['member_brier']:.4f} for a member drawn at random: "
        f"{_READINGS[found['verdict']]}."
    )
    better = [clip(row["key"], _KEY_CHARS) for row in found["members"] if row["verdict"] == "worse"]
    if better:
        names = first_few(better, _MEMBERS_NAMED)
        yield f"Better alone than the ensemble, by more than luck explains: {names}."
