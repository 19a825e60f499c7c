"""The rules that every contract must keep, beyond the shape that `contracts/meta.json` gives."""

import re
from collections import Counter
from collections.abc import Iterator

from jsonschema import Draft202012Validator

from codegen.catalog import Catalog, Event, Tool
from codegen.schemas import Schema, snake, types_of, walk

# What both validators enforce alike and every host accepts.
INPUT_KEYWORDS = {
    *("title", "description", "$comment", "default", "type", "enum", "format", "pattern"),
    "examples",  # words that a free text is read as, whatever their case
    *("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "minLength", "maxLength"),
    *("items", "minItems", "maxItems"),
    *("properties", "required", "additionalProperties", "maxProperties"),
}
BOUNDS = {
    "string": [{"maxLength", "enum"}],
    "number": [{"minimum", "exclusiveMinimum"}, {"maximum", "exclusiveMaximum"}],
    "integer": [{"minimum", "exclusiveMinimum", "enum"}, {"maximum", "exclusiveMaximum", "enum"}],
    "array": [{"items"}, {"maxItems"}],
    "object": [{"properties", "maxProperties"}],
}
# llama.cpp makes a grammar of each pattern, and refuses a whole request over one that it cannot.
PORTABLE_PATTERN = re.compile(r"\^(?!.*(\(\?[^:]|[*+?}]\?))([^\\]|\\[xunrt.\\\[\]])*\$")
GLOBAL_FLAGS = {"home", "actor_id", "human", "input", "help", "confirm"}
RECORD_PROJECTOR = "trade_trace.journal.records:project"


def problems(catalog: Catalog) -> Iterator[str]:
    for tool in catalog.tools:
        yield from (f"{tool.name}: {problem}" for problem in _tool(tool, catalog))
    for event in catalog.events:
        yield from (f"{event.type}: {problem}" for problem in _event(event))
    names = [snake(name) for t in catalog.tools for name in (t.name, t.legacy_name) if name]
    made = [event.record for event in catalog.events if event.record]
    for values in (names, [r["kind"] for r in made], [r["prefix"] for r in made]):
        yield from (f"{value} is used twice" for value, n in Counter(values).items() if n > 1)


def _tool(tool: Tool, catalog: Catalog) -> Iterator[str]:
    arguments = tool.input["properties"]
    yield from _closed_and_described(tool.input, "input")
    yield from _closed_and_described(tool.output, "output")
    yield from _bounded(tool.input)
    yield from (f"{name} is a flag of every command" for name in GLOBAL_FLAGS & arguments.keys())
    yield from (f"{code} is no error code" for code in tool.errors if code not in catalog.errors)
    if (tool.tier == "experimental") != (tool.toolset == "experimental"):
        yield "the experimental tier and toolset go together"
    if tool.subject and tool.subject not in arguments:
        yield f"the subject {tool.subject} is no argument"
    if tool.network and (tool.auto_key or not tool.staged):
        yield "a tool that uses the network is staged and has no auto key"


def _event(event: Event) -> Iterator[str]:
    yield from _closed_and_described(event.payload, "payload")
    if event.record and RECORD_PROJECTOR not in event.projectors:
        yield f"an event that makes a record lists the projector {RECORD_PROJECTOR}"


def _closed_and_described(schema: Schema, root: str) -> Iterator[str]:
    if schema.get("type") != "object":
        yield f"{root} must be an object"
    for path, node in walk(schema, root):
        if "properties" in node and node.get("additionalProperties") is not False:
            yield f"{path} must be closed (additionalProperties: false)"
        if "array" in types_of(node) and "items" not in node:
            yield f"{path} needs items"
        properties = node.get("properties", {})
        yield from (
            f"{path}.{name} needs a description"
            for name, child in properties.items()
            if not child.get("description")
        )
        if properties and (unknown := set(node.get("required", ())) - properties.keys()):
            yield f"{path} requires {sorted(unknown)}, which it does not define"


def _bounded(schema: Schema) -> Iterator[str]:
    for path, node in walk(schema, "input"):
        if extra := node.keys() - INPUT_KEYWORDS:
            yield f"{path} uses {sorted(extra)}; check that in the handler instead"
        if "pattern" in node and not PORTABLE_PATTERN.fullmatch(node["pattern"]):
            yield rf"{path} needs a pattern in ^...$, with no \d, \S, lookaround or lazy repeat"
        if not types_of(node):
            yield f"{path} needs a type"
            continue
        for choices in BOUNDS.get(types_of(node)[0], ()):
            if not choices & node.keys():
                yield f"{path} needs one of {sorted(choices)}"
        if "default" in node and not Draft202012Validator(node).is_valid(node["default"]):
            yield f"{path} refuses its own default"
