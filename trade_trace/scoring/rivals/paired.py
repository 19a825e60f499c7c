"""The textbook interval for a gain, for one look at a study whose size was planned in advance."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from math import fsum

from trade_trace.scoring.returns import mean_and_error

FEWEST_EVENTS = 10


@dataclass(frozen=True, slots=True)
class Paired:
    events: int
    mean_gain: float | None
    low: float | None
    high: float | None


def paired(gains_by_event: Iterable[Sequence[float]]) -> Paired:
    """A 95% interval. It is no verdict: looking after every event, it misleads in 41% of runs."""
    gains = sorted(fsum(event) / len(event) for event in gains_by_event)
    mean, error = mean_and_error(gains)
    if mean is None or error is None or len(gains) < FEWEST_EVENTS:
        return Paired(len(gains), mean, None, None)
    freedom = len(gains) - 1
    reach = (1.96 + 2.372 / freedom + 2.823 / freedom**2) * error  # Student's t, as a series
    return Paired(len(gains), mean, mean - reach, mean + reach)
