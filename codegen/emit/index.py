"""The small index that every call imports: tools, events, record kinds and error codes."""

from codegen import public, records
from codegen.catalog import DEFAULT_TOOLSETS, TOOLSETS, VERSION, Catalog
from codegen.schemas import snake
from codegen.text import PACKAGE, Files, python_module

TYPES = '''from typing import Any, NamedTuple


class Tool(NamedTuple):
    name: str
    summary: str
    toolset: str
    tier: str
    effect: str
    handler: str
    staged: bool
    subject: str | None
    auto_key: bool
    confirm: bool
    network: bool
    unhashed: dict[str, Any]
    toolsets: tuple[str, ...]  # its own, and any other that serves it


class EventType(NamedTuple):
    version: int
    prefix: str
    kind: str | None
    projectors: tuple[str, ...]
    upcasts: dict[str, str]
    clock_times: tuple[str, ...]


class Kind(NamedTuple):
    """`decimals` marks the payload's exact numbers: True, or a dict for an object that has some."""

    event: str
    prefix: str
    view: str | None
    decimals: dict[str, Any]
'''
TOOL_FIELDS = (
    "name summary toolset tier effect handler staged subject auto_key confirm network unhashed"
    " toolsets"
)


def emit(catalog: Catalog) -> Files:
    tools, names, events, kinds = {}, {}, {}, {}
    for tool in catalog.tools:
        tools[tool.name] = f"Tool{tuple(getattr(tool, name) for name in TOOL_FIELDS.split())!r}"
        for name in filter(None, (tool.name, tool.legacy_name)):
            names[snake(name)] = repr(tool.name)
    for event in catalog.events:
        record = event.record or {"prefix": "ev", "kind": None}
        facts = (event.version, record["prefix"], record["kind"], tuple(event.projectors))
        events[event.type] = f"EventType{(*facts, event.upcasts, tuple(event.clock_times))!r}"
        if event.record:
            decimals = records.decimal_fields(event.payload) or {}
            shown = (event.type, record["prefix"], record.get("view"), decimals)
            kinds[record["kind"]] = f"Kind{shown!r}"
    masks = {one.type: repr(public.mask(one)) for one in catalog.events if one.public}
    retryable = {code: repr(error["retryable"]) for code, error in catalog.errors.items()}
    parts = [
        TYPES,
        f"CONTRACT_VERSION = {VERSION!r}\nTOOLSETS = {TOOLSETS!r}\n"
        f"DEFAULT_TOOLSETS = {DEFAULT_TOOLSETS!r}\n",
        _table("TOOLS: dict[str, Tool]", tools),
        "# Current and legacy names, with underscores for dots.\n"
        + _table("NAMES: dict[str, str]", names),
        _table("EVENTS: dict[str, EventType]", events),
        "# By event and field: True if it is public, a dict for an object that has public fields,\n"
        "# and False for a private text that the payload requires.\n"
        + _table("PUBLIC: dict[str, dict[str, Any]]", masks),
        _table("KINDS: dict[str, Kind]", kinds),
        _table("RETRYABLE: dict[str, bool]", retryable),
    ]
    yield f"{PACKAGE}/index.py", python_module("What the catalog holds.", "\n\n".join(parts))
    yield f"{PACKAGE}/__init__.py", python_module("Trade Trace's contracts as code and data.")
    yield f"{PACKAGE}/py.typed", ""


def _table(declaration: str, rows: dict[str, str]) -> str:
    lines = "".join(f"    {key!r}: {value},\n" for key, value in rows.items())
    return f"{declaration} = {{\n{lines}}}\n"
