"""`trade-trace-mcp`: the tools over MCP, on stdio only."""

import gc
import os
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from typing import Any

import anyio
import orjson
from mcp import types
from mcp.server.lowlevel.server import Server

from trade_trace.core.access import Access
from trade_trace.core.errors import TradeTraceError, invalid
from trade_trace.core.version import VERSION
from trade_trace.pipeline import Pipeline
from trade_trace.transports.mcp_calls import Calls
from trade_trace.transports.mcp_stdio import Stdio
from trade_trace_contracts import schemas
from trade_trace_contracts.index import TOOLS

DEFAULT_ACTOR = "agent:mcp"
# A quick read gives up the interpreter at each row, and waits this long for it behind a report.
SWITCH_SECONDS = 0.0005

JOURNAL_INSTRUCTIONS = """\
Trade Trace is your journal between runs. It records and scores; it never trades or advises.
1. Start a run with report.bootstrap, and close the obligations that it lists.
2. Before you forecast, memory.recall what you learned on similar markets.
3. forecast.add your probability with the market's price and deadline, before the outcome is known.
4. decision.add what you did about it, skips included.
5. resolution.add each outcome, losers too, then memory.reflect on what it taught.
report.edge says whether you beat the market. tool.schema has each tool's examples."""
READ_ONLY_INSTRUCTIONS = """\
Trade Trace is a journal of forecasts and trades, and this server only reads it. Start with
report.bootstrap; its obligations are for whoever writes. memory.recall finds lessons, and
report.edge says whether the forecasts beat the market. tool.schema has each tool's examples."""
SUPERVISOR_INSTRUCTIONS = """\
You steer paper-trading strategies; no order is ever placed. Read list_strategies and get_strategy,
then send apply_control_decision only when you want a change."""


def build_server(pipeline: Pipeline, actor: str, *, underscores: bool = False) -> Server[Any]:
    @asynccontextmanager
    async def lifespan(server: Any) -> AsyncIterator[Calls]:
        with closing(Calls(pipeline, actor)) as calls:
            yield calls

    async def list_tools(context: Any, params: Any) -> types.ListToolsResult:
        served = [tool.name for tool in TOOLS.values() if pipeline.access.serves(tool)]
        return types.ListToolsResult(tools=[_descriptor(name, underscores) for name in served])

    async def call_tool(context: Any, params: types.CallToolRequestParams) -> types.CallToolResult:
        arguments = context.request or params.arguments  # the transport's refusal, if it has one
        report = context.session.report_progress
        envelope = await context.lifespan_context.answer(params.name, arguments, report)
        return types.CallToolResult(
            content=[types.TextContent(type="text", text=orjson.dumps(envelope).decode())],
            structured_content=envelope,
            is_error=not envelope["ok"],
        )

    server: Server[Any] = Server(
        "trade-trace",
        version=VERSION,
        instructions=_instructions(pipeline.access, underscores),
        lifespan=lifespan,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
    )
    # The SDK's tracing hooks, which it may yet move. A test holds that no call is traced.
    getattr(server, "middleware", []).clear()
    return server


def main() -> int:
    try:
        pipeline = Pipeline(access=Access.for_mcp())
        underscores = _wants_underscores()
    except TradeTraceError as error:
        print(f"trade-trace-mcp: {error.message}", file=sys.stderr)
        return 2
    actor = os.environ.get("MCP_ACTOR_ID") or DEFAULT_ACTOR
    if sys.stdin is None or sys.stdout is None:
        return 0
    sys.setswitchinterval(SWITCH_SECONDS)
    gc.freeze()  # a search for cycles stops every thread, and need not go through the SDK
    try:
        anyio.run(_serve, build_server(pipeline, actor, underscores=underscores))
    except KeyboardInterrupt:
        return 130
    return 0


async def _serve(server: Server[Any]) -> None:
    await Stdio().serve(server)


def _wants_underscores() -> bool:
    style = os.environ.get("MCP_TOOL_NAMES", "").strip().lower()
    if style not in ("", "dot", "dots", "dotted", "underscore", "underscores"):
        raise invalid("MCP_TOOL_NAMES", f"must be dot or underscore, not {style!r}.")
    return style.startswith("underscore")


def _descriptor(name: str, underscores: bool) -> types.Tool:
    listed = name.replace(".", "_") if underscores else name
    return types.Tool.model_validate(schemas.load(f"mcp/{name}") | {"name": listed})


def _instructions(access: Access, underscores: bool) -> str:
    if "supervisor" in access.toolsets and "core" not in access.toolsets:
        return SUPERVISOR_INSTRUCTIONS
    text = READ_ONLY_INSTRUCTIONS if access.read_only else JOURNAL_INSTRUCTIONS
    if not underscores:
        return text
    for name in TOOLS:
        text = text.replace(name, name.replace(".", "_"))
    return f"{text}\nDescriptions and replies write these names with a dot: call the listed name."


if __name__ == "__main__":
    sys.exit(main())
