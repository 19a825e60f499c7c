"""Completing a trade on the manual book: its side, its position, its quantity and its price."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal

from trade_trace.core.errors import TradeTraceError, conflict, invalid
from trade_trace.core.ids import seq_of
from trade_trace.core.money import ZERO, to_decimal, to_text
from trade_trace.core.times import HOUR, Instant, format_time, parse_time
from trade_trace.journal import resolutions
from trade_trace.journal.entries import fills, quotes
from trade_trace.journal.entries.decisions import Entry
from trade_trace.journal.entries.fills import MANUAL, Opened
from trade_trace.journal.markets import Market
from trade_trace.scoring.fills import Costs, Fill, simulate_fill
from trade_trace.store.context import ReadContext


def complete(ctx: ReadContext, market: Market, entry: Entry, at: Instant) -> Entry:
    """An EXECUTED or EXIT entry, ready to write."""
    _refuse_settled(ctx, market, at)
    if entry.type == "EXIT":
        position = _position_to_sell(ctx, market, entry, at)
        held = fills.sellable(ctx.db, position, at)
        quantity = entry.quantity or held
        if quantity > held or not held:
            raise _oversold(ctx, position, held, at)
        entry = replace(entry, side=position.side, position_ref=position.id, quantity=quantity)
        if entry.decision == "exit" and quantity < held:
            ctx.warn(f"{position.id} is still open: {to_text(held - quantity)} are left.")
    else:
        entry = _as_purchase(ctx, market, entry, at)
    return _filled_on_paper(ctx, market, entry, at) if entry.price is None else entry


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


def _position_to_sell(ctx: ReadContext, market: Market, entry: Entry, at: Instant) -> Opened:
    if entry.position_ref:
        return fills.get(ctx.db, seq_of(entry.position_ref) or 0)
    held = fills.held_at(ctx.db, market.id, MANUAL, at)
    matching = [p for p in held if p.mode == entry.mode and entry.side in (None, p.side)]
    if len(matching) == 1:
        return matching[0]
    names = ", ".join(f"{p.id} ({p.mode} {p.side})" for p in held[:5])
    if matching:
        raise invalid("position_ref", f"is required, or a side, to choose among {names}.")
    wanted = " ".join(filter(None, (entry.mode, entry.side)))
    cure = f"Name one by position_ref: {names}." if held else "Nothing is open there."
    message = f"there is no {wanted} position in {market.external_id} to sell. {cure}"
    raise conflict("quantity", message)


def _oversold(ctx: ReadContext, position: Opened, held: Decimal, at: Instant) -> TradeTraceError:
    holds = f"{position.id} holds {to_text(held)}"
    if fills.tally_at(ctx.db, position, at).holding.quantity > held:
        holds += " beyond what its later sales take"
    cure = "Sell that or less." if held else "Nothing is left to sell."
    return conflict("quantity", f"is more than is held: {holds}. {cure}", record_id=position.id)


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


def _filled_on_paper(ctx: ReadContext, market: Market, entry: Entry, at: Instant) -> Entry:
    fill = _simulate(market, entry)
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


def _simulate(market: Market, entry: Entry) -> Fill:
    quote = quotes.read(entry.context.get("market_snapshot", {}))
    if entry.side == "no":
        quote = quote.for_no()
    buying = (entry.type == "EXECUTED") != (entry.side == "short")
    quantity: Decimal = entry.quantity or ZERO
    reference = quote.touch(buying=buying)
    if not (quote.last if reference is None else reference) and not market.priced_0_to_1:
        quote = replace(quote, last=None, bid=None, ask=None, book=None)  # 0 is no asset's price
    if fill := simulate_fill(quantity if buying else -quantity, quote, market.price_kind, Costs()):
        return fill
    cause = "the snapshot has no price or no volume on that side"
    if "market_snapshot" not in entry.context:
        cause = "there is no snapshot to fill from"
    cure = "Give price, or a market_snapshot with a price, or call snapshot.add first."
    raise invalid("price", f"is required, as {cause}. {cure}")
