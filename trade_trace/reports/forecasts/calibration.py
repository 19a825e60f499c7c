"""`report.calibration`: how good the probabilities were, beside the market's."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, cast

from trade_trace.journal.forecasting import forecast_rows
from trade_trace.reports.common.figures import plural, reasons, tidy
from trade_trace.reports.forecasts import by_kind
from trade_trace.reports.rivals import several
from trade_trace.scoring import logistic, yes_no
from trade_trace.scoring.calibration import Calibration, baseline_score, coarsen, skill
from trade_trace.scoring.forecasts import count_by_forecaster, sample
from trade_trace.scoring.yes_no import YesNo
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import ReportCalibrationInput, ReportCalibrationOutput

DEFAULT_BLOCKS = 40


def report_calibration(
    request: ReportCalibrationInput, ctx: ReadContext
) -> ReportCalibrationOutput:
    which = request.get("which", "first")
    forecasts = forecast_rows.load(ctx, request.get("filter"))
    binary, others = by_kind.split(forecasts)
    sections = {kind: by_kind.describe(kind, some, which) for kind, some in others.items()}
    chosen = sample(binary, which)
    scored = chosen.scored
    priced = [forecast for forecast in scored if forecast.q is not None]
    own = yes_no.calibrate(scored)
    market = yes_no.calibrate(priced, market=True)
    most_blocks = request.get("max_blocks", DEFAULT_BLOCKS)
    imported = forecast_rows.count_imported(scored)

    data = {
        "which": which,
        **_measures(own, most_blocks),
        **_shape(own),
        **_against_market(priced, market),
        "market": _measures(market, most_blocks),
        "markets": len({forecast.market for forecast in scored}),
        "resolved_early": sum(1 for one in scored if one.deadline and one.deadline > ctx.now),
        "corrected": forecast_rows.count_corrected(scored),
        "excluded": chosen.excluded,
        "imported": imported,
        "labels": forecast_rows.labels(imported + sum(s["imported"] for s in sections.values())),
    }
    if any(one and len(one.curve) > most_blocks for one in (own, market)):
        ctx.session.left_out()
    if data["markets"] != len(scored):
        ctx.warn("Forecasts on one market share its outcome, so the intervals are too narrow.")
    if any(section["markets"] != section["n"] for section in sections.values()):
        ctx.warn("Forecasts on one question share its outcome, so n overstates the evidence.")
    reply = tidy({"summary": _of_every_kind(data, sections), **sections, **data})
    made = count_by_forecaster(forecasts)
    return cast("ReportCalibrationOutput", several.marked(ctx, reply, made, request.get("filter")))


def _measures(of: Calibration | None, most_blocks: int) -> dict[str, Any]:
    """What is given for both the agent and the market."""
    return {
        "n": of.n if of else 0,
        "brier": of and of.brier,
        "log_score": of and of.log_score(),
        "ece": of and of.ece(),
        "corp": of.corp() if of else dict.fromkeys(("mcb", "dsc", "unc")),
        "bins": of.bins if of else [],
        "curve": coarsen(of.curve, most_blocks) if of else [],
        "curve_blocks": len(of.curve) if of else 0,
    }


def _shape(of: Calibration | None) -> dict[str, Any]:
    line = logistic.fit(of.pools) if of else None
    return {
        "baseline_score": of and baseline_score(of.log_score()),
        "base_rate": of and of.base_rate,
        "skill_vs_base_rate": of and skill(of.brier, of.corp().unc),
        "intercept": line and line.intercept,
        "slope": line and line.slope,
        "spiegelhalter_z": of and of.spiegelhalter_z(),
        "auc": of and of.auc(),
        "sharpness": of and of.sharpness(),
        "clipped": of.clipped() if of else 0,
    }


def _against_market(priced: Sequence[YesNo], market: Calibration | None) -> dict[str, Any]:
    own = yes_no.brier(priced)
    return {
        "priced_brier": own,
        "market_brier": market and market.brier,
        "skill_vs_market": market and skill(own, market.brier),
    }


def _of_every_kind(data: dict[str, Any], sections: dict[str, dict[str, Any]]) -> str:
    if not sections:
        return _summary(data)
    has_yes_no = data["n"] or any(data["excluded"].values())
    others = [section["summary"] for section in sections.values()]
    return " ".join([f"On yes/no questions: {_summary(data)}", *others] if has_yes_no else others)


def _summary(data: dict[str, Any]) -> str:
    if not data["n"]:
        why = reasons(data["excluded"])
        return f"No forecast can be scored yet ({why})." if why else "There are no forecasts."
    score = f"Brier score {data['brier']:.4f} over {plural(data['n'], 'forecast')}"
    priced = data["market"]["n"]
    if not priced:
        return f"{score} (lower is better); none has a market price to compare with."
    if priced < data["n"]:
        score += f", and {data['priced_brier']:.4f} over the {priced:,} with a price"
    return (
        f"{score}, against the market's {data['market_brier']:.4f} (lower is better); "
        "report.edge says whether the gap is more than luck."
    )
