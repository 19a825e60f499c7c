"""Judgements and standings as the fields of a reply."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import Any

from trade_trace.core.times import format_optional
from trade_trace.reports.common.figures import plural
from trade_trace.scoring.confirming import Test
from trade_trace.scoring.edge import THRESHOLD
from trade_trace.scoring.slices import Thresholds
from trade_trace.scoring.standing import Confirmation, Standing
from trade_trace.scoring.verdict import Judgement, Verdict
from trade_trace.store import retractions
from trade_trace.store.context import ReadContext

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


def guarded_test(verdict: Verdict) -> Test:
    """The guard is that of the verdict given, and that of `edge` while there is none."""
    return "edge" if verdict == "undecided" else verdict


def confirmation_fields(standing: Standing, verdict: Verdict) -> dict[str, Any]:
    found = standing.confirmation(guarded_test(verdict), passes=verdict != "undecided")
    return _confirmation(found)


def information_fields(standing: Standing, bar: float = THRESHOLD) -> dict[str, Any]:
    e_value = standing.tally.e_value("information")
    return {
        "verdict": "informed" if e_value > bar else "undecided",
        "n": standing.tally.counts["information"],
        "e_value": e_value,
        **_confirmation(standing.confirmation("information", passes=e_value > bar)),
    }


def line_fields(standing: Standing) -> dict[str, Any]:
    e_value, counts = standing.tally.e_value("line"), standing.tally.counts
    verdict = "price_follows" if e_value > THRESHOLD else "undecided"
    return {
        "verdict": verdict,
        "n": counts["line"],
        "e_value": e_value,
        "no_exit": counts["no_exit"],
        "by_outcome": counts["by_outcome"],
    }


def strength(test: Mapping[str, Any]) -> str:
    return "verified" if test["verified"] else "confirmed" if test["confirmed"] else "not confirmed"


def retracted(ctx: ReadContext) -> str:
    """What follows a verdict in words. Whatever the filter: a retraction may have chosen it."""
    if not (made := retractions.by(ctx.db, ctx.now)):
        return ""
    kinds = sum((Counter(one.event.payload["records"]) for one in made), Counter[str]())
    held = f"{plural(kinds['forecast'], 'forecast')} and {plural(kinds['resolution'], 'outcome')}"
    return f" {plural(len(made), 'import')} {'were' if made[1:] else 'was'} retracted, with {held}."


def _confirmation(found: Confirmation) -> dict[str, Any]:
    guard = {"peak": found.guard.peak, "passed_at": format_optional(found.guard.passed_at)}
    return {"confirmed": found.confirmed, "verified": found.verified, "guard": guard}
