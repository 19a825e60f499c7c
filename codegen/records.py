"""The schema of a record as replies show it, derived from the events that make records."""

from typing import Any

from codegen.schemas import Schema, map_children, pascal

DECIMAL_PATTERN = r"^-?[0-9]+(\.[0-9]+)?$"


def shown(payload: Schema, shared: Schema, beside: dict[str, Schema]) -> Schema:
    """One kind: its payload with exact decimals as numbers, and the fields added on reading."""
    fields = _as_shown(payload)["properties"]
    fields.pop("stated_at", None)  # shown as the timestamp
    return {
        "type": "object",
        "properties": fields | shared["properties"] | beside,
        "required": shared["required"],
        "additionalProperties": False,
    }


def any_record(kinds: dict[str, Schema]) -> Schema:
    """Choosing the branch by `kind` gives better errors, sooner, than trying each in turn."""
    branches = []
    for kind, schema in kinds.items():
        test = {"type": "object", "properties": {"kind": {"const": kind}}}
        branches.append({"if": test, "then": schema | {"title": f"{pascal(kind)}Record"}})
    return {"required": ["id", "kind"], "allOf": branches}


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


def _as_shown(schema: Schema) -> Schema:
    if schema.get("pattern") != DECIMAL_PATTERN:
        shown = map_children(schema, _as_shown)
        is_another_type = "title" in schema and shown != schema
        return shown | {"title": f"Shown{schema['title']}"} if is_another_type else shown
    number = {k: v for k, v in schema.items() if k not in ("pattern", "maxLength")}
    return number | {"type": "number" if schema["type"] == "string" else ["number", "null"]}
