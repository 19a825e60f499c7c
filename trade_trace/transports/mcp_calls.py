"""Runs a server's calls on threads, so that it can answer whatever they are doing.

Calls that change anything run one at a time, in the order in which they came. Reads run beside
them and beside each other, each on a connection of its own.
"""

from __future__ import annotations

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from trade_trace.core.access import tool_named
from trade_trace.pipeline import Pipeline
from trade_trace.store.work import Cancelled

if TYPE_CHECKING:
    from trade_trace_contracts.models import Envelope

Report = Callable[[float, float | None, str], Awaitable[None]]

MAX_READS = 32
REPORT_SECONDS = 0.25
# A read waits this long for a write that came before it, and so sees it. It waits less for one
# that uses a file or the network, or has shown itself to be long work.
_ORDINARY_SECONDS = 1.0
_LONG_WORK_SECONDS = 0.2


class RunningCall:
    """What the event loop and the call's thread tell each other."""

    def __init__(self, name: str, arguments: Any) -> None:
        self.name, self.arguments = name, arguments
        tool = tool_named(name)
        self.is_read = tool is None or tool.effect == "read"
        self._is_long = tool is not None and tool.staged
        self.started: float | None = None
        self.cancelled = False
        # MCP wants a count that only rises, so it runs on through all the stages.
        self._done = self._reported = 0
        self._stage: tuple[str, int | None] | None = None

    @contextmanager
    def progress(self, label: str, total: int | None) -> Iterator[Callable[[int], None]]:
        outer, self._is_long = self._stage, True
        self._stage = label, None if total is None else self._done + total
        try:
            yield self._advance
        finally:
            self._stage = outer

    def _advance(self, done: int) -> None:
        self._done += done

    def report(self) -> tuple[int, int | None, str]:
        """Each report counts for a step itself, so work that counts nothing still shows life."""
        self._reported += 1
        idle = f"Running {self.name}" if self.started else "Waiting for this server's earlier calls"
        (label, end), done = self._stage or (idle, None), self._done
        total = None if end is None else max(end, done) + self._reported
        return done + self._reported, total, label

    def is_slow(self) -> bool:
        limit = _LONG_WORK_SECONDS if self._is_long else _ORDINARY_SECONDS
        return self.started is not None and time.monotonic() - self.started > limit


class Calls:
    def __init__(self, pipeline: Pipeline, actor: str) -> None:
        self._pipeline, self._actor = pipeline, actor
        self._writer, self._readers = ThreadPoolExecutor(1), ThreadPoolExecutor(MAX_READS)
        self._idle: deque[Pipeline] = deque()
        self._writes: dict[RunningCall, asyncio.Future[Envelope | None]] = {}

    def close(self) -> None:
        for threads in (self._writer, self._readers):
            threads.shutdown(cancel_futures=True)
        for pipeline in self._idle:
            pipeline.close()

    async def answer(self, name: str, arguments: Any, report: Report) -> Envelope:
        """Cancelling this stops the call at its next pulse."""
        call, loop = RunningCall(name, arguments), asyncio.get_running_loop()
        try:
            if call.is_read:
                await self._after_quick_writes()
                result = loop.run_in_executor(self._readers, self._run, call)
            else:
                result = self._writes[call] = loop.run_in_executor(self._writer, self._run, call)
                result.add_done_callback(lambda _: self._writes.pop(call))
            while not (await asyncio.wait([result], timeout=REPORT_SECONDS))[0]:
                await report(*call.report())
        finally:
            call.cancelled = True
        envelope = result.result()
        assert envelope is not None
        return envelope

    async def _after_quick_writes(self) -> None:
        for write, result in list(self._writes.items()):
            while not result.done():
                if write.is_slow():
                    return
                await asyncio.wait([result], timeout=_LONG_WORK_SECONDS / 4)

    def _run(self, call: RunningCall) -> Envelope | None:
        call.started = time.monotonic()
        try:
            pipeline = self._idle.pop()  # the last one used has the warmest cache
        except IndexError:
            pipeline = self._pipeline.another()
        pipeline.progress, pipeline.is_cancelled = call.progress, lambda: call.cancelled
        try:
            return pipeline.call(call.name, call.arguments, self._actor)
        except Cancelled:
            return None
        finally:
            self._idle.append(pipeline)
