"""`report.forecast_diagnostics`: how the forecasts went wrong, and hints ahead of a verdict."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict
from operator import attrgetter
from typing import TYPE_CHECKING, Any, cast

from trade_trace.core.times import Instant
from trade_trace.journal import snapshots
from trade_trace.journal.forecasting import forecast_rows
from trade_trace.reports.common.figures import plural, tidy
from trade_trace.reports.forecasts import corrections
from trade_trace.reports.forecasts.bias_words import of_bias
from trade_trace.reports.rivals import ensembles, several
from trade_trace.scoring import blend, early_signal, revisions, slices, yes_no
from trade_trace.scoring.bias import Score
from trade_trace.scoring.confidence import confidence
from trade_trace.scoring.forecasts import Sample, count_by_forecaster, sample
from trade_trace.scoring.units import Selection, Status, select
from trade_trace.scoring.yes_no import YesNo
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import (
        ReportForecastDiagnosticsInput,
        ReportForecastDiagnosticsOutput,
    )

DEFAULT_IDS_SHOWN = 5

_WHY_UNSCORED: dict[Status, str] = {
    "missing": "Past the deadline with no final resolution. Record one with resolution.add.",
    "no_price": "No market price was frozen. A new forecast with market_price will count.",
    "no_deadline": "No deadline lay ahead. A new forecast with a future close_at will count.",
    "late": "Made when the outcome was known, so never scored.",
    "added_later": "Its event's unit had closed. Forecast an event's markets within one hour.",
    "not_due": "It will count when its unit's last deadline passes.",
    "void": "The market was cancelled or settled 50-50.",
    "revision": "Not its market's first forecast. A forecaster's own is scored under revisions, "
    "and a rival's in report.leaderboard.",
}


def report_forecast_diagnostics(
    request: ReportForecastDiagnosticsInput, ctx: ReadContext
) -> ReportForecastDiagnosticsOutput:
    forecasts = forecast_rows.load_yes_no(ctx, request.get("filter"))
    firsts, selection = sample(forecasts), select(forecasts, ctx.now)
    histories = revisions.histories(forecasts)
    standing = sorted(firsts.scored + firsts.unscored["unresolved"], key=attrgetter("at", "seq"))
    imported = forecast_rows.count_imported(one for one in forecasts if one.selected)
    data = {
        "n": len(firsts.scored),
        "confidence": confidence(firsts.scored),
        "bias": Score.of(firsts.scored),
        "recalibration": corrections.describe(standing, ctx.now),
        "ensemble": ensembles.describe(ctx, forecasts),
        "by_horizon": _by(slices.horizon, slices.HORIZONS, firsts.scored),
        "by_price_band": _by(slices.price_band, slices.PRICE_BANDS, firsts.scored),
        "revisions": revisions.revisions(histories),
        "time_weighted": revisions.time_weighted(histories),
        "early_signal": _early_signal(ctx, firsts),
        "blend": blend.walk_forward(selection.due),
        "unscored": _unscored(ctx, selection, request.get("limit", DEFAULT_IDS_SHOWN)),
        "imported": imported,
        "labels": forecast_rows.labels(imported),
    }
    shown, made = tidy(data), count_by_forecaster(forecasts)
    reply = {"summary": " ".join(_findings(shown, mixed=len(made) > 1)), **shown}
    marked = several.marked(ctx, reply, made, request.get("filter"))
    return cast("ReportForecastDiagnosticsOutput", marked)


def _by(
    label: Callable[[YesNo], str | None], order: Sequence[str], scored: Sequence[YesNo]
) -> list[dict[str, Any]]:
    groups = defaultdict(list)
    for forecast in scored:
        groups[label(forecast)].append(forecast)
    return [_row(key, groups[key]) for key in order if key in groups]


def _row(key: str, scored: Sequence[YesNo]) -> dict[str, Any]:
    priced = [one for one in scored if one.q is not None]
    return {
        "key": key,
        **asdict(confidence(scored)),
        "n_priced": len(priced),
        "priced_brier": yes_no.brier(priced),
        "market_brier": yes_no.brier(priced, market=True),
    }


def _early_signal(ctx: ReadContext, firsts: Sample[YesNo]) -> dict[str, early_signal.Signal]:
    in_time = firsts.scored + firsts.unscored["unresolved"] + firsts.unscored["void"]
    prices = _prices(ctx, {forecast.market for forecast in in_time})
    return {
        "next_day": early_signal.next_day(in_time, prices, ctx.now),
        "closing_line": early_signal.closing_line(in_time, prices, ctx.now),
    }


def _prices(ctx: ReadContext, markets: set[str]) -> dict[str, list[tuple[Instant, float]]]:
    rows = ctx.query(
        f"SELECT market_id, captured_at, mid FROM {snapshots.PRICED}"
        " ORDER BY market_id, captured_at, seq"
    )
    prices = defaultdict(list)
    for market, captured_at, mid in rows:
        if market in markets:
            prices[market].append((captured_at, float(mid)))
    return prices


def _unscored(ctx: ReadContext, selection: Selection, limit: int) -> list[dict[str, Any]]:
    rows = []
    for status, why in _WHY_UNSCORED.items():
        forecasts = selection.by_status[status]
        if len(forecasts) > limit:
            ctx.session.left_out()
        if forecasts:
            ids = [forecast.id for forecast in reversed(forecasts[-limit:])]
            rows.append({"status": status, "n": len(forecasts), "why": why, "forecast_ids": ids})
    return rows


def _findings(data: Mapping[str, Any], *, mixed: bool) -> Iterator[str]:
    overall, bias, revised = data["confidence"], data["bias"], data["revisions"]
    is_biased = bias and bias["reading"] != "unclear"
    if is_biased:
        yield f"Over {plural(bias['n'], 'forecast')} {of_bias(bias)}."
    if overall["n"]:
        unclear = "no error of confidence is shown" if is_biased else "within what chance explains"
        yield (
            f"Over {plural(overall['n'], 'forecast')} the favoured side was given "
            f"{overall['mean_confidence']:.0%} and won {overall['hit_rate']:.0%}: "
            f"{unclear if overall['reading'] == 'unclear' else overall['reading']}."
        )
    else:
        yield "No forecast that favours a side has been scored yet."
    yield from corrections.sentences(data["recalibration"])
    if revised["n"]:
        yield (
            f"Revising helped on {revised['helped']:,} and hurt on {revised['hurt']:,} of "
            f"{plural(revised['n'], 'market')}{', counting each forecaster apart' * mixed}."
        )
    yield from ensembles.sentences(data["ensemble"])
