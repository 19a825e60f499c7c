"""`trade_trace.Journal`: every tool from Python."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, Self

from trade_trace.core.envelopes import unwrap
from trade_trace.pipeline import Pipeline
from trade_trace.store.work import Clock
from trade_trace_contracts.client import Client

if TYPE_CHECKING:
    from trade_trace_contracts.models import Envelope


class Journal(Client):
    """A journal in `home`: by default `$TRADE_TRACE_HOME`, else `~/.trade-trace`.

    `call` returns the envelope. The typed methods, such as `journal.forecast.add(...)`, return its
    data or raise `TradeTraceError`. `clock` returns an aware datetime, for tests and simulations.
    Threads may share one Journal; their calls take turns.
    """

    def __init__(
        self,
        home: str | os.PathLike[str] | None = None,
        actor_id: str = "agent:python",
        clock: Clock | None = None,
    ) -> None:
        self._pipeline = Pipeline(home, clock=clock)
        self.home = self._pipeline.database.home
        self.actor_id = actor_id

    def call(self, name: str, args: Mapping[str, Any] | str | None = None) -> Envelope:
        """`args` may also be JSON text, as some model providers deliver it."""
        return self._pipeline.call(name, args, self.actor_id)

    def close(self) -> None:
        self._pipeline.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def _data(self, tool: str, arguments: Mapping[str, Any]) -> Any:
        return unwrap(self.call(tool, arguments))
