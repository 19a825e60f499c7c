"""Ready tool lists for each provider and toolset, and one bundle of every schema."""

import json
from functools import partial
from typing import Any

from codegen.catalog import DEFAULT_TOOLSETS, TOOLSETS, VERSION, Catalog
from codegen.descriptors import descriptor
from codegen.dialects import DIALECTS
from codegen.schemas import published
from codegen.text import PACKAGE, Files, python_module

FOLDER = "generated/frameworks"
INLINED = ("mcp.json", "mcp/*", "schemas.json")
LOADER = '''from functools import cache
from pathlib import Path
from typing import Any

import orjson

from trade_trace_contracts.index import DEFAULT_TOOLSETS, TOOLSETS

DIALECTS = {dialects!r}

# Inside the package in a wheel; beside it in a checkout.
_PACKAGE = Path(__file__).parent
FOLDER = next(p for p in (_PACKAGE / "frameworks", _PACKAGE.parent / "frameworks") if p.is_dir())


def tools(dialect: str, *toolsets: str) -> list[Any]:
    """The definitions of these toolsets, or of the default ones, as that provider takes them."""
    for name, known in [(dialect, DIALECTS), *((toolset, TOOLSETS) for toolset in toolsets)]:
        if name not in known:
            raise ValueError(f"{{name!r}} is not one of {{', '.join(known)}}")
    paths = [FOLDER / dialect / f"{{toolset}}.json" for toolset in toolsets or DEFAULT_TOOLSETS]
    listed = (tool for path in paths for tool in orjson.loads(path.read_bytes()))
    return list({{orjson.dumps(tool): tool for tool in listed}}.values())  # some are in two sets


@cache
def descriptors() -> dict[str, Any]:
    """Each tool as the MCP server lists it, by name. The result is shared: do not change it."""
    return {{tool["name"]: tool for tool in tools("mcp", *TOOLSETS)}}
'''


def emit(catalog: Catalog) -> Files:
    dialects = DIALECTS | {"mcp": partial(descriptor, catalog=catalog)}
    for dialect, define in dialects.items():
        lists = {f"{dialect}/{toolset}": [toolset] for toolset in TOOLSETS}
        for name, toolsets in {**lists, dialect: DEFAULT_TOOLSETS}.items():
            lines = (f"\n{_line(define(t))}" for t in catalog.tools if {*t.toolsets} & {*toolsets})
            yield f"{FOLDER}/{name}.json", f"[{','.join(lines)}\n]\n"
    yield f"{FOLDER}/schemas.json", _bundle(catalog)
    # These must inline every result; a reviewer reads the same change once, under schemas/.
    yield "generated/.gitattributes", "".join(f"frameworks/{name} -diff\n" for name in INLINED)
    loader = LOADER.format(dialects=tuple(dialects))
    yield f"{PACKAGE}/tool_files.py", python_module("Tool lists for agent frameworks.", loader)


def _bundle(catalog: Catalog) -> str:
    schemas = {"envelope": {k: v for k, v in catalog.envelope.items() if k != "$schema"}}
    schemas |= {f"error.{code}": error["details"] for code, error in catalog.errors.items()}
    schemas |= {f"event.{event.type}": event.payload for event in catalog.events}
    for tool in catalog.tools:
        schemas |= {f"input.{tool.name}": tool.input, f"output.{tool.name}": tool.output}
    head = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "description": f"Trade Trace's contracts, {VERSION}. Each definition stands alone.",
    }
    lines = ",\n".join(f"{_line(name)}:{_line(published(one))}" for name, one in schemas.items())
    return f'{_line(head)[:-1]},"$defs":{{\n{lines}\n}}}}\n'


def _line(value: Any) -> str:
    """A line for each tool and each kind of record, so that a diff holds only what changed."""
    line = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return line.replace('{"if":', '\n{"if":')
