"""The columns of the `decisions` format, from the contract of `decision.add`."""

from collections.abc import Iterator, Mapping
from typing import Any

from trade_trace.core.tables import orders
from trade_trace.core.tables.cells import Column, Kind
from trade_trace.core.times import format_time
from trade_trace.files.batches import binding, labels
from trade_trace.files.formats import decision_outcomes, round_trips
from trade_trace.journal import sides
from trade_trace.scoring.pnl import OPPOSITE
from trade_trace_contracts import schemas

_SCHEMA = schemas.load("tools/decision.add")["input_schema"]
ARGUMENTS = {
    name: schema
    for name, schema in _SCHEMA["properties"].items()
    if name not in ("idempotency_key", "_dry_run")
}
_USUALLY = {"type": "EXECUTED", "decision": "buy", "reasoning": "From my log."}
_KINDS: dict[str, Kind] = {"number": "number", "array": "list", "object": "json"}


def _columns(name: str, schema: Mapping[str, Any]) -> Iterator[Column]:
    """An object with fixed fields comes as JSON, or as columns such as `scores.signal`."""
    required = name in _SCHEMA["required"]
    usually = _USUALLY.get(name, "")
    if name == "side":
        yield Column(name, "choice", choices={it: it for it in OPPOSITE}, or_name=sides.is_name)
    elif "enum" in schema:
        words = {word.lower(): word for word in schema["enum"]}
        yield Column(name, "choice", required, words, usually=usually)
    elif schema.get("format") == "date-time":
        yield Column(name, "time", required)
    else:
        plain: Kind = "id" if name.endswith("_id") else "text"
        yield Column(name, _KINDS.get(schema["type"], plain), required, usually=usually)
    for field, inner in schema.get("properties", {}).items():
        yield from _columns(f"{name}.{field}", inner)


COLUMNS = (
    Column("timestamp", "time", required=True),
    *(column for name, schema in ARGUMENTS.items() for column in _columns(name, schema)),
    Column("id", "id", longest=labels.LONGEST),
    Column("concern_id", "id"),
    Column("trade_id", "id", longest=labels.LONGEST, tentative=True),
    Column("stake", "number", tentative=True),
    *decision_outcomes.COLUMNS,
    *round_trips.COLUMNS,
    *orders.COLUMNS,
    *binding.COLUMNS,
)


def split(values: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """A row as the arguments of decision.add, and the rest."""
    arguments: dict[str, Any] = {}
    rest: dict[str, Any] = {}
    for column, value in sorted(values.items()):
        name, _, field = column.partition(".")
        if name not in ARGUMENTS:
            rest[name] = value
        elif not field:
            is_time = ARGUMENTS[name].get("format") == "date-time"
            arguments[name] = format_time(value) if is_time else value
        elif isinstance(whole := arguments.get(name, {}), dict):
            arguments[name] = whole | {field: value}
    return arguments, rest
