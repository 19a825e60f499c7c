"""The MCP server on a clock that the soak can move, noting how long it holds the lock."""

import json
import sys
from contextlib import contextmanager
from datetime import UTC, datetime, timedelta
from pathlib import Path
from threading import local
from time import perf_counter
from unittest.mock import patch

from trade_trace.pipeline import Pipeline
from trade_trace.store import lock
from trade_trace.transports import mcp

JUMPED, TIMES = "clock-has-jumped", "times.jsonl"

_call, _held = local(), lock.held


@contextmanager
def _timed_lock(*arguments, **options):
    asked = perf_counter()
    with _held(*arguments, **options):
        taken = perf_counter()
        yield
    _call.waited += taken - asked
    _call.locked += perf_counter() - taken


def main(folder):
    def clock():
        return datetime.now(UTC) + timedelta(days=3650 * (folder / JUMPED).exists())

    def timed_call(pipeline, tool, *rest, call=Pipeline.call):
        _call.waited = _call.locked = 0.0
        began = perf_counter()
        envelope = call(pipeline, tool, *rest)
        worked = perf_counter() - began - _call.waited
        with open(folder / TIMES, "a", encoding="utf-8") as file:
            file.write(json.dumps([tool, worked, _call.locked, _call.waited]) + "\n")
        return envelope

    with (
        patch.object(lock, "held", _timed_lock),
        patch.object(Pipeline, "call", timed_call),
        patch.object(mcp, "Pipeline", lambda access: Pipeline(access=access, clock=clock)),
    ):
        return mcp.main()


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])))
