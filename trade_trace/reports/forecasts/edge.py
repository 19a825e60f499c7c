"""`report.edge`: did the forecasts beat the price by more than luck would?"""

from __future__ import annotations

from bisect import bisect_right
from collections import Counter
from collections.abc import Sequence
from heapq import nsmallest
from itertools import accumulate
from operator import attrgetter
from typing import TYPE_CHECKING, Any, cast

from trade_trace.core.paging import clip
from trade_trace.core.times import SECOND, format_optional
from trade_trace.journal import markets
from trade_trace.journal.forecasting import forecast_rows, forecasts, kinds, standings
from trade_trace.reports.common import verdicts
from trade_trace.reports.common.figures import plural, tidy
from trade_trace.reports.forecasts import edge_words
from trade_trace.reports.rivals import several
from trade_trace.scoring.copies import count_copies
from trade_trace.scoring.forecasts import Forecast
from trade_trace.scoring.standing import Standing
from trade_trace.scoring.tally import IF_HALF_RIGHT, IF_RIGHT, Tally
from trade_trace.scoring.units import LEFT_OUT, Status, select
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import Filter, ReportEdgeInput, ReportEdgeOutput

DEFAULT_MISSING_SHOWN = 10
SEARCHED_FOR_COPIES = 200

LIMITS = [
    "Separate events that share a cause, such as one election night, can make one lucky call look "
    "like many: give such markets one event_id.",
    "This describes past forecasts against the recorded price: not the future, and not profit "
    "after spread and fees.",
    "It trusts the prices, times and outcomes supplied, and assumes that voiding does not depend "
    "on who was winning.",
    "Confirmed holds even then, but not if a cause outlasts its events and later prices ignore it. "
    "Only verified does without the caller's prices and outcomes. line has no guard.",
]
_CURES: dict[Status, str] = {"no_price": "market_price", "no_deadline": "a future close_at"}
_IMPORTED = ("imported", "provisional_imported", "scored_imported")
_ON_WHOSE_WORD = ("caller_voids", "caller_late", "contradicted", "displaced", "held_back")


def report_edge(request: ReportEdgeInput, ctx: ReadContext) -> ReportEdgeOutput:
    chosen = request.get("filter")
    standing = standings.load(ctx, chosen, request["fee"])
    data = describe(ctx, standing, chosen)
    missing = standing.recent.by_status["missing"]
    shown = _missing(ctx, missing, request.get("limit", DEFAULT_MISSING_SHOWN))
    _warn(ctx, data, filtered=bool(chosen))
    return cast("ReportEdgeOutput", data | {"missing_markets": shown, "limits": LIMITS})


def describe(ctx: ReadContext, standing: Standing, chosen: Filter | None = None) -> dict[str, Any]:
    """The answer comes first, then its figures, then what they rest on."""
    tally, counts = standing.tally, standing.tally.counts
    judgement = tally.judgement()
    verdict = judgement.verdict()
    is_open = verdict == "undecided"
    unpaid = {name: counts[name] for name in ("no_spread", "no_fee_rate")}
    next_due = min((unit.due for unit in standing.recent.not_due), default=None)
    data: dict[str, Any] = {
        "verdict": verdict,
        **verdicts.confirmation_fields(standing, verdict),
        "information": verdicts.information_fields(standing) | unpaid,
        "line": verdicts.line_fields(standing),
        "resolved_gain": tally.resolved_gain,
        "resolved": counts["resolved"],
        "worst_gain": tally.worst_gain,
        "score": tidy(tally.score),
        **({"other_scores": tidy(others)} if (others := tally.other_scores) else {}),
        **verdicts.verdict_fields(judgement),
        **{name: counts[name] for name in ("counted", "missing", "corrected", "imported")},
        "labels": forecast_rows.labels(sum(counts[name] for name in _IMPORTED)),
        "excluded": {status: counts[status] for status in LEFT_OUT},
        "next_due_at": format_optional(next_due),
        "more_units": {
            "if_right": tally.more_units(IF_RIGHT) if is_open else None,
            "if_half_right": tally.more_units(IF_HALF_RIGHT) if is_open else None,
        },
        "provisional": verdicts.evidence_fields(tally.judgement("provisional"))
        | {"imported": counts["provisional_imported"]},
        "rests_on": _rests_on(counts),
        "price_age": _price_age(tally, counts["counted"] + counts["missing"]),
    }
    data["rests_on"]["copies"] = _copies(ctx, chosen) if edge_words.is_favourable(data) else 0
    reply = {"summary": edge_words.summary(data) + verdicts.retracted(ctx), **tidy(data)}
    return several.marked(ctx, reply, tally.forecasters, chosen)


