"""Which forecasts an outside authority saw in time.

That is settled at a forecast's first stamp. Nothing that the caller writes afterwards takes it out
of the verdict on stamped forecasts: it can only be held there at its worst case.
"""

from trade_trace.core.times import Instant
from trade_trace.scoring import terms
from trade_trace.scoring.forecasts import Forecast


def is_in_time(
    forecast: Forecast, made_at: Instant, stamped_at: Instant, venue_knew_at: Instant | None
) -> bool:
    """For one whose market had no outcome on record yet. `made_at` is its time as it was then."""
    deadline = terms.deadline_from(made_at, forecast.close_at, forecast.deadline)
    if deadline is None or deadline <= max(made_at, stamped_at):
        return False
    return venue_knew_at is None or stamped_at < venue_knew_at


def is_taken_back(forecast: Forecast, stamped_at: Instant) -> bool:
    """The caller voided it, or dated its outcome before it or no later than its stamp."""
    if forecast.void and not forecast.venue_outcome:
        return True
    return forecast.late or (forecast.known is not None and forecast.known <= stamped_at)
