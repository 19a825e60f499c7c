"""`report.calibration_anchored` and `report.calibration_terminal`.

Both score forecasts against a price that was not frozen with them, so neither gives a verdict.
"""

from __future__ import annotations

from array import array
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, cast

from trade_trace.core.times import Instant
from trade_trace.journal import resolutions, snapshots
from trade_trace.journal.forecasting import anchors, forecast_rows
from trade_trace.journal.snapshots import Snapshot
from trade_trace.reports.common import durations
from trade_trace.reports.common.figures import plural, reasons, tidy
from trade_trace.scoring.calibration import skill
from trade_trace.scoring.forecasts import Sample, Which, sample
from trade_trace.scoring.late import is_late_sql
from trade_trace.scoring.yes_no import Pairs, YesNo, present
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
    f" AND NOT {is_late_sql('captured_at', 'seq', 's')}"
)
_LAST_PRICES = f"""
SELECT p.* FROM {{}} s JOIN {snapshots.PRICED} p ON p.seq = {_BEFORE_OUTCOME}
"""


class _Scores:
    def __init__(self) -> None:
        self.own, self.market = Pairs(), Pairs(market=True)

    def add(self, priced: Sequence[YesNo]) -> None:
        self.own.add(priced)
        self.market.add(priced)

    def describe(self) -> dict[str, Any]:
        own, market = self.own.brier(), self.market.brier()
        return {
            "n": len(self.own),
            "brier": own,
            "market_brier": market,
            "mean_gain": None if own is None or market is None else market - own,
            "skill_vs_market": skill(own, market),
        }


class _Comparison:
    """Of the forecasts that were given another price, which come some markets at a time."""

    def __init__(self, which: Which) -> None:
        self.which, self.scores, self.excluded = which, _Scores(), Counter[str]()
        self._ages, self._venue_prices, self._imported = array("q"), 0, 0

    def add(self, chosen: Sample[YesNo], priced: Sequence[YesNo], frozen: int = 0) -> None:
        self.scores.add(priced)
        self.excluded.update(chosen.excluded, no_price=len(chosen.scored) - len(priced) - frozen)
        self._ages.extend(present(one.price_age) for one in priced)
        self._venue_prices += sum(one.venue_price for one in priced)
        self._imported += forecast_rows.count_imported(priced)

    def describe(self, prices: str) -> dict[str, Any]:
        own, market = self.scores.own.calibrate(), self.scores.market.calibrate()
        scores = self.scores.describe()
        return {
            "summary": _summary(scores, self.excluded, prices),
            "which": self.which,
            **scores,
            "log_score": own and own.log_score(),
            "market_log_score": market and market.log_score(),
            "bins": own.bins if own else [],
            "market_bins": market.bins if market else [],
            "venue_prices": self._venue_prices,
            "caller_prices": scores["n"] - self._venue_prices,
            "price_age": durations.summarise(self._ages),
            "excluded": dict(self.excluded),
            "imported": self._imported,
            "labels": forecast_rows.labels(self._imported),
        }


def report_anchored(
    request: ReportCalibrationAnchoredInput, ctx: ReadContext
) -> ReportCalibrationAnchoredOutput:
    found, with_frozen = _Comparison(request.get("which", "first")), _Scores()
    for part in forecast_rows.yes_no_in_parts(ctx, request.get("filter")):
        chosen = sample(part, found.which)
        frozen = [forecast for forecast in chosen.scored if forecast.q is not None]
        anchor_of = anchors.of_forecasts(ctx, chosen.scored)
        priced = [
            _repriced(forecast, anchor.price, forecast.at - anchor.price_at, anchor.stated_by)
            for forecast in chosen.scored
            if (anchor := anchor_of.get(forecast.seq))
        ]
        found.add(chosen, priced, len(frozen))
        found.excluded["frozen_price"] += len(frozen)
        with_frozen.add(priced + frozen)
    data = found.describe("prices anchored afterwards") | {"with_frozen": with_frozen.describe()}
    if found.excluded["no_price"]:
        ctx.warn("forecast.anchor_to_snapshot can give a price to the forecasts that have none.")
    return cast("ReportCalibrationAnchoredOutput", tidy(data))


def report_terminal(
    request: ReportCalibrationTerminalInput, ctx: ReadContext
) -> ReportCalibrationTerminalOutput:
    found, no_later_price = _Comparison(request.get("which", "first")), 0
    for part in forecast_rows.yes_no_in_parts(ctx, request.get("filter")):
        chosen, priced = sample(part, found.which), []
        ended = resolutions.IN_FORCE.where_among("market_id", {one.market for one in chosen.scored})
        last_of = {
            one.market_id: one for one in ctx.rows(Snapshot, _LAST_PRICES.format(ended), ended)
        }
        for forecast in chosen.scored:
            if last := last_of.get(forecast.market):
                age = present(forecast.known) - last.captured_at
                priced.append(_repriced(forecast, float(present(last.mid)), age, last.stated_by))
                no_later_price += last.captured_at <= forecast.at
        found.add(chosen, priced)
    data = found.describe("last prices before the outcome") | {"no_later_price": no_later_price}
    if found.excluded["no_price"] or no_later_price:
        ctx.warn("Some markets have no price since the forecast. snapshot.fetch_series gets them.")
    return cast("ReportCalibrationTerminalOutput", tidy(data))


def _repriced(forecast: YesNo, price: float, age: Instant, stated_by: str) -> YesNo:
    return replace(forecast, q=price, price_age=age, venue_price=stated_by == "venue")


def _summary(scores: dict[str, Any], excluded: dict[str, int], prices: str) -> str:
    if not scores["n"]:
        why = reasons(excluded) or "there are none"
        return f"No forecast can be scored against {prices} ({why})."
    return (
        f"Brier score {scores['brier']:.4f} over {plural(scores['n'], 'forecast')}, against "
        f"{scores['market_brier']:.4f} for the {prices} (lower is better); this is no verdict."
    )
