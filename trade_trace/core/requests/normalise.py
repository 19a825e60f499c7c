"""Reads arguments as their schema says they are meant. Nothing is guessed.

Hosts send numbers, booleans, lists and objects as strings, and `null` or `""` for "not given".
What cannot be read is passed on unchanged, for the validator to refuse.
"""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Mapping
from datetime import date
from decimal import Decimal
from typing import Any

import orjson

from trade_trace.core.limits import MAX_LIST_ITEMS, MAX_REQUEST_BYTES
from trade_trace.core.times import format_time, parse_stated

Schema = Mapping[str, Any]

_NUMBER = re.compile(r"[+-]?([0-9]+(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]+)?")
_LONGEST_NUMBER = 100
_TEXT_OR_NUMBER = ["string", "number"]
_BOOLEANS = {"true": True, "false": False, "1": True, "0": False}


class UnreadableTime(str):
    """A time that could not be parsed. The schema's `format` alone would let it pass."""


def normalise(value: Any, schema: Schema) -> Any:
    wanted = schema["type"]
    if wanted == _TEXT_OR_NUMBER:
        return _string(_as_text(value), schema)
    return value if isinstance(wanted, list) else _READERS[wanted](value, schema)


def _as_text(value: Any) -> Any:
    """So that 3.2 and "3.2" are one request. Only the handler knows if it is a name or a number."""
    is_number = isinstance(value, int | float | Decimal) and not isinstance(value, bool)
    number = _number(value, {}) if is_number else None
    return repr(number).removesuffix(".0") if isinstance(number, float) else value


def _string(value: Any, schema: Schema) -> Any:
    if isinstance(value, date):
        value = value.isoformat()
    elif isinstance(value, os.PathLike):
        value = os.fspath(value)
    if not isinstance(value, str):
        return value
    if (words := schema.get("enum") or schema.get("examples")) and value not in words:
        return next((name for name in words if _fold(name) == _fold(value)), value)
    if schema.get("format") == "date-time":
        try:
            return format_time(parse_stated(value))
        except ValueError:
            return UnreadableTime(value)
    return value


def _fold(choice: str) -> str:
    return re.sub("[ _-]", "", choice).casefold()


def _number(value: Any, schema: Schema) -> Any:
    if isinstance(value, str):
        readable = len(value) <= _LONGEST_NUMBER and _NUMBER.fullmatch(value.strip())
        return float(value) + 0.0 if readable else value
    if isinstance(value, bool) or not isinstance(value, int | float | Decimal):
        return value
    try:
        return float(value) + 0.0
    except (OverflowError, ValueError):
        return value


def _integer(value: Any, schema: Schema) -> Any:
    if isinstance(value, int):
        return value
    number = _number(value, schema)
    return int(number) if isinstance(number, float) and number.is_integer() else number


def _boolean(value: Any, schema: Schema) -> Any:
    return _BOOLEANS.get(value.strip().lower(), value) if isinstance(value, str) else value


def _array(value: Any, schema: Schema) -> Any:
    if isinstance(value, os.PathLike):
        value = [value]
    if isinstance(value, str):
        decoded = _decode(value, list)
        value = decoded if isinstance(decoded, list) else [value]
    if not isinstance(value, list | tuple) or len(value) > MAX_LIST_ITEMS:
        return value
    items = schema["items"]
    if items["type"] == "string":
        value = [item for item in value if not _absent(item)]
    return [normalise(item, items) for item in value]


def _object(value: Any, schema: Schema) -> Any:
    if isinstance(value, str):
        value = _decode(value, dict)
    if not isinstance(value, Mapping):
        return value
    properties = schema.get("properties")
    if properties is None:
        values = schema.get("additionalProperties")
        if not isinstance(values, dict):
            return dict(value)
        return {key: normalise(item, values) for key, item in value.items() if not _absent(item)}
    read = {name: _default(field) for name, field in properties.items() if "default" in field}
    for name, item in value.items():
        if name not in properties:
            read[name] = item
        elif not _absent(item):
            read[name] = normalise(item, properties[name])
    return read


def _default(field: Schema) -> Any:
    """An object's default gains the defaults of its own properties."""
    default = field["default"]
    return _object(default, field) if isinstance(default, dict) else default


def _absent(value: Any) -> bool:
    return value is None or (isinstance(value, str) and not value.strip())


def _decode(text: str, wanted: type) -> Any:
    if len(text) > MAX_REQUEST_BYTES:
        return text
    try:
        decoded = orjson.loads(text)
    except orjson.JSONDecodeError:
        return text
    return decoded if isinstance(decoded, wanted) else text


_READERS: dict[str, Callable[[Any, Schema], Any]] = {
    "string": _string,
    "number": _number,
    "integer": _integer,
    "boolean": _boolean,
    "array": _array,
    "object": _object,
}
