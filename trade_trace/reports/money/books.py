"""The figures of `report.pnl`."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

from trade_trace.core.money import ZERO, to_number
from trade_trace.core.times import LATEST, Instant
from trade_trace.journal.entries.positions import Position
from trade_trace.reports.money import equity
from trade_trace.reports.money.equity import EquityStep
from trade_trace.reports.money.priced import PricedTrades
from trade_trace.reports.money.profit import Luck
from trade_trace.reports.money.scope import share


@dataclass(slots=True)
class PnlSums:
    """Running sums, so that no position has to be kept."""

    realized: Decimal = ZERO
    fees: Decimal = ZERO
    unrealized: Decimal = ZERO
    won: Decimal = ZERO
    lost: Decimal = ZERO
    staked: Decimal = ZERO
    open: int = 0
    unmarked: int = 0
    closed: int = 0
    wins: int = 0
    losses: int = 0

    def count_step(self, step: EquityStep) -> None:
        self.realized += step.gain
        self.fees += step.fee

    def count_open(self, position: Position) -> None:
        self.open += 1
        self.unmarked += position.mark is None
        self.unrealized += position.unrealized or ZERO

    def count_closed(self, bet: Sequence[Position]) -> None:
        self.closed += 1
        self.staked += sum(one.staked for one in bet)
        if (net := sum(one.holding.realized for one in bet)) > 0:
            self.wins, self.won = self.wins + 1, self.won + net
        elif net < 0:
            self.losses, self.lost = self.losses + 1, self.lost - net

    def figures(self) -> dict[str, Any]:
        return {
            "realized": to_number(self.realized),
            "unrealized": None if 0 < self.open == self.unmarked else to_number(self.unrealized),
            "fees": to_number(self.fees),
            "open_positions": self.open,
            "unmarked": self.unmarked,
            "closed_positions": self.closed,
            "wins": self.wins,
            "losses": self.losses,
            "win_rate": share(self.wins, self.closed),
            "profit_factor": share(self.won, self.lost),
            "return_on_cost": share(self.won - self.lost, self.staked),
        }


@dataclass(slots=True)
class Whole:
    """Over all the positions. Its size does not grow with their number."""

    tally: PnlSums = field(default_factory=PnlSums)
    path: equity.Path = field(default_factory=equity.Path)
    priced: PricedTrades = field(default_factory=PricedTrades)
    luck: Luck = field(default_factory=Luck)
    late: int = 0

    def figures(self, *, filtered: bool) -> dict[str, Any]:
        return {
            "profit": self.luck.shown(filtered=filtered),
            **self.tally.figures(),
            **self.path.figures(),
            "priced_assets": self.priced.verdict(filtered=filtered),
            "late_positions": self.late,
        }


def bets(held: Iterable[Position]) -> Iterable[list[Position]]:
    """One strategy's positions that win or lose as one are one result."""
    joined = defaultdict(list)
    for position in held:
        joined[position.bet or position.seq, position.strategy_id].append(position)
    return joined.values()


def closed_at(bet: Sequence[Position]) -> Instant:
    return max(one.closed[0] if one.closed else LATEST for one in bet)
