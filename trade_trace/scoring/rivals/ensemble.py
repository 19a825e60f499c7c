"""Did combining beat a single member?"""

from collections.abc import Sequence
from math import fsum

from trade_trace.core.times import Instant
from trade_trace.scoring.forecasts import Gain
from trade_trace.scoring.rivals.contest import Contest
from trade_trace.scoring.sums import Mean
from trade_trace.scoring.yes_no import YesNo

# A forecast, beside the probabilities of some of its members.
Combined = tuple[YesNo, Sequence[float]]


class AgainstMember:
    """Against one of the given members, drawn at random each time."""

    def __init__(self) -> None:
        self.brier, self.member_brier, self.contest = Mean(), Mean(), Contest()

    def add(self, combined: Sequence[Combined], as_of: Instant) -> None:
        """Whole events. None is late or void."""
        resolved = [(one.p, members, one.y) for one, members in combined if one.y is not None]
        self.brier.add([(p - y) ** 2 for p, _, y in resolved])
        self.member_brier.add([_error(members, y) for _, members, y in resolved])
        self.contest.add([(one, _gain(one, members)) for one, members in combined], as_of)


def _error(probabilities: Sequence[float], y: int) -> float:
    return fsum([(p - y) ** 2 for p in probabilities]) / len(probabilities)


def _gain(forecast: YesNo, members: Sequence[float]) -> Gain:
    gains = [_error(members, y) - (forecast.p - y) ** 2 for y in (0, 1)]
    gain = None if forecast.y is None else gains[forecast.y]
    return gain, min(0.0, *gains), max(0.0, *gains), 0.0
