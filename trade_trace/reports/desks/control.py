"""A desk in five views, or all desks in one, as data and as a page."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from trade_trace.control import history, storage, timeline
from trade_trace.control.addresses import address_of, find_desk
from trade_trace.control.engine.strategies.registry import STRATEGIES
from trade_trace.control.get_strategy import HISTORY_ITEMS, five_views
from trade_trace.core.errors import TradeTraceError, invalid
from trade_trace.reports.desks import overview
from trade_trace.reports.pages.desk import page
from trade_trace.reports.pages.document import save
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import ReportControlInput, ReportControlOutput


def report_control(arguments: ReportControlInput, ctx: ReadContext) -> ReportControlOutput:
    path = _destination(ctx, arguments["html_path"]) if "html_path" in arguments else None
    if arguments["view"] == "desks":
        return _all_desks(arguments, ctx, path)
    with history.rewound(ctx) as then:
        desk = storage.peek(then, find_desk(then.db, arguments))
        strategy, limit = STRATEGIES[desk.active], arguments.get("limit")
        five = five_views(then, desk, strategy, limit)
        if path:
            uncut = five_views(then, desk, strategy, limit or HISTORY_ITEMS)
            save(path, page.draw(desk, uncut, timeline.load(ctx, then, desk)))
    chosen = {name: view for name, view in five.items() if arguments["view"] in (name, "all")}
    reply = {"concern_id": desk.id, "views": chosen, "html_path": path}
    return cast("ReportControlOutput", reply)


def _all_desks(
    arguments: ReportControlInput, ctx: ReadContext, path: str | None
) -> ReportControlOutput:
    if address_of(arguments):
        raise invalid("view", "desks shows every desk. Name none, or choose another view.")
    with history.rewound(ctx) as then:
        desks = overview.summaries(then)
    summary = overview.sentence(desks)
    if path:
        rows = [(desk, overview.troubles(desk)) for desk in desks]
        save(path, page.draw_all(rows, summary, ctx.now))
    items, next_cursor = ctx.page(desks, lambda desk: desk, arguments)
    view = {"summary": summary, "items": items, "total": len(desks), "next_cursor": next_cursor}
    reply = {"concern_id": None, "views": {"desks": view}, "html_path": path}
    return cast("ReportControlOutput", reply)


def _destination(ctx: ReadContext, given: str) -> str:
    if ctx.session.access.read_only:
        raise TradeTraceError(
            "FORBIDDEN",
            "html_path: this server is read-only (MCP_READ_ONLY) and writes no file. Leave it out.",
            tool="report.control",
            setting="MCP_READ_ONLY",
        )
    return page.DOCUMENT.destination(given, "html_path")
