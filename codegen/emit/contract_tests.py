"""For each tool, tests of its examples on all three surfaces, and of each bound of its input."""

import math
from collections.abc import Iterator
from typing import Any

from codegen.catalog import Catalog, Tool
from codegen.schemas import Schema
from codegen.text import Files, python_module

TEMPLATE = """import pytest

from tests.support.contracts import check_bounds, check_example, examples

TOOL = {name!r}

# Argument, value, whether the contract accepts it.
BOUNDS = [
{bounds}]


@pytest.mark.parametrize("example", examples(TOOL), ids=lambda example: example["description"])
def test_example_gives_one_reply_on_every_surface(example, tmp_path, monkeypatch):
    check_example(TOOL, example, tmp_path, monkeypatch)


def test_each_bound_is_enforced():
    check_bounds(TOOL, BOUNDS)
"""


def emit(catalog: Catalog) -> Files:
    for tool in catalog.tools:
        body = TEMPLATE.format(name=tool.name, bounds="".join(f"    {c},\n" for c in _cases(tool)))
        yield f"generated/tests/test_{tool.module}.py", python_module(tool.name, body)


def _cases(tool: Tool) -> Iterator[str]:
    yield "('no_such_argument', 1, False)"
    for name, schema in tool.input["properties"].items():
        if name in tool.input.get("required", ()):
            yield f"({name!r}, None, False)"
        for expression, accepted in _values(schema):
            yield f"({name!r}, {expression}, {accepted})"


def _values(schema: Schema) -> Iterator[tuple[str, bool]]:
    """Python expressions for a value on each bound and one just past it."""
    if "enum" in schema:
        yield from ((repr(schema["enum"][-1]), True), ("'none of them'", False))
    for keyword, outward in (("minimum", -1), ("maximum", 1)):
        exclusive = f"exclusive{keyword.capitalize()}"
        if keyword in schema:
            yield repr(schema[keyword]), True
            yield repr(_beside(schema[keyword], outward, schema)), False
        if exclusive in schema:
            yield repr(_beside(schema[exclusive], -outward, schema)), True
            yield repr(schema[exclusive]), False
    if "maxLength" in schema:
        if not {"pattern", "format", "enum"} & schema.keys():
            yield f"'x' * {schema['maxLength']}", True
        yield f"'x' * {schema['maxLength'] + 1}", False
    if "maxItems" in schema:
        item = {} if schema["items"]["type"] == "object" else "x"
        yield f"[{item!r}] * {schema['maxItems'] + 1}", False


def _beside(bound: float, direction: int, schema: Schema) -> Any:
    if schema["type"] == "integer":
        return int(bound) + direction
    return math.nextafter(bound, direction * math.inf)
