"""Explains every fault of a request, once the fast validator has refused it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from typing import TYPE_CHECKING, Any

import orjson
from jsonschema import Draft202012Validator, FormatChecker, ValidationError

from trade_trace.core.requests import names
from trade_trace.core.requests.normalise import UnreadableTime
from trade_trace.core.times import STATED_RANGE, parse_time

if TYPE_CHECKING:
    from trade_trace_contracts.models import Fault

_LONGEST_ECHO = 80
_TYPES = {
    "string": "a string (in quotes)",
    "number": "a number, such as 0.62",
    "integer": "a whole number",
    "boolean": "true or false",
    "array": "a list",
    "object": "a JSON object",
}
_RANGES = {
    "minimum": "at least",
    "maximum": "at most",
    "exclusiveMinimum": "above",
    "exclusiveMaximum": "below",
}
_SIZES = {
    "minLength": "at least {} characters",
    "maxLength": "at most {} characters",
    "minItems": "at least {} items",
    "maxItems": "at most {} items",
    "maxProperties": "at most {} keys",
}

_formats = FormatChecker(())
_formats.checks("date-time")(lambda value: not isinstance(value, UnreadableTime))


def find_faults(value: Any, schema: Mapping[str, Any]) -> list[Fault]:
    """One fault for each field that has any. A list's own comes before those of its items."""
    by_field: dict[str, Fault] = {}
    errors = Draft202012Validator(schema, format_checker=_formats).iter_errors(value)
    for error in sorted(errors, key=lambda error: len(error.absolute_path)):
        for fault in _explain(error):
            by_field.setdefault(fault["field"], fault)
    return list(by_field.values())


def _explain(error: ValidationError) -> Iterator[Fault]:
    schema: Any = error.schema
    value: Any = error.instance
    path = list(error.absolute_path)
    if error.validator == "required":
        for name in schema["required"]:
            if name not in value:
                yield _missing(_field([*path, name]), schema["properties"][name])
    elif error.validator == "additionalProperties":
        yield from _unknown(path, value, schema["properties"])
    else:
        message = _message(str(error.validator), schema, value)
        fault: Fault = {"field": _field(path), "message": message, "value": _echo(value)}
        if "enum" in schema:
            fault["allowed"] = schema["enum"]
        yield fault


def _unknown(
    path: list[str | int], given: Iterable[str], known: Mapping[str, Any]
) -> Iterator[Fault]:
    """The known names are listed once, however many others were sent."""
    hints = {name: names.hint(name, known) for name in given if name not in known}
    *_, last = hints
    for name, hint in hints.items():
        field = _field([*path, name[:_LONGEST_ECHO]])
        fault: Fault = {"field": field, "message": f"is not a known name.{hint}"}
        if name == last:
            fault["allowed"] = list(known)
            if not all(hints.values()):
                fault["message"] += f" Known: {', '.join(known) or 'none'}."
        yield fault


def _missing(field: str, schema: Mapping[str, Any]) -> Fault:
    fault: Fault = {"field": field, "message": f"is required. {schema['description']}"}
    if "enum" in schema:
        fault["message"] += f" One of {', '.join(map(str, schema['enum']))}."
        fault["allowed"] = schema["enum"]
    return fault


def _message(keyword: str, schema: Mapping[str, Any], value: Any) -> str:
    given = _spell(_echo(value))
    meaning = schema.get("description", "")
    if "enum" in schema:
        choices = ", ".join(map(str, schema["enum"]))
        return f"must be one of {choices}, not {given}. {meaning}".rstrip()
    if keyword == "format" and _is_iso_time(value):
        return f"must be within {STATED_RANGE}, not {given}."
    if keyword in ("type", "format") and "format" in schema:
        return f"must be an ISO 8601 time, such as 2027-03-02 or 2027-03-02T14:30:00Z, not {given}."
    if keyword == "type":
        return f"must be {_shape(schema)}, not {given}."
    if keyword in _RANGES:
        is_percent = keyword.endswith("aximum") and schema[keyword] == 1 and 1 < value <= 100
        hint = f" If it is a percentage, send {value / 100:g}." if is_percent else ""
        return f"must be {_RANGES[keyword]} {_spell(schema[keyword])}, not {given}.{hint}"
    if keyword in _SIZES:
        return f"must have {_SIZES[keyword].format(schema[keyword])}, not {len(value)}."
    return f"must match {schema['pattern']}, not {given}. {meaning}".rstrip()


def _is_iso_time(text: str) -> bool:
    try:
        parse_time(text.strip())
    except ValueError:
        return False
    return True


def _shape(schema: Mapping[str, Any]) -> str:
    types = schema["type"] if isinstance(schema["type"], list) else [schema["type"]]
    shape = " or ".join(_TYPES[name] for name in types)
    if "properties" in schema:
        return f"{shape} (keys: {', '.join(schema['properties'])})"
    if types == ["integer"] and {"minimum", "maximum"} <= schema.keys():
        return f"{shape} from {schema['minimum']:,} to {schema['maximum']:,}"
    return shape


def _field(path: Iterable[str | int]) -> str:
    steps = (f"[{step}]" if isinstance(step, int) else f".{step}" for step in path)
    return "".join(steps).removeprefix(".") or "arguments"


def _echo(value: Any) -> Any:
    text = str(value) if isinstance(value, str) else _spell(value)
    if len(text) > _LONGEST_ECHO:
        return text[:_LONGEST_ECHO] + "…"
    return text if isinstance(value, str) else value


def _spell(value: Any) -> str:
    return orjson.dumps(value).decode().removesuffix(".0")
