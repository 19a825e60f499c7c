"""Every report's running totals: keeping them up after writes, and checking them."""

from trade_trace.journal.forecasting import standings
from trade_trace.reports.money import pnl_totals
from trade_trace.store import public_head
from trade_trace.store.context import ReadContext

# A write does no more for the totals than for its own events, but for this many records. Where
# they are further behind, as after a correction to an old outcome, the next report catches up.
_SPARE_WORK = 5000


def keep_up(ctx: ReadContext, written: int) -> None:
    standings.keep_up(ctx, written + _SPARE_WORK)
    pnl_totals.keep_up(ctx, written + _SPARE_WORK)


def are_true(ctx: ReadContext) -> bool:
    """Whether they give what the tables' rows do."""
    head_is_true = public_head.find(ctx) == public_head.from_the_log(ctx)
    return head_is_true and standings.totals_are_true(ctx) and pnl_totals.are_true(ctx)
