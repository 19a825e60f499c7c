"""The plain way to the figures of `report.pnl`: every position, in the order that they opened."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from datetime import date, timedelta
from operator import attrgetter
from typing import Any

from trade_trace.core.times import EARLIEST, Instant, to_datetime
from trade_trace.journal import filters, records
from trade_trace.journal.entries import lots, positions
from trade_trace.journal.entries.positions import Position
from trade_trace.reports.common.figures import tidy
from trade_trace.reports.money import books, equity
from trade_trace.reports.money.books import PnlSums, Whole
from trade_trace.reports.money.equity import EquityStep
from trade_trace.reports.money.scope import Scope
from trade_trace.scoring import profit
from trade_trace.scoring.edge import THRESHOLD
from trade_trace.scoring.guard import Bet, RunningGuard
from trade_trace.scoring.profit import Copiers
from trade_trace.scoring.timeline import END, Timeline
from trade_trace.store.sql import View

_FIRST_DAY: dict[str, Callable[[date], date]] = {
    "day": lambda day: day,
    "week": lambda day: day - timedelta(days=day.weekday()),
    "month": lambda day: day.replace(day=1),
}

Label = str | None


class Scan:
    """The whole and its groups, over a period."""

    def __init__(self, scope: Scope, group_by: str, since: Instant, until: Instant) -> None:
        self._scope, self._since, self._until = scope, since, until
        self._first_day = _FIRST_DAY.get(group_by)
        self._labelled_by = "" if self._first_day else group_by
        self._labels: dict[int, list[Label]] = {}  # of the positions in hand
        self._groups: dict[Label, PnlSums] = defaultdict(PnlSums)
        self.whole = Whole()
        self._guard = RunningGuard(self.whole.luck.copiers.gamblers)
        self._copiers: dict[Label, Copiers] = defaultdict(Copiers)
        self._guards: dict[Label, RunningGuard] = {}
        self._bar = THRESHOLD * self._count_labels()
        self._steps = Timeline[EquityStep]()
        self._joined: list[Position] = []
        self._priced: list[Position] = []
        self._walked_to = EARLIEST - 1

        every = scope.query("SELECT opened_at, seq FROM {} ORDER BY opened_at")
        while some := every.fetchmany(filters.MARKETS_AT_ONCE):
            self._walk_to(begins := some[0][0])
            self._add_part(_among(seq for _, seq in some), begins)
        self._finish()

    def groups(self) -> list[tuple[Label, PnlSums]]:
        if self._first_day:
            return sorted(self._groups.items(), key=lambda pair: pair[0] or "", reverse=True)
        return sorted(
            self._groups.items(), key=lambda pair: (-abs(pair[1].realized), pair[0] or "")
        )

    def item(self, group: tuple[Label, PnlSums]) -> dict[str, Any]:
        label, tally = group
        item = {"key": label, **tally.figures()}
        if label in self._guards:
            self._guards[label].finish()
            test, bar = self._copiers[label].result(), self._bar
            item["profit"] = {"verdict": test.verdict, "peak": tidy(test.peak), "threshold": bar}
        return item

    def _count_labels(self) -> int:
        """Each label's test of luck pays for the search among them all."""
        period = "opened_at >= :since AND opened_at < :until"
        copied = self._scope.rows.where(period, since=self._since, until=self._until)
        return self._scope.count_labels(self._labelled_by, copied) if self._labelled_by else 0

    def _label(self, opened: View) -> None:
        self._labels = self._scope.labels(self._labelled_by, opened) if self._labelled_by else {}

    def _add_part(self, opened: View, begins: Instant) -> None:
        ctx = self._scope.ctx
        self._label(opened)
        held = list(positions.select(ctx, opened))
        self._add_steps([*equity.fills(ctx, opened), *filter(None, map(equity.settlement, held))])
        # A position's end is no fair way to choose it for the test of luck.
        copied = (one for one in held if self._since <= one.opened_at < self._until)
        self._copy(copied, lots.Reader(ctx, opened), begins)
        for position in held:
            self._add_position(position)

    def _add_steps(self, steps: Iterable[EquityStep]) -> None:
        in_period = [step for step in steps if self._since <= step.at < self._until]
        self._steps.add(in_period)
        for step in in_period:
            for tally in self._tallies(step.position, step.at):
                tally.count_step(step)

    def _copy(self, held: Iterable[Position], reader: lots.Reader, begins: Instant) -> None:
        every: list[Bet] = []
        by_label: dict[Label, list[Bet]] = defaultdict(list)
        for position in held:
            found = reader.of(position)
            self.whole.luck.count(position, found)
            every += (bets := profit.bets(found.lots, position.seq))
            for label in self._labels.get(position.seq, ()):
                self._copiers[label].count(found.lots, position.holding.realized)
                by_label[label] += bets
        self._guard.add(every, begins)
        for label, bets in by_label.items():
            if label not in self._guards:
                self._guards[label] = RunningGuard(self._copiers[label].gamblers, self._bar)
            self._guards[label].add(bets, begins)

    def _add_position(self, position: Position) -> None:
        """It counts when it closed or, while it is open, when it was opened."""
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

    def _add_bet(self, bet: Sequence[Position]) -> None:
        if self._since <= (at := books.closed_at(bet)) < self._until:
            for tally in self._tallies(bet[0].seq, at):
                tally.count_closed(bet)

    def _walk_to(self, time: Instant) -> None:
        """Every position that opened before then has been added."""
        self.whole.path.extend(self._steps.take_before(time))
        self.whole.priced.add(self._priced, self._walked_to, time - 1)
        self._priced = [one for one in self._priced if not one.closed or one.closed[0] >= time]
        self._walked_to = time - 1

    def _finish(self) -> None:
        self._walk_to(END)
        self._guard.finish()
        self._label(_among(one.seq for one in self._joined))
        for bet in books.bets(sorted(self._joined, key=attrgetter("seq"))):
            self._add_bet(bet)

    def _tallies(self, position: int, at: Instant) -> Sequence[PnlSums]:
        whole = self.whole.tally
        if self._first_day:
            return whole, self._groups[self._first_day(to_datetime(at).date()).isoformat()]
        return whole, *[self._groups[label] for label in self._labels.get(position, ())]


def _among(seqs: Iterable[int]) -> View:
    return positions.among(records.ALL, positions.OPENED.where_among("seq", seqs))
