"""`report.forecast_diagnostics`: how the forecasts went wrong, and hints ahead of a verdict."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict
from heapq import nlargest
from typing import TYPE_CHECKING, Any, cast

from trade_trace.core.times import Instant
from trade_trace.journal import snapshots
from trade_trace.journal.forecasting import forecast_rows
from trade_trace.reports.common.figures import plural, tidy
from trade_trace.reports.forecasts import corrections
from trade_trace.reports.forecasts.bias_words import of_bias
from trade_trace.reports.rivals import ensembles, several
from trade_trace.scoring import bias, blend, early_signal, revisions, slices
from trade_trace.scoring.confidence import confidence
from trade_trace.scoring.forecasts import Forecaster, Sample, count_by_forecaster, sample
from trade_trace.scoring.sums import Sums
from trade_trace.scoring.units import Selection, Status, select
from trade_trace.scoring.yes_no import BesideMarket, Pairs, YesNo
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
    chosen, found = request.get("filter"), _Sections(ctx, request.get("limit", DEFAULT_IDS_SHOWN))
    forecast_rows.warn_of_other_kinds(ctx, chosen)
    for begins, forecasts in forecast_rows.in_linked_parts(ctx, chosen):
        found.add([one for one in forecasts if isinstance(one, YesNo)], begins)
    shown = tidy(found.finish())
    reply = {"summary": " ".join(_findings(shown, mixed=len(found.forecasters) > 1)), **shown}
    marked = several.marked(ctx, reply, found.forecasters, chosen)
    return cast("ReportForecastDiagnosticsOutput", marked)


class _Sections:
    """Every section of the reply, from forecasts that come a `Part` at a time."""

    def __init__(self, ctx: ReadContext, ids_shown: int) -> None:
        self._ctx = ctx
        self._scored, self._bias = Pairs(), Sums(len(bias.terms([])))
        self._corrections = corrections.Corrections(ctx.now)
        self._ensembles = ensembles.Ensembles(ctx)
        self._by_horizon = _Bands(slices.horizon, slices.HORIZONS)
        self._by_price = _Bands(slices.price_band, slices.PRICE_BANDS)
        self._revisions, self._time_weighted = revisions.Revisions(), revisions.TimeWeighted()
        self._next_day, self._closing_line = early_signal.Moves(), early_signal.Moves()
        self._blend = blend.WalkForward()
        self._unscored = _Unscored(ids_shown)
        self._imported = 0
        self.forecasters = Counter[Forecaster]()

    def add(self, forecasts: list[YesNo], begins: Instant) -> None:
        firsts, selection = sample(forecasts), select(forecasts, self._ctx.now)
        histories = revisions.histories(forecasts)
        self._scored.add(firsts.scored)
        self._bias.add(bias.terms(firsts.scored))
        self._corrections.add(firsts.scored + firsts.unscored["unresolved"], begins)
        self._ensembles.add(forecasts)
        self._by_horizon.add(firsts.scored)
        self._by_price.add(firsts.scored)
        self._revisions.add(histories)
        self._time_weighted.add(histories)
        self._add_early_signal(firsts)
        self._blend.add(selection.due, begins)
        self._unscored.add(selection)
        self._imported += forecast_rows.count_imported(one for one in forecasts if one.selected)
        self.forecasters.update(count_by_forecaster(forecasts))

    def finish(self) -> dict[str, Any]:
        return {
            "n": len(self._scored),
            "confidence": confidence(self._scored),
            "bias": bias.Score.from_sums(self._bias.n, *self._bias.totals()),
            "recalibration": self._corrections.finish(),
            "ensemble": self._ensembles.finish(),
            "by_horizon": self._by_horizon.rows(),
            "by_price_band": self._by_price.rows(),
            "revisions": self._revisions.figures(),
            "time_weighted": self._time_weighted.figures(),
            "early_signal": {
                "next_day": self._next_day.signal(),
                "closing_line": self._closing_line.signal(),
            },
            "blend": self._blend.finish(),
            "unscored": self._unscored.rows(self._ctx),
            "imported": self._imported,
            "labels": forecast_rows.labels(self._imported),
        }

    def _add_early_signal(self, firsts: Sample[YesNo]) -> None:
        in_time = firsts.scored + firsts.unscored["unresolved"] + firsts.unscored["void"]
        prices = _prices(self._ctx, [forecast.market for forecast in in_time])
        self._next_day.add(early_signal.next_day(in_time, prices, self._ctx.now))
        self._closing_line.add(early_signal.closing_line(in_time, prices, self._ctx.now))


class _Bands:
    def __init__(self, label: Callable[[YesNo], str | None], order: Sequence[str]) -> None:
        self._label, self._bands = label, {key: BesideMarket() for key in order}

    def add(self, scored: Sequence[YesNo]) -> None:
        for key, some in slices.by_label(scored, self._label).items():
            self._bands[key].add(some)

    def rows(self) -> list[dict[str, Any]]:
        return [
            {
                "key": key,
                **asdict(confidence(band.own)),
                "n_priced": len(band.priced),
                "priced_brier": band.priced.brier(),
                "market_brier": band.market.brier(),
            }
            for key, band in self._bands.items()
            if band.own
        ]


class _Unscored:
    """How many have each status, and the last few. Those in a unit are dated by its opening."""

    def __init__(self, ids_shown: int) -> None:
        self._ids_shown, self._counts = ids_shown, Counter[Status]()
        self._last = defaultdict[Status, list[tuple[Instant, int, Instant, int, str]]](list)

    def add(self, selection: Selection) -> None:
        units = selection.units
        openers = {one.seq: unit.opener for unit in units for one in (*unit.markets, *unit.voids)}
        for status in _WHY_UNSCORED:
            forecasts, last = selection.by_status[status], self._last[status]
            self._counts[status] += len(forecasts)
            for one in forecasts[-self._ids_shown :]:
                opener = openers.get(one.seq, one)
                last.append((opener.at, opener.seq, one.at, one.seq, one.id))
            self._last[status] = nlargest(self._ids_shown, last)

    def rows(self, ctx: ReadContext) -> list[dict[str, Any]]:
        rows = []
        for status, why in _WHY_UNSCORED.items():
            n, ids = self._counts[status], [forecast_id for *_, forecast_id in self._last[status]]
            if n > len(ids):
                ctx.session.left_out()
            if n:
                rows.append({"status": status, "n": n, "why": why, "forecast_ids": ids})
        return rows


def _prices(ctx: ReadContext, markets: list[str]) -> dict[str, list[tuple[Instant, float]]]:
    own = snapshots.PRICED.where_among("market_id", markets)
    query = f"SELECT market_id, captured_at, mid FROM {own} ORDER BY market_id, captured_at, seq"
    prices = defaultdict(list)
    for market, captured_at, mid in ctx.query(query, own):
        prices[market].append((captured_at, float(mid)))
    return prices


def _findings(data: Mapping[str, Any], *, mixed: bool) -> Iterator[str]:
    overall, lean, revised = data["confidence"], data["bias"], data["revisions"]
    is_biased = lean and lean["reading"] != "unclear"
    if is_biased:
        yield f"Over {plural(lean['n'], 'forecast')} {of_bias(lean)}."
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
