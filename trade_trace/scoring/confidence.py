"""Was the side that the agent favoured right as often as it said?"""

from dataclasses import dataclass
from math import fsum
from typing import Literal

from trade_trace.scoring.calibration import wilson
from trade_trace.scoring.yes_no import Pairs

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


def confidence(scored: Pairs) -> Confidence:
    """A forecast of exactly 0.5 favours no side, and is left out."""
    if not (n := sum(p != 0.5 for p, _ in scored)):
        return Confidence()
    stated = fsum(p if p > 0.5 else 1 - p for p, _ in scored if p != 0.5) / n
    hits = sum((p > 0.5) == y for p, y in scored if p != 0.5)
    low, high = wilson(hits, n)
    reading: Reading = "unclear"
    if n >= FEWEST and hits < n and stated > high:
        reading = "overconfident"
    elif n >= FEWEST and hits > 0 and stated < low:
        reading = "underconfident"
    yes_bias = fsum(p - y for p, y in scored if p != 0.5) / n
    return Confidence(n, reading, stated, hits / n, low, high, yes_bias)
