"""What came of changing one's mind: last forecasts against first, and a score over time."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from math import fsum

from trade_trace.core.times import Instant
from trade_trace.scoring.calibration import brier, mean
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


@dataclass(frozen=True, slots=True)
class Revisions:
    n: int
    helped: int
    hurt: int
    first_brier: float | None
    last_brier: float | None
    n_priced: int
    gain_beyond_market: float | None


@dataclass(frozen=True, slots=True)
class TimeWeighted:
    n: int
    brier: float | None
    n_priced: int
    priced_brier: float | None
    market_brier: float | None


def histories(forecasts: Iterable[YesNo]) -> list[History]:
    """In the order in which they began."""
    found: dict[tuple[str | None, ...], History] = {}
    for forecast in forecasts:
        if forecast.y is not None and not forecast.late:
            whose = forecast.market, forecast.actor, forecast.model, forecast.variant
            found.setdefault(whose, History([], forecast.y)).forecasts.append(forecast)
    return list(found.values())


def revisions(all_histories: Iterable[History]) -> Revisions:
    """Later forecasts are easier for everyone, so the price's own improvement is taken off."""
    revised = [one for one in all_histories if one.selected and len(one.forecasts) > 1]
    improvements, beyond_market = [], []
    for history in revised:
        first, last = history.forecasts[0], history.forecasts[-1]
        before, after = history.errors((first.p, last.p))
        improvements.append(before - after)
        if first.q is not None and last.q is not None:
            price_before, price_after = history.errors((first.q, last.q))
            beyond_market.append((before - after) - (price_before - price_after))
    ys = [history.y for history in revised]
    return Revisions(
        n=len(revised),
        helped=sum(change > 0 for change in improvements),
        hurt=sum(change < 0 for change in improvements),
        first_brier=brier([history.forecasts[0].p for history in revised], ys),
        last_brier=brier([history.forecasts[-1].p for history in revised], ys),
        n_priced=len(beyond_market),
        gain_beyond_market=mean(beyond_market),
    )


def time_weighted(all_histories: Sequence[History]) -> TimeWeighted:
    """Each market's first history counts, and within it each forecast for as long as it stood."""
    firsts = {history.forecasts[0].market: history for history in reversed(all_histories)}
    scores, priced, market = [], [], []
    for history in (one for one in firsts.values() if one.selected):
        shares = _shares_of_time(history.forecasts)
        scores.append(_weighted(history.errors(one.p for one in history.forecasts), shares))
        price_errors = history.errors(one.q for one in history.forecasts)
        if len(price_errors) == len(shares):
            priced.append(scores[-1])
            market.append(_weighted(price_errors, shares))
    return TimeWeighted(len(scores), mean(scores), len(priced), mean(priced), mean(market))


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
