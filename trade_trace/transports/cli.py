"""`tt`: one tool call, and one JSON envelope on stdout."""

from __future__ import annotations

import atexit
import errno
import gc
import io
import os
import sys
from collections.abc import Iterator
from contextlib import closing
from typing import TYPE_CHECKING, Any

import orjson

from trade_trace.core.envelopes import failure, new_meta
from trade_trace.core.errors import TradeTraceError
from trade_trace.core.version import VERSION
from trade_trace.pipeline import Pipeline
from trade_trace.store.work import Clock, no_progress
from trade_trace.transports import command_line
from trade_trace.transports.terminal import plain_json

if TYPE_CHECKING:
    from trade_trace_contracts.models import Envelope

EXIT_CODES = {"VALIDATION_ERROR": 2, "INVARIANT_VIOLATION": 3}


def main(argv: list[str] | None = None, clock: Clock | None = None) -> int:
    if argv is None:
        argv = sys.argv[1:]
        atexit.register(gc.freeze)  # or Python would search all that it loaded for cycles
    words, flags = command_line.split(argv)
    try:
        if "--version" in flags and not words:
            _print(f"trade-trace {VERSION}\n".encode())
            return 0
        if "--help" in flags or "-h" in flags or words == ["help"]:
            from trade_trace.transports.help import help_text

            _print(help_text(words).encode())
            return 0
        envelope = _call(words, flags, clock)
        _show(envelope, human="--human" in flags)
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would fail again on flushing at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    return 0 if envelope["ok"] else EXIT_CODES.get(envelope["error"]["code"], 1)


def _call(words: list[str], flags: list[str], clock: Clock | None) -> Envelope:
    try:
        command = command_line.parse(words, flags)
    except TradeTraceError as error:
        tool = command_line.tool_named(words)
        return failure(error, new_meta(tool.name if tool else "", command_line.DEFAULT_ACTOR))
    progress = _terminal_progress if sys.stderr.isatty() else no_progress
    with closing(Pipeline(command.home, clock=clock, progress=progress)) as pipeline:
        return pipeline.call(command.tool.name, command.arguments, command.actor)


def _terminal_progress(label: str, total: int | None) -> Any:
    from trade_trace.transports.progress import progress_bar

    return progress_bar(label, total)


def _show(envelope: Envelope, *, human: bool) -> None:
    if human:
        from trade_trace.transports.human import draw

        if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
            sys.stdout.reconfigure(encoding="utf-8")  # Windows would give a pipe its code page
        _print(f"{draw(envelope)}\n".encode(sys.stdout.encoding, "backslashreplace"))
    else:
        streams = envelope["ok"] and envelope["meta"]["tool"] == "record.list"
        for line in _one_per_record(envelope) if streams else [envelope]:
            _print(plain_json(orjson.dumps(line, option=orjson.OPT_APPEND_NEWLINE)))


def _one_per_record(envelope: Envelope) -> Iterator[Any]:
    """The last envelope has what remains of the page: its count and cursor."""
    rest = dict(envelope["data"])
    meta = envelope["meta"]
    shared = new_meta(meta["tool"], meta["actor_id"]) | {"request_id": meta["request_id"]}
    for record in rest.pop("items"):
        yield {"ok": True, "data": record, "meta": shared}
    yield envelope | {"data": rest}


def _print(content: bytes) -> None:
    try:
        sys.stdout.buffer.write(content)
        sys.stdout.buffer.flush()
    except OSError as error:
        if error.errno == errno.EINVAL:  # how Windows says that a pipe is closed
            raise BrokenPipeError from error
        raise
