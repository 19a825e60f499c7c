"""`replay.evaluate_output`: answers to past cases, against the original forecasts and the price."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from operator import attrgetter
from typing import TYPE_CHECKING, Any, cast

from trade_trace.core import paging
from trade_trace.core.errors import all_invalid
from trade_trace.core.times import format_time
from trade_trace.journal.forecasting import forecast_rows
from trade_trace.reports.common.figures import plural, reasons, tidy
from trade_trace.reports.common.verdicts import rival_fields
from trade_trace.scoring import yes_no
from trade_trace.scoring.forecasts import sample
from trade_trace.scoring.units import select
from trade_trace.scoring.verdict import judge
from trade_trace.scoring.yes_no import YesNo, market_gain
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import (
        Fault,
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
    answers = _answers(request, named)
    answered = sample(named)
    originals = answered.scored
    against_market = [replace(one, p=answers[one.id]) for one in originals]
    against_original = [replace(one, p=answers[one.id], q=one.p) for one in originals]
    priced = [one for one in against_market if one.q is not None]
    imported = forecast_rows.count_imported(originals)
    data = {
        "n": len(originals),
        "brier": yes_no.brier(against_market),
        "original_brier": yes_no.brier(originals),
        "n_priced": len(priced),
        "priced_brier": yes_no.brier(priced),
        "market_brier": yes_no.brier(priced, market=True),
        "against_original": _test(ctx, against_original),
        "against_market": _test(ctx, against_market),
        "unanswered": unanswered,
        "excluded": answered.excluded,
        "items": _rows(ctx, originals, answers, request.get("limit")),
        "imported": imported,
        "labels": forecast_rows.labels(imported),
        "limits": LIMITS,
    }
    if originals:
        ctx.warn(
            "A model may have met these outcomes in training: the earliest was known at "
            f"{format_time(min(one.known or ctx.now for one in originals))}."
        )
    return cast("ReplayEvaluateOutputOutput", tidy({"summary": _summary(data), **data}))


def _named(ctx: ReadContext, request: ReplayEvaluateOutputInput) -> tuple[list[YesNo], int]:
    """The forecasts that the answers name, and how many cases have no answer."""
    ids = {answer["case_id"] for answer in request["answers"]}
    named, unanswered = list[YesNo](), 0
    for part in forecast_rows.yes_no_in_parts(ctx, request.get("filter")):
        named += (some := [one for one in part if one.id in ids])
        met = {one.market for one in sample(some).scored}
        unanswered += sum(one.market not in met for one in sample(part).scored)
    return sorted(named, key=attrgetter("at", "seq")), unanswered


def _answers(request: ReplayEvaluateOutputInput, forecasts: Sequence[YesNo]) -> dict[str, float]:
    known = {one.id for one in forecasts if one.selected}
    within = " within this filter" if request.get("filter") else ""
    answers: dict[str, float] = {}
    faults: list[Fault] = []
    for index, answer in enumerate(request["answers"]):
        case_id, field = answer["case_id"], f"answers[{index}].case_id"
        if case_id not in known:
            message = f"{case_id} is no case{within}. Take the ids from replay.case_bundle."
            faults.append({"field": field, "message": message, "value": case_id})
        elif case_id in answers:
            message = f"{case_id} is answered twice. Give one probability for each case."
            faults.append({"field": field, "message": message, "value": case_id})
        answers[case_id] = answer["probability"]
    if faults:
        raise all_invalid(faults)
    return answers


def _test(ctx: ReadContext, forecasts: Sequence[YesNo]) -> dict[str, Any]:
    """Only cases past their deadline count: those that resolve early lean to YES."""
    selection = select(forecasts, ctx.now)
    return rival_fields(judge(selection)) | {"excluded": selection.excluded}


def _rows(
    ctx: ReadContext, originals: Sequence[YesNo], answers: Mapping[str, float], limit: int | None
) -> list[dict[str, Any]]:
    def gain(original: YesNo) -> float:
        return market_gain(answers[original.id], original.p, yes_no.present(original.y))

    def row(original: YesNo) -> dict[str, Any]:
        return {
            "case_id": original.id,
            "probability": answers[original.id],
            "original": original.p,
            "market_price": original.q,
            "outcome": "yes" if original.y else "no",
            "gain": gain(original),
        }

    ranked = sorted(originals, key=lambda original: -abs(gain(original)))
    rows, more = paging.page_of(ranked, row, None, limit, _ROWS_BUDGET)
    if more:
        ctx.session.left_out()
    return rows


def _summary(data: dict[str, Any]) -> str:
    if not data["n"]:
        return f"No answer can be scored ({reasons(data['excluded']) or 'none was given'})."
    sentence = (
        f"Brier score {data['brier']:.4f} over {plural(data['n'], 'case')} (lower is better), "
        f"against the original's {data['original_brier']:.4f}: "
        f"{data['against_original']['verdict']}."
    )
    if data["n_priced"]:
        sentence += (
            f" On the {data['n_priced']:,} with a price, {data['priced_brier']:.4f} against the "
            f"market's {data['market_brier']:.4f}: {data['against_market']['verdict']}."
        )
    return sentence
