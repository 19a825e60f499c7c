"""Did combining beat a single member?"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum

from trade_trace.core.times import Instant
from trade_trace.scoring import yes_no
from trade_trace.scoring.calibration import mean
from trade_trace.scoring.forecasts import Gain
from trade_trace.scoring.rivals.contest import Contest
from trade_trace.scoring.verdict import Judgement
from trade_trace.scoring.yes_no import YesNo

# A forecast, beside the probabilities of some of its members.
Combined = tuple[YesNo, Sequence[float]]


@dataclass(frozen=True, slots=True)
class AgainstMember:
    resolved: int
    brier: float | None
    member_brier: float | None
    judgement: Judgement


def against_member(combined: Sequence[Combined], as_of: Instant) -> AgainstMember:
    """Against one of the given members, drawn at random each time. None is late or void."""
    resolved = [one for one, _ in combined if one.y is not None]
    errors = [_error(members, one.y) for one, members in combined if one.y is not None]
    contest = Contest.of([(one, _gain(one, members)) for one, members in combined], as_of)
    return AgainstMember(len(resolved), yes_no.brier(resolved), mean(errors), contest.judgement)


def _error(probabilities: Sequence[float], y: int) -> float:
    return fsum([(p - y) ** 2 for p in probabilities]) / len(probabilities)


def _gain(forecast: YesNo, members: Sequence[float]) -> Gain:
    gains = [_error(members, y) - (forecast.p - y) ** 2 for y in (0, 1)]
    gain = None if forecast.y is None else gains[forecast.y]
    return gain, min(0.0, *gains), max(0.0, *gains), 0.0
