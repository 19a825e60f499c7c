"""The range of a numeric question, and the buckets in which its forecasts are scored.

A CDF has a value at each of the `bins + 1` edges. Bucket 0 lies below the range, and bucket
`bins + 1` above it.
"""

from bisect import bisect_left, bisect_right
from math import ceil, inf, log
from typing import NamedTuple

from trade_trace.scoring.quantiles import Quantiles

DEFAULT_BINS = 200
# A value this near to an edge, in bins, is on it.
_ON_EDGE = 1e-10


class Range(NamedTuple):
    low: float
    high: float
    open_low: bool = False
    open_high: bool = False
    zero_point: float | None = None  # below `low`; it makes the scale logarithmic
    bins: int = DEFAULT_BINS

    def position(self, value: float) -> float:
        """0 at `low`, and 1 at `high`."""
        low, high, zero = self.low, self.high, self.zero_point
        if zero is None:
            return (value - low) / (high - low)
        if value <= zero:
            return -inf
        return log((value - zero) / (low - zero)) / log((high - zero) / (low - zero))

    def value_at(self, position: float) -> float:
        low, high, zero = self.low, self.high, self.zero_point
        if zero is None:
            return low + position * (high - low)
        return zero + (low - zero) * float(((high - zero) / (low - zero)) ** position)

    def bucket(self, value: float) -> int:
        """A value on an edge is in the bucket below it, except at `low`."""
        if value < self.low:
            return 0
        if value > self.high:
            return self.bins + 1
        return max(1, ceil(self.bins * self.position(value) - _ON_EDGE))

    def allows(self, value: float) -> bool:
        return (self.open_low or value >= self.low) and (self.open_high or value <= self.high)

    def cdf_of(self, quantiles: Quantiles) -> list[float]:
        """Straight lines between the quantiles. An open bound keeps half of its tail beyond it."""
        places = [_snapped(self.bins * self.position(value)) for _, value in quantiles]
        levels = [level for level, _ in quantiles]
        if places[0] >= 0:
            places.insert(0, 0)
            levels.insert(0, levels[0] / 2 if self.open_low else 0.0)
        if places[-1] <= self.bins:
            places.append(self.bins)
            levels.append((1 + levels[-1]) / 2 if self.open_high else 1.0)

        def at(edge: int, after: int) -> float:
            if after == len(places):
                return levels[-1]
            if places[after] == edge:
                return levels[after]
            share = (edge - places[after - 1]) / (places[after] - places[after - 1])
            return levels[after - 1] + share * (levels[after] - levels[after - 1])

        # Tied values make a jump. An edge takes its top, but the first takes its foot.
        rest = (at(edge, bisect_right(places, edge)) for edge in range(1, self.bins + 1))
        return [at(0, bisect_left(places, 0)), *rest]


def _snapped(place: float) -> float:
    return round(place) if abs(place - round(place)) <= _ON_EDGE else place
