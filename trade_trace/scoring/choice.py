"""A forecast of a question with several options, of which exactly one wins."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import fsum, log

from trade_trace.scoring.calibration import CLIP, Calibration, baseline_score
from trade_trace.scoring.forecasts import Forecast, Gain
from trade_trace.scoring.yes_no import present

OTHER = "Other"
# Stands for a winner that nobody listed. No option is named so.
_UNLISTED = ""

Shares = Mapping[str, float]


@dataclass(slots=True)
class Choice(Forecast):
    """`p` and `q` give the same options their shares of 1, and `y` names the winner."""

    kind = "choice"
    p: Shares
    q: Shares | None
    y: str | None = None
    other: str | None = None  # the option that covers the rest, if that is not named Other

    def gain(self) -> Gain:
        p, q = self.p, present(self.q)
        whoever_wins = _half_squares(q.values()) - _half_squares(p.values())
        gains = {option: whoever_wins + p[option] - q[option] for option in p}
        worst, best = min(gains.values()), max(gains.values())
        claimed = _half_squares(p[option] - q[option] for option in p)
        gain = None if self.y is None else gains.get(self.scored_as(self.y), worst)
        return gain, worst, best, claimed

    def outcomes(self) -> list[str]:
        return [*self.p, _UNLISTED]

    def losses(self, outcomes: Sequence[str]) -> list[float]:
        if_unforeseen = 0.5 + _half_squares(self.p.values())
        return [max(0.0, if_unforeseen - self.chance_of(winner)) for winner in outcomes]

    def log_score(self) -> float:
        return -log(max(CLIP, self.chance_of(present(self.y))))

    def even_odds(self) -> Shares:
        return dict.fromkeys(self.p, 1 / len(self.p))

    def was_wrong(self) -> bool:
        return self.chance_of(present(self.y)) < max(self.p.values())

    def baseline_score(self) -> float:
        return baseline_score(self.log_score(), len(self.p))

    def scored_as(self, winner: str) -> str:
        """The option that covers a winner, if the forecast has one."""
        return winner if winner in self.p else self.other or other_of(self.p) or winner

    def chance_of(self, winner: str) -> float:
        """A winner that no option covers was given no chance, so omitting an option cannot pay."""
        return self.p.get(self.scored_as(winner), 0.0)


def other_of(options: Iterable[str]) -> str | None:
    return next((name for name in options if name.casefold() == OTHER.casefold()), None)


def normalised(weights: Shares) -> dict[str, float]:
    total = fsum(weights.values())
    return {option: weight / total for option, weight in weights.items()}


def calibrate(scored: Iterable[Choice]) -> Calibration:
    """Each option as a yes/no forecast of its own. It needs at least one forecast."""
    ps, ys = [], []
    for one in scored:
        winner = one.scored_as(present(one.y))
        for option, p in {winner: 0.0, **one.p}.items():
            ps.append(p)
            ys.append(int(option == winner))
    return Calibration(ps, ys)


def _half_squares(values: Iterable[float]) -> float:
    return fsum([value * value for value in values]) / 2
