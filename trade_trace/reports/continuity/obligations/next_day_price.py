"""Markets forecast a day ago that have no price since: one item, however many they are."""

from collections.abc import Iterator

from trade_trace.journal.forecasting import exits
from trade_trace.reports.common.calls import Call
from trade_trace.reports.common.figures import plural
from trade_trace.reports.continuity.obligations import Obligation, can_fetch
from trade_trace.store.context import ReadContext
from trade_trace.store.sql import View

URGENCY = 95

MOST_NAMED = 20

_PRICE = {"price": "the price of YES now; bid and ask are better"}


def find(ctx: ReadContext, chosen: View) -> Iterator[Obligation]:
    if not (awaited := exits.awaited(ctx, chosen)):
        return
    market_id, external_id, since = awaited[0]
    call = Call("snapshot.add", {"market_id": market_id}, _PRICE)
    if can_fetch(ctx.session.settings(), external_id):
        call = Call("snapshot.fetch", {"market_id": market_id})
    why = (
        f"The line test needs today's price of {plural(len(awaited), 'market')} forecast over a "
        "day ago, and counts each as lost until it has a price or an outcome."
    )
    named = [one.market_id for one in awaited[:MOST_NAMED]]
    yield Obligation(market_id, market_id, since, why, call, market_ids=named)
