"""A judgement as the fields of a reply, and in words."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, Any

from trade_trace.reports.common.figures import plural, reasons
from trade_trace.scoring.slices import Thresholds
from trade_trace.scoring.verdict import Judgement
from trade_trace.store import retractions
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    pass

# With another forecaster in the market's place.
RIVAL_VERDICTS = {"edge": "better", "worse_than_market": "worse", "undecided": "undecided"}


def verdict_fields(judgement: Judgement, thresholds: Thresholds | None = None) -> dict[str, Any]:
    bar = thresholds or Thresholds()
    return {
        "verdict": judgement.verdict(bar.better, bar.worse),
        **evidence_fields(judgement),
        "low": judgement.low(bar.better),
        "high": judgement.high(bar.worse),
    }


def rival_fields(judgement: Judgement, thresholds: Thresholds | None = None) -> dict[str, Any]:
    fields = verdict_fields(judgement, thresholds)
    return fields | {"verdict": RIVAL_VERDICTS[fields["verdict"]]}


def evidence_fields(judgement: Judgement) -> dict[str, Any]:
    return {
        "n": judgement.n,
        "mean_gain": judgement.mean_gain,
        "e_value": judgement.better.e_value,
        "e_value_worse": judgement.worse.e_value,
    }


def in_words(data: dict[str, Any]) -> str:
    """`data` has the verdict's fields, `excluded`, `missing`, `imported`, perhaps `more_units`."""
    if not data["n"]:
        why = reasons(data["excluded"])
        if not why:
            return "Undecided: no forecasts."
        wait = "; one is due at its deadline, even if resolved" * bool(data["excluded"]["not_due"])
        return f"Undecided: no forecast counts yet ({why}){wait}."
    events = plural(data["n"], "event")
    gain = f"{data['mean_gain']:+.4f} (90% interval {data['low']:+.4f} to {data['high']:+.4f})"
    sentence = {
        "edge": f"Edge: over {events} the forecasts beat the market by more than luck explains",
        "worse_than_market": f"Worse than the market: over {events} the price did better "
        "by more than luck explains",
        "undecided": f"Undecided, which does not mean no edge: {events} cannot yet tell skill "
        "from luck",
    }[data["verdict"]] + f", with a mean Brier gain of {gain}"
    if data["imported"]:
        sentence += f", on self-reported times for {plural(data['imported'], 'imported forecast')}"
    if data["missing"]:
        sentence += f"; {plural(data['missing'], 'outcome')} overdue"
    if more := data.get("more_units", {}).get("if_right"):
        sentence += f"; if the probabilities are right, roughly {roughly(more)} more would show it"
    return sentence + "."


def retracted(ctx: ReadContext) -> str:
    """What follows a verdict in words. Whatever the filter: a retraction may have chosen it."""
    if not (made := retractions.by(ctx.db, ctx.now)):
        return ""
    kinds = sum((Counter(one.event.payload["records"]) for one in made), Counter[str]())
    held = f"{plural(kinds['forecast'], 'forecast')} and {plural(kinds['resolution'], 'outcome')}"
    return f" {plural(len(made), 'import')} {'were' if made[1:] else 'was'} retracted, with {held}."


def roughly(count: int) -> str:
    return f"{round(count, 2 - len(str(count))):,}"
