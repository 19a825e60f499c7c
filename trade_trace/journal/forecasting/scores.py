"""One forecast's score, as it is shown beside the forecast and when its market resolves."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

from trade_trace.journal.forecasting import forecasts, kinds
from trade_trace.journal.forecasting.forecasts import FrozenForecast
from trade_trace.journal.resolutions import Resolution
from trade_trace.scoring.forecasts import Forecast
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import ForecastResult, QuestionType

# These stand in the record already.
_NOT_REPEATED = ("probability", "market_price")


def unscorable(question_type: QuestionType | None, resolution: Resolution) -> str | None:
    if resolution.status != "final":
        return f"The resolution is {resolution.status}; only a final one is scored."
    if kinds.of(question_type).is_void(resolution.outcome):
        what = "neither yes nor no" if question_type == "binary" else "no outcome to score"
        return f"The market resolved {resolution.outcome}, which is {what}."
    return None


def thawed(ctx: ReadContext, frozen: FrozenForecast, outcome: str | None = None) -> Forecast:
    """Enough of it to score it and to put it in words."""
    where = {"seq": frozen.seq, "market": frozen.market_id, "at": frozen.visible_at}
    kind = kinds.of(frozen.question_type)
    return kind.thaw(forecasts.said(ctx, frozen), outcome, deadline=frozen.deadline, **where)


def scored(ctx: ReadContext, forecast: FrozenForecast, resolution: Resolution) -> dict[str, Any]:
    return kinds.of(forecast.question_type).scores(thawed(ctx, forecast, resolution.outcome))


def result(ctx: ReadContext, forecast: FrozenForecast, resolution: Resolution) -> ForecastResult:
    reason = unscorable(forecast.question_type, resolution)
    if resolution.was_known(forecast.visible_at, forecast.seq):
        reason = "It was made when the outcome was already known."
    figures = {} if reason else scored(ctx, forecast, resolution)
    shown = {
        **resolution.describe(),
        **dict.fromkeys(("brier", "market_brier", "gain")),
        **{name: value for name, value in figures.items() if name not in _NOT_REPEATED},
        "unscored_reason": reason,
    }
    return cast("ForecastResult", shown)
