"""Each contract as a JSON file inside the package, and the code to load one.

An object that has a title is printed once, in `shared/`, and referred to from where it is used.
"""

from typing import Any

from codegen.catalog import Catalog, Tool
from codegen.schemas import Schema, map_children, published, transform
from codegen.text import PACKAGE, Files, json_text, python_module

LOADER = r'''import os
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
'''


def emit(catalog: Catalog) -> Files:
    shared: dict[str, Schema] = {}
    errors = {c: e | {"details": published(e["details"])} for c, e in catalog.errors.items()}
    files = {"envelope": published(catalog.envelope), "errors": errors}
    for tool in catalog.tools:
        files[f"tools/{tool.name}"] = _contract(tool, catalog, shared)
    for event in catalog.events:
        facts = {"type": event.type, "description": event.description, "version": event.version}
        files[f"events/{event.type}"] = facts | {"payload": _referring(event.payload, shared)}
    files |= {f"shared/{title}": schema for title, schema in shared.items()}
    for name, content in files.items():
        yield f"{PACKAGE}/schemas/{name}.json", json_text(content) + "\n"
    yield f"{PACKAGE}/schemas/__init__.py", python_module("The contracts as data.", LOADER)


def _referring(root: Schema, shared: dict[str, Schema]) -> Schema:
    """The schema with its titled objects moved to `shared`. Each use keeps its own description."""

    def refer(schema: Schema) -> Schema:
        if "title" not in schema or "properties" not in schema:
            return schema
        own = {k: v for k, v in schema.items() if k in ("description", "default")}
        body = published({k: v for k, v in schema.items() if k not in own})
        if shared.setdefault(schema["title"], body) != body:
            return schema  # this use overrides a keyword
        return own | {"$ref": f"../shared/{schema['title']}.json"}

    return published(map_children(root, lambda child: transform(child, refer)))


def _contract(tool: Tool, catalog: Catalog, shared: dict[str, Schema]) -> dict[str, Any]:
    """What `tool.schema` returns for one tool."""
    facts = "name description notes toolset tier effect subject auto_key confirm network"
    own = tool.errors + ["IDEMPOTENCY_CONFLICT"] * (tool.effect == "journal")
    own += ["CONFIRMATION_REQUIRED"] * tool.confirm
    return {name: getattr(tool, name) for name in (*facts.split(), "legacy_name")} | {
        "errors": [
            code for code, error in catalog.errors.items() if error["universal"] or code in own
        ],
        "input_schema": _referring(tool.input, shared),
        "output_schema": _referring(tool.output, shared),
        "examples": tool.examples,
    }
