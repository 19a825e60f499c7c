"""`resolution.fetch`, for one market or for all that are overdue."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from trade_trace.core import canonical
from trade_trace.core.errors import TradeTraceError, invalid
from trade_trace.core.limits import REPLY_BUDGET_BYTES
from trade_trace.journal import markets, stamps
from trade_trace.journal.forecasting import overdue
from trade_trace.journal.markets import VENUES, Market
from trade_trace.journal.stamps import Stamp
from trade_trace.store.context import Session, WriteContext
from trade_trace.venues.connections import Connections, connect
from trade_trace.venues.http import is_outage
from trade_trace.venues.settling import ask, settle

if TYPE_CHECKING:
    from trade_trace_contracts.models import DueResult, ResolutionFetchInput, ResolutionFetchOutput

# After this many outages in a row, a venue's other markets are left for a later call.
MAX_OUTAGES = 3

_ATTENTION = ("failed", "settled", "pending", "skipped")


def fetch_resolution(
    request: ResolutionFetchInput, session: Session
) -> Callable[[WriteContext], ResolutionFetchOutput] | ResolutionFetchOutput:
    if request.get("due", False) == ("market_id" in request):
        raise invalid("market_id", "give either market_id or due: true, and not both.")
    with session.read() as ctx:
        stamp = stamps.from_request(ctx, request)
    with connect(session) as connections:
        if "market_id" in request:
            return partial(settle, *ask(session, connections, request["market_id"]), stamp)
        reply = _settle_overdue(session, connections, stamp, request.get("limit"))
    # Each market has had its own transaction. One more is needed only to remember a key.
    return (lambda _ctx: reply) if "idempotency_key" in session.meta else reply


def _settle_overdue(
    session: Session, connections: Connections, stamp: Stamp, limit: int | None
) -> ResolutionFetchOutput:
    with session.read() as ctx:
        owed = [markets.require(ctx, one.market_id) for one in overdue.select(ctx)]
    listed = [market for market in owed if market.has_adapter]
    if not any(map(connections.setup.is_enabled, VENUES)):
        connections.setup.require_enabled(listed[0].source if listed else VENUES[0])
    outages: Counter[str] = Counter()
    results = []
    with session.progress("Fetching outcomes", len(listed)) as advance:
        for market in listed:
            results.append(_try_to_settle(session, connections, market, stamp, outages))
            advance(1)
    counts = Counter(result["result"] for result in results)
    shown = _most_pressing(results, limit)
    if len(shown) < len(results):
        session.left_out()
    return {
        "counts": {
            "settled": counts["settled"],
            "pending": counts["pending"],
            "failed": counts["failed"],
            "skipped": counts["skipped"],
            "no_venue": len(owed) - len(listed),
        },
        "items": shown,
        "omitted": len(results) - len(shown),
    }


def _try_to_settle(
    session: Session, connections: Connections, market: Market, stamp: Stamp, outages: Counter[str]
) -> DueResult:
    result: DueResult = {
        "market_id": market.id,
        "external_id": market.external_id,
        "result": "skipped",
    }
    if outages[market.source] >= MAX_OUTAGES:
        session.warn(f"{market.source} kept failing, so its other markets were skipped. Try later.")
        return result
    try:
        found, final = ask(session, connections, market.id)
        outages[market.source] = 0
        with session.write() as ctx:
            settled = settle(found, final, stamp, ctx)
    except TradeTraceError as error:
        outages[market.source] = outages[market.source] + 1 if is_outage(error) else 0
        if error.code == "RESOLUTION_NOT_AVAILABLE":
            return {**result, "result": "pending", "state": error.details["state"]}
        return {
            **result,
            "result": "failed",
            "error": {"code": error.code, "message": error.message},
        }
    return {
        **result,
        "result": "settled",
        "resolution_id": settled["id"],
        "outcome": settled["outcome"],
        "scored": settled["scored"],
        "positions": len(settled["settled"]),
        "contradicts": settled["contradicts"],
    }


def _rank(result: DueResult) -> int:
    return -1 if result.get("contradicts") else _ATTENTION.index(result["result"])


def _most_pressing(results: list[DueResult], limit: int | None) -> list[DueResult]:
    """With no limit, as many as fit in a default reply beside its warnings."""
    ranked = sorted(results, key=_rank)
    if limit is not None:
        return ranked[:limit]
    room = REPLY_BUDGET_BYTES - 1000
    for count, result in enumerate(ranked):
        room -= canonical.size(result) + 1
        if room < 0:
            return ranked[:count]
    return ranked
