"""Completing a trade on the manual book: its side, its quantity, its price and its fees."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal

from trade_trace.core.errors import conflict, invalid
from trade_trace.core.money import ZERO, to_decimal, to_text
from trade_trace.core.times import HOUR, Instant, format_time, parse_time
from trade_trace.journal import resolutions
from trade_trace.journal.entries import fills, placing, quotes
from trade_trace.journal.entries.decisions import Entry
from trade_trace.journal.entries.fills import MANUAL
from trade_trace.journal.markets import Market
from trade_trace.scoring.fees import CHARGING_VENUES, Schedule
from trade_trace.scoring.fills import Costs, Fill, simulate_fill
from trade_trace.store.context import ReadContext


def complete(ctx: ReadContext, market: Market, entry: Entry, at: Instant) -> Entry:
    """An EXECUTED or EXIT entry, ready to write."""
    _refuse_settled(ctx, market, at)
    if entry.type == "EXECUTED":
        entry = _priced(ctx, market, _as_purchase(ctx, market, entry, at), at)
        return placing.purchase(ctx, market, entry, at)
    sale = placing.sale(ctx, market, entry, at)
    entry = replace(entry, side=sale.side, quantity=entry.quantity or sale.everything)
    left = sale.held - (entry.quantity or ZERO)
    entry = sale.place(ctx, _priced(ctx, market, entry, at))
    if entry.decision == "exit" and left > 0 and "dust" not in entry.context:
        ctx.warn(f"{entry.position_ref} is still open: {to_text(left)} are left.")
    return entry


def with_own_fill(entry: Entry, given: Mapping[str, float]) -> Entry:
    """The caller's simulated_fill says what was filled, whichever sign it gives a sale."""
    amounts = {name: to_decimal(amount) for name, amount in given.items()}
    quantity = abs(amounts["qty"]) if "qty" in amounts else entry.quantity
    fees = amounts.get("fee", entry.fees)
    entry = replace(entry, quantity=quantity, price=amounts["price"], fees=fees)
    stored = {name: to_text(amount) for name, amount in amounts.items()}
    return replace(entry, context={**entry.context, "simulated_fill": stored})


def _refuse_settled(ctx: ReadContext, market: Market, at: Instant) -> None:
    resolution = resolutions.in_force(ctx.db, market.id, ctx.now)
    if resolution is None or not resolution.was_known(at, ctx.head.seq + 2):
        return
    if resolution.status != "final":
        ctx.warn(f"The market already has a {resolution.status} resolution, {resolution.id}.")
        return
    raise conflict(
        "market_id",
        f"{market.external_id} resolved {resolution.outcome} at {format_time(resolution.known_at)},"
        " which settled its positions, so it takes no later fill. import.commit takes an earlier"
        " trade with its timestamp.",
        record_id=resolution.id,
    )


def _as_purchase(ctx: ReadContext, market: Market, entry: Entry, at: Instant) -> Entry:
    held = fills.held_at(ctx.db, market.id, MANUAL, at)
    if entry.position_ref and entry.position_ref not in [position.id for position in held]:
        message = f"{entry.position_ref} is not open. Leave it out to open a new position."
        raise conflict("position_ref", message, record_id=entry.position_ref)
    if entry.side is None:
        ctx.warn("No side was given, so it is taken for yes.")
        entry = replace(entry, side="yes")
    for position in held:
        if position.currency != market.currency:
            message = f"is now in {market.currency}, and {position.id} in {position.currency}."
            cure = "Close that position first, or bind the market's old currency again."
            raise conflict("market_id", f"{message} {cure}", record_id=position.id)
    return entry


def _priced(ctx: ReadContext, market: Market, entry: Entry, at: Instant) -> Entry:
    schedule = _schedule(ctx, market) if entry.mode == "paper" and entry.fees is None else None
    if entry.price is None:
        return _filled_on_paper(ctx, market, entry, at, Costs(schedule=schedule))
    if schedule is None:
        return entry
    return replace(entry, fees=schedule.charge([(entry.price, entry.quantity or ZERO)]))


def _schedule(ctx: ReadContext, market: Market) -> Schedule | None:
    if not market.priced_0_to_1:
        return None
    if market.rate_in_force is not None:
        return Schedule(market.rate_in_force, market.source)
    if market.source in CHARGING_VENUES:
        ctx.warn(
            f"{market.source.title()} charges a fee on most markets, and the rate here is unknown, "
            "so paper P&L may flatter. Give fees, or fee_rate with market.bind (0 if it is free)."
        )
    return None


def _filled_on_paper(
    ctx: ReadContext, market: Market, entry: Entry, at: Instant, costs: Costs
) -> Entry:
    fill = _simulate(market, entry, costs)
    if fill.qty != fill.requested_qty:
        filled, wanted = to_text(abs(fill.qty)), to_text(abs(fill.requested_qty))
        ctx.warn(f"Only {filled} of {wanted} filled: the snapshot shows no more depth or volume.")
    if "snapshot_id" in entry.context:
        age = at - parse_time(entry.context["market_snapshot"]["captured_at"])
        if age > HOUR:
            ctx.warn(f"It was filled from a snapshot that is {age / HOUR:.1f} hours old.")
    if entry.fees is not None:
        fill = replace(fill, fee=entry.fees)
    return replace(
        entry, quantity=abs(fill.qty), price=fill.price, fees=fill.fee, simulated_fill=fill
    )


def _simulate(market: Market, entry: Entry, costs: Costs) -> Fill:
    quote = quotes.read(entry.context.get("market_snapshot", {}))
    if entry.side == "no":
        quote = quote.for_no()
    buying = (entry.type == "EXECUTED") != (entry.side == "short")
    quantity: Decimal = entry.quantity or ZERO
    reference = quote.touch(buying=buying)
    if not (quote.last if reference is None else reference) and not market.priced_0_to_1:
        quote = replace(quote, last=None, bid=None, ask=None, book=None)  # 0 is no asset's price
    if fill := simulate_fill(quantity if buying else -quantity, quote, market.price_kind, costs):
        return fill
    cause = "the snapshot has no price or no volume on that side"
    if "market_snapshot" not in entry.context:
        cause = "there is no snapshot to fill from"
    cure = "Give price, or a market_snapshot with a price, or call snapshot.add first."
    raise invalid("price", f"is required, as {cause}. {cure}")
