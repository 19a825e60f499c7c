"""A sale whose buys were partly unknown was booked in part. An earlier download completes it."""

from __future__ import annotations

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from trade_trace.core.ids import seq_of
from trade_trace.core.money import to_text
from trade_trace.files.batches import entry_repeats
from trade_trace.files.statements.booking import Books
from trade_trace.journal import markets


class CutSales:
    def __init__(self, books: Books) -> None:
        self._books = books
        self._rests: list[dict[str, Any]] = []

    def note(self, values: Mapping[str, Any], entry_id: str) -> None:
        """The row is that entry. Each later part of its sale follows in the entry's chain."""
        if values["type"] != "EXIT":
            return
        ctx, cash = self._books.ctx, Decimal(values["amount"])
        last = ctx.event(seq_of(entry_id) or 0)
        rest = cash - Decimal(last.payload.get("amount", cash))
        if rest <= 0:
            return
        market = markets.require(ctx, values["market_id"])
        while parts := entry_repeats.on_market(ctx, market, f"parent = {last.seq}"):
            last = ctx.event(parts[0].seq)
            rest -= Decimal(last.payload.get("amount", rest))
        if rest > 0:
            shares = round(Decimal(values["quantity"]) * rest / cash, 6)
            own = {"quantity": to_text(shares), "amount": to_text(rest), "parent_id": last.id}
            self._rests.append({**values, **own, "side": last.payload["side"]})

    def complete(self) -> None:
        """After the new rows, which may hold the buys."""
        for rest in self._rests:
            market = markets.require(self._books.ctx, rest["market_id"])
            self._books.sell(market, rest["side"], rest)
