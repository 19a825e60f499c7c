"""How generated files are headed and how values are spelled in them."""

import json
import shlex
from collections.abc import Iterator
from typing import Any

Files = Iterator[tuple[str, str]]

PACKAGE = "generated/trade_trace_contracts"
NOTICE = "Generated from contracts/ by `python -m codegen`. Do not edit."
SWITCHES = ("_dry_run", "dry_run", "_confirm")
WRITE_OPTIONS = (*SWITCHES, "idempotency_key")


def python_module(docstring: str, body: str = "") -> str:
    return f'# {NOTICE}\n"""{docstring}"""\n\n{body}'.rstrip() + "\n"


def json_text(value: Any, indent: str = "") -> str:
    """Laid out as the contracts are by hand: a line for each field, so a diff names the field."""
    line, inner = json.dumps(value, ensure_ascii=False), indent + "  "
    objects = line.count('{"') - line.count('"items": {"')
    if indent and (len(line) <= 100 or objects <= 1):
        return line
    if isinstance(value, list):
        return "[" + ",".join(f"\n{inner}{json_text(v, inner)}" for v in value) + f"\n{indent}]"
    rows = (f"\n{inner}{json.dumps(key)}: {json_text(one, inner)}" for key, one in value.items())
    return "{" + ",".join(rows) + f"\n{indent}}}"


def flag(argument: str) -> str:
    return "--" + argument.lstrip("_").replace("_", "-")


def command_words(tool_name: str) -> list[str]:
    return tool_name.replace("_", "-").split(".")


def command_line(tool_name: str, arguments: dict[str, Any]) -> list[str]:
    """The words after `tt` that make this call."""
    words = command_words(tool_name)
    for name, value in arguments.items():
        if name in SWITCHES:
            words += [flag(name)] if value else []
        elif isinstance(value, list) and value and all(isinstance(item, str) for item in value):
            words += [word for item in value for word in (flag(name), item)]
        else:
            spelled = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
            words += [flag(name), spelled]
    return words


def shell_example(tool_name: str, arguments: dict[str, Any]) -> str:
    return shlex.join(["tt", *command_line(tool_name, arguments)])


def constraints(schema: dict[str, Any]) -> str:
    """A schema's choices, range and default, in words."""
    values = schema.get("items", schema)
    parts = []
    if "enum" in values:
        parts.append("one of " + ", ".join(map(str, values["enum"])))
    for keyword, words in (
        ("minimum", "at least {:g}"),
        ("exclusiveMinimum", "above {:g}"),
        ("maximum", "at most {:g}"),
        ("exclusiveMaximum", "below {:g}"),
        ("maxItems", "up to {} items"),
    ):
        if keyword in schema:
            parts.append(words.format(schema[keyword]))
    if "maxLength" in schema and "format" not in schema:
        parts.append(f"up to {schema['maxLength']} characters")
    if "default" in schema:
        parts.append(f"default {json.dumps(schema['default'])}")
    return "; ".join(parts)
