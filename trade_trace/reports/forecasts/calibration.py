"""`report.calibration`: how good the probabilities were, beside the market's."""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING, Any, cast

from trade_trace.core.times import Instant
from trade_trace.journal.forecasting import forecast_rows
from trade_trace.reports.common.figures import plural, reasons, tidy
from trade_trace.reports.forecasts import by_kind
from trade_trace.reports.rivals import several
from trade_trace.scoring import logistic
from trade_trace.scoring.calibration import Calibration, baseline_score, coarsen, skill
from trade_trace.scoring.forecasts import (
    Forecast,
    Forecaster,
    Sample,
    Which,
    count_by_forecaster,
    sample,
)
from trade_trace.scoring.yes_no import BesideMarket, YesNo
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import Filter, ReportCalibrationInput, ReportCalibrationOutput

DEFAULT_BLOCKS = 40


class _Gathered:
    """What the report needs of the forecasts, which come some markets at a time."""

    def __init__(self, ctx: ReadContext, chosen: Filter | None, which: Which) -> None:
        self.pairs = BesideMarket()
        self.counts, self.excluded = Counter[str](), Counter[str]()
        self.forecasters = Counter[Forecaster]()
        self.other_kinds: list[Forecast] = []
        for part in forecast_rows.in_parts(ctx, chosen):
            self.forecasters.update(count_by_forecaster(part))
            self.other_kinds += (one for one in part if not isinstance(one, YesNo))
            self._add(sample([one for one in part if isinstance(one, YesNo)], which), ctx.now)

    def _add(self, chosen: Sample[YesNo], now: Instant) -> None:
        scored = chosen.scored
        self.pairs.add(scored)
        self.excluded.update(chosen.excluded)
        self.counts.update(
            markets=len({one.market for one in scored}),
            resolved_early=sum(1 for one in scored if one.deadline and one.deadline > now),
            corrected=forecast_rows.count_corrected(scored),
            imported=forecast_rows.count_imported(scored),
        )


def report_calibration(
    request: ReportCalibrationInput, ctx: ReadContext
) -> ReportCalibrationOutput:
    which, chosen = request.get("which", "first"), request.get("filter")
    found = _Gathered(ctx, chosen, which)
    others = by_kind.selected(found.other_kinds)
    sections = {kind: by_kind.describe(kind, some, which) for kind, some in others.items()}
    own, market = found.pairs.own.calibrate(), found.pairs.market.calibrate()
    most_blocks, imported = request.get("max_blocks", DEFAULT_BLOCKS), found.counts["imported"]

    data = {
        "which": which,
        **_measures(own, most_blocks),
        **_shape(own),
        **_against_market(found.pairs.priced.brier(), market),
        "market": _measures(market, most_blocks),
        **{name: found.counts[name] for name in ("markets", "resolved_early", "corrected")},
        "excluded": dict(found.excluded),
        "imported": imported,
        "labels": forecast_rows.labels(imported + sum(s["imported"] for s in sections.values())),
    }
    if any(one and len(one.curve) > most_blocks for one in (own, market)):
        ctx.session.left_out()
    if data["markets"] != data["n"]:
        ctx.warn("Forecasts on one market share its outcome, so the intervals are too narrow.")
    if any(section["markets"] != section["n"] for section in sections.values()):
        ctx.warn("Forecasts on one question share its outcome, so n overstates the evidence.")
    reply = tidy({"summary": _of_every_kind(data, sections), **sections, **data})
    return cast("ReportCalibrationOutput", several.marked(ctx, reply, found.forecasters, chosen))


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


def _against_market(own: float | None, market: Calibration | None) -> dict[str, Any]:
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
