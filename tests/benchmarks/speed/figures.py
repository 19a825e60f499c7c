"""Taking two measurements in turns, and showing one beside the other."""

from contextlib import contextmanager
from statistics import median
from time import perf_counter, process_time
from typing import NamedTuple
from unittest.mock import patch

from trade_trace.store import lock

HEADER = (
    "| Work | Forecasts | Measured | Against | Ratio | At most | |\n|---|---|---|---|---|---|---|"
)
FEW_ROUNDS, MOST_ROUNDS = 3, 300


class Figure(NamedTuple):
    work: str
    size: int
    value: float
    floor: float
    limit: float
    unit: str = "ms"

    @property
    def holds(self):
        return self.value <= self.limit * self.floor

    def __str__(self):
        scale = {"ms": 1e3, "KB": 1e-3, "MB": 1e-6}[self.unit]
        amounts = (f"{amount * scale:,.2f} {self.unit}" for amount in (self.value, self.floor))
        ratio, verdict = self.value / self.floor, "holds" if self.holds else "MISS"
        cells = (self.work, f"{self.size:,}", *amounts, f"{ratio:.2f}", f"{self.limit:g}", verdict)
        return f"| {' | '.join(cells)} |"


def in_turns(sides, seconds):
    """Each side's median. A side is a function that does its work once and says what that took.

    They take turns until the time is up, so that a machine's moods reach all of them alike. Slow
    work gets more time, because a median of one or two is mostly mood.
    """
    taken, start = [[] for _ in sides], perf_counter()
    turns = list(zip(sides, taken, strict=True))
    for done in range(1, MOST_ROUNDS + 1):
        for side, times in turns:
            times.append(side())
        turns.reverse()
        if perf_counter() - start > seconds * (FEW_ROUNDS if done < FEW_ROUNDS else 1):
            break
    return [median(times) for times in taken]


def elapsed(work, *arguments, clock=perf_counter):
    start = clock()
    work(*arguments)
    return clock() - start


def cpu(work, *arguments):
    return elapsed(work, *arguments, clock=process_time)


@contextmanager
def times_under_the_lock():
    """The CPU time of each spell for which this process holds the write lock."""
    spells, held = [], lock.held

    @contextmanager
    def timed(*arguments, **options):
        with held(*arguments, **options):
            began = process_time()
            yield
        spells.append(process_time() - began)

    with patch.object(lock, "held", timed):
        yield spells