def _rests_on(counts: Counter[str]) -> dict[str, int]:
    return {
        "venue_prices": counts["venue_prices"],
        "caller_prices": counts["counted"] + counts["missing"] - counts["venue_prices"],
        "venue_outcomes": counts["venue_outcomes"],
        "caller_outcomes": counts["counted"] - counts["venue_outcomes"],
        **{name: counts[name] for name in _ON_WHOSE_WORD},
    }


def _copies(ctx: ReadContext, chosen: Filter | None) -> int:
    latest = forecast_rows.latest_due(ctx, chosen, SEARCHED_FOR_COPIES)
    units = select(latest, ctx.now).due[-SEARCHED_FOR_COPIES:]
    named = (markets.get(ctx.db, unit.markets[0].market, ctx.now) for unit in units)
    return count_copies(units, {one.id: one.title for one in named if one and one.title})


def _price_age(tally: Tally, judged: int) -> dict[str, Any]:
    ages = tally.price_ages
    in_order, dated = sorted(ages), ages.total()
    so_far = list(accumulate(ages[age] for age in in_order))
    places = ((dated - 1) // 2, dated // 2) if dated else ()
    middle = [in_order[bisect_right(so_far, place)] for place in places]
    return {
        "median_seconds": sum(middle) / 2 / SECOND if dated else None,
        "max_seconds": tally.oldest_price / SECOND if dated else None,
        "undated": judged - dated,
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


def _warn(ctx: ReadContext, data: dict[str, Any], *, filtered: bool) -> None:
    if contradicted := data["rests_on"]["contradicted"]:
        ctx.warn(
            f"Caller and venue have disagreed on the outcome of {plural(contradicted, 'market')}. "
            "report.audit_readiness names them."
        )
    for what, consequence in edge_words.noticed(data["rests_on"]):
        ctx.warn(f"{what}. {consequence}")
    if filtered and not (data["n"] or any(data["excluded"].values())):
        ctx.warn("No forecast matches the filter. Tags and ids must match exactly, case included.")
    elif filtered:
        ctx.warn(
            "A filter chosen after seeing results can find an edge by luck. "
            "report.compare corrects for that search."
        )
    if data["missing"]:
        ctx.warn(
            f"{plural(data['missing'], 'market')} past the deadline with no final resolution, each "
            "held at its worst case until resolution.add or resolution.fetch records one."
        )
    for status, argument in _CURES.items():
        if count := data["excluded"][status]:
            ctx.warn(
                f"{plural(count, 'forecast')} cannot count ({status}). "
                f"A new one with {argument} will, on a market that is still open."
            )
    _warn_of_other_kinds(ctx, data)
    if data["information"]["verdict"] == "informed":
        _warn_of_unpaid_costs(ctx, data["information"])


def _warn_of_other_kinds(ctx: ReadContext, data: dict[str, Any]) -> None:
    others = set(forecasts.other_kinds(ctx))
    if others and data["excluded"]["no_price"]:
        needs = {markets.FORECAST_TOOLS[name]: kinds.of(name).REFERENCE for name in sorted(others)}
        cures = "; ".join(f"{tool} needs {reference}" for tool, reference in needs.items())
        ctx.warn(f"For a price, {cures}. report.calibration scores forecasts that have none.")
    if data["verdict"] == "edge" and not data["confirmed"] and others & {"numeric", "date"}:
        ctx.warn(
            "On numbers and dates the gain favours an agent that is far from the reference and "
            "only as good. confirmed rules that out."
        )


def _warn_of_unpaid_costs(ctx: ReadContext, information: dict[str, Any]) -> None:
    if count := information["no_spread"]:
        ctx.warn(
            f"information paid no spread on {plural(count, 'forecast')} without bid and ask, so it "
            "may overstate what a trader could win. Try it with fee."
        )
    if count := information["no_fee_rate"]:
        ctx.warn(
            f"information paid no venue fee on {plural(count, 'forecast')} whose market had no "
            "known fee_rate. Try it with fee."
        )
