"""A tool as an MCP server lists it."""

from typing import Any

from codegen.catalog import Catalog, Tool
from codegen.schemas import Schema, bare, published, transform

# Objects whose keys say enough. The validator and tool.schema have their whole schemas.
LISTED_BY_KEYS = ("Filter", "OwnScores", "OwnFill", "EnsembleMember")
# The same for those whose descriptions say enough.
LISTED_BY_DESCRIPTION = ("GivenRange", "GivenQuantiles")
# Most reads take the same filter, so one spells it out. A wrong key is answered with them all.
_FILTER_IN_BRIEF = "Keys as in record.list: since, tags..."
_REMOTE_FROM = {"minimum": 1e9, "maximum": 1e9, "maxItems": 50}


def descriptor(tool: Tool, catalog: Catalog) -> dict[str, Any]:
    return {
        "name": tool.name,
        "description": tool.description,
        "inputSchema": listed_input(tool),
        "outputSchema": _envelope(tool, catalog),
        "annotations": {
            "readOnlyHint": tool.effect == "read",
            "destructiveHint": tool.confirm,
            "idempotentHint": tool.idempotent,
            "openWorldHint": tool.network,
        },
    }


def listed_input(tool: Tool) -> Schema:
    """The input schema as a model reads it on every turn, where each byte is paid for."""
    listed = published(transform(tool.input, _shorten))
    if "filter" in listed["properties"] and tool.name != "record.list":
        listed["properties"]["filter"]["description"] = _FILTER_IN_BRIEF
    return listed


def _shorten(schema: Schema) -> Schema:
    if schema.get("title") in LISTED_BY_KEYS:
        return {"description": "Keys: " + ", ".join(schema["properties"]), "type": "object"}
    if schema.get("title") in LISTED_BY_DESCRIPTION:
        return {"description": schema["description"], "type": "object"}
    if isinstance(schema.get("type"), list):  # some hosts refuse a whole catalog over one
        schema = schema | {"type": schema["type"][0]}
    return {keyword: value for keyword, value in schema.items() if not _is_remote(keyword, value)}


def _is_remote(keyword: str, bound: Any) -> bool:
    """A bound that only guards against abuse tells a model nothing. The validator still has it."""
    if keyword in _REMOTE_FROM:
        return bool(abs(bound) >= _REMOTE_FROM[keyword])
    return keyword in ("maxLength", "maxProperties", "examples")


def _envelope(tool: Tool, catalog: Catalog) -> Schema:
    """Some clients check refusals against the output schema too, so it covers the whole reply."""
    envelope = bare(catalog.envelope)
    del envelope["$schema"]
    envelope["properties"]["data"] = bare(tool.output)
    return envelope
