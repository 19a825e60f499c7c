"""Did the price later move the agent's way? A hint that comes long before a verdict can.

It never changes the verdict: the agent chooses when to take snapshots, and a noisy price drifts
back by itself.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from trade_trace.core.times import DAY, Instant
from trade_trace.scoring.sums import Mean
from trade_trace.scoring.yes_no import YesNo

# One market's snapshots in time order: when each was taken, and its price.
Prices = Sequence[tuple[Instant, float]]
# Forecasts, each beside a later price if there was one.
Later = Iterator[tuple[YesNo, float | None]]


@dataclass(frozen=True, slots=True)
class Signal:
    n: int
    no_later_price: int
    mean_move: float | None
    share_toward: float | None


class Moves:
    def __init__(self) -> None:
        self._move, self._toward, self._no_later_price = Mean(), Mean(), 0

    def add(self, pairs: Later) -> None:
        moves = []
        for forecast, later in pairs:
            if forecast.q is None or forecast.p == forecast.q:
                continue
            if later is None:
                self._no_later_price += 1
            else:
                moves.append(later - forecast.q if forecast.p > forecast.q else forecast.q - later)
        self._move.add(moves)
        self._toward.add([move > 0 for move in moves if move])

    def signal(self) -> Signal:
        return Signal(self._move.n, self._no_later_price, self._move.value, self._toward.value)


def next_day(firsts: Iterable[YesNo], prices: Mapping[str, Prices], as_of: Instant) -> Later:
    """The first price 24 to 48 hours later, or else an outcome known by then."""
    return (
        (forecast, _next_day_price(forecast, prices.get(forecast.market, ())))
        for forecast in firsts
        if forecast.at + 2 * DAY <= as_of
    )


def closing_line(firsts: Iterable[YesNo], prices: Mapping[str, Prices], as_of: Instant) -> Later:
    """The last price before both the close and the outcome."""
    return (
        (forecast, _closing_price(forecast, close, prices.get(forecast.market, ())))
        for forecast in firsts
        if (close := forecast.close_at or forecast.deadline) is not None and close <= as_of
    )


def _next_day_price(forecast: YesNo, prices: Prices) -> float | None:
    end = forecast.at + 2 * DAY
    index = _count_before(prices, forecast.at + DAY)
    if index < len(prices) and prices[index][0] <= end:
        return prices[index][1]
    return forecast.y if forecast.known is not None and forecast.known <= end else None


def _closing_price(forecast: YesNo, close: Instant, prices: Prices) -> float | None:
    end = close if forecast.known is None else min(close, forecast.known)
    index = _count_before(prices, end) - 1
    return prices[index][1] if index >= 0 and prices[index][0] > forecast.at else None


def _count_before(prices: Prices, time: Instant) -> int:
    return bisect_left(prices, time, key=lambda snapshot: snapshot[0])
