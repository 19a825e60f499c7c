"""Was the side that the agent favoured right as often as it said?"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum
from typing import Literal

from trade_trace.scoring.calibration import wilson
from trade_trace.scoring.yes_no import YesNo

Reading = Literal["overconfident", "underconfident", "unclear"]

# Wilson's interval is too narrow below this: one miss at 0.8 would read as overconfidence.
FEWEST = 10


@dataclass(frozen=True, slots=True)
class Confidence:
    n: int = 0
    reading: Reading = "unclear"
    mean_confidence: float | None = None
    hit_rate: float | None = None
    low: float | None = None
    high: float | None = None
    yes_bias: float | None = None


def confidence(scored: Sequence[YesNo]) -> Confidence:
    """A forecast of exactly 0.5 favours no side, and is left out."""
    leaning = [(one.p, one.y) for one in scored if one.y is not None and one.p != 0.5]
    if not (n := len(leaning)):
        return Confidence()
    stated = fsum([max(p, 1 - p) for p, _ in leaning]) / n
    hits = sum([(p > 0.5) == y for p, y in leaning])
    low, high = wilson(hits, n)
    reading: Reading = "unclear"
    if n >= FEWEST and hits < n and stated > high:
        reading = "overconfident"
    elif n >= FEWEST and hits > 0 and stated < low:
        reading = "underconfident"
    return Confidence(
        n, reading, stated, hits / n, low, high, fsum([p - y for p, y in leaning]) / n
    )
