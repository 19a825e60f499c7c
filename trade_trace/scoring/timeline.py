"""Going through time with a journal that is read in parts, which overlap in time."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from typing import Any, Generic, TypeVar

from trade_trace.core.times import LATEST, Instant

Row = TypeVar("Row", bound=tuple[Any, ...])

END = LATEST + 1


class Timeline(Generic[Row]):
    """Rows that begin with a time. Each waits here until no part can bring an earlier one."""

    __slots__ = ("_rows",)

    def __init__(self) -> None:
        self._rows: list[Row] = []

    def __iter__(self) -> Iterator[Row]:
        return iter(self._rows)

    def add(self, rows: Iterable[Row]) -> None:
        self._rows += rows
        self._rows.sort()

    def take_before(self, time: Instant) -> list[Row]:
        past = bisect_left(self._rows, (time,))
        taken, self._rows = self._rows[:past], self._rows[past:]
        return taken
