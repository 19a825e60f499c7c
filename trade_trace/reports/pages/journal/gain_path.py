"""The verdict's own test, taken at even steps through the events in the order they fell due."""

from collections.abc import Iterable
from typing import NamedTuple

from trade_trace.core.times import Instant
from trade_trace.scoring.timeline import END, Timeline
from trade_trace.scoring.units import Unit
from trade_trace.scoring.verdict import Gains, Weighing

POINTS = 200


class GainSoFar(NamedTuple):
    """The total gain over the first so many events, and its interval."""

    events: int
    total: float
    low: float
    high: float


class GainPath:
    def __init__(self, events: int) -> None:
        self._stops = {events * step // POINTS for step in range(POINTS + 1)}
        self._points = [GainSoFar(0, 0.0, 0.0, 0.0)] if events else []
        self._ahead = Timeline[tuple[Instant, Instant, int, Unit]]()
        self._weighed = Weighing()
        self._unweighed: list[Unit] = []

    def add(self, due: Iterable[Unit], begins: Instant) -> None:
        self._walk_to(begins)
        self._ahead.add((unit.due, unit.opener.at, unit.opener.seq, unit) for unit in due)

    def finish(self) -> list[GainSoFar]:
        self._walk_to(END)
        return self._points

    def _walk_to(self, time: Instant) -> None:
        for *_, unit in self._ahead.take_before(time):
            self._unweighed.append(unit)
            if (n := self._weighed.n + len(self._unweighed)) in self._stops:
                self._weighed.add(Gains.of_units(self._unweighed).terms())
                self._unweighed.clear()
                so_far = self._weighed.judgement()
                low, high = n * (so_far.low() or 0.0), n * (so_far.high() or 0.0)
                self._points.append(GainSoFar(n, so_far.total_gain, low, high))
