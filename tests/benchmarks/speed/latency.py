"""What a caller waits for: a cold `tt`, a server's first reply, and a forecast over MCP."""

import compileall
import json
import os
import subprocess
import sys
import sysconfig
from contextlib import contextmanager
from functools import cache, partial
from itertools import count
from pathlib import Path
from random import Random
from time import perf_counter

import trade_trace
import trade_trace_contracts
from tests.benchmarks.speed.figures import Figure, elapsed, in_turns
from tests.benchmarks.speed.journals import text

SCRIPTS = Path(sysconfig.get_path("scripts"))
FLOOR_SERVER = Path(__file__).with_name("floor_server.py")
HELLO = {
    "protocolVersion": "2025-11-25",
    "capabilities": {},
    "clientInfo": {"name": "benchmark", "version": "1"},
}

_rng, _serial = Random(4), count()


def rows(sites):
    for site in sites:
        yield "cold tt journal status", partial(_cold, site, lambda: ["journal", "status"])
        yield "cold tt forecast add", partial(_cold, site, _forecast_command)
        yield "MCP start to first reply", partial(_first_reply, site)
        yield "forecast.add over MCP", partial(_over_mcp, site)


def _forecast():
    """On a new market, so it writes two events."""
    return {
        "market_id": f"polymarket:{_rng.getrandbits(64):x}",
        "title": text(_rng, 8),
        "close_at": "2100-01-01",
        "probability": 0.7,
        "market_price": 0.55,
        "rationale": text(_rng, 25),
    }


def _forecast_command():
    return ["forecast", "add", *(f"--{name}={value}" for name, value in _forecast().items())]


@cache
def _compile_as_an_install_does():
    for package in (trade_trace, trade_trace_contracts):
        compileall.compile_dir(package.__path__[0], quiet=1)


def _cold(site, words, work, seconds):
    _compile_as_an_install_does()
    run = partial(subprocess.run, check=True, stdout=subprocess.DEVNULL)
    sides = [
        lambda: elapsed(run, [SCRIPTS / "tt", *words(), "--home", site.home]),
        lambda: elapsed(run, [sys.executable, "-c", "import sqlite3,json,argparse"]),
    ]
    sides[0]()  # a first status may have to hash the public chain
    yield Figure(work, site.size, *in_turns(sides, seconds), limit=3)


def _first_reply(site, work, seconds):
    def start(command):
        began = perf_counter()
        with _server(command, site):
            return perf_counter() - began

    sides = [partial(start, command) for command in _servers(site)]
    yield Figure(work, site.size, *in_turns(sides, 5 * seconds), limit=1.15)


def _over_mcp(site, work, seconds):
    def add(ask, tool):
        return elapsed(ask, "tools/call", {"name": tool, "arguments": _forecast()})

    ours, floor = (_server(command, site) for command in _servers(site))
    with ours as ask_ours, floor as ask_floor:
        sides = [partial(add, ask_ours, "forecast.add"), partial(add, ask_floor, "add")]
        yield Figure(work, site.size, *in_turns(sides, seconds), limit=2)


def _servers(site):
    _compile_as_an_install_does()
    return [SCRIPTS / "trade-trace-mcp"], [sys.executable, FLOOR_SERVER, site.scratch / "floor.db"]


@contextmanager
def _server(command, site):
    """Speaks JSON-RPC itself: a client library would add its own time to both sides."""
    env = os.environ | {"TRADE_TRACE_HOME": str(site.home)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=env, text=True, **pipes) as process:

        def send(**message):
            print(json.dumps({"jsonrpc": "2.0", **message}), file=process.stdin, flush=True)

        def ask(method, params):
            send(id=next(_serial), method=method, params=params)
            reply = json.loads(process.stdout.readline())
            assert not reply["result"].get("isError"), reply

        ask("initialize", HELLO)
        send(method="notifications/initialized")
        yield ask
