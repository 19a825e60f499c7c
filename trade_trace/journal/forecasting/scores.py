"""One forecast's score, as it is shown beside the forecast and when its market resolves."""

from __future__ import annotations

from decimal import Decimal
from typing import TYPE_CHECKING

from trade_trace.core.money import optional_number, to_decimal, to_number
from trade_trace.journal.forecasting.forecasts import FrozenForecast
from trade_trace.journal.resolutions import Resolution

if TYPE_CHECKING:
    from trade_trace_contracts.models import ForecastResult, ScoredForecast


def unscorable(resolution: Resolution) -> str | None:
    if resolution.status != "final":
        return f"The resolution is {resolution.status}; only a final one is scored."
    if resolution.outcome in ("void", "split"):
        return f"The market resolved {resolution.outcome}, which is neither yes nor no."
    return None


def scored(forecast: FrozenForecast, resolution: Resolution) -> ScoredForecast:
    """In decimals, so that 0.8 on a YES scores 0.04 and not 0.03999999999999998."""
    y = Decimal(resolution.outcome == "yes")
    brier = (to_decimal(forecast.probability) - y) ** 2
    market = None if forecast.price is None else (to_decimal(forecast.price) - y) ** 2
    return {
        "forecast_id": forecast.id,
        "probability": forecast.probability,
        "market_price": forecast.price,
        "brier": to_number(brier),
        "market_brier": optional_number(market),
        "gain": optional_number(None if market is None else market - brier),
    }


def result(forecast: FrozenForecast, resolution: Resolution) -> ForecastResult:
    reason = unscorable(resolution)
    if resolution.was_known(forecast.visible_at, forecast.seq):
        reason = "It was made when the outcome was already known."
    score = None if reason else scored(forecast, resolution)
    return {
        **resolution.describe(),
        "brier": score["brier"] if score else None,
        "market_brier": score["market_brier"] if score else None,
        "gain": score["gain"] if score else None,
        "unscored_reason": reason,
    }
