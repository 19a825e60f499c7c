"""Stated quantiles, scored as they stand: in the question's own unit, with no need of a range."""

from collections.abc import Sequence
from math import fsum

# Each level with its value, by rising level.
Quantiles = Sequence[tuple[float, float]]

_SAME_LEVEL = 1e-9


def pinball(quantiles: Quantiles, value: float) -> float:
    losses = [(level - (value < stated)) * (value - stated) for level, stated in quantiles]
    return fsum(losses) / len(losses)


def wis(quantiles: Quantiles, value: float) -> float | None:
    """The weighted interval score, which needs a median and central intervals alone."""
    has_median = any(abs(level - 0.5) <= _SAME_LEVEL for level, _ in quantiles)
    is_symmetric = len(quantiles) == 2 * len(intervals(quantiles)) + 1
    return 2 * pinball(quantiles, value) if has_median and is_symmetric else None


def intervals(quantiles: Quantiles) -> dict[str, tuple[float, float]]:
    """The ends of each central interval, by its width: "80" for the levels 0.1 and 0.9."""
    below = [(level, value) for level, value in quantiles if level < 0.5 - _SAME_LEVEL]
    above = {_percent(1 - level): value for level, value in quantiles if level > 0.5}
    return {
        _percent(1 - 2 * level): (low, above[_percent(level)])
        for level, low in below
        if _percent(level) in above
    }


def coverage(quantiles: Quantiles, value: float) -> dict[str, bool]:
    return {width: low <= value <= high for width, (low, high) in intervals(quantiles).items()}


def _percent(share: float) -> str:
    return f"{round(100 * share, 7):.9g}"
