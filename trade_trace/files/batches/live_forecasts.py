"""An import's earlier dates can push a live forecast out of the verdict. Its reply says so."""

from trade_trace.journal import records
from trade_trace.journal.forecasting import forecast_rows, forecasts
from trade_trace.scoring.units import select
from trade_trace.store.context import WriteContext

_MOST_NAMED = 5

_NEW = records.ALL.where("seq > :before AND kind IN ('forecast', 'resolution')")
_EARLIER = records.ALL.where("seq <= :before AND kind = 'forecast' AND +origin = 'live'")
_TOUCHED = f"""
SELECT market_id FROM {_EARLIER} WHERE market_id IN (SELECT market_id FROM {_NEW})
UNION SELECT f.market_id FROM {forecasts.ALL} f CROSS JOIN {_EARLIER} r USING (seq)
WHERE f.event_id IN (SELECT event_id FROM {forecasts.ALL} WHERE seq > :before)
"""


def warn_if_pushed_out(ctx: WriteContext, before: int) -> None:
    """`before` is the seq at which the log ended when the import began."""
    if not before or not (touched := {id_ for (id_,) in ctx.query(_TOUCHED, before=before)}):
        return
    selection = select(forecast_rows.linked(ctx, None, touched), ctx.now)
    late = [one for one in selection.by_status["late"] if one.caller_late]
    if lost := [one.id for one in (*late, *selection.displaced) if one.market in touched]:
        more = f" and {len(lost) - _MOST_NAMED:,} more" if lost[_MOST_NAMED:] else ""
        ctx.warn(
            f"By this file's dates, live forecasts are late or no longer first: "
            f"{', '.join(lost[:_MOST_NAMED])}{more}. The verdict leaves them out and says so, and "
            "its guard still counts them. If the dates are wrong, import.retract undoes the import."
        )
