"""A candidate's answers, checked as forecasts of their cases would have been."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from trade_trace.core.errors import TradeTraceError, all_invalid, invalid
from trade_trace.journal.forecasting import forecasts, kinds
from trade_trace.scoring.forecasts import Forecast
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import Fault


def read(
    ctx: ReadContext, request: Mapping[str, Any], originals: Sequence[Forecast]
) -> dict[str, Forecast]:
    """By case: the original forecast, with the answer in place of its belief."""
    known = {one.id: one for one in originals if one.selected}
    within = " within this filter" if request.get("filter") else ""
    answers: dict[str, Forecast] = {}
    faults: list[Fault] = []
    for index, answer in enumerate(request["answers"]):
        case_id = answer["case_id"]
        try:
            if case_id not in known:
                message = f"{case_id} is no case{within}. Take the ids from replay.case_bundle."
                raise invalid("case_id", message, value=case_id)
            if case_id in answers:
                message = f"{case_id} is answered twice. Give one answer for each case."
                raise invalid("case_id", message, value=case_id)
            answers[case_id] = _in_place_of(ctx, known[case_id], answer)
        except TradeTraceError as error:
            for fault in error.details["faults"]:
                faults.append(fault | {"field": f"answers[{index}].{fault['field']}"})
    if faults:
        raise all_invalid(faults)
    return answers


def _in_place_of(ctx: ReadContext, original: Forecast, answer: Mapping[str, Any]) -> Forecast:
    kind = kinds.of(original.kind)
    given = answer.keys() - {"case_id"}
    if not given or not given <= set(kind.BELIEFS):
        field = min(given - set(kind.BELIEFS), default=kind.BELIEFS[0])
        raise invalid(field, f"This {original.kind} case needs {' or '.join(kind.BELIEFS)}.")
    question = kind.asked(forecasts.said(ctx, forecasts.get(ctx.db, original.seq)))
    fields = kind.read(answer, question).fields
    # The price is of the original's options, so the answer must have those.
    if set(fields.get("probabilities", ())) != set(question.get("options", ())):
        options = question["options"]
        raise invalid(
            "probabilities", "must list exactly the options of the case.", allowed=options
        )
    blank = {"seq": 0, "market": "", "at": 0, "deadline": None}
    return replace(original, p=kind.thaw(fields, None, **blank).p)
