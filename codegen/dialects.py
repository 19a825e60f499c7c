"""A tool as each model provider takes it.

No provider is given a dot in a name. Where a dialect cannot describe a free-form object, it asks
for that object as JSON text, which the pipeline reads like any other.
"""

from collections.abc import Callable
from typing import Any

from codegen.catalog import Tool
from codegen.descriptors import listed_input
from codegen.schemas import Schema, published, transform, types_of

_SHARED = ("description", "enum", "format", "pattern", "minimum", "maximum", "required")
_STRUCTURE = ("items", "minItems", "maxItems", "properties")
STRICT_KEYWORDS = (*_SHARED, *_STRUCTURE, "exclusiveMinimum", "exclusiveMaximum")
GEMINI_KEYWORDS = (*_SHARED, *_STRUCTURE)


def openai(tool: Tool) -> dict[str, Any]:
    return {"type": "function", "function": _named(tool, parameters=listed_input(tool))}


def openai_strict(tool: Tool) -> dict[str, Any]:
    """Every property is required, so one that may be left out takes null."""
    parameters = transform(published(tool.input), _strict)
    return {"type": "function", "function": _named(tool, parameters=parameters, strict=True)}


def for_responses(chat_tool: dict[str, Any]) -> dict[str, Any]:
    """The Responses API takes the function's fields unwrapped, and is strict unless told not."""
    return {"type": "function", "strict": False, **chat_tool["function"]}


def anthropic(tool: Tool) -> dict[str, Any]:
    return _named(tool, input_schema=listed_input(tool))


def gemini(tool: Tool) -> dict[str, Any]:
    """A function declaration. An object must have properties, even at the root."""
    if not tool.input["properties"]:
        return _named(tool)
    return _named(tool, parameters=transform(published(tool.input), _gemini))


DIALECTS: dict[str, Callable[[Tool], dict[str, Any]]] = {
    "openai": openai,
    "openai-strict": openai_strict,
    "openai-responses": lambda tool: for_responses(openai(tool)),
    "openai-responses-strict": lambda tool: for_responses(openai_strict(tool)),
    "anthropic": anthropic,
    "gemini": gemini,
}


def _named(tool: Tool, **rest: Any) -> dict[str, Any]:
    return {"name": tool.module, "description": tool.description, **rest}


def _reduced(schema: Schema, keywords: tuple[str, ...]) -> Schema:
    description = schema.get("description", "")
    if schema["type"] == "object" and "properties" not in schema:
        return {"type": "string", "description": f"{description} A JSON object, as text.".strip()}
    reduced = {"type": types_of(schema)[0]} | {k: schema[k] for k in keywords if k in schema}
    if "default" in schema:
        reduced["description"] = f"{description} Default: {schema['default']}."
    return reduced


def _strict(schema: Schema) -> Schema:
    strict = _reduced(schema, STRICT_KEYWORDS)
    if "properties" not in strict:
        return strict
    needed = strict.get("required", ())
    fields = {k: v if k in needed else _nullable(v) for k, v in strict["properties"].items()}
    return strict | {"properties": fields, "required": list(fields), "additionalProperties": False}


def _nullable(schema: Schema) -> Schema:
    choices = {"enum": [*schema["enum"], None]} if "enum" in schema else {}
    return schema | {"type": [schema["type"], "null"]} | choices


def _gemini(schema: Schema) -> Schema:
    reduced = _reduced(schema, GEMINI_KEYWORDS)
    if "enum" in reduced:  # only strings may be enumerated
        reduced |= {"type": "string", "enum": [str(choice) for choice in reduced["enum"]]}
    return reduced | {"type": reduced["type"].upper()}
