"""A book: one strategy with its state, position and orders.

A desk has its own book, a shadow book for each watched strategy, and a stay book that shows what
the last switch gave up. All trade by the same rules; they differ in what is written down.
"""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from trade_trace.control.engine.codec import Moment
from trade_trace.control.engine.settings import RISK_MULTIPLIER, RiskMode, StrategyId
from trade_trace.control.engine.strategies.base import State
from trade_trace.core.money import ZERO, to_decimal
from trade_trace.scoring.fills import Fill


@dataclass(frozen=True, slots=True)
class Stance:
    """All that a control decision can change."""

    strategy_id: StrategyId
    risk_mode: RiskMode = "normal"
    paused: bool = False
    disabled: tuple[StrategyId, ...] | None = None
    modes: dict[str, str] | None = None  # those that differ from the desk's first


@dataclass(frozen=True, slots=True)
class Grounds:
    """Why an order arose, frozen then and copied into every entry that follows from it."""

    strategy_id: StrategyId
    reasoning: str
    evidence: dict[str, Any]
    scores: dict[str, float | None]


@dataclass(frozen=True, slots=True)
class HumanVerdict:
    verdict: str
    reason: str
    actor: str


@dataclass(slots=True)
class PaperOrder:
    """A market order that brings the position to `target`, a signed share of full size."""

    target: float
    trigger: str
    at: Moment
    grounds: Grounds | None = None  # None where nothing will be written
    entry_id: str | None = None  # the latest entry of its chain
    verdict: HumanVerdict | None = None


@dataclass(slots=True)
class ShadowLot:
    """What one shadow order bought and has made, until it is closed and gets its outcome."""

    opened_at: Moment
    entry_id: str | None = None
    qty: Decimal = ZERO
    cash: Decimal = ZERO
    fills: list[Fill] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Failure:
    at: Moment
    message: str


@dataclass(slots=True)
class Book:
    stance: Stance
    state: State = field(default_factory=State)
    explanation: str | None = None
    qty: Decimal = ZERO
    cash: Decimal = ZERO
    size: Decimal | None = None  # units in a full position, fixed when it is ordered from flat
    proposal: PaperOrder | None = None  # an opening order that waits for a human
    opening: PaperOrder | None = None
    closing: PaperOrder | None = None
    lots: list[ShadowLot] = field(default_factory=list)
    last_fill_id: str | None = None

    def equity(self, price: Decimal | None) -> Decimal:
        return self.cash + self.qty * (price or ZERO)

    def gap_to(self, target: float, size: Decimal) -> Decimal:
        """The signed quantity that would bring the position to `target`.

        `size` serves a book that has fixed none.
        """
        full = (self.size or size) * RISK_MULTIPLIER[self.stance.risk_mode]
        return to_decimal(target) * full - self.qty

    def take(self, fill: Fill) -> None:
        self.qty += fill.qty
        self.cash += proceeds(fill)


def proceeds(fill: Fill) -> Decimal:
    return -fill.qty * fill.price - fill.fee
