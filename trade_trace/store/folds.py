"""Working out running totals: from the newest checkpoint that still holds, in steps through time.

A report says what its totals are and which records a step reads. Those are the ones that the totals
left open and the ones that are new, and together they are the step's *group*.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Generic, Protocol, TypeVar

from trade_trace.core.times import Instant
from trade_trace.store.checkpoints import Checkpoint, Ladder
from trade_trace.store.context import ReadContext

# Records are read this many at a time, and a checkpoint is made for no fewer than the second.
AT_ONCE = 5000
WORTH_KEEPING = 100

Group = TypeVar("Group")


class Totals(Protocol[Group]):
    until: Instant
    settled: int  # how many records they hold for good

    @property
    def left_open(self) -> int:
        """How many the next step must read again."""

    def fits(self, group: Group) -> bool:
        """Whether the group's past is what these totals left open, and nothing else."""

    def advance(self, group: Group, until: Instant) -> Group:
        """Returns the part of the group that is still open."""

    def to_text(self) -> str: ...


Kept = TypeVar("Kept", bound=Totals)  # type: ignore[type-arg]


class Fold(ABC, Generic[Kept, Group]):
    """`settles` is the latest time that a checkpoint may be made for."""

    def __init__(self, ctx: ReadContext, name: str, settles: Instant) -> None:
        self._ctx, self._settles = ctx, settles
        self._ladder = Ladder(ctx, name)
        self._base: Checkpoint | None = None

    def from_totals(self) -> tuple[Kept, Group]:
        """Totals, and all that they do not hold yet."""
        for totals in self._starts():
            if self._in_parts(totals) and (group := self._fitting(totals, self._ctx.now)):
                if totals.until < self._settles and self._is_worth_keeping(totals, group):
                    group = self._advance(totals, group, self._settles)
                self._keep()
                return totals, group
        raise AssertionError("Empty totals fit any journal.")

    def afresh(self) -> tuple[Kept, Group]:
        """The same, with no checkpoint read or kept."""
        totals = self._empty()
        self._in_parts(totals)
        return totals, self._group(totals, self._ctx.now)

    def catch_up(self, most: int) -> Kept | None:
        """Unless that would take too long, or gain too little for the open records reread."""
        for totals in self._starts():
            enough = max(WORTH_KEEPING, totals.left_open)
            if self._time_of(totals, max(most, 2 * enough)) is not None:
                break
            if self._time_of(totals, enough) is None:
                return totals
            if self._in_parts(totals) and self._step(totals, self._settles):
                self._keep()
                return totals
        return None

    @abstractmethod
    def _empty(self) -> Kept: ...

    @abstractmethod
    def _from_text(self, state: str) -> Kept: ...

    @abstractmethod
    def _is_spoiled(self, checkpoint: Checkpoint, totals: Kept) -> bool:
        """Whether a later write touched a record that they hold for good, or should hold."""

    @abstractmethod
    def _time_of(self, totals: Kept, place: int) -> Instant | None:
        """When the record so many places on was made, if that is no later than `settles`."""

    @abstractmethod
    def _group(self, totals: Kept, until: Instant) -> Group: ...

    @abstractmethod
    def _is_worth_keeping(self, totals: Kept, group: Group) -> bool: ...

    def _keep(self) -> None:
        self._ladder.keep(self._base)

    def _starts(self) -> Iterator[Kept]:
        for checkpoint in self._ladder.newest_first():
            try:
                totals = self._from_text(checkpoint.state)
            except (ArithmeticError, TypeError, ValueError):
                continue
            if not self._is_spoiled(checkpoint, totals):
                self._base = checkpoint
                yield totals
        self._base = None
        yield self._empty()

    def _in_parts(self, totals: Kept) -> bool:
        while True:
            until = self._time_of(totals, max(AT_ONCE, totals.left_open))
            if until is None or not self._step(totals, until):
                return until is None

    def _step(self, totals: Kept, until: Instant) -> bool:
        if (group := self._fitting(totals, until)) and totals.until < until:
            self._advance(totals, group, until)
        return group is not None

    def _fitting(self, totals: Kept, until: Instant) -> Group | None:
        """None if the journal's past is no longer what these totals hold."""
        self._ctx.session.pulse()
        group = self._group(totals, until)
        return group if totals.fits(group) else None

    def _advance(self, totals: Kept, group: Group, until: Instant) -> Group:
        rest: Group = totals.advance(group, until)
        self._ladder.add(until, totals.settled + totals.left_open, totals.to_text())
        return rest
