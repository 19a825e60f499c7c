"""What came of changing one's mind: last forecasts against first, and a score over time."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import fsum
from typing import Any

from trade_trace.core.times import Instant
from trade_trace.scoring.sums import Mean
from trade_trace.scoring.yes_no import YesNo


@dataclass(frozen=True, slots=True)
class History:
    """One forecaster's forecasts of a market from before its outcome was known, oldest first."""

    forecasts: list[YesNo]
    y: int

    @property
    def selected(self) -> bool:
        """A filter keeps or drops it whole, by its first forecast."""
        return self.forecasts[0].selected

    def errors(self, values: Iterable[float | None]) -> list[float]:
        return [(value - self.y) ** 2 for value in values if value is not None]


def histories(forecasts: Iterable[YesNo]) -> list[History]:
    """In the order in which they began."""
    found: dict[tuple[str | None, ...], History] = {}
    for forecast in forecasts:
        if forecast.y is not None and not forecast.late:
            whose = forecast.market, forecast.actor, forecast.model, forecast.variant
            found.setdefault(whose, History([], forecast.y)).forecasts.append(forecast)
    return list(found.values())


class Revisions:
    """Later forecasts are easier for everyone, so the price's own improvement is taken off."""

    def __init__(self) -> None:
        self._first, self._last, self._beyond_market = Mean(), Mean(), Mean()
        self._helped = self._hurt = 0

    def add(self, all_histories: Iterable[History]) -> None:
        for history in (one for one in all_histories if one.selected and len(one.forecasts) > 1):
            first, last = history.forecasts[0], history.forecasts[-1]
            before, after = history.errors((first.p, last.p))
            self._first.add([before])
            self._last.add([after])
            self._helped += after < before
            self._hurt += after > before
            if first.q is not None and last.q is not None:
                price_before, price_after = history.errors((first.q, last.q))
                self._beyond_market.add([(before - after) - (price_before - price_after)])

    def figures(self) -> dict[str, Any]:
        return {
            "n": self._first.n,
            "helped": self._helped,
            "hurt": self._hurt,
            "first_brier": self._first.value,
            "last_brier": self._last.value,
            "n_priced": self._beyond_market.n,
            "gain_beyond_market": self._beyond_market.value,
        }


class TimeWeighted:
    """Each market's first history counts, and within it each forecast for as long as it stood."""

    def __init__(self) -> None:
        self._own, self._priced, self._market = Mean(), Mean(), Mean()

    def add(self, all_histories: Sequence[History]) -> None:
        """Of whole markets."""
        firsts = {history.forecasts[0].market: history for history in reversed(all_histories)}
        scores, priced, market = [], [], []
        for history in (one for one in firsts.values() if one.selected):
            shares = _shares_of_time(history.forecasts)
            scores.append(_weighted(history.errors(one.p for one in history.forecasts), shares))
            price_errors = history.errors(one.q for one in history.forecasts)
            if len(price_errors) == len(shares):
                priced.append(scores[-1])
                market.append(_weighted(price_errors, shares))
        self._own.add(scores)
        self._priced.add(priced)
        self._market.add(market)

    def figures(self) -> dict[str, Any]:
        return {
            "n": self._own.n,
            "brier": self._own.value,
            "n_priced": self._priced.n,
            "priced_brier": self._priced.value,
            "market_brier": self._market.value,
        }


def _shares_of_time(forecasts: Sequence[YesNo]) -> list[float]:
    times = [forecast.at for forecast in forecasts] + [_end(forecasts[-1])]
    if (span := times[-1] - times[0]) == 0:
        return [0.0] * (len(forecasts) - 1) + [1.0]
    return [(end - start) / span for start, end in pairwise(times)]


def _end(last: YesNo) -> Instant:
    """The last forecast stands until the outcome is known, or its deadline if that is sooner."""
    ends = (last.known, last.deadline)
    return min((end for end in ends if end is not None and end >= last.at), default=last.at)


def _weighted(errors: Sequence[float], shares: Sequence[float]) -> float:
    return fsum(error * share for error, share in zip(errors, shares, strict=True))
