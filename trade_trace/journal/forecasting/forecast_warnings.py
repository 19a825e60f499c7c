"""What a new forecast's caller should hear at once: above all, that the verdict cannot count it."""

from collections.abc import Iterator

from trade_trace.core.times import HOUR, format_time
from trade_trace.journal import records
from trade_trace.journal.forecasting import forecasts, kinds
from trade_trace.journal.forecasting.forecasts import FrozenForecast
from trade_trace.journal.forecasting.prices import AGING_PRICE
from trade_trace.scoring import terms
from trade_trace.store.context import ReadContext

_NO_PRICE = "There is no price from the last 24 hours"
_NO_DEADLINE = "The market has no deadline"
_THE_ONE_BEFORE = f"""
SELECT has_reference, deadline FROM {records.VISIBLE} r JOIN forecasts USING (seq)
WHERE r.kind = 'forecast' AND r.actor_id = :actor AND r.seq < :seq ORDER BY r.seq DESC LIMIT 1
"""


def warn(ctx: ReadContext, new: FrozenForecast, *, late: bool) -> None:
    if late:
        ctx.warn("The market already has a resolution, so this forecast is late and never scored.")
        return
    lacks = list(_lacks(new))
    told = _already_told(ctx, new) if not new.has_reference else ()
    untold = [(cause, cure) for cause, cure in lacks if cause not in told]
    if untold and not _has_one_that_counts(ctx, new.market_id):
        for cause, cure in untold:
            ctx.warn(
                f"{cause}, so the edge verdict cannot count this forecast. "
                f"A new one with {cure} will count."
            )
    if not lacks and _is_added_later(ctx, new):
        ctx.warn(
            f"This forecast is added_later, and the edge verdict will never count it: event "
            f"{new.event_id!r} was first forecast an hour or more ago, or already has an outcome. "
            "Forecast all the markets of an event within one hour."
        )
    if new.price_at is not None and (age := ctx.now - new.price_at) > AGING_PRICE:
        ctx.warn(f"The price is {age / HOUR:.1f} hours old; report.edge shows the age of prices.")
    bid, ask = new.bid, new.ask
    if (
        new.price is not None
        and bid is not None
        and ask is not None
        and not bid <= new.price <= ask
    ):
        ctx.warn(f"market_price is outside its own book, {bid:g} to {ask:g}.")


def _lacks(new: FrozenForecast) -> Iterator[tuple[str, str]]:
    """Each cause, with its cure."""
    if terms.is_wide(new.bid, new.ask):
        book = f"{new.bid:g} bid and {new.ask:g} asked"
        yield f"A spread over {terms.WIDEST_SPREAD} is no price ({book})", "a tighter book"
    elif not new.has_reference:
        yield _NO_PRICE, kinds.of(new.question_type).REFERENCE
    if new.deadline is None:
        yield _NO_DEADLINE, "close_at"
    elif new.deadline <= new.visible_at:
        cure = "a later resolve_by" if new.close_at is None else "a later close_at"
        yield f"The deadline has passed ({format_time(new.deadline)})", cure


def _already_told(ctx: ReadContext, new: FrozenForecast) -> tuple[str, ...]:
    """A tournament's bot never has a price, and needs to be told only once."""
    for has_price, deadline in ctx.query(_THE_ONE_BEFORE, actor=ctx.actor, seq=new.seq):
        if not has_price:
            return (_NO_PRICE, _NO_DEADLINE) if deadline is None else (_NO_PRICE,)
    return ()


def _has_one_that_counts(ctx: ReadContext, market_id: str) -> bool:
    """Then every later forecast is a revision, which the verdict leaves out whatever it has."""
    return any(one.can_count for one in forecasts.on_market(ctx, market_id, ctx.actor))


def _is_added_later(ctx: ReadContext, new: FrozenForecast) -> bool:
    if new.event_id is None:
        return False
    # Imported here, as most forecasts have no event and a cold call should load little.
    from trade_trace.journal.forecasting import forecast_rows
    from trade_trace.scoring.units import select

    related = forecast_rows.linked(ctx, {"actor_id": ctx.actor}, [new.market_id])
    return any(one.seq == new.seq for one in select(related, ctx.now).by_status["added_later"])
