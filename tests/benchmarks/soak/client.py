"""A host: it starts a server, pings it all the time, and may cancel a call or kill the process."""

import json
import os
import subprocess
import sys
from concurrent.futures import Future
from contextlib import suppress
from itertools import count
from pathlib import Path
from threading import Lock, Thread
from time import perf_counter, sleep

from tests.support.raw_mcp import HELLO

PING_EVERY_SECONDS = 0.1


class Scene:
    """What all the hosts of one soak share, and what they saw."""

    def __init__(self, folder):
        self.folder, self.home = folder, folder / "home"
        self.pings, self.idle_pings = [], []
        self.happened, self.faults = [], []

    def expect(self, holds, fault):
        if not holds:
            self.faults.append(fault)

    def count(self, what):
        return self.happened.count(what)


class Pending(Future):
    """Its result is the reply, or None if the server ended first."""

    def __init__(self, number):
        super().__init__()
        self.number = number


class Host:
    def __init__(self, scene, actor, *, is_idle=False):
        self.scene, self.actor = scene, actor
        self._pings = scene.idle_pings if is_idle else scene.pings
        self._numbers, self._sending = count(), Lock()
        self._start()

    def _start(self):
        env = {"TRADE_TRACE_HOME": str(self.scene.home), "MCP_ACTOR_ID": self.actor}
        self.process = subprocess.Popen(
            [sys.executable, "-m", "tests.benchmarks.soak.server", self.scene.folder],
            cwd=Path(__file__).parents[3],
            env=os.environ | env | {"MCP_TOOLSETS": "all"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        self._pending, self._is_up = {}, True
        self._threads = [Thread(target=work, daemon=True) for work in (self._listen, self._ping)]
        self._threads[0].start()
        assert self._ask("initialize", HELLO).result(), "The server did not start."
        self._send(method="notifications/initialized")
        self._threads[1].start()

    def close(self):
        with self._sending, suppress(OSError):
            self._is_up = False
            self.process.stdin.close()
        for thread in self._threads:
            thread.join()
        self.process.stdout.close()
        return self.process.wait()

    def kill_and_restart(self):
        self.process.kill()
        self.close()
        self.scene.happened.append("kill")
        self._start()

    def start(self, tool, arguments):
        return self._ask("tools/call", {"name": tool, "arguments": arguments})

    def cancel(self, pending):
        self._send(method="notifications/cancelled", params={"requestId": pending.number})
        self.scene.happened.append("cancellation")

    def finish(self, pending):
        """The envelope of a call that nothing disturbed, and that must therefore succeed."""
        reply = pending.result()
        assert reply, "The server ended by itself."
        envelope = reply["result"]["structuredContent"]
        self.scene.expect(envelope["ok"], f"{envelope['meta']['tool']}: {envelope.get('error')}")
        return envelope

    def call(self, tool, /, **arguments):
        return self.finish(self.start(tool, arguments)).get("data", {})

    def _ask(self, method, params):
        pending = Pending(next(self._numbers))
        with self._sending:
            if not self._is_up:
                pending.set_result(None)
                return pending
            self._pending[pending.number] = pending
        self._send(id=pending.number, method=method, params=params)
        return pending

    def _send(self, **message):
        with self._sending, suppress(OSError, ValueError):  # it has been killed
            self.process.stdin.write(json.dumps({"jsonrpc": "2.0", **message}).encode() + b"\n")
            self.process.stdin.flush()

    def _listen(self):
        for line in self.process.stdout:
            if line.endswith(b"\n"):
                reply = json.loads(line)
                self._pending.pop(reply["id"]).set_result(reply)
        with self._sending:
            self._is_up = False
        for pending in self._pending.values():
            pending.set_result(None)

    def _ping(self):
        while self._is_up:
            began = perf_counter()
            if self._ask("ping", {}).result():
                self._pings.append(perf_counter() - began)
            sleep(PING_EVERY_SECONDS)
