"""Was a profit luck? The guard's gamblers copy every trade, overlapping or not.

Each opening fill is a lot, and one bet whatever its size. What a lot can lose is known for a yes/no
share and for a long. Otherwise it is assumed to be twice the declared risk, and the test gives no
answer once a price has shown that to be false.
"""

from collections import deque
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from math import inf
from typing import Literal, NamedTuple

from trade_trace.core.money import ZERO
from trade_trace.core.times import Instant
from trade_trace.scoring.edge import THRESHOLD
from trade_trace.scoring.guard import Bet, Gamblers, in_order
from trade_trace.scoring.pnl import Side, direction

STAKES = (1 / 32, 1 / 16, 1 / 8, 1 / 4, 1 / 2, 1)
SLACK = 1e-9  # for rounding: a loss of exactly the bound does not break it
_LOTS_EACH = 2**32  # a lot's number is its position's seq times this, plus its place


class PositionStep(NamedTuple):
    """What happened to a position. `price` is of its own side, and None for a void."""

    at: Instant
    kind: Literal["open", "close", "mark"]
    price: float | None
    quantity: Decimal = ZERO
    fee: float = 0.0
    risk: float | None = None


@dataclass(slots=True)
class Lot:
    """`price`, `fee` and `bound` are for one unit. With no bound it is no bet."""

    opened_at: Instant
    quantity: Decimal
    left: Decimal
    sign: int
    price: float
    fee: float
    bound: float | None
    assumed: bool
    broken: bool = False
    payouts: list[tuple[Instant, float]] = field(default_factory=list)

    @classmethod
    def of(cls, side: Side, step: PositionStep) -> "Lot":
        units, price = float(step.quantity), step.price or 0.0
        fee = step.fee / units
        known = inf if side == "short" else price + fee
        declared = inf if step.risk is None or side in ("yes", "no") else 2 * step.risk / units
        bound = least if 0 < (least := min(known, declared)) < inf else None
        assumed = bound is not None and declared < known
        return cls(
            step.at, step.quantity, step.quantity, direction(side), price, fee, bound, assumed
        )

    def value_at(self, price: float, fee: float = 0) -> float:
        """What each unit staked is worth there. Below 0, it has lost more than its bound."""
        if self.bound is None:
            return 0
        value = 1 + (self.sign * (price - self.price) - self.fee - fee) / self.bound
        self.broken |= self.assumed and value < -SLACK
        return value


@dataclass(frozen=True, slots=True)
class ProfitTest:
    verdict: Literal["profitable", "undecided"]
    lots: int
    assumed: int
    no_risk: int
    peak: float | None
    passed_at: Instant | None
    bound_broken: bool


def lots_of(side: Side, steps: Iterable[PositionStep]) -> list[Lot]:
    """One position's, from its steps in order. A close takes the oldest lots first."""
    lots: list[Lot] = []
    held: deque[Lot] = deque()
    checked = inf  # the worst mark that every lot now held has been valued at
    for step in steps:
        if step.kind == "open":
            lots.append(Lot.of(side, step))
            held.append(lots[-1])
            checked = inf
        elif step.kind == "close":
            _close(held, step)
        elif step.price is not None and direction(side) * step.price < checked:
            checked = direction(side) * step.price
            for lot in held:
                lot.value_at(step.price)
    return lots


def _close(held: deque[Lot], step: PositionStep) -> None:
    wanted = step.quantity
    while held and wanted > 0:
        lot = held[0]
        taken = min(wanted, lot.left)
        price = lot.price if step.price is None else step.price
        value = lot.value_at(price, step.fee / float(step.quantity))
        lot.payouts.append((step.at, float(taken / lot.quantity) * max(0, value)))
        wanted, lot.left = wanted - taken, lot.left - taken
        if not lot.left:
            held.popleft()


def bets(lots: Iterable[Lot], position: int = 0) -> list[Bet]:
    numbered = enumerate(lots, position * _LOTS_EACH)
    return [Bet(lot.opened_at, -1, lot.payouts, number) for number, lot in numbered if lot.bound]


@dataclass(slots=True)
class Copiers:
    """The gamblers, and the count of the lots that they are given to play."""

    gamblers: Gamblers = field(default_factory=lambda: Gamblers.fresh(STAKES))
    realized: Decimal = ZERO
    lots: int = 0
    assumed: int = 0
    no_risk: int = 0
    broken: bool = False

    def count(self, lots: Iterable[Lot], realized: Decimal) -> None:
        self.realized += realized
        for lot in lots:
            self.lots += bool(lot.bound)
            self.no_risk += not lot.bound
            self.assumed += lot.assumed
            self.broken |= lot.broken

    def result(self) -> ProfitTest:
        counts, guard = (self.lots, self.assumed, self.no_risk), self.gamblers.guard
        if self.broken:
            return ProfitTest("undecided", *counts, None, None, bound_broken=True)
        return ProfitTest(
            "profitable" if guard.passed and self.realized > 0 else "undecided",
            *counts,
            guard.peak,
            guard.passed_at,
            bound_broken=False,
        )


def judge(lots: Sequence[Lot], realized: Decimal, bar: float = THRESHOLD) -> ProfitTest:
    copiers = Copiers()
    copiers.count(lots, realized)
    copiers.gamblers.play(in_order(bets(lots)), bar)
    return copiers.result()
