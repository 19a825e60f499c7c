"""The reply: as many whole cases as the budget holds, and at least one of each section."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import TYPE_CHECKING, Any, cast

from trade_trace.core import canonical, paging
from trade_trace.journal.entries import decisions
from trade_trace.journal.forecasting import forecast_rows
from trade_trace.reports.common.figures import plural, reasons, tidy
from trade_trace.reports.money.entry_rows import Entries
from trade_trace.reports.money.scope import Scope
from trade_trace.reports.review import picks, story
from trade_trace.reports.review.picks import Pick, Ranking
from trade_trace.scoring.forecasts import Forecast, Forecaster, count_by_forecaster
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import Filter, ReviewBundleInput, ReviewBundleOutput

Case = dict[str, Any]

NEXT_IDS = 3
# What the reply takes beside its cases.
_FRAME_BYTES = 1000

CAUTION = (
    "These are the extremes, so luck picked many of them. Judge the reasoning by what was known "
    "then, and test a pattern with report.compare."
)


def review_bundle(request: ReviewBundleInput, ctx: ReadContext) -> ReviewBundleOutput:
    ranked, covered = _rank(ctx, request), Scope(ctx, request, decisions.VISIBLE).covered()
    if wanted := request.get("sections"):
        ranked = {section: some for section, some in ranked.items() if section in wanted}
    shortlist = {name: one.leading[: request["limit"]] for name, one in ranked.items() if one.total}
    room = request["max_chars"] - _FRAME_BYTES - canonical.size(covered)
    shown = _fit(ctx, shortlist, room)
    items = [case for section in shortlist for case in shown[section]]
    sections = [_account(section, some, shown.get(section, ())) for section, some in ranked.items()]
    total = sum(one.total for one in ranked.values())
    if len(items) < total or any("shortened" in case for case in items):
        ctx.session.left_out()
    counts = reasons({row["section"]: row["shown"] for row in sections})
    data = {
        "summary": f"{plural(len(items), 'case')}: {counts}." if items else _why_none(total),
        "items": items,
        "sections": sections,
        "content_hash": canonical.digest(items),
        **covered,
        "caution": CAUTION,
    }
    return cast("ReviewBundleOutput", data)


def _rank(ctx: ReadContext, request: ReviewBundleInput) -> dict[str, Ranking]:
    chosen, ranked = request.get("filter", {}), defaultdict[str, Ranking](Ranking)
    of_forecasts = map(picks.of_forecasts, _forecasts(ctx, chosen))
    of_entries = (picks.of_entries(ctx, part) for part in Entries(ctx, request).in_parts())
    for found in chain(of_forecasts, of_entries):
        for section, some in found.items():
            ranked[section].add(some, request["limit"] + NEXT_IDS)
    return ranked


def _forecasts(ctx: ReadContext, chosen: Filter) -> Iterator[list[Forecast]]:
    made = Counter[Forecaster]()
    for part in forecast_rows.bounded_in_parts(ctx, chosen):
        made.update(count_by_forecaster(part))
        yield part
    if len(made) > 1:
        ctx.warn(
            f"This mixes several forecasters ({len(made):,}), and picks among each market's first "
            "forecast. To review one's own, filter by its actor_id, model_id or variant."
        )


def _fit(
    ctx: ReadContext, shortlist: Mapping[str, Sequence[Pick]], room: int
) -> dict[str, list[Case]]:
    """Each section's first case is cut to a fair share if need be. Later ones come whole or not."""
    shown: dict[str, list[Case]] = {section: [] for section in shortlist}

    def add(case: Case) -> bool:
        nonlocal room
        if fits := (size := canonical.size(case) + 1) <= room:
            shown[case["section"]].append(case)
            room -= size
        return fits

    firsts = [_case(ctx, section, some[0]) for section, some in shortlist.items()]
    for placed, case in enumerate(sorted(firsts, key=canonical.size)):
        add(_within(case, room // (len(firsts) - placed) - 1))
    for rank in range(1, max(map(len, shortlist.values()), default=0)):
        for section, some in shortlist.items():
            if len(shown[section]) == rank < len(some):
                add(_case(ctx, section, some[rank]))
    return shown


def _case(ctx: ReadContext, section: str, pick: Pick) -> Case:
    why = {"section": section, "id": pick.id, pick.figure: tidy(pick.value)}
    return why | story.tell(ctx, pick.id)


def _within(case: Case, budget: int) -> Case:
    if canonical.size(case) <= budget:
        return case
    record = paging.shorten(case["record"], budget // 2)
    rest = {name: value for name, value in case.items() if name != "record"} | {"shortened": True}
    return {**paging.shorten(rest, budget - canonical.size({"record": record})), "record": record}


def _account(section: str, ranked: Ranking, shown: Sequence[Case]) -> dict[str, Any]:
    next_ids = [pick.id for pick in ranked.leading[len(shown) : len(shown) + NEXT_IDS]]
    return {"section": section, "total": ranked.total, "shown": len(shown), "next_ids": next_ids}


def _why_none(total: int) -> str:
    if total:
        return "No case fits in max_chars. Raise it, or read next_ids with record.get."
    return "There is nothing to review: no scored forecast, closed trade or broken rule stands out."
