"""The guard: gamblers who must wait to be paid, so that no money is staked twice.

The plain tests stake the same money on every open event, and so take one lucky cause for many
separate wins. Here a bet's worst case leaves a gambler's cash when it is placed, and returns only
with its outcome. If no bet has a positive expected gain, cash plus the expected payouts is a
nonnegative supermartingale. The mean cash then ever passes 20 with chance at most 1 in 20, however
the open bets depend on each other.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from trade_trace.core.times import LATEST, Instant
from trade_trace.scoring.edge import MAX_LOSS, THRESHOLD
from trade_trace.scoring.timeline import END, Timeline


class Bet(NamedTuple):
    """Amounts are for each unit staked. A bet that has gained `x` pays out `x - worst`."""

    placed_at: Instant
    worst: float  # at most 0
    payouts: Sequence[tuple[Instant, float]] = ()
    number: int | None = None  # orders the bets of one instant; by default as they are given


# When, whether it is a payout, the bet's number, and what it adds to cash for each unit staked.
Step = tuple[Instant, bool, int, float]


@dataclass(frozen=True, slots=True)
class Guard:
    peak: float = 1.0
    passed_at: Instant | None = None

    @property
    def passed(self) -> bool:
        return self.passed_at is not None


@dataclass(slots=True)
class Gamblers:
    """One for each stake. They can stop between two instants, and go on later."""

    stakes: Sequence[float]
    cash: list[float]
    guard: Guard = Guard()
    staked: dict[int, list[float]] = field(default_factory=dict)  # by bet, what each put on it

    @classmethod
    def fresh(cls, stakes: Sequence[float]) -> "Gamblers":
        return cls(stakes, [1.0] * len(stakes))

    def play(self, steps: Sequence[Step], bar: float = THRESHOLD) -> Guard:
        """Until their mean cash passes the bar."""
        if self.guard.passed:
            return self.guard
        stakes, cash, staked, peak = self.stakes, self.cash, self.staked, self.guard.peak
        for place, (at, is_payout, number, amount) in enumerate(steps, start=1):
            if is_payout:
                shares = staked[number]
            else:
                most = MAX_LOSS / -amount if amount else max(stakes)
                pairs = zip(cash, stakes, strict=False)
                shares = staked[number] = [c * (s if s < most else most) for c, s in pairs]
            cash = [c + share * amount for c, share in zip(cash, shares, strict=False)]
            if is_payout and (place == len(steps) or steps[place][0] != at):
                peak = max(peak, sum(cash) / len(cash))
                if peak > bar:
                    self.guard = Guard(peak, at)
                    return self.guard
        self.cash, self.guard = cash, Guard(peak)
        return self.guard

    def forget_all_but(self, open_bets: Iterable[int]) -> None:
        kept = () if self.guard.passed else sorted(self.staked.keys() & open_bets)
        self.staked = {number: self.staked[number] for number in kept}


def in_order(bets: Iterable[Bet], until: Instant = LATEST) -> list[Step]:
    """At one instant, bets are placed before any is paid."""
    steps: list[Step] = []
    for place, (placed_at, worst, payouts, number) in enumerate(bets):
        number = place if number is None else number
        steps.append((placed_at, False, number, worst))
        for at, amount in payouts:
            if amount and at <= until:
                steps.append((max(at, placed_at), True, number, amount))
    return sorted(steps)


class RunningGuard:
    """Gamblers whose bets come in parts, each bet with a number of its own."""

    __slots__ = ("_ahead", "_bar", "_gamblers", "_until")

    def __init__(self, gamblers: Gamblers, bar: float = THRESHOLD, until: Instant = LATEST) -> None:
        self._gamblers, self._bar, self._until = gamblers, bar, until
        self._ahead = Timeline[Step]()

    def add(self, bets: Iterable[Bet], begins: Instant) -> None:
        """Neither these bets nor any still to come were placed before `begins`."""
        if not self._gamblers.play(self._ahead.take_before(begins), self._bar).passed:
            self._gamblers.forget_all_but(number for _, _, number, _ in self._ahead)
            self._ahead.add(in_order(bets, self._until))

    def finish(self) -> Guard:
        return self._gamblers.play(self._ahead.take_before(END), self._bar)


def run_guard(
    bets: Iterable[Bet], stakes: Sequence[float], bar: float = THRESHOLD, until: Instant = LATEST
) -> Guard:
    return Gamblers.fresh(stakes).play(in_order(bets, until), bar)
