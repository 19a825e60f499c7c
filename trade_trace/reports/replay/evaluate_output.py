"""`replay.evaluate_output`: answers to past cases, against the original forecasts and the price."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING, Any, cast

from trade_trace.core import paging
from trade_trace.core.times import format_time
from trade_trace.journal import resolutions
from trade_trace.journal.forecasting import forecast_rows, kinds
from trade_trace.reports.common.figures import plural, reasons, tidy
from trade_trace.reports.common.verdicts import rival_fields
from trade_trace.reports.replay import answers
from trade_trace.scoring.calibration import mean
from trade_trace.scoring.forecasts import Forecast, sample, score_name
from trade_trace.scoring.units import select
from trade_trace.scoring.verdict import judge
from trade_trace.scoring.yes_no import present
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import (
        ReplayEvaluateOutputInput,
        ReplayEvaluateOutputOutput,
    )

_ROWS_BUDGET = 8000

LIMITS = [
    "A model may have met these outcomes in training, and would then look skilled without being "
    "so. Trust only cases asked after its training ended: set filter.since.",
    "The verdicts hold for one candidate that answers without knowing outcomes. Of many prompts "
    "tried on the same cases, the best is flattered: test it again on new ones.",
]


def evaluate_output(
    request: ReplayEvaluateOutputInput, ctx: ReadContext
) -> ReplayEvaluateOutputOutput:
    named, unanswered = _named(ctx, request)
    given = answers.read(ctx, request, named)
    answered = sample(named)
    originals = answered.scored
    against_market = [given[one.id] for one in originals]
    against_original = [one.as_duel(given[one.id], one) for one in originals]
    priced = [one for one in against_market if one.q is not None]
    imported = forecast_rows.count_imported(originals)
    data = {
        "n": len(originals),
        "brier": _loss(against_market),
        "original_brier": _loss(originals),
        "n_priced": len(priced),
        "priced_brier": _loss(priced),
        "market_brier": _loss(one.as_market() for one in priced),
        "against_original": _test(ctx, against_original),
        "against_market": _test(ctx, against_market),
        "unanswered": unanswered,
        "excluded": answered.excluded,
        "items": _rows(ctx, originals, given, request.get("limit")),
        "imported": imported,
        "labels": forecast_rows.labels(imported),
        "limits": LIMITS,
    }
    if originals:
        ctx.warn(
            "A model may have met these outcomes in training: the earliest was known at "
            f"{format_time(min(one.known or ctx.now for one in originals))}."
        )
    summary = _summary(data, score_name(originals))
    return cast("ReplayEvaluateOutputOutput", tidy({"summary": summary, **data}))


def _named(ctx: ReadContext, request: ReplayEvaluateOutputInput) -> tuple[list[Forecast], int]:
    """The forecasts that the answers name, and how many cases have no answer."""
    ids = {answer["case_id"] for answer in request["answers"]}
    named, unanswered = list[Forecast](), 0
    for part in forecast_rows.bounded_in_parts(ctx, request.get("filter")):
        named += (some := [one for one in part if one.id in ids])
        met = {one.market for one in sample(some).scored}
        unanswered += sum(one.market not in met for one in sample(part).scored)
    return sorted(named, key=attrgetter("at", "seq")), unanswered


def _test(ctx: ReadContext, forecasts: Sequence[Forecast]) -> dict[str, Any]:
    """Only cases past their deadline count: those that resolve early lean to YES."""
    selection = select(forecasts, ctx.now)
    return rival_fields(judge(selection)) | {"excluded": selection.excluded}


def _loss(forecasts: Iterable[Forecast]) -> float | None:
    return mean([present(one.loss()) for one in forecasts])


def _rows(
    ctx: ReadContext,
    originals: Sequence[Forecast],
    given: Mapping[str, Forecast],
    limit: int | None,
) -> list[dict[str, Any]]:
    def gain(original: Forecast) -> float:
        return present(original.loss()) - present(given[original.id].loss())

    def row(original: Forecast) -> dict[str, Any]:
        was = kinds.stated(original)
        return {
            "case_id": original.id,
            **kinds.stated(given[original.id]),
            "original": was.get("forecast", was["probability"]),
            "market_price": original.price,
            "outcome": present(resolutions.in_force(ctx.db, original.market, ctx.now)).outcome,
            "gain": gain(original),
        }

    ranked = sorted(originals, key=lambda original: -abs(gain(original)))
    rows, more = paging.page_of(ranked, row, None, limit, _ROWS_BUDGET)
    if more:
        ctx.session.left_out()
    return rows


def _summary(data: dict[str, Any], score: str) -> str:
    if not data["n"]:
        return f"No answer can be scored ({reasons(data['excluded']) or 'none was given'})."
    sentence = (
        f"{score} {data['brier']:.4f} over {plural(data['n'], 'case')} (lower is better), "
        f"against the original's {data['original_brier']:.4f}: "
        f"{data['against_original']['verdict']}."
    )
    if data["n_priced"]:
        sentence += (
            f" On the {data['n_priced']:,} with a price, {data['priced_brier']:.4f} against the "
            f"market's {data['market_brier']:.4f}: {data['against_market']['verdict']}."
        )
    return sentence
