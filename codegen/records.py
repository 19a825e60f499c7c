"""The schema of a record as replies show it, derived from the events that make records."""

from typing import Any

from codegen.schemas import Schema, pascal, transform

DECIMAL_PATTERN = r"^-?[0-9]+(\.[0-9]+)?$"


def shown(payload: Schema, shared: Schema, beside: dict[str, Schema]) -> Schema:
    """One kind: its payload with exact decimals as numbers, and the fields added on reading."""
    fields = transform(transform(payload, _retitled), _decimal_to_number)["properties"]
    fields.pop("stated_at", None)  # shown as the timestamp
    return {
        "type": "object",
        "properties": fields | shared["properties"] | beside,
        "required": shared["required"],
        "additionalProperties": False,
    }


def any_record(kinds: dict[str, Schema]) -> Schema:
    """Choosing the branch by `kind` gives better errors, sooner, than trying each in turn."""
    return {
        "required": ["id", "kind"],
        "allOf": [
            {
                "if": {"type": "object", "properties": {"kind": {"const": kind}}},
                "then": schema | {"title": f"{pascal(kind)}Record"},
            }
            for kind, schema in kinds.items()
        ],
    }


def decimal_fields(schema: Schema) -> Any:
    """True for a decimal or a list of them, a dict for an object that holds some, else None.

    In the dict, `*` stands for every key of a map.
    """
    if schema.get("pattern") == DECIMAL_PATTERN:
        return True
    if isinstance(schema.get("items"), dict):
        return decimal_fields(schema["items"])
    for option in schema.get("anyOf", ()):
        if found := decimal_fields(option):
            return found
    children = dict(schema.get("properties", {}))
    if isinstance(schema.get("additionalProperties"), dict):
        children["*"] = schema["additionalProperties"]
    inside = {name: found for name, child in children.items() if (found := decimal_fields(child))}
    return inside or None


def _retitled(schema: Schema) -> Schema:
    """An object whose decimals are shown as numbers is another type than the stored one."""
    differs = "title" in schema and decimal_fields(schema)
    return schema | {"title": f"Shown{schema['title']}"} if differs else schema


def _decimal_to_number(schema: Schema) -> Schema:
    if schema.get("pattern") != DECIMAL_PATTERN:
        return schema
    number = {k: v for k, v in schema.items() if k not in ("pattern", "maxLength")}
    return number | {"type": "number" if schema["type"] == "string" else ["number", "null"]}
