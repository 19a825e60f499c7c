"""The figures of `report.pnl`, and the plain way to them: a scan of every position."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from decimal import Decimal
from typing import Any

from trade_trace.core.money import ZERO, to_number
from trade_trace.core.times import LATEST, Instant, to_datetime
from trade_trace.journal.entries import lots, positions
from trade_trace.journal.entries.positions import Position
from trade_trace.reports.common.figures import tidy
from trade_trace.reports.money import equity
from trade_trace.reports.money.equity import EquityStep
from trade_trace.reports.money.priced import PricedTrades
from trade_trace.reports.money.profit import Luck
from trade_trace.reports.money.scope import Scope, share
from trade_trace.scoring import profit
from trade_trace.scoring.edge import THRESHOLD
from trade_trace.scoring.profit import Lot

_FIRST_DAY: dict[str, Callable[[date], date]] = {
    "day": lambda day: day,
    "week": lambda day: day - timedelta(days=day.weekday()),
    "month": lambda day: day.replace(day=1),
}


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


@dataclass(slots=True)
class _Copied:
    lots: list[Lot] = field(default_factory=list)
    realized: Decimal = ZERO


class Scan:
    """The whole and its groups, over a period."""

    def __init__(self, scope: Scope, group_by: str, since: Instant, until: Instant) -> None:
        self._since, self._until = since, until
        self._first_day = _FIRST_DAY.get(group_by)
        self._labels = scope.labels(group_by) if group_by and not self._first_day else {}
        self._groups: dict[str | None, PnlSums] = defaultdict(PnlSums)
        self._copied: dict[str | None, _Copied] = defaultdict(_Copied)
        self._reader = lots.Reader(scope.ctx, scope.rows)
        self._steps: list[EquityStep] = []
        self._lots: list[Lot] = []
        self._joined: list[Position] = []
        self._priced: list[Position] = []
        self.whole = Whole()
        for step in equity.fills(scope.ctx, scope.rows):
            self._add_step(step)
        for position in positions.select(scope.ctx, scope.rows):
            self._add_position(position)
        for bet in bets(self._joined):
            self._add_bet(bet)
        self.whole.path.extend(self._steps)
        self.whole.priced.add(self._priced)
        self.whole.luck.copiers.play(self._lots)

    def groups(self) -> list[tuple[str | None, PnlSums]]:
        if self._first_day:
            return sorted(self._groups.items(), key=lambda pair: pair[0] or "", reverse=True)
        return sorted(
            self._groups.items(), key=lambda pair: (-abs(pair[1].realized), pair[0] or "")
        )

    def item(self, group: tuple[str | None, PnlSums]) -> dict[str, Any]:
        """Each label's test of luck pays for the search among them all."""
        label, tally = group
        item = {"key": label, **tally.figures()}
        if copied := self._copied.get(label):
            bar = THRESHOLD * len(self._copied)
            test = profit.judge(copied.lots, copied.realized, bar)
            item["profit"] = {"verdict": test.verdict, "peak": tidy(test.peak), "threshold": bar}
        return item

    def _add_step(self, step: EquityStep) -> None:
        if self._since <= step.at < self._until:
            self._steps.append(step)
            for tally in self._tallies(step.position, step.at):
                tally.count_step(step)

    def _add_position(self, position: Position) -> None:
        """It counts when it closed or, while it is open, when it was opened."""
        if self._since <= position.opened_at < self._until:  # its end is no fair way to choose it
            self._copy(position)
        if settlement := equity.settlement(position):
            self._add_step(settlement)
        if position.bet:
            self._joined.append(position)
        else:
            self._add_bet([position])
        at = position.closed[0] if position.closed else position.opened_at
        if at >= self._until or (position.closed and at < self._since):
            return
        for tally in () if position.closed else self._tallies(position.seq, at):
            tally.count_open(position)
        self.whole.late += position.late
        if position.is_priced_asset:
            self._priced.append(position)

    def _copy(self, position: Position) -> None:
        found = self._reader.of(position)
        self.whole.luck.count(position, found)
        self._lots += found.lots
        for label in self._labels.get(position.seq, ()):
            self._copied[label].lots += found.lots
            self._copied[label].realized += position.holding.realized

    def _add_bet(self, bet: Sequence[Position]) -> None:
        if self._since <= (at := closed_at(bet)) < self._until:
            for tally in self._tallies(bet[0].seq, at):
                tally.count_closed(bet)

    def _tallies(self, position: int, at: Instant) -> Sequence[PnlSums]:
        whole = self.whole.tally
        if self._first_day:
            return whole, self._groups[self._first_day(to_datetime(at).date()).isoformat()]
        if position in self._labels:
            return whole, *(self._groups[label] for label in self._labels[position])
        return (whole,)
