"""Reading the server's input: a message on each line, of bounded length and in UTF-8."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, Any, NamedTuple

from mcp import types
from pydantic_core import from_json

from trade_trace.core.errors import TradeTraceError, invalid
from trade_trace.core.limits import KIB, MAX_REQUEST_BYTES

# Escapes can triple a request that is within the limit.
LONGEST_LINE = 4 * MAX_REQUEST_BYTES
_END = 16 * KIB


class Received(NamedTuple):
    """With a `refusal`, enough of the message was read to answer it, but not its arguments."""

    message: types.JSONRPCMessage
    refusal: TradeTraceError | None = None


class Malformed(NamedTuple):
    reply: types.JSONRPCError


def read(stream: IO[bytes]) -> Iterator[Received | Malformed]:
    """A line that is neither a message nor meant for a request is passed over."""
    while line := stream.readline(LONGEST_LINE):
        refusal = None
        if len(line) == LONGEST_LINE and not line.endswith(b"\n"):
            text = _without_arguments(line, stream)
            problem = "is past the limit of 1 MiB for a request. Send it in parts."
            refusal = invalid("arguments", problem)
        else:
            try:
                text = line.decode()
            except UnicodeDecodeError as error:
                text = line.decode(errors="replace")
                problem = f"is not UTF-8, at byte {error.start + 1} of the request. Send UTF-8."
                refusal = invalid("arguments", problem)
        if parsed := _parse(text, refusal):
            yield parsed


def _parse(text: str, refusal: TradeTraceError | None) -> Received | Malformed | None:
    try:
        # In two steps, because `validate_json` takes twice the memory on a long line.
        message = types.jsonrpc_message_adapter.validate_python(from_json(text), by_name=False)
    except ValueError:
        return _malformed(text)
    if isinstance(message, types.JSONRPCNotification) and "notifications/" not in message.method:
        return _malformed(text)  # a request passes for one if its id is of the wrong type
    return Received(message, refusal)


def _malformed(text: str) -> Malformed | None:
    """Whoever sent a request waits for its answer, so its id is sought even in broken JSON."""
    try:
        sent = json.loads(text)
    except (ValueError, RecursionError):
        sent = _members(("id", "method"), text[:_END].partition('"arguments"')[0], text[-_END:])
    if isinstance(sent, list):  # a batch, which MCP does not have
        sent = {"id": None, "method": None}
    if not (isinstance(sent, dict) and sent.keys() >= {"id", "method"}):
        return None
    given = sent["id"]
    can_echo = type(given) is int or (isinstance(given, str) and given.isprintable())
    problem = (
        "Invalid request: send one JSON-RPC 2.0 object a line, in valid Unicode, not too deep."
    )
    error = types.ErrorData(code=types.INVALID_REQUEST, message=problem)
    return Malformed(types.JSONRPCError(jsonrpc="2.0", id=given if can_echo else None, error=error))


def _without_arguments(start: bytes, stream: IO[bytes]) -> str:
    """Reads to the end of a line that is too long, and keeps only its two ends."""
    end = start[-_END:]
    while not end.endswith(b"\n") and (more := stream.readline(LONGEST_LINE)):
        end = (end + more)[-_END:]
    head = start[:_END].decode(errors="replace").partition('"arguments"')[0]
    tail = end.decode(errors="replace")
    params = _members(("name", "_meta"), head, tail)
    return json.dumps(
        {"jsonrpc": "2.0", **_members(("id", "method"), head, tail), "params": params}
    )


def _members(names: tuple[str, ...], head: str, tail: str) -> dict[str, Any]:
    """Each comes before the arguments or after them, as the client likes."""
    found = {}
    for name in names:
        key = re.compile(rf'"{name}"\s*:\s*')
        if match := key.search(head) or max(key.finditer(tail), key=re.Match.end, default=None):
            with suppress(ValueError, RecursionError):
                found[name], _ = json.JSONDecoder().raw_decode(match.string, match.end())
    return found
