"""`report.work_queue`: what is owed, and the call that closes each item."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from trade_trace.core import paging
from trade_trace.core.errors import did_you_mean, invalid
from trade_trace.core.times import format_time
from trade_trace.journal import markets
from trade_trace.journal.markets import Market
from trade_trace.reports.continuity import obligations
from trade_trace.reports.continuity.obligations import Obligation
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import (
        QueueItem,
        ReportWorkQueueInput,
        ReportWorkQueueOutput,
    )

TITLE_CHARS = 120


def report_work_queue(request: ReportWorkQueueInput, ctx: ReadContext) -> ReportWorkQueueOutput:
    wanted = request.get("kind")
    if wanted not in (None, *obligations.kinds()):
        allowed = list(obligations.kinds())
        message = f"must be one of {', '.join(allowed)}.{did_you_mean(str(wanted), allowed)}"
        raise invalid("kind", message, value=wanted, allowed=allowed)
    owed = obligations.owed(ctx, request.get("filter"))
    queue = ((kind, one) for kind, some in owed.items() if wanted in (None, kind) for one in some)
    items, cursor = ctx.page(queue, lambda row: show(ctx, *row), request)
    counts = {kind: len(some) for kind, some in owed.items()}
    return {"total": sum(counts.values()), "counts": counts, "items": items, "next_cursor": cursor}


def show(
    ctx: ReadContext, kind: str, obligation: Obligation, longest: int = TITLE_CHARS
) -> QueueItem:
    item: QueueItem = {
        "kind": kind,
        "record_id": obligation.record_id,
        "since": format_time(obligation.since),
        "why": obligation.why,
        "call": obligation.call.show(ctx),
    }
    if market := obligation.market_id and markets.get(ctx.db, obligation.market_id, ctx.now):
        item.update(market_names(market, longest))
    if obligation.market_ids:
        item["market_ids"] = list(obligation.market_ids)
    if obligation.otherwise:
        item["otherwise"] = obligation.otherwise.show(ctx)
    return item


def market_names(market: Market, longest: int = TITLE_CHARS) -> Any:
    """A run with no transcript needs the external id, to look the market up at its venue."""
    longest = min(longest, TITLE_CHARS)
    names = {"market_id": market.id, "title": paging.clip(market.display_name, longest)}
    is_whole = market.title and len(market.external_id) <= longest
    return names | {"external_id": market.external_id} if is_whole else names
