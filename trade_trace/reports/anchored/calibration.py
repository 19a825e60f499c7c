"""`report.calibration_anchored` and `report.calibration_terminal`.

Both score forecasts against a price that was not frozen with them, so neither gives a verdict.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, cast

from trade_trace.core.times import Instant
from trade_trace.journal import resolutions, snapshots
from trade_trace.journal.forecasting import anchors, forecast_rows
from trade_trace.journal.snapshots import Snapshot
from trade_trace.reports.common import durations
from trade_trace.reports.common.figures import plural, reasons, tidy
from trade_trace.scoring import yes_no
from trade_trace.scoring.calibration import skill
from trade_trace.scoring.forecasts import Sample, Which, sample
from trade_trace.scoring.yes_no import YesNo
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import (
        ReportCalibrationAnchoredInput,
        ReportCalibrationAnchoredOutput,
        ReportCalibrationTerminalInput,
        ReportCalibrationTerminalOutput,
    )

_BEFORE_OUTCOME = snapshots.last_sql(
    "market_id = s.market_id AND captured_at <= s.known_at"
    " AND (captured_at, seq) < (s.known_at, s.known_seq)"
)
_LAST_PRICES = f"""
SELECT p.* FROM {resolutions.IN_FORCE} s JOIN {snapshots.PRICED} p ON p.seq = {_BEFORE_OUTCOME}
"""


def report_anchored(
    request: ReportCalibrationAnchoredInput, ctx: ReadContext
) -> ReportCalibrationAnchoredOutput:
    which = request.get("which", "first")
    chosen = sample(forecast_rows.load_yes_no(ctx, request.get("filter")), which)
    anchor_of = anchors.by_forecast(ctx)
    frozen = [forecast for forecast in chosen.scored if forecast.q is not None]
    priced = [
        _repriced(forecast, anchor.price, forecast.at - anchor.price_at, anchor.stated_by)
        for forecast in chosen.scored
        if (anchor := anchor_of.get(forecast.seq))
    ]
    excluded = _excluded(chosen, len(priced) + len(frozen)) | {"frozen_price": len(frozen)}
    data = _comparison(priced, which, excluded, "prices anchored afterwards")
    data["with_frozen"] = _scores(priced + frozen)
    if excluded["no_price"]:
        ctx.warn("forecast.anchor_to_snapshot can give a price to the forecasts that have none.")
    return cast("ReportCalibrationAnchoredOutput", tidy(data))


def report_terminal(
    request: ReportCalibrationTerminalInput, ctx: ReadContext
) -> ReportCalibrationTerminalOutput:
    which = request.get("which", "first")
    chosen = sample(forecast_rows.load_yes_no(ctx, request.get("filter")), which)
    last_prices = {last.market_id: last for last in ctx.rows(Snapshot, _LAST_PRICES)}
    priced, no_later_price = [], 0
    for forecast in chosen.scored:
        if last := last_prices.get(forecast.market):
            age = yes_no.present(forecast.known) - last.captured_at
            priced.append(_repriced(forecast, float(yes_no.present(last.mid)), age, last.stated_by))
            no_later_price += last.captured_at <= forecast.at
    excluded = _excluded(chosen, len(priced))
    data = _comparison(priced, which, excluded, "last prices before the outcome")
    data["no_later_price"] = no_later_price
    if excluded["no_price"] or no_later_price:
        ctx.warn("Some markets have no price since the forecast. snapshot.fetch_series gets them.")
    return cast("ReportCalibrationTerminalOutput", tidy(data))


def _repriced(forecast: YesNo, price: float, age: Instant, stated_by: str) -> YesNo:
    return replace(forecast, q=price, price_age=age, venue_price=stated_by == "venue")


def _excluded(chosen: Sample[YesNo], with_price: int) -> dict[str, int]:
    return chosen.excluded | {"no_price": len(chosen.scored) - with_price}


def _scores(priced: Sequence[YesNo]) -> dict[str, Any]:
    own, market = yes_no.brier(priced), yes_no.brier(priced, market=True)
    return {
        "n": len(priced),
        "brier": own,
        "market_brier": market,
        "mean_gain": None if own is None or market is None else market - own,
        "skill_vs_market": skill(own, market),
    }


def _comparison(
    priced: Sequence[YesNo], which: Which, excluded: dict[str, int], prices: str
) -> dict[str, Any]:
    own, market = yes_no.calibrate(priced), yes_no.calibrate(priced, market=True)
    scores = _scores(priced)
    venue_prices = sum(forecast.venue_price for forecast in priced)
    imported = forecast_rows.count_imported(priced)
    return {
        "summary": _summary(scores, excluded, prices),
        "which": which,
        **scores,
        "log_score": own and own.log_score(),
        "market_log_score": market and market.log_score(),
        "bins": own.bins if own else [],
        "market_bins": market.bins if market else [],
        "venue_prices": venue_prices,
        "caller_prices": len(priced) - venue_prices,
        "price_age": durations.summarise([yes_no.present(one.price_age) for one in priced]),
        "excluded": excluded,
        "imported": imported,
        "labels": forecast_rows.labels(imported),
    }


def _summary(scores: dict[str, Any], excluded: dict[str, int], prices: str) -> str:
    if not scores["n"]:
        why = reasons(excluded) or "there are none"
        return f"No forecast can be scored against {prices} ({why})."
    return (
        f"Brier score {scores['brier']:.4f} over {plural(scores['n'], 'forecast')}, against "
        f"{scores['market_brier']:.4f} for the {prices} (lower is better); this is no verdict."
    )
