"""Writing a statement's trades. The venue has made them, so none is refused."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from decimal import Decimal
from typing import TYPE_CHECKING, Any, Literal

from trade_trace.core.errors import conflict
from trade_trace.core.money import ZERO, to_text
from trade_trace.core.times import Instant
from trade_trace.files.batches import binding, labels
from trade_trace.files.batches.batch import Batch
from trade_trace.files.batches.outcomes import Mentions
from trade_trace.files.statements.rows import CURRENCY
from trade_trace.journal import markets, stamps
from trade_trace.journal.entries import decisions, fills, placing
from trade_trace.journal.entries.decisions import Entry
from trade_trace.journal.entries.fills import MANUAL, Opened
from trade_trace.journal.markets import Market
from trade_trace.store.context import WriteContext
from trade_trace.store.events import Event

if TYPE_CHECKING:
    from trade_trace_contracts.models import Side

Kind = Literal["polymarket", "kalshi_activity", "kalshi_transactions"]
NAMES: dict[Kind, str] = {
    "polymarket": "Polymarket's history",
    "kalshi_activity": "Kalshi's activity",
    "kalshi_transactions": "Kalshi's transactions",
}
_AMOUNTS = ("quantity", "price", "fees")
_FROZEN = ("amount", "trade_id", "evidence")


@dataclass
class Books:
    """One import of one statement, and what could not be booked."""

    batch: Batch
    ctx: WriteContext
    kind: Kind
    unbooked: Decimal = ZERO  # cash that came in for shares that no known trade bought
    lacking_buys: Mentions = field(default_factory=Mentions)
    unknown_outcomes: Mentions = field(default_factory=Mentions)

    def market(self, values: Mapping[str, Any]) -> Market:
        market = binding.market_of(self.batch, self.ctx, values, values["timestamp"])
        markets.require_question(market, "binary")
        if market.currency not in (CURRENCY, "USDC"):
            problem = f"{market.external_id} is bound in {market.currency}, not in dollars."
            raise conflict("market_id", problem, record_id=market.id)
        return market

    def entry(self, values: Mapping[str, Any], side: Side) -> Entry:
        return Entry(
            type=values["type"],
            decision=values["decision"],
            reasoning=f"From {NAMES[self.kind]}.",
            side=side,
            mode="actual",
            parent_id=values.get("parent_id"),
            **{name: Decimal(values[name]) for name in _AMOUNTS if name in values},  # type: ignore[arg-type]
            context={name: values[name] for name in _FROZEN if name in values}
            | {"statement": self.kind},
        )

    def write(self, market: Market, entry: Entry, values: Mapping[str, Any]) -> Event:
        when = stamps.stated("imported", values["timestamp"])
        labels.create_strategy(self.ctx, values, when)
        stamp = stamps.from_request(self.ctx, values) | when
        return decisions.write_entry(self.ctx, market, entry, stamp)

    def shares_held(self, market: Market, side: Side, at: Instant) -> dict[Opened, Decimal]:
        """Two, where an older download was imported after a newer."""
        held = fills.held_at(self.ctx.db, market.id, MANUAL, at)
        own = (one for one in reversed(held) if (one.mode, one.side) == ("actual", side))
        return {one: size for one in own if (size := fills.sellable(self.ctx.db, one, at))}

    def sell(self, market: Market, side: Side, values: Mapping[str, Any]) -> bool:
        """Whether any of it was held. What was not has an unknown cost, so its cash is left out."""
        at, entry = values["timestamp"], self.entry(values, side)
        quantity, cash = Decimal(values["quantity"]), Decimal(values["amount"])
        (position, held), *others = self.shares_held(market, side, at).items() or [(None, ZERO)]
        if position and others and quantity > held:
            entry = placing.closing_first(entry, position, held)
            position, held = others[0][0], held + others[0][1]
        if quantity > held:
            gone = fills.gone(self.ctx.db, market.id, "actual", side, at)
            position = position or gone.last
            if position is None or quantity - held >= gone.dust + placing.DUST:
                booked = round(cash * held / quantity, 6)
                self.lack_buys(market.external_id, cash - booked)
                entry = replace(entry, context={**entry.context, "amount": to_text(booked)})
                position = position if held else None
        if position:
            self.write(market, placing.taken_from(market, entry, position, held), values)
        return position is not None

    def lack_buys(self, name: str, cash: Decimal) -> None:
        if cash:
            self.unbooked += cash
            self.lacking_buys.add(name)
