"""The arguments of `record.list` that only some kinds of record have, as SQL."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple, cast

from trade_trace.core.errors import invalid
from trade_trace.core.times import LATEST, parse_time
from trade_trace.journal import filters, markets, records
from trade_trace.journal.entries import positions
from trade_trace.journal.filters import Where
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import Filter, RecordListInput

# For each kind: its table, and the column that each argument is about.
_COLUMNS = {
    "decision": ("decisions", {"type": "type", "governance": "governance", "concern_id": "book"}),
    "position": ("positions", {"concern_id": "book", "open": ""}),
    "memory": ("notes", {"type": "node_type"}),
}
_ARGUMENTS = ("type", "governance", "concern_id", "open")
_USES = "SELECT seq FROM record_tags WHERE tag = ?"
# A tag with more uses than this will soon fill a page.
_FEW_USES = 1000


class Selection(NamedTuple):
    tables: str  # `records r`, and the kind's own table as `x`
    where: Where
    seq: str  # the column to order and page by
    span: tuple[int, int]  # the first and last seq that can match


def select(ctx: ReadContext, request: RecordListInput) -> Selection:
    kind = request["kind"]
    table, columns = _COLUMNS.get(kind, ("", {}))
    chosen = _filter(ctx, request)
    where = filters.where(ctx, chosen).also("r.kind = ?", kind)
    rare_tags = [tag for tag in chosen.get("tags", ()) if _is_rare(ctx, tag)]
    for tag in rare_tags:
        # This adds no condition, but spares the page a walk through every record of its kind.
        where = where.also(f"r.seq IN ({_USES})", tag)
    given: dict[str, Any] = {k: v for k, v in request.items() if k in _ARGUMENTS and v != []}
    for name, value in given.items():
        if name not in columns:
            kinds = " or ".join(k for k, (_, known) in _COLUMNS.items() if name in known)
            raise invalid(name, f"applies to kind {kinds}, not {kind}. Leave it out.")
        if name == "concern_id":
            records.require(ctx, value, name, "desk")
        if name == "open":
            where = positions.being_open(ctx, where, value)
        else:
            where = _one_of(where, columns[name], value if isinstance(value, list) else [value])
    # SQLite keeps the order of a cross join, which should start where an index narrows it most.
    is_rare = len(given.get("type", ())) == 1 or "concern_id" in given
    if table and is_rare and not {"market_id", "strategy_id"} & chosen.keys():
        tables, seq = f"{table} x CROSS JOIN records r USING (seq)", "x.seq"
    else:
        joined = f" CROSS JOIN {table} x USING (seq)" if table else ""
        tables, seq = f"records r{joined}", "r.seq"
    if rare_tags or given.get("open"):
        # The plus keeps SQLite to the short list of seqs, where it would walk the span.
        return Selection(tables, where, f"+{seq}", (0, ctx.head.seq))
    return Selection(tables, where, seq, _span(ctx, request))


def _span(ctx: ReadContext, request: RecordListInput) -> tuple[int, int]:
    period = request.get("filter", {})
    if not ("since" in period or "until" in period or "as_of" in request):
        return 0, ctx.head.seq
    start = parse_time(period["since"]) if "since" in period else -LATEST
    end = parse_time(period["until"]) if "until" in period else LATEST
    return records.span(ctx, request["kind"], start, min(end, ctx.now))


def _filter(ctx: ReadContext, request: RecordListInput) -> Filter:
    """`symbol` and `profile` are short for keys of the filter."""
    chosen: dict[str, Any] = dict(request.get("filter", {}))
    given: dict[str, Any] = dict(request)
    for name, key in (("symbol", "market_id"), ("profile", "profile")):
        if name in given and chosen.setdefault(key, given[name]) != given[name]:
            raise invalid(name, f"differs from filter.{key}. Give one of them.", value=given[name])
    if "symbol" in given:
        markets.require(ctx, given["symbol"], "symbol")
    return cast("Filter", chosen)


def _is_rare(ctx: ReadContext, tag: str) -> bool:
    return not ctx.db.execute(f"{_USES} LIMIT 1 OFFSET ?", (tag, _FEW_USES)).fetchone()


def _one_of(where: Where, column: str, values: list[str]) -> Where:
    if len(values) == 1:
        return where.also(f"x.{column} = ?", *values)
    # The plus keeps SQLite off the column's index, with which it would sort every match.
    return where.also(f"+x.{column} IN ({', '.join('?' * len(values))})", *values)
