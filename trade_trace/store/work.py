"""A call while it runs: it shows its progress, and stops when its caller cancels it."""

from __future__ import annotations

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from datetime import datetime
from typing import TYPE_CHECKING, TypeVar

from trade_trace.core.times import Instant, from_datetime

if TYPE_CHECKING:
    from trade_trace_contracts.models import Meta

Clock = Callable[[], datetime]
# `with progress("Importing", total) as advance: advance(1)`. The total may be unknown.
Progress = Callable[[str, int | None], AbstractContextManager[Callable[[int], None]]]

Item = TypeVar("Item")

MAX_WARNINGS = 10
PROGRESS_STEP = 1000
# Of SQLite's virtual machine: a few milliseconds.
_INSTRUCTIONS_PER_PULSE = 100_000


class Cancelled(BaseException):
    """Not an Exception, so that nothing takes it for a failure and carries on."""


@contextmanager
def no_progress(label: str, total: int | None) -> Iterator[Callable[[int], None]]:
    yield lambda done: None


def never() -> bool:
    return False


class Work:
    def __init__(
        self, clock: Clock, shown: Progress, meta: Meta, is_cancelled: Callable[[], bool]
    ) -> None:
        self.clock = clock
        self.meta = meta
        self._shown = shown
        self._is_cancelled = is_cancelled
        # Set while this call holds the write lock, to tell those who wait.
        self.on_pulse: Callable[[], None] | None = None

    def now(self) -> Instant:
        return from_datetime(self.clock())

    def warn(self, message: str) -> None:
        warnings = self.meta.setdefault("warnings", [])
        if message not in warnings and len(warnings) < MAX_WARNINGS:
            warnings.append(message)

    def pulse(self) -> None:
        """A sign of life, and a place to stop. Progress, events and long queries each give one."""
        if self._is_cancelled():
            raise Cancelled
        if self.on_pulse:
            self.on_pulse()

    @contextmanager
    def progress(self, label: str, total: int | None) -> Iterator[Callable[[int], None]]:
        def advance(done: int) -> None:
            show(done)
            self.pulse()

        self.pulse()
        with self._shown(label, total) as show:
            yield advance

    def tracked(self, label: str, items: Iterable[Item], total: int | None) -> Iterator[Item]:
        """The items, with a progress bar while they are consumed."""
        with self.progress(label, total) as advance:
            for count, item in enumerate(items, 1):
                yield item
                if count % PROGRESS_STEP == 0:
                    advance(PROGRESS_STEP)

    @contextmanager
    def watching(self, db: sqlite3.Connection) -> Iterator[None]:
        """Pulses while SQLite works on this connection."""
        db.set_progress_handler(self.pulse, _INSTRUCTIONS_PER_PULSE)  # type: ignore[arg-type, unused-ignore]
        try:
            yield
        except sqlite3.OperationalError as error:
            # SQLite swallows what its handler raises, and that may have been Ctrl-C.
            if getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_INTERRUPT:
                raise (Cancelled if self._is_cancelled() else KeyboardInterrupt) from None
            raise
        finally:
            db.set_progress_handler(None, 0)
        self.pulse()
