"""Which tools a caller may reach."""

from __future__ import annotations

import os
from typing import NamedTuple

from trade_trace.core.errors import TradeTraceError, did_you_mean, invalid
from trade_trace_contracts.index import DEFAULT_TOOLSETS, NAMES, TOOLS, TOOLSETS, Tool

_TRUE = ("1", "true", "yes", "on")
_FALSE = ("", "0", "false", "no", "off")

# Names that older callers use and that are gone, with the tool that does the work now.
_SUCCESSORS = {
    "venue_add": "market.bind",
    "instrument_add": "market.bind",
    "thesis_add": "forecast.add",
    "forecast_supersede": "forecast.add",
    "resolve_record": "resolution.add",
    "resolve_pending": "report.work_queue",
    "agent_next_actions": "report.work_queue",
    "agent_bootstrap": "report.bootstrap",
    "idea_capture": "memory.retain",
    "import_validate": "import.commit",
    "import_csv_fills": "import.commit",
    "strategy_update": "strategy.upsert",
    "strategy_list": "record.list",
}


class Access(NamedTuple):
    """`experimental` says whether that tier is listed and feeds the stable reports."""

    toolsets: frozenset[str] = frozenset(TOOLSETS)
    read_only: bool = False
    experimental: bool = False

    @classmethod
    def everything(cls) -> Access:
        """What the CLI and Python have."""
        return cls(experimental=_variable("MCP_INCLUDE_EXPERIMENTAL") in _TRUE)

    @classmethod
    def for_mcp(cls) -> Access:
        """What the environment grants a server. A setting that cannot be read is refused."""
        named = _variable("MCP_TOOLSETS").replace(",", " ").split() or list(DEFAULT_TOOLSETS)
        allowed = [*TOOLSETS, "all"]
        for name in named:
            if name not in allowed:
                message = f"{name!r} is no toolset. Choose from {', '.join(allowed)}."
                raise invalid("MCP_TOOLSETS", message, value=name, allowed=allowed)
        toolsets = set(TOOLSETS if "all" in named else named) - {"experimental"}
        if experimental := _switch("MCP_INCLUDE_EXPERIMENTAL"):
            toolsets.add("experimental")
        return cls(frozenset(toolsets), _switch("MCP_READ_ONLY"), experimental)

    def serves(self, tool: Tool) -> bool:
        granted = not self.toolsets.isdisjoint(tool.toolsets)
        return granted and (tool.effect == "read" or not self.read_only)

    def require(self, tool: Tool) -> None:
        if self.serves(tool):
            return
        if self.read_only and tool.effect != "read":
            setting, reason = "MCP_READ_ONLY", "this server is read-only (MCP_READ_ONLY)"
        elif tool.tier == "experimental":
            setting = "MCP_INCLUDE_EXPERIMENTAL"
            reason = f"it is experimental, and the server was started without {setting}=1"
        else:
            setting = "MCP_TOOLSETS"
            reason = f"the server was started without the {tool.toolset} toolset in {setting}"
        raise TradeTraceError(
            "FORBIDDEN",
            f"{tool.name} is not served here: {reason}. Its owner can change that, or use `tt`.",
            tool=tool.name,
            toolset=tool.toolset,
            setting=setting,
        )


def tool_named(name: str) -> Tool | None:
    """By its current or legacy name, with dots, underscores or dashes."""
    current = NAMES.get(_with_underscores(name))
    return TOOLS[current] if current else None


def successor(name: str) -> Tool | None:
    current = _SUCCESSORS.get(_with_underscores(name))
    return TOOLS[current] if current else None


def find_tool(name: str) -> Tool:
    if (tool := tool_named(name)) is None:
        heir = successor(name)
        hint = f" It is gone: use {heir.name}." if heir else did_you_mean(name, TOOLS)
        message = f"There is no tool {name!r}.{hint} tool.schema lists them all."
        raise TradeTraceError("NOT_FOUND", message, field="tool", value=name)
    return tool


def _with_underscores(name: str) -> str:
    return name.replace(".", "_").replace("-", "_")


def _variable(name: str) -> str:
    return os.environ.get(name, "").strip().lower()


def _switch(name: str) -> bool:
    value = _variable(name)
    if value not in _TRUE + _FALSE:
        raise invalid(name, f"must be 1 or 0, not {value!r}.", value=value)
    return value in _TRUE
