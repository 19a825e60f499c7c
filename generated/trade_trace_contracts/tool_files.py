# Generated from contracts/ by `python -m codegen`. Do not edit.
"""Tool lists for agent frameworks."""

from functools import cache
from pathlib import Path
from typing import Any

import orjson

from trade_trace_contracts.index import DEFAULT_TOOLSETS, TOOLSETS

DIALECTS = ('openai', 'openai-strict', 'openai-responses', 'openai-responses-strict', 'anthropic', 'gemini', 'mcp')

# Inside the package in a wheel; beside it in a checkout.
_PACKAGE = Path(__file__).parent
FOLDER = next(p for p in (_PACKAGE / "frameworks", _PACKAGE.parent / "frameworks") if p.is_dir())


def tools(dialect: str, *toolsets: str) -> list[Any]:
    """The definitions of these toolsets, or of the default ones, as that provider takes them."""
    for name, known in [(dialect, DIALECTS), *((toolset, TOOLSETS) for toolset in toolsets)]:
        if name not in known:
            raise ValueError(f"{name!r} is not one of {', '.join(known)}")
    paths = [FOLDER / dialect / f"{toolset}.json" for toolset in toolsets or DEFAULT_TOOLSETS]
    listed = (tool for path in paths for tool in orjson.loads(path.read_bytes()))
    return list({orjson.dumps(tool): tool for tool in listed}.values())  # some are in two sets


@cache
def descriptors() -> dict[str, Any]:
    """Each tool as the MCP server lists it, by name. The result is shared: do not change it."""
    return {tool["name"]: tool for tool in tools("mcp", *TOOLSETS)}
