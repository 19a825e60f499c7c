"""`record.list`: a page of one kind of record, found by the narrowest index."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, NamedTuple, cast

from trade_trace.core import paging
from trade_trace.core.errors import invalid
from trade_trace.core.times import LATEST, parse_time
from trade_trace.journal import filters, markets, records
from trade_trace.journal.entries import decisions, positions
from trade_trace.journal.records import Record, Span
from trade_trace.memory import notes
from trade_trace.reports.records.record_get import show
from trade_trace.store.context import ReadContext
from trade_trace.store.sql import View

if TYPE_CHECKING:
    from trade_trace_contracts.models import Filter, RecordListInput, RecordListOutput

# For each kind: its own rows, and the column that each argument is about.
_OWN_ROWS = {
    "decision": (
        decisions.VISIBLE,
        {"type": "type", "governance": "governance", "concern_id": "book"},
    ),
    "position": (positions.OPENED, {"concern_id": "book", "open": ""}),
    "memory": (notes.ALL, {"type": "node_type"}),
}
_ARGUMENTS = ("type", "governance", "concern_id", "open")
# A tag with more uses than this will soon fill a page.
_FEW_USES = 1000


class _Plan(NamedTuple):
    source: str  # the records as `r`, and the kind's own rows as `x`
    views: list[View]
    seq: str  # the column to order and page by
    span: Span  # of all that can match
    labels: dict[str, str]  # by which to skip blocks of the span


def list_records(request: RecordListInput, ctx: ReadContext) -> RecordListOutput:
    source, views, seq, (first, last), labels = _plan(ctx, request)
    is_newest = request["order"] == "newest"
    if "cursor" in request:
        seen = paging.read_cursor(request["cursor"])
        first, last = (first, min(last, seen - 1)) if is_newest else (max(first, seen + 1), last)
    within = f"FROM {source} WHERE {seq} BETWEEN :first AND :last"
    hides_missed = request["kind"] == "decision" and not request.get("type")
    listed = f"{within} AND x.type != 'MISSED'" if hides_missed else within
    query = f"SELECT r.* {listed} ORDER BY {seq} {'DESC' if is_newest else 'ASC'}"
    parts = records.blocks(ctx, request["kind"], labels, (first, last), backwards=is_newest)
    found = (
        (one.seq, one)
        for start, end in (parts if labels else [(first, last)])
        for one in ctx.rows(Record, query, *views, first=start, last=end)
    )
    items, cursor = paging.page(found, lambda record: show(ctx, record), request.get("limit"))
    page: RecordListOutput = {"items": items, "count": len(items), "next_cursor": cursor}
    if cursor is not None:
        ctx.session.left_out(cursor)
        first, last = (int(cursor) + 1, last) if is_newest else (first, int(cursor) - 1)
    if hides_missed:
        query = f"SELECT count(*) {within} AND x.type = 'MISSED'"
        (page["missed"],) = ctx.query(query, *views, first=first, last=last).fetchone()
    return page


def _plan(ctx: ReadContext, request: RecordListInput) -> _Plan:
    kind, chosen = request["kind"], _filter(ctx, request)
    matching = filters.matching(ctx, chosen).where("kind = :kind", kind=kind)
    rare = next((tag for tag in chosen.get("tags", ()) if _is_rare(ctx, tag)), None)
    if rare:  # this adds no condition, but spares a walk through every record of the kind
        uses = f"SELECT seq FROM {records.TAGS} WHERE tag = :rare"
        matching = matching.where(f"seq IN ({uses})", rare=rare)
    given: dict[str, Any] = {k: v for k, v in request.items() if k in _ARGUMENTS and v != []}
    own = _own_rows(ctx, kind, given)
    source, seq = f"{matching} r" + (f" CROSS JOIN {own} x USING (seq)" if own else ""), "r.seq"
    # SQLite keeps the order of a cross join, which should start where an index narrows it most.
    is_narrow = len(given.get("type", ())) == 1 or "concern_id" in given
    if is_narrow and not {"market_id", "strategy_id"} & chosen.keys():
        source, seq = f"{own} x CROSS JOIN {matching} r USING (seq)", "x.seq"
    views = [matching, own] if own else [matching]
    if rare or given.get("open"):
        # The plus keeps SQLite to the short list of seqs, where it would walk the span.
        return _Plan(source, views, f"+{seq}", (0, ctx.head.seq), {})
    labels = {name: str(value) for name, value in chosen.items() if name in records.BLOCK_LABELS}
    return _Plan(source, views, seq, _span(ctx, request), {} if "market_id" in chosen else labels)


def _own_rows(ctx: ReadContext, kind: str, given: dict[str, Any]) -> View | None:
    own, columns = _OWN_ROWS.get(kind, (None, {}))
    for name in given:
        if name not in columns:
            kinds = " or ".join(k for k, (_, known) in _OWN_ROWS.items() if name in known)
            raise invalid(name, f"applies to kind {kinds}, not {kind}. Leave it out.")
    if "concern_id" in given:
        records.require(ctx, given["concern_id"], "concern_id", "desk")
    if "open" in given:
        own = positions.OPEN if given["open"] else positions.ENDED
    for name, value in given.items():
        if own and name != "open":
            values = value if isinstance(value, list) else [value]
            # The plus keeps SQLite off the column's index, with which it would sort every match.
            own = own.where_in("+" * (len(values) > 1) + columns[name], values)
    return own


def _span(ctx: ReadContext, request: RecordListInput) -> Span:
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
    query = f"SELECT 1 FROM {records.TAGS} WHERE tag = :tag LIMIT 1 OFFSET {_FEW_USES}"
    return not ctx.query(query, tag=tag).fetchone()
