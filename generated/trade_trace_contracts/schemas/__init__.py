# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The contracts as data."""

import os
import re
from functools import cache
from importlib import import_module
from typing import Any

import orjson


@cache
def load(name: str) -> Any:
    """One contract, such as `tools/forecast.add`, with references inlined. Do not change it."""
    if name.startswith("mcp/"):
        return import_module("trade_trace_contracts.tool_files").descriptors()[name[4:]]
    return orjson.loads(_text(name))


@cache
def _text(name: str) -> bytes:
    """References are spliced as text, which a cold call does sooner than it walks a tree."""
    with open(os.path.join(os.path.dirname(__file__), name + ".json"), "rb") as file:
        text = file.read().strip()
    return re.sub(rb'"\$ref": "\.\./(.+?)\.json"', lambda ref: _text(ref[1].decode())[1:-1], text)
