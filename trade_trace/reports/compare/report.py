"""The reply: one dimension's slices, or one slice's records."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, Any, cast

from trade_trace.core import paging
from trade_trace.core.errors import did_you_mean, invalid, not_found
from trade_trace.core.ids import seq_of
from trade_trace.journal.forecasting import forecast_rows
from trade_trace.memory import notes
from trade_trace.reports.common.figures import plural, tidy
from trade_trace.reports.common.verdicts import strength
from trade_trace.reports.compare import entry_slices, forecast_slices, patterns, rivals
from trade_trace.reports.compare.family import Family, Slice
from trade_trace.reports.money.entry_rows import Entries
from trade_trace.reports.rivals import several
from trade_trace.scoring.slices import HORIZONS, PRICE_BANDS
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import ReportCompareInput, ReportCompareOutput

IDS_IN_A_ROW = 3
IDS_ON_A_PAGE = 200
_ROWS_BUDGET = {"forecasts": 8000, "entries": 12_000}
_SEARCHED_FOR_SUMMARY = 20
_NAMED_IN_SUMMARY = 3
_LESSON_SHOWN = 120
_LIKELY_A_PERCENTAGE = 2
_DIMENSIONS = {
    "forecasts": forecast_slices.DIMENSIONS,
    "entries": (*entry_slices.DIMENSIONS, *patterns.DIMENSIONS),
}
_SCALES = {"horizon": HORIZONS, "price_band": PRICE_BANDS}
_FINDINGS = {
    "edge": "Edge",
    "informed": "Informed, with no edge shown yet",
    "worse_than_market": "Worse than the market",
}

LIMITS = [
    "At any one look, the expected share of false verdicts is at most 5% in each direction. That "
    "does not cover slices collected over many looks.",
    "A verdict does not show that a slice beat other slices, or that its label caused the result.",
]
ENTRY_LIMITS = [
    "The verdict tests real trades taken one at a time, and assumes that none can lose more than "
    "twice its risk. Hypothetical results and exit triggers get none.",
]


def report_compare(request: ReportCompareInput, ctx: ReadContext) -> ReportCompareOutput:
    if request.get("filter"):
        ctx.warn("The correction covers the slices within this filter, not the choice of filter.")
    if (max_loss := request.get("max_loss", 0)) > _LIKELY_A_PERCENTAGE:
        ctx.warn(f"max_loss is a share: {max_loss:g} is {max_loss:,.0%}, which few slices pass.")
    patterns.check(request)
    dimension, of = request["group_by"], request.get("of")
    if of and dimension not in _DIMENSIONS[of]:
        message = f"cannot be {dimension} for {of}. Leave out of, or choose another."
        raise invalid("group_by", message, value=dimension, allowed=list(_DIMENSIONS[of]))
    if of == "entries" or dimension not in forecast_slices.DIMENSIONS:
        return cast("ReportCompareOutput", _of_entries(request, ctx))
    slicer = forecast_slices.Slicer.of(ctx, request.get("filter"))
    family = slicer.family()
    slices = family.slices[dimension]
    if not (of or slices) and dimension in entry_slices.DIMENSIONS:
        entries = _of_entries(request, ctx)
        if entries["total"] or entries["elsewhere"]:
            return cast("ReportCompareOutput", entries)
    data = _reply(request, ctx, "forecasts", family)
    data |= {"threshold_worse": tidy(family.bar(dimension).worse), "limits": LIMITS}
    if dimension in forecast_slices.FORECASTERS:
        data |= rivals.report(ctx, slices, request, data["summary"])
    if slicer.may_mix(dimension):
        data = several.marked(ctx, data, slicer.forecasters, request.get("filter"), listed=False)
    return cast("ReportCompareOutput", data)


def _of_entries(request: ReportCompareInput, ctx: ReadContext) -> dict[str, Any]:
    entries = Entries(ctx, request)
    found = patterns.Patterns(ctx, request, entries)
    data = _reply(request, ctx, "entries", found.family, banded=found.banded) | found.footing()
    return data | entries.scope.covered() | {"limits": LIMITS + ENTRY_LIMITS + found.limits}


def _reply(
    request: ReportCompareInput,
    ctx: ReadContext,
    of: str,
    family: Family[Slice],
    *,
    banded: bool = False,
) -> dict[str, Any]:
    dimension, cursor, limit = request["group_by"], request.get("cursor"), request.get("limit")
    slices, bar = family.slices[dimension], family.bar(dimension)
    verdicts = {key: one.verdict(bar) for key, one in slices.items()}
    keys = list(slices) if banded else in_order(dimension, slices, verdicts)

    @cache
    def figures(key: str) -> Any:
        return tidy(slices[key].figures(bar))

    def row(key: str, record_ids: Sequence[str] | None = None) -> Any:
        if record_ids is None:
            record_ids = list(islice(slices[key].record_ids(), IDS_IN_A_ROW))
        lesson = _lesson(ctx, dimension, key)
        return {"key": key, **lesson, **figures(key), "record_ids": record_ids}

    if (key := request.get("key")) is None:
        items, cursor = paging.page_of(keys, row, cursor, limit, _ROWS_BUDGET[of])
    elif key in slices:
        ids, cursor = paging.page_of(slices[key].record_ids(), str, cursor, limit or IDS_ON_A_PAGE)
        items = [row(key, ids)]
    else:
        raise not_found("key", key, f"Leave it out to see the keys.{did_you_mean(key, keys)}")
    if cursor:
        ctx.session.left_out(cursor)
    leading = (
        {key: figures(key) for key in keys[:_SEARCHED_FOR_SUMMARY]} if of == "forecasts" else {}
    )
    subject = f"{of} by {dimension.replace('_', ' ')}"
    return {
        "summary": _summary(subject, verdicts, leading, family.size),
        "of": of,
        "group_by": dimension,
        "items": items,
        "total": len(keys),
        "next_cursor": cursor,
        "family_size": family.size,
        "threshold": tidy(bar.better),
        "labels": forecast_rows.labels(family.imported),
    }


def in_order(dimension: str, slices: Mapping[str, Slice], verdicts: Mapping[str, str]) -> list[str]:
    """Bands keep their own order. Otherwise verdicts come first, then the largest slices."""
    if dimension in _SCALES:
        return [key for key in _SCALES[dimension] if key in slices]
    if dimension in entry_slices.SCORE_DIMENSIONS:
        return list(slices)
    return sorted(slices, key=lambda key: (verdicts[key] == "undecided", -slices[key].n, key))


def _lesson(ctx: ReadContext, dimension: str, key: str) -> dict[str, str]:
    if dimension != "lesson":
        return {}
    return {"lesson": paging.clip(notes.body(ctx, seq_of(key) or 0), _LESSON_SHOWN)}


def _summary(
    subject: str, verdicts: Mapping[str, str], leading: Mapping[str, Any], family_size: int
) -> str:
    """`leading` has the figures of the first slices, if they have a guard."""
    if not verdicts:
        return f"There is nothing to compare among {subject}."
    found: dict[str, list[str]] = {"edge": [], "informed": [], "worse_than_market": []}
    for key in sorted(verdicts, key=lambda key: (bool(leading) and key not in leading, key)):
        verdict, test = verdicts[key], leading.get(key)
        if test and verdict == "undecided":
            test = test["information"]
            verdict = test["verdict"]
        if verdict in found:
            found[verdict].append(paging.clip(key, 40) + (f" ({strength(test)})" if test else ""))
    findings = [
        f"{_FINDINGS[verdict]}: {paging.first_few(names, _NAMED_IN_SUMMARY)}"
        for verdict, names in found.items()
        if names
    ]
    return (
        f"{'. '.join(findings) or 'None can be told from luck yet'}, among "
        f"{plural(len(verdicts), 'slice')} of {subject} ({family_size:,} tested in all dimensions)."
    )
