"""The guard: gamblers who must wait to be paid, so that no money is staked twice.

The plain tests stake the same money on every open event, and so take one lucky cause for many
separate wins. Here a bet's worst case leaves a gambler's cash when it is placed, and returns only
with its outcome. If no bet has a positive expected gain, cash plus the expected payouts is a
nonnegative supermartingale. The mean cash then ever passes 20 with chance at most 1 in 20, however
the open bets depend on each other.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from trade_trace.core.times import Instant
from trade_trace.scoring.edge import MAX_LOSS, THRESHOLD


class Bet(NamedTuple):
    """Amounts are for each unit staked. A bet that has gained `x` pays out `x - worst`."""

    placed_at: Instant
    worst: float  # at most 0
    payouts: Sequence[tuple[Instant, float]] = ()


@dataclass(frozen=True, slots=True)
class Guard:
    peak: float = 1.0
    passed_at: Instant | None = None

    @property
    def passed(self) -> bool:
        return self.passed_at is not None


def size(stake: float, worst: float) -> float:
    """The share of its cash that a gambler stakes: less than it would like, if that risks ruin."""
    return stake if stake * -worst <= MAX_LOSS else MAX_LOSS / -worst


def run_guard(bets: Iterable[Bet], stakes: Sequence[float], bar: float = THRESHOLD) -> Guard:
    """Play the bets until the gamblers' mean cash passes the bar. Those that share a time are
    placed in the order given, and before any payout of that time."""
    steps: list[tuple[Instant, bool, int, float]] = []
    for number, (placed_at, worst, payouts) in enumerate(bets):
        steps.append((placed_at, False, number, worst))
        steps += [(max(at, placed_at), True, number, amount) for at, amount in payouts if amount]
    steps.sort()

    cash, staked, peak = [1.0] * len(stakes), {}, 1.0
    for place, (at, is_payout, number, amount) in enumerate(steps, start=1):
        if not is_payout:
            staked[number] = [
                c * size(stake, amount) for c, stake in zip(cash, stakes, strict=True)
            ]
        cash = [c + share * amount for c, share in zip(cash, staked[number], strict=True)]
        if is_payout and (place == len(steps) or steps[place][0] != at):
            peak = max(peak, sum(cash) / len(cash))
            if peak > bar:
                return Guard(peak, at)
    return Guard(peak)
