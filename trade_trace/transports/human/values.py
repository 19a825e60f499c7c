"""One value as a person reads it."""

from collections.abc import Mapping
from typing import Any

import orjson

from trade_trace.core.paging import clip
from trade_trace.transports.terminal import plain

Schema = Mapping[str, Any]

NOTHING = "-"
NESTED_CHARS = 200


def label(name: str) -> str:
    return plain(name.replace("_", " "))


def is_simple(value: Any) -> bool:
    return not isinstance(value, list | dict)


def spell(value: Any, schema: Schema) -> str:
    if value is None or value in ([], {}):
        return NOTHING
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int | float):
        return _number(value)
    if isinstance(value, str):
        is_time = schema.get("format") == "date-time"
        return value[:16].replace("T", " ") if is_time else plain(value)
    if isinstance(value, list) and all(map(is_simple, value)):
        return ", ".join(spell(item, schema.get("items", {})) for item in value)
    if isinstance(value, dict) and all(map(is_simple, value.values())):
        return _named(value)
    nested = _named(value) if isinstance(value, dict) else plain(orjson.dumps(value).decode())
    return clip(nested, NESTED_CHARS)


def _named(values: Mapping[str, Any]) -> str:
    said = (
        f"{label(name)} ({_named(value)})"
        if isinstance(value, dict)
        else f"{label(name)} {spell(value, {})}"
        for name, value in values.items()
        if value is not None
    )
    return ", ".join(said) or NOTHING


def _number(value: float) -> str:
    """Four significant digits, but never fewer than the cents."""
    if abs(value) >= 1e15:
        return f"{value:.3g}"
    if value == int(value):
        return f"{int(value):,}"
    return f"{value:,.2f}" if abs(value) >= 10 else f"{value:.4g}"
