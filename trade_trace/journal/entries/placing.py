"""Which positions a priced trade moves: netting, a sale beyond what is held, and dust."""

from __future__ import annotations

from dataclasses import replace
from decimal import Decimal
from typing import TYPE_CHECKING, Any, NamedTuple

from trade_trace.core.errors import TradeTraceError, conflict, invalid
from trade_trace.core.ids import seq_of
from trade_trace.core.money import ZERO, to_text
from trade_trace.core.times import Instant
from trade_trace.journal.entries import fills
from trade_trace.journal.entries.decisions import Entry
from trade_trace.journal.entries.fills import MANUAL, Opened
from trade_trace.journal.markets import Market
from trade_trace.scoring.pnl import OPPOSITE
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import Side

DUST = Decimal("0.01")  # of a share of a yes/no market
_FLOAT_NOISE = Decimal("1e-12")  # as a share of the holding


def nets(market: Market) -> bool:
    """Whether the venue cancels a YES against a NO at once."""
    return market.source == "kalshi" and market.priced_0_to_1


def purchase(ctx: ReadContext, market: Market, entry: Entry, at: Instant) -> Entry:
    """A buy first closes the other side, if the venue nets or a `sell` opened that side."""
    if entry.position_ref is None and entry.side:
        for other in _held(ctx, market, entry, at, OPPOSITE[entry.side]):
            closes = nets(market) or fills.was_sold_short(ctx.db, other)
            if closes and (held := fills.sellable(ctx.db, other, at)):
                if (entry.quantity or ZERO) <= held + held * _FLOAT_NOISE:
                    return taken_from(market, entry, other, held)
                return closing_first(entry, other, held)
    return entry


class Sale(NamedTuple):
    """What a sale can draw on."""

    market: Market
    side: Side
    position: Opened | None
    held: Decimal
    gone: fills.Gone

    @property
    def everything(self) -> Decimal:
        return self.held or self.gone.netted or self.gone.dust

    @property
    def most(self) -> Decimal:
        return self.held + self.held * _FLOAT_NOISE + self.gone.netted + self.gone.dust

    def place(self, ctx: ReadContext, entry: Entry) -> Entry:
        beyond = (entry.quantity or ZERO) - self.held
        position = self.position or self.gone.last
        if position and beyond <= self.held * _FLOAT_NOISE + self.gone.dust:
            if not self.held:
                ctx.warn("This sells dust that was written off, so all that it brings is profit.")
            if entry.decision == "sell":
                entry = replace(entry, decision="reduce")
            return taken_from(self.market, entry, position, self.held)
        other = OPPOSITE[self.side]
        ctx.warn(self._why_it_opens(other))
        if self.position and self.held:
            entry = closing_first(entry, self.position, self.held)
        return replace(entry, opens=other, position_ref=None)

    def _why_it_opens(self, other: Side) -> str:
        if other == "short":
            return (
                "A sale of more than is held is taken for a short sale. If the rest was bought "
                "earlier, record that buy first."
            )
        cause = "was netted away" if self.gone.netted else "is not held"
        return (
            f"Kalshi nets YES against NO. Selling {self.side.upper()} that {cause} is buying "
            f"{other.upper()} at 1 minus the price, so that is what is now held."
        )


def sale(ctx: ReadContext, market: Market, entry: Entry, at: Instant) -> Sale:
    """Refuses a sale of more than there is, unless it is a `sell`, which may open a short."""
    position = _position_to_sell(ctx, market, entry, at)
    side = position.side if position else entry.side
    held = fills.sellable(ctx.db, position, at) if position else ZERO
    gone = fills.Gone()
    if (entry.quantity or ZERO) > held or not held:
        gone = fills.gone(ctx.db, market.id, entry.mode, side, at)
    if side is None and gone.last and gone.dust:
        side, gone = gone.last.side, gone._replace(netted=ZERO)
    if side is None:
        raise _nothing_to_sell(ctx, market, entry, at)
    found = Sale(market, side, position, held, gone)
    if entry.decision != "sell" and (not found.most or (entry.quantity or ZERO) > found.most):
        if position is None:
            raise _nothing_to_sell(ctx, market, entry, at)
        raise _oversold(ctx, position, held, at)
    return found


def taken_from(market: Market, entry: Entry, position: Opened, held: Decimal) -> Entry:
    """A sale that would leave only dust closes the position."""
    left = held - (entry.quantity or ZERO)
    is_dust = left < DUST if market.priced_0_to_1 else left <= held * _FLOAT_NOISE
    dust = {"dust": to_text(left)} if left and is_dust else {}
    return replace(entry, position_ref=position.id, context={**entry.context, **dust})


def closing_first(entry: Entry, position: Opened, held: Decimal) -> Entry:
    first: dict[str, Any] = {"position_ref": position.id, "quantity": to_text(held)}
    return replace(entry, context={**entry.context, "closes_first": first})


def _held(
    ctx: ReadContext, market: Market, entry: Entry, at: Instant, side: Side | None
) -> list[Opened]:
    held = fills.held_at(ctx.db, market.id, MANUAL, at)
    return [one for one in held if one.mode == entry.mode and side in (None, one.side)]


def _position_to_sell(ctx: ReadContext, market: Market, entry: Entry, at: Instant) -> Opened | None:
    if entry.position_ref:
        return fills.get(ctx.db, seq_of(entry.position_ref) or 0)
    matching = _held(ctx, market, entry, at, entry.side)
    if len(matching) > 1:
        instead = "" if entry.side else ", or a side,"
        message = f"is required{instead} to choose among {_names(matching)}."
        raise invalid("position_ref", message)
    return matching[0] if matching else None


def _names(held: list[Opened]) -> str:
    return ", ".join(f"{one.id} ({one.mode} {one.side})" for one in held[:5])


def _nothing_to_sell(
    ctx: ReadContext, market: Market, entry: Entry, at: Instant
) -> TradeTraceError:
    held = fills.held_at(ctx.db, market.id, MANUAL, at)
    wanted = " ".join(filter(None, (entry.mode, entry.side)))
    cure = f"Name one by position_ref: {_names(held)}." if held else "Nothing is open there."
    if not market.priced_0_to_1 and not held:
        cure += " A short sale is decision sell, with no side."
    message = f"there is no {wanted} position in {market.external_id} to sell. {cure}"
    return conflict("quantity", message)


def _oversold(ctx: ReadContext, position: Opened, held: Decimal, at: Instant) -> TradeTraceError:
    holds = f"{position.id} holds {to_text(held)}"
    if fills.tally_at(ctx.db, position, at).holding.quantity > held:
        holds += " beyond what its later sales take"
    cure = "Sell that or less." if held else "Nothing is left to sell."
    return conflict("quantity", f"is more than is held: {holds}. {cure}", record_id=position.id)
