"""With sockets blocked, a real server starts and runs every tool that is not an adapter."""

import json
import shutil
import sys
from pathlib import Path

import pytest

from tests.support.contracts import ACTOR, set_up
from tests.support.raw_mcp import raw_server
from trade_trace_contracts import schemas
from trade_trace_contracts.index import TOOLS

# asyncio wakes itself through a pair of Unix sockets; any other use is logged and refused.
BLOCKED_SERVER = """
import functools, os, socket, sys

def refuse(event, arguments):
    if event.startswith("socket.") and not (
        event == "socket.__new__" and arguments[1] == socket.AF_UNIX
    ):
        with open(os.environ["SOCKET_LOG"], "a") as log:
            print(event, file=log)
        raise OSError("sockets are blocked")

sys.addaudithook(refuse)
try:
    socket.socket()  # shows that the block works
except OSError:
    from tests.support.clock import Clock
    from trade_trace.transports import mcp

    mcp.Pipeline = functools.partial(mcp.Pipeline, clock=Clock())
    mcp.main()
"""


def best_example(tool):
    return min(schemas.load(f"tools/{tool}")["examples"], key=lambda example: "error" in example)


@pytest.mark.skipif(sys.platform == "win32", reason="there, asyncio wakes itself over TCP")
def test_nothing_tries_to_connect(tmp_path, monkeypatch):
    log, folder = tmp_path / "sockets.log", tmp_path / "work"
    folder.mkdir()
    monkeypatch.chdir(folder)
    env = {
        "TRADE_TRACE_HOME": str(folder / "home"),
        "MCP_ACTOR_ID": ACTOR,
        "PYTHONPATH": str(Path(__file__).parent.parent),
        "SOCKET_LOG": str(log),
    }
    with raw_server(BLOCKED_SERVER, **env) as server:
        for name in (name for name, tool in TOOLS.items() if not tool.network):
            for path in folder.iterdir():
                shutil.rmtree(path) if path.is_dir() else path.unlink()
            set_up(example := best_example(name), folder)
            reply = server.call(name, json.dumps(example["arguments"]))
            assert reply.get("error", {}).get("code") == example.get("error"), reply
    assert log.read_text().split() == ["socket.__new__"]
