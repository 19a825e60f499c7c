"""`report.pnl`."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from decimal import Decimal
from typing import TYPE_CHECKING, Any

from trade_trace.core.money import ZERO, to_number
from trade_trace.core.times import EARLIEST, LATEST, Instant, parse_time, to_datetime
from trade_trace.journal.entries import decisions, positions
from trade_trace.journal.entries.positions import Position
from trade_trace.reports.common.figures import plural
from trade_trace.reports.money import equity, profit
from trade_trace.reports.money.equity import Step
from trade_trace.reports.money.priced import PricedTrades
from trade_trace.reports.money.scope import Scope, share
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import ReportPnlInput, ReportPnlOutput

_FIRST_DAY: dict[str, Callable[[date], date]] = {
    "day": lambda day: day,
    "week": lambda day: day - timedelta(days=day.weekday()),
    "month": lambda day: day.replace(day=1),
}


@dataclass(slots=True)
class _Tally:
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


class _Books:
    """The whole and its groups, over a period."""

    def __init__(self, scope: Scope, group_by: str, since: Instant, until: Instant) -> None:
        self._since, self._until = since, until
        self._first_day = _FIRST_DAY.get(group_by)
        self._labels = scope.labels(group_by) if group_by and not self._first_day else {}
        self._groups: dict[str | None, _Tally] = defaultdict(_Tally)
        self._joined: dict[tuple[int, str | None], list[Position]] = defaultdict(list)
        self.whole = _Tally()
        self.path = equity.Path()
        self.priced = PricedTrades()
        self.profit = profit.Profit(scope)
        self.late = 0

    def add_step(self, step: Step) -> None:
        if self._since <= step.at < self._until:
            self.path.add(step)
            for tally in self._tallies(step.position, step.at):
                tally.realized += step.gain
                tally.fees += step.fee

    def add_position(self, position: Position) -> None:
        """It counts when it closed or, while it is open, when it was opened."""
        if self._since <= position.opened_at < self._until:  # its end is no fair way to choose it
            self.profit.add(position, self._labels.get(position.seq, ()))
        if settlement := equity.settlement(position):
            self.add_step(settlement)
        if position.bet:
            self._joined[position.bet, position.strategy_id].append(position)
        else:
            self._add_bet([position])
        at = position.closed[0] if position.closed else position.opened_at
        if at >= self._until or (position.closed and at < self._since):
            return
        for tally in () if position.closed else self._tallies(position.seq, at):
            tally.count_open(position)
        self.late += position.late
        if position.is_priced_asset:
            self.priced.add(position)

    def add_joined(self) -> None:
        """After the last position."""
        for bet in self._joined.values():
            self._add_bet(bet)

    def _add_bet(self, bet: Sequence[Position]) -> None:
        """Positions that win or lose as one are one result, when the last of them has closed."""
        at = max(one.closed[0] if one.closed else LATEST for one in bet)
        if self._since <= at < self._until:
            for tally in self._tallies(bet[0].seq, at):
                tally.count_closed(bet)

    def groups(self) -> list[tuple[str | None, _Tally]]:
        if self._first_day:
            return sorted(self._groups.items(), key=lambda pair: pair[0] or "", reverse=True)
        return sorted(
            self._groups.items(), key=lambda pair: (-abs(pair[1].realized), pair[0] or "")
        )

    def _tallies(self, position: int, at: Instant) -> Sequence[_Tally]:
        if self._first_day:
            return self.whole, self._groups[self._first_day(to_datetime(at).date()).isoformat()]
        if position in self._labels:
            return self.whole, *(self._groups[label] for label in self._labels[position])
        return (self.whole,)


def report_pnl(request: ReportPnlInput, ctx: ReadContext) -> ReportPnlOutput:
    missed = Scope(ctx, request, decisions.VISIBLE).count("type = 'MISSED'")
    # The period chooses gains and losses by their own time, not by their position's.
    chosen: dict[str, Any] = dict(request.get("filter", {}))
    since = parse_time(chosen.pop("since")) if "since" in chosen else EARLIEST
    until = parse_time(chosen.pop("until")) if "until" in chosen else LATEST
    scope = Scope(ctx, {**request, "filter": chosen}, positions.OPENED)
    books = _Books(scope, request.get("group_by", ""), since, until)
    for step in equity.fills(scope):
        books.add_step(step)
    for position in positions.select(ctx, scope.rows):
        books.add_position(position)
    books.add_joined()
    filtered = bool(request.get("filter"))
    luck = books.profit.overall(filtered=filtered)
    fields = {
        "profit": luck,
        **books.whole.figures(),
        **books.path.figures(),
        "priced_assets": books.priced.verdict(filtered=filtered),
        "missed": missed,
        "late_positions": books.late,
    }
    reply: ReportPnlOutput = scope.reply(
        _summary(scope, books, filtered=filtered) + profit.sentence(luck, books.whole.realized),
        fields,
        books.groups(),
        lambda pair: {"key": pair[0], **pair[1].figures(), **books.profit.of_slice(pair[0])},
    )
    return reply


def _summary(scope: Scope, books: _Books, *, filtered: bool) -> str:
    whole = books.whole
    if whole == _Tally():
        matching = " that match the filter" if filtered else ""
        other = next((one for one in scope.elsewhere() if not one["replay"]), None)
        cure = f" Try mode {other['mode']} and currency {other['currency']}." if other else ""
        return f"There are no {scope.mode} trades in {scope.currency}{matching}.{cure}"
    closed = plural(whole.closed, "closed position")
    late = f" {books.late:,} opened when the outcome was already known." if books.late else ""
    return (
        f"Realized {scope.money(whole.realized)} after fees on {scope.mode} trades, with "
        f"{whole.wins:,} of {closed} won and {whole.open:,} still open.{late}"
    )
