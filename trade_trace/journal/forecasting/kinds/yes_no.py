"""A question that resolves yes or no."""

from decimal import Decimal
from typing import Any

from trade_trace.core.money import optional_number, to_decimal, to_number
from trade_trace.journal import sides
from trade_trace.journal.forecasting.kinds import Fields, Stated
from trade_trace.journal.markets import Market
from trade_trace.journal.stamps import Stamp
from trade_trace.scoring.yes_no import YesNo, present
from trade_trace.store.context import WriteContext

BELIEFS = ("probability",)
REFERENCE = "market_price"
TO_FILL = {"probability": "your probability now", "market_price": "the price now"}


def read(given: Fields, question: Fields) -> Stated:
    return Stated({"probability": given["probability"]}, {}, [])


def thaw(frozen: Fields, outcome: str | None, **rest: Any) -> YesNo:
    y = None if outcome is None else int(outcome == "yes")
    return YesNo(p=frozen["probability"], q=frozen.get("market_price"), y=y, **rest)


def shown(frozen: Fields) -> dict[str, Any]:
    return {}


def asked(frozen: Fields) -> dict[str, Any]:
    return {}


def in_words(forecast: YesNo) -> str:
    return f"{forecast.p:g}"


def scores(forecast: YesNo) -> dict[str, Any]:
    """In decimals, so that 0.8 on a YES scores 0.04 and not 0.03999999999999998."""
    y = Decimal(present(forecast.y))
    brier = (to_decimal(forecast.p) - y) ** 2
    market = None if forecast.q is None else (to_decimal(forecast.q) - y) ** 2
    return {
        "probability": forecast.p,
        "market_price": forecast.q,
        "brier": to_number(brier),
        "market_brier": optional_number(market),
        "gain": optional_number(None if market is None else market - brier),
    }


def read_outcome(ctx: WriteContext, market: Market, word: str, stamp: Stamp) -> str:
    return sides.outcome(ctx, market, word, stamp)


def outcomes_in_words(question: Fields) -> str:
    return "yes, no, void or split"


def is_void(outcome: str) -> bool:
    return outcome in ("void", "split")
