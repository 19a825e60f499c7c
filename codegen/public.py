"""Which fields of an event a track record shows, from its contract's `public`."""

from typing import Any

from codegen.catalog import Event
from codegen.resolve import ContractError
from codegen.schemas import Schema


def mask(event: Event) -> dict[str, Any]:
    return _mask(event.payload, event.public, event.type)


def _mask(schema: Schema, paths: list[str], place: str) -> dict[str, Any]:
    inside: dict[str, list[str]] = {}
    for name, _, rest in (path.partition(".") for path in paths):
        inside.setdefault(name, []).extend([rest] if rest else [])
    found: dict[str, Any] = {}
    for name, rests in inside.items():
        child = schema.get("properties", {}).get(name, schema.get("additionalProperties"))
        if not isinstance(child, dict):
            raise ContractError(f"{place}.{name} is listed as public, but is no field")
        if not rests and "properties" in child.get("items", child):
            raise ContractError(f"{place}.{name} may gain a private field: list its public ones")
        found[name] = _mask(child, rests, f"{place}.{name}") if rests else True
    for name in schema.get("required", ()):
        if name not in found and schema["properties"][name].get("type") != "string":
            raise ContractError(f"{place}.{name} is required and no text, so it must be public")
        found.setdefault(name, False)
    return found
