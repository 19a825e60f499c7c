"""Did YES happen as often as the forecasts said?

Confidence cannot show this: too much of it in YES and too little in NO cancel out.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from typing import Literal

from trade_trace.scoring import yes_no
from trade_trace.scoring.confidence import FEWEST
from trade_trace.scoring.yes_no import YesNo

Lean = Literal["too_high", "too_low", "unclear"]

_Z_95 = 1.96


@dataclass(frozen=True, slots=True)
class Score:
    n: int
    brier: float
    mean_probability: float
    base_rate: float
    bias: float
    reading: Lean

    @classmethod
    def from_sums(
        cls, n: int, said: float, happened: float, errors: float, expected_errors: float
    ) -> "Score | None":
        """The sums are those of `terms`.

        Either sum of errors is the variance of a calibrated agent's total bias. The larger is
        taken, since one is near 0 on a run of lost long shots, and the other on certainties.
        """
        if not n:
            return None
        reading: Lean = "unclear"
        if n >= FEWEST and abs(said - happened) > _Z_95 * sqrt(max(errors, expected_errors)):
            reading = "too_high" if said > happened else "too_low"
        return cls(n, errors / n, said / n, happened / n, (said - happened) / n, reading)


def terms(scored: Sequence[YesNo]) -> list[Sequence[float]]:
    ps, ys = yes_no.beliefs(scored), yes_no.outcomes(scored)
    errors = [(p - y) * (p - y) for p, y in zip(ps, ys, strict=True)]
    return [ps, ys, errors, [p * (1 - p) for p in ps]]
