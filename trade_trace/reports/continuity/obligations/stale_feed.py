"""A live desk has stopped getting bars, and nobody has halted it."""

from collections.abc import Iterator

from trade_trace.control import history, storage
from trade_trace.control.addresses import live_desks
from trade_trace.core.times import format_time
from trade_trace.reports.common.calls import Call
from trade_trace.reports.continuity.obligations import Obligation
from trade_trace.store.context import ReadContext
from trade_trace.store.sql import View

URGENCY = 35


def find(ctx: ReadContext, chosen: View) -> Iterator[Obligation]:
    wanted = {desk for (desk,) in ctx.query(f"SELECT id FROM {chosen} WHERE kind = 'desk'", chosen)}
    if not wanted:
        return
    with history.rewound(ctx) as then:
        desks = [storage.peek(then, each) for each in live_desks(then.db) if each in wanted]
    for desk in desks:
        if desk.stale_since is not None and desk.state.halt is None:
            why = (
                f"The feed is stale: no bar since {format_time(desk.bars[-1].ts)}, so {desk.id} "
                "rejects risky decisions with STALE_FEED."
            )
            address = {"concern_id": desk.id}
            feed = Call("desk.step", address, {"bars": "the bars since then"})
            halt = Call("desk.halt", address, {"reason": "why the feed has stopped"})
            yield Obligation(desk.id, desk.settings.market_id, desk.stale_since, why, feed, halt)
