"""The figures of `report.pnl`, worked out in steps through time, so that they can go on later.

The path, the guard's gamblers and the long and short trades are taken up to one time. A position is
*settled* once it, and every one that it wins or loses with, has ended by then. It is then counted
for good, and only the others are looked at again.
"""

from __future__ import annotations

import json
from collections import defaultdict
from dataclasses import dataclass, field, fields, is_dataclass
from decimal import Decimal
from hashlib import sha256
from typing import Any, NamedTuple

from trade_trace.core.times import EARLIEST, LATEST, Instant
from trade_trace.journal.entries import lots, positions
from trade_trace.journal.entries.lots import Lots
from trade_trace.journal.entries.positions import Position
from trade_trace.reports.money import books, equity
from trade_trace.reports.money.books import Whole
from trade_trace.scoring import guard, profit
from trade_trace.store.context import ReadContext
from trade_trace.store.sql import View

_START = EARLIEST - 1


class Story(NamedTuple):
    position: Position
    steps: list[equity.EquityStep]
    lots: Lots
    moves: list[guard.Step]

    @property
    def bet(self) -> int:
        return self.position.bet or self.position.seq

    def has_ended(self, until: Instant) -> bool:
        closed = self.position.closed
        return closed is not None and max(closed[0], *(m[0] for m in self.moves), _START) <= until

    def past(self, until: Instant) -> tuple[Any, ...]:
        """All that a `RunningPnl` has taken from it by that time."""
        position = self.position
        closed = position.closed if position.closed and position.closed[0] <= until else None
        steps, moves = ([s for s in some if s[0] <= until] for some in (self.steps, self.moves))
        return position.seq, bool(position.risk), closed, steps, moves


@dataclass(frozen=True)
class PositionGroup:
    """Positions that win or lose with no others."""

    stories: list[Story]

    @classmethod
    def of(cls, ctx: ReadContext, opened: View) -> PositionGroup:
        steps = defaultdict(list)
        for step in equity.fills(ctx, opened):
            steps[step.position].append(step)
        reader, stories = lots.Reader(ctx, opened), []
        for position in positions.select(ctx, opened):
            if settlement := equity.settlement(position):
                steps[position.seq].append(settlement)
            found = reader.of(position)
            moves = guard.in_order(profit.bets(found.lots, position.seq))
            stories.append(Story(position, steps[position.seq], found, moves))
        return cls(stories)

    def begun(self, until: Instant) -> list[Story]:
        return [one for one in self.stories if one.position.opened_at <= until]

    def seal(self, until: Instant) -> str:
        return sha256(repr([one.past(until) for one in self.begun(until)]).encode()).hexdigest()


@dataclass(slots=True)
class RunningPnl:
    until: Instant = _START
    settled: int = 0
    whole: Whole = field(default_factory=Whole)
    open_positions: list[int] = field(default_factory=list)  # begun by `until`, and not settled
    seal: str = PositionGroup([]).seal(_START)

    @property
    def left_open(self) -> int:
        return len(self.open_positions)

    def fits(self, group: PositionGroup) -> bool:
        return group.seal(self.until) == self.seal

    def advance(self, group: PositionGroup, until: Instant) -> PositionGroup:
        """The group must fit, and hold every position opened by then. Returns those still open."""
        self._play(group.stories, until)
        unended = {one.bet for one in group.stories if not one.has_ended(until)}
        self._count([one for one in group.stories if one.bet not in unended])
        rest = PositionGroup([one for one in group.stories if one.bet in unended])
        self.open_positions = [one.position.seq for one in rest.begun(until)]
        self.until, self.seal = until, rest.seal(until)
        self.whole.luck.copiers.gamblers.forget_all_but(
            number for one in rest.stories for _, _, number, _ in one.moves
        )
        return rest

    def finish(self, group: PositionGroup) -> Whole:
        """The group must fit, and hold every position opened since. These totals are used up."""
        self._play(group.stories, LATEST)
        self._count(group.stories)
        return self.whole

    def _play(self, stories: list[Story], until: Instant) -> None:
        whole, after = self.whole, self.until
        steps = [step for one in stories for step in one.steps if after < step.at <= until]
        for step in steps:
            whole.tally.count_step(step)
        whole.path.extend(steps)
        moves = (move for one in stories for move in one.moves if after < move[0] <= until)
        whole.luck.copiers.gamblers.play(sorted(moves))
        whole.priced.add((one.position for one in stories), after, until)

    def _count(self, stories: list[Story]) -> None:
        whole = self.whole
        self.settled += len(stories)
        for position, _, found, _ in stories:
            whole.luck.count(position, found)
            whole.late += position.late
            if not position.closed:
                whole.tally.count_open(position)
        for bet in books.bets(one.position for one in stories):
            if books.closed_at(bet) < LATEST:
                whole.tally.count_closed(bet)

    def to_text(self) -> str:
        return json.dumps(self, default=_plain, separators=(",", ":"))

    @classmethod
    def from_text(cls, text: str) -> RunningPnl:
        running: RunningPnl = _like(cls(), json.loads(text))
        return running


def _plain(value: Any) -> Any:
    return (
        [getattr(value, one.name) for one in fields(value)] if is_dataclass(value) else str(value)
    )


def _like(blank: Any, stored: Any) -> Any:
    """What JSON has lost of a value's type is taken from a blank one."""
    if is_dataclass(blank):
        pairs = zip(_plain(blank), stored, strict=True)
        return type(blank)(*(_like(*pair) for pair in pairs))  # type: ignore[misc]
    if isinstance(blank, dict):
        return {int(key): value for key, value in dict(stored).items()}
    return Decimal(stored) if isinstance(blank, Decimal) else stored
