"""The submitted probability against the members that it combines."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from trade_trace.core.paging import clip, first_few
from trade_trace.journal.forecasting import workings
from trade_trace.reports.common.figures import plural
from trade_trace.reports.common.verdicts import rival_fields
from trade_trace.scoring.forecasts import sample
from trade_trace.scoring.rivals.ensemble import AgainstMember, Combined, against_member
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


def describe(ctx: ReadContext, forecasts: Sequence[YesNo]) -> dict[str, Any] | None:
    """Of each market's first forecast that has members."""
    members: dict[int, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    query = f"SELECT seq, model_id, variant, probability FROM {workings.MEMBERS}"
    for seq, model, variant, probability in ctx.query(query):
        members[seq][" / ".join(filter(None, (model, variant)))].append(probability)
    firsts = sample([one for one in forecasts if one.seq in members])
    if not (made := firsts.scored + firsts.unscored["unresolved"]):
        return None

    every = [(one, [p for ps in members[one.seq].values() for p in ps]) for one in made]
    named: dict[str, list[Combined]] = defaultdict(list)
    for one in made:
        for key in filter(None, members[one.seq]):
            named[key].append((one, members[one.seq][key]))
    rows = _by_member({key: against_member(some, ctx.now) for key, some in named.items()})
    if len(rows) > _MEMBERS_SHOWN:
        ctx.session.left_out()
    return _fields(against_member(every, ctx.now)) | {"members": rows[:_MEMBERS_SHOWN]}


def _by_member(found: Mapping[str, AgainstMember]) -> list[dict[str, Any]]:
    """The hardest to beat comes first. One of many will look good by chance, so the bar rises."""
    bar = Thresholds.for_family([one.judgement for one in found.values() if one.judgement.n])
    rows = [{"key": key, **_fields(one, bar)} for key, one in found.items() if one.resolved]
    return sorted(rows, key=lambda row: (row["member_brier"] - row["brier"], row["key"]))


def _fields(found: AgainstMember, bar: Thresholds | None = None) -> dict[str, Any]:
    scores = {"resolved": found.resolved, "brier": found.brier, "member_brier": found.member_brier}
    return scores | rival_fields(found.judgement, bar)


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
