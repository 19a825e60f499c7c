"""What has happened since an entry was frozen or a position was opened."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from trade_trace.core.ids import make_id
from trade_trace.core.money import to_number
from trade_trace.core.times import format_time
from trade_trace.journal import markets, sides
from trade_trace.journal.entries import fills, results
from trade_trace.journal.records import Record
from trade_trace.journal.rules import adherence
from trade_trace.store.context import ReadContext

_FILLS_SHOWN = 50


def decision(ctx: ReadContext, record: Record) -> dict[str, Any]:
    result = results.get(ctx, record.seq)
    outcome = result.describe()
    if outcome and result.reported and outcome["basis"] == "shadow_book":
        reported = ctx.event(result.reported.seq).payload
        outcome["fills"] = [shown_fill(fill) for fill in reported.get("fills", ())]
    desk_time = result.entry.book and ctx.event(record.seq).payload.get("desk_time")
    said = adherence.stated(ctx, record.seq)
    market = markets.require(ctx, result.entry.market_id)
    return {
        **sides.shown(market, result.entry.side),
        **({"timestamp": desk_time} if desk_time else {}),
        **({"adherence": said} if said else {}),
        "title": market.title,
        "followed_by": result.child and make_id("dec", result.child),
        "outcome": outcome,
        "no_outcome_reason": result.reason,
    }


def position(ctx: ReadContext, record: Record) -> dict[str, Any]:
    first = results.get(ctx, record.seq + 1)  # a position is opened just before its first fill
    held = first.position
    assert held is not None
    query = f"SELECT seq FROM {fills.VISIBLE} WHERE position = :seq ORDER BY visible_at, seq"
    entries = ctx.query(f"{query} LIMIT {_FILLS_SHOWN}", seq=held.seq)
    market = markets.require(ctx, held.market_id)
    return {
        "title": market.title,
        **held.state(market),
        **held.marked(ctx.now),
        "closed_at": held.closed and format_time(held.closed[0]),
        "resolution_id": held.settlement and held.settlement.resolution_id,
        "entry_ids": [make_id("dec", seq) for (seq,) in entries],
        "outcome": first.describe() if held.closed else None,
    }


def shown_fill(stored: Mapping[str, str]) -> Any:
    return {name: to_number(amount) for name, amount in stored.items()}
