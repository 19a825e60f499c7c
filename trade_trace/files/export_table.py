"""`export.table`: the records of one kind as CSV, for a spreadsheet or a data frame."""

from __future__ import annotations

import csv
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import orjson

from trade_trace.core.drafts import replacing, require_replaceable
from trade_trace.core.tables.cells import guard
from trade_trace.core.times import format_time, parse_optional
from trade_trace.journal import filters, markets, resolutions
from trade_trace.journal.records import Record
from trade_trace.reports.records.record_get import show
from trade_trace.store import places
from trade_trace.store.context import ReadContext, Session
from trade_trace_contracts import schemas

if TYPE_CHECKING:
    from trade_trace_contracts.models import ExportTableInput, ExportTableOutput

# Without the byte-order mark, Excel does not take a CSV for UTF-8.
_ENCODING = "utf-8-sig"
_PLAIN_WORD = re.compile(r"[^\s;|,\['][^;|,]*(?<!\s)")

Place = tuple[str, ...]

_FIRST = ("id", "timestamp", "market_id", "title")
_LINKS = ("anchor", "lessons", "lesson_count", "links", "link_count")
_LAST = (*_LINKS, "actor_id", "origin", "recorded_at")
_WHOLE = ("range",)
_LEFT_OUT = ("kind", "shortened")

# An entry's record lacks these, and its position could not settle on import without them.
_MARKET_OUTCOME = ("market_outcome", "resolved_at")

# Named as import.commit reads them, so that the table imports back.
_RENAMED = {
    "forecast": {
        "timestamp": "forecast_at",
        "source": "market_source",
        "outcome.outcome": "outcome",
        "outcome.known_at": "resolved_at",
        "outcome.status": "outcome_status",
        "outcome.resolution_id": "resolution_id",
        "outcome.brier": "brier",
        "outcome.market_brier": "market_brier",
        "outcome.gain": "gain",
        "outcome.log_score": "log_score",
        "outcome.baseline_score": "baseline_score",
        "outcome.crps": "crps",
        "outcome.market_crps": "market_crps",
        "outcome.pinball": "pinball",
        "outcome.wis": "wis",
        "outcome.unit": "error_unit",
        "outcome.coverage": "coverage",
        "outcome.unscored_reason": "unscored_reason",
    },
}


def export_table(request: ExportTableInput, session: Session) -> ExportTableOutput:
    columns = _columns_of(request["kind"])
    dest = _destination(request["dest"], session.home, list(columns))
    with session.read(parse_optional(request.get("as_of"))) as ctx:
        chosen = filters.matching(ctx, request.get("filter"))
        chosen = chosen.where("kind = :kind", kind=request["kind"])
        (count,) = ctx.query(f"SELECT count(*) FROM {chosen}", chosen).fetchone()
        if not session.dry_run:
            found = ctx.rows(Record, f"SELECT * FROM {chosen} ORDER BY visible_at, seq", chosen)
            records_found = session.tracked("Exporting", found, count)
            with places.failures_at(Path(dest)):
                _write(dest, columns, (_row(ctx, one, columns.values()) for one in records_found))
    return {"dest": dest, "kind": request["kind"], "rows": count, "columns": list(columns)}


def _columns_of(kind: str) -> dict[str, Place]:
    """Each column's name, and where a record holds its value. `a.b` is the field b inside a."""
    fields = _record_schema(kind)["properties"]
    middle = (name for name in fields if name not in (*_FIRST, *_LAST, *_LEFT_OUT))
    names = (name for name in (*_FIRST, *middle, *_LAST) if name in fields)
    paths = (path for name in names for path in _leaves((name,), fields[name]))
    renamed = _RENAMED.get(kind, {})
    columns = {renamed.get(dotted := ".".join(path), dotted): path for path in paths}
    return columns | ({name: (name,) for name in _MARKET_OUTCOME} if kind == "decision" else {})


def _record_schema(kind: str) -> Any:
    branches = schemas.load("tools/record.get")["output_schema"]["allOf"]
    return next(b["then"] for b in branches if b["if"]["properties"]["kind"]["const"] == kind)


def _leaves(path: Place, schema: Mapping[str, Any]) -> Iterator[Place]:
    """A list, or an object whose keys are the caller's, is one leaf."""
    shapes = schema.get("anyOf", [schema])
    fields = {name: one for shape in shapes for name, one in shape.get("properties", {}).items()}
    if not fields or path[-1] in _WHOLE:
        yield path
        return
    for name, field in fields.items():
        yield from _leaves((*path, name), field)


def _destination(given: str, home: str, header: list[str]) -> str:
    dest = os.path.realpath(places.outside_journal(given, "dest", home))
    first_line = (",".join(header) + "\r\n").encode(_ENCODING)
    require_replaceable(
        dest, "dest", opening=first_line, kind="an export of this kind", example="table.csv"
    )
    return dest


def _write(dest: str, header: Iterable[str], rows: Iterable[list[Any]]) -> None:
    with replacing(dest, _ENCODING) as file:
        writer = csv.writer(file)
        writer.writerow(header)
        writer.writerows(rows)


def _row(ctx: ReadContext, record: Record, columns: Iterable[Place]) -> list[Any]:
    shown = show(ctx, record)
    if record.market_id:  # the name that means something outside this journal
        shown["market_id"] = markets.require(ctx, record.market_id).external_id
        if record.kind == "decision":
            shown |= _market_outcome(ctx, record.market_id)
    return [_cell(_value_at(shown, place)) for place in columns]


def _market_outcome(ctx: ReadContext, market_id: str) -> dict[str, str]:
    resolution = resolutions.in_force(ctx.db, market_id, ctx.now)
    if resolution is None or resolution.status != "final":
        return {}
    values = (resolution.outcome, format_time(resolution.known_at))
    return dict(zip(_MARKET_OUTCOME, values, strict=True))


def _value_at(record: Mapping[str, Any], place: Place) -> Any:
    value: Any = record
    for name in place:
        value = value.get(name) if value else None
    return value


def _cell(value: Any) -> Any:
    if isinstance(value, str):
        return guard(value)
    if isinstance(value, list) and all(map(_is_plain_word, value)):
        return guard("; ".join(value))
    return orjson.dumps(value).decode() if isinstance(value, list | dict | bool) else value


def _is_plain_word(item: Any) -> bool:
    return isinstance(item, str) and _PLAIN_WORD.fullmatch(item) is not None
