"""One call over each surface, in this process and on the test's clock."""

import asyncio
import json
from contextlib import closing

from mcp import Client

from codegen.text import command_line
from tests.support.surfaces import mcp_call, run_cli
from trade_trace import Journal
from trade_trace.pipeline import Pipeline
from trade_trace.transports.mcp import build_server


def python(home, actor, clock, tool, arguments):
    with Journal(home, actor, clock) as journal:
        return journal.call(tool, arguments)


def cli(home, actor, clock, tool, arguments):
    argv = command_line(tool, arguments)
    code, printed = run_cli(*argv, "--home", home, "--actor-id", actor, clock=clock)
    *records, last = map(json.loads, printed.splitlines())
    assert (code == 0) == last["ok"]
    if tool == "record.list" and last["ok"]:
        last["data"]["items"] = [record["data"] for record in records]
    return last


def mcp(home, actor, clock, tool, arguments):
    async def call(pipeline):
        async with Client(build_server(pipeline, actor)) as client:
            return await mcp_call(client, tool, **arguments)

    with closing(Pipeline(home, clock=clock)) as pipeline:
        return asyncio.run(call(pipeline))


SURFACES = (python, cli, mcp)
