"""`report.edge`: did the forecasts beat the price by more than luck would?"""

from __future__ import annotations

from collections.abc import Sequence
from heapq import nsmallest
from operator import attrgetter
from typing import TYPE_CHECKING, Any, cast

from trade_trace.core.paging import clip
from trade_trace.core.times import SECOND, format_optional
from trade_trace.journal import markets, resolutions
from trade_trace.journal.forecasting import forecast_rows
from trade_trace.reports.common.figures import plural, tidy
from trade_trace.reports.common.verdicts import evidence_fields, in_words, retracted, verdict_fields
from trade_trace.scoring.forecasts import Forecast, sample
from trade_trace.scoring.units import Selection, Status, select
from trade_trace.scoring.verdict import Judgement, judge_with_provisional, more_units
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import ReportEdgeInput, ReportEdgeOutput

DEFAULT_MISSING_SHOWN = 10

LIMITS = [
    "Separate events that share a cause, such as one election night, can make one lucky call look "
    "like many: give such markets one event_id.",
    "This describes past forecasts against the recorded price: not the future, and not profit "
    "after spread and fees.",
    "It trusts the prices, times and outcomes supplied, and assumes that voiding does not depend "
    "on who was winning.",
]
_CURES: dict[Status, str] = {"no_price": "market_price", "no_deadline": "a future close_at"}


def report_edge(request: ReportEdgeInput, ctx: ReadContext) -> ReportEdgeOutput:
    forecasts = forecast_rows.load_yes_no(ctx, request.get("filter"))
    selection = select(forecasts, ctx.now)
    resolved = [forecast for forecast in sample(forecasts).scored if forecast.q is not None]
    judgement, provisional = judge_with_provisional(selection, resolved)
    judged, missing = selection.judged, selection.by_status["missing"]
    imported = forecast_rows.count_imported(judged)
    provisional_imported = forecast_rows.count_imported(resolved)
    next_due = min((unit.due for unit in selection.not_due), default=None)

    data = {
        **verdict_fields(judgement),
        "counted": len(selection.by_status["counted"]),
        "missing": len(missing),
        "corrected": forecast_rows.count_corrected(judged),
        "imported": imported,
        "labels": forecast_rows.labels(imported or provisional_imported),
        "excluded": selection.excluded,
        "next_due_at": format_optional(next_due),
        "more_units": _more_units(judgement, selection),
        "provisional": {**evidence_fields(provisional), "imported": provisional_imported},
        "rests_on": _rests_on(ctx, selection),
        "price_age": _price_age(judged),
        "missing_markets": _missing(ctx, missing, request.get("limit", DEFAULT_MISSING_SHOWN)),
        "limits": LIMITS,
    }
    _warn(ctx, selection, filtered=bool(request.get("filter")))
    return cast("ReportEdgeOutput", tidy({"summary": in_words(data) + retracted(ctx), **data}))


def _more_units(judgement: Judgement, selection: Selection) -> dict[str, int | None]:
    units = selection.due + selection.not_due if judgement.verdict() == "undecided" else []
    return {
        "if_right": more_units(judgement.better, units, share=1),
        "if_half_right": more_units(judgement.better, units, share=0.5),
    }


def _rests_on(ctx: ReadContext, selection: Selection) -> dict[str, int]:
    judged, counted = selection.judged, selection.by_status["counted"]
    venue_prices = sum(map(attrgetter("venue_price"), judged))
    venue_outcomes = sum(map(attrgetter("venue_outcome"), counted))
    voids, disagreed = selection.by_status["void"], resolutions.contradicted(ctx)
    if contradicted := sum(one.market in disagreed for one in judged + voids):
        ctx.warn(
            f"Caller and venue have disagreed on the outcome of {plural(contradicted, 'market')}. "
            "report.audit_readiness names them."
        )
    if backdated := sum(one.caller_late for one in selection.by_status["late"]):
        ctx.warn(
            f"{plural(backdated, 'live forecast')} left out as late, by a resolved_at that the "
            "caller gave. If that time was too early, resolution.add corrects it."
        )
    return {
        "venue_prices": venue_prices,
        "caller_prices": len(judged) - venue_prices,
        "venue_outcomes": venue_outcomes,
        "caller_outcomes": len(counted) - venue_outcomes,
        "caller_voids": sum(not void.venue_outcome for void in voids),
        "caller_late": backdated,
        "contradicted": contradicted,
    }


def _price_age(judged: Sequence[Forecast]) -> dict[str, Any]:
    ages = sorted(max(0, one.price_age) for one in judged if one.price_age is not None)
    middle = len(ages) // 2
    return {
        "median_seconds": (ages[middle] + ages[-middle - 1]) / 2 / SECOND if ages else None,
        "max_seconds": ages[-1] / SECOND if ages else None,
        "undated": len(judged) - len(ages),
    }


def _missing(ctx: ReadContext, missing: Sequence[Forecast], limit: int) -> list[dict[str, Any]]:
    if len(missing) > limit:
        ctx.session.left_out()
    return [
        {
            "market_id": forecast.market,
            "title": _title(ctx, forecast.market),
            "forecast_id": forecast.id,
            "close_at": format_optional(forecast.deadline),
        }
        for forecast in nsmallest(limit, missing, key=attrgetter("deadline"))
    ]


def _title(ctx: ReadContext, market_id: str) -> str | None:
    market = markets.get(ctx.db, market_id, ctx.now)
    return clip(market.title, 100) if market and market.title else None


def _warn(ctx: ReadContext, selection: Selection, *, filtered: bool) -> None:
    if filtered and not any(selection.by_status.values()):
        ctx.warn("No forecast matches the filter. Tags and ids must match exactly, case included.")
    elif filtered:
        ctx.warn(
            "A filter chosen after seeing results can find an edge by luck. "
            "report.compare corrects for that search."
        )
    if missing := len(selection.by_status["missing"]):
        ctx.warn(
            f"{plural(missing, 'market')} past the deadline with no final resolution, each held at "
            "its worst case until resolution.add or resolution.fetch records one."
        )
    for status, argument in _CURES.items():
        if count := len(selection.by_status[status]):
            ctx.warn(
                f"{plural(count, 'forecast')} cannot count ({status}). "
                f"A new forecast with {argument} will."
            )
