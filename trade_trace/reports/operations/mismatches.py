"""`report.reconciliation_mismatches`: what the runs so far have found."""

from __future__ import annotations

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING

from trade_trace.core.ids import make_id
from trade_trace.core.times import format_optional
from trade_trace.journal import filters, records
from trade_trace.ops import trades
from trade_trace.ops.reconciliation import mismatches
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import (
        ReportReconciliationMismatchesInput,
        ReportReconciliationMismatchesOutput,
    )


def report(
    request: ReportReconciliationMismatchesInput, ctx: ReadContext
) -> ReportReconciliationMismatchesOutput:
    chosen = [
        one
        for one in mismatches.select(ctx, filters.matching(ctx, request.get("filter")))
        if one.status == request["status"] and request.get("type") in (None, one.type)
    ]
    show = partial(mismatches.show, ctx)
    items, cursor = ctx.page(chosen, show, request)
    query = f"SELECT max(seq), visible_at FROM {records.VISIBLE} WHERE kind = 'reconciliation'"
    last_run, reconciled_at = ctx.query(query).fetchone()
    up_to_date = last_run is not None and not _has_newer_evidence(ctx, last_run)
    summary = f"Mismatches that are {request['status']}: {len(chosen):,}."
    if last_run is None:
        summary = "Nothing has been compared yet. Call reconciliation.run."
    elif not up_to_date:
        summary += " There is newer evidence: call reconciliation.run."
    return {
        "summary": summary,
        "n": len(chosen),
        "by_type": dict(Counter(one.type for one in chosen)),
        "reconciliation_id": last_run and make_id("recon", last_run),
        "reconciled_at": format_optional(reconciled_at),
        "up_to_date": up_to_date,
        "items": items,
        "next_cursor": cursor,
    }


def _has_newer_evidence(ctx: ReadContext, last_run: int) -> bool:
    later = records.VISIBLE.where("seq > :last_run", last_run=last_run)
    query = f"SELECT 1 FROM {later} WHERE kind IN ('external_receipt', 'account_snapshot') LIMIT 1"
    return bool(ctx.query(query, later).fetchone() or trades.select(ctx, "actual", later))
