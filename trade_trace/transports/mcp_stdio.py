"""A server on stdin and stdout.

The SDK's own transport reads a line of any length, mends bad UTF-8 unseen, and at the end of input
drops the calls that are still running. This one answers them first. When nobody reads its answers
any more, it cancels them and ends.
"""

import asyncio
import math
import os
import sys
from contextlib import suppress
from queue import SimpleQueue
from threading import Thread
from typing import Any

import anyio
from mcp import types
from mcp.server.lowlevel.server import Server
from mcp.shared.message import ServerMessageMetadata, SessionMessage

from trade_trace.transports import mcp_input
from trade_trace.transports.mcp_input import Malformed, Received

Incoming = SessionMessage | Exception


class Stdio:
    """Its two threads are daemons, as nothing can wake one that waits on a pipe."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._to_server, self._incoming = anyio.create_memory_object_stream[Incoming](math.inf)
        self._unwritten: SimpleQueue[bytes | None] = SimpleQueue()
        self._unanswered = 0
        self._input_ended = False
        self._serving = anyio.CancelScope()

    async def serve(self, server: Server[Any]) -> None:
        Thread(target=self._read, args=[_claim(0)], daemon=True).start()
        Thread(target=self._write, args=[_claim(1)], daemon=True).start()
        outgoing, from_server = anyio.create_memory_object_stream[SessionMessage](math.inf)
        with self._serving, self._to_server, from_server:
            async with anyio.create_task_group() as tasks:
                options = server.create_initialization_options()
                tasks.start_soon(server.run, self._incoming, outgoing, options)
                async for sent in from_server:
                    self._send(sent.message)
                    if isinstance(sent.message, types.JSONRPCResponse | types.JSONRPCError):
                        await self._settle()
            self._unwritten.put(None)
            await anyio.sleep_forever()  # until the last line is written

    def _receive(self, line: Received | Malformed | None) -> None:
        if line is None:
            self._input_ended = True
            self._end_if_done()
        elif isinstance(line, Malformed):
            self._send(line.reply)
        elif not self._serving.cancel_called:
            self._unanswered += isinstance(line.message, types.JSONRPCRequest)
            facts = ServerMessageMetadata(
                request_context=line.refusal, on_request_unanswered=self._settle
            )
            self._to_server.send_nowait(SessionMessage(line.message, facts))

    def _send(self, message: types.JSONRPCMessage) -> None:
        text = message.model_dump_json(by_alias=True, exclude_unset=True)
        self._unwritten.put(f"{text}\n".encode())

    async def _settle(self) -> None:
        """A request was answered or cancelled."""
        self._unanswered -= 1
        self._end_if_done()

    def _end_if_done(self) -> None:
        if self._input_ended and not self._unanswered:
            self._to_server.close()

    def _read(self, descriptor: int) -> None:
        with suppress(RuntimeError):  # the loop has closed
            with suppress(OSError), open(descriptor, "rb") as stream:
                for line in mcp_input.read(stream):
                    self._loop.call_soon_threadsafe(self._receive, line)
            self._loop.call_soon_threadsafe(self._receive, None)

    def _write(self, descriptor: int) -> None:
        with suppress(OSError), open(descriptor, "wb") as stream:
            for line in iter(self._unwritten.get, None):
                stream.write(line)
                stream.flush()
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._serving.cancel)


def _claim(standard: int) -> int:
    """A descriptor of our own for the pipe, so that no library's `print` can reach the client."""
    own = os.dup(standard)
    with open(os.devnull, "r+b") as nothing:
        os.dup2((sys.stderr if standard and sys.stderr else nothing).fileno(), standard)
    return own
