"""A live desk is still open on a market whose outcome is final."""

from collections.abc import Iterator

from trade_trace.control import history
from trade_trace.control.addresses import live_desks
from trade_trace.journal import resolutions
from trade_trace.journal.resolutions import Resolution
from trade_trace.reports.common.calls import Call
from trade_trace.reports.continuity.obligations import Obligation
from trade_trace.store.context import ReadContext
from trade_trace.store.sql import View

URGENCY = 30

_YES_PAYS = {"yes": 1.0, "no": 0.0, "split": 0.5}

_DESKS = "SELECT id, market_id FROM {} WHERE kind = 'desk'"


def find(ctx: ReadContext, chosen: View) -> Iterator[Obligation]:
    resolved = [
        (desk_id, resolution)
        for desk_id, market_id in ctx.query(_DESKS.format(chosen), chosen)
        if (resolution := resolutions.in_force(ctx.db, market_id, ctx.now))
        and resolution.status == "final"
    ]
    if not resolved:
        return
    with history.rewound(ctx) as then:
        still_open = live_desks(then.db)
    for desk_id, resolution in resolved:
        if desk_id in still_open:
            why = f"Its market resolved {resolution.outcome}, and the desk is still open."
            call = _settling(desk_id, resolution)
            yield Obligation(desk_id, resolution.market_id, resolution.visible_at, why, call)


def _settling(desk_id: str, resolution: Resolution) -> Call:
    if resolution.outcome == "void":
        fill = {"settlement": "the YES price at which the voided market pays back"}
        return Call("desk.step", {"concern_id": desk_id}, fill)
    price = float(resolution.payout or _YES_PAYS[resolution.outcome])
    return Call("desk.step", {"concern_id": desk_id, "settlement": price})
