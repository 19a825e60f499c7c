"""A reconciliation found a difference that nobody has explained. Only with the tier on."""

from collections.abc import Iterator

from trade_trace.ops.reconciliation import mismatches
from trade_trace.reports.common.calls import Call
from trade_trace.reports.continuity.obligations import Obligation
from trade_trace.store.context import ReadContext
from trade_trace.store.sql import View

URGENCY = 40

_REASON = {"reason": "why the difference is there; or else repair it and reconcile again"}
_RUN_AGAIN = Call("reconciliation.run", {})


def find(ctx: ReadContext, chosen: View) -> Iterator[Obligation]:
    if not ctx.session.access.experimental:
        return
    for one in mismatches.select(ctx, chosen):
        if one.status == "open":
            explain = Call("reconciliation.explain", {"mismatch_id": one.id}, _REASON)
            yield Obligation(one.id, one.market_id, one.found_at, one.detail, explain, _RUN_AGAIN)
