"""`reconciliation.run`: brings the recorded mismatches into line with a fresh comparison."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from trade_trace.core import canonical, paging
from trade_trace.core.money import rounded_text, to_decimal, to_text
from trade_trace.core.times import EARLIEST, format_time, parse_time
from trade_trace.journal import filters, markets, stamps
from trade_trace.ops.reconciliation import comparing, mismatches
from trade_trace.ops.reconciliation.legs import Difference, Tolerances
from trade_trace.store.context import WriteContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import ReconciliationRunInput, ReconciliationRunOutput

_IDS_KEPT = 20


def run(request: ReconciliationRunInput, ctx: WriteContext) -> ReconciliationRunOutput:
    stated: Any = request["tolerances"]
    tolerances = Tolerances(**{name: to_decimal(amount) for name, amount in stated.items()})
    since = parse_time(request["since"]) if "since" in request else EARLIEST
    comparison = comparing.compare(ctx, tolerances)
    found = {_key(difference): difference for difference in comparison.differences}
    everything = filters.matching(ctx)
    known = {one.key: one for one in mismatches.select(ctx, everything) if one.status != "cleared"}

    new = {k: one for k, one in found.items() if k not in known and one.occurred_at >= since}
    unexplained = [one for one in known.values() if one.status == "open"]
    gone = [one for one in unexplained if one.key not in found and one.occurred_at >= since]
    counts: Any = {
        "entries": comparison.entries,
        "fills": comparison.fills,
        "matched_entries": comparison.matched_entries,
        "account_snapshots": comparison.account_snapshots,
        "new": len(new),
        "open": len(unexplained) - len(gone) + len(new),
        "explained": sum(one.status == "explained" for key, one in known.items() if key in found),
        "cleared": len(gone),
    }

    stamp = stamps.from_request(ctx, request)
    asked: dict[str, Any] = {"tolerances": {name: to_text(value) for name, value in stated.items()}}
    if "since" in request:
        asked["since"] = request["since"]
    run_id = ctx.emit("reconciliation.completed", asked | counts | stamp).id
    by_this_run = {"reconciliation_id": run_id}
    for key, difference in new.items():
        ctx.emit("mismatch.found", _finding(ctx, key, difference) | by_this_run | stamp)
    for mismatch in gone:
        ctx.emit("mismatch.closed", {"mismatch_id": mismatch.id, "status": "cleared"} | by_this_run)

    reply: ReconciliationRunOutput = counts | {"id": run_id, "summary": _summary(counts)}
    reply["tolerances"] = stated
    still_open = [one for one in mismatches.select(ctx, everything) if one.status == "open"]
    reply["items"], more = paging.page_of(
        still_open, lambda one: mismatches.show(ctx, one), None, None
    )
    if more:
        ctx.session.left_out()
    return reply


def _key(difference: Difference) -> str:
    return canonical.digest([difference.type, *difference.identity])[:20]


def _finding(ctx: WriteContext, key: str, difference: Difference) -> dict[str, Any]:
    market = markets.find(ctx, difference.market) if difference.market else None
    names = {
        "account": difference.account,
        "symbol": market.external_id if market else difference.market,
        "market_id": market and market.id,
    }
    return {
        "type": difference.type,
        "key": key,
        "occurred_at": format_time(difference.occurred_at),
        "record_ids": difference.record_ids[:_IDS_KEPT],
        "detail": difference.detail,
        **{field: name for field, name in names.items() if name},
        **{side: rounded_text(figure) for side, figure in difference.figures.items()},
    }


def _summary(counts: dict[str, int]) -> str:
    if not (counts["entries"] or counts["fills"] or counts["account_snapshots"]):
        return "Nothing to compare: there is no actual trade, fill or account snapshot."
    unchecked = "" if counts["account_snapshots"] else " With no snapshot, no account was checked."
    return (
        "Entries with fills: {matched_entries:,} of {entries:,}. Mismatches: {open:,} open "
        "({new:,} new), {explained:,} explained, {cleared:,} cleared."
    ).format_map(counts) + unchecked
