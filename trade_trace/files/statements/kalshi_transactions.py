"""Kalshi's transactions download: one closed lot a row, whose P&L after fees is the truth."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from decimal import Decimal
from heapq import heappop, heappush
from typing import Any

from trade_trace.core.money import ONE, ZERO
from trade_trace.core.tables.cells import Column
from trade_trace.core.tables.reader import Row
from trade_trace.core.times import LATEST, SECOND, Instant, format_time
from trade_trace.files.batches import entry_repeats, labels, repeats
from trade_trace.files.batches.batch import Batch
from trade_trace.files.statements import rows
from trade_trace.files.statements.booking import Books
from trade_trace.journal import markets
from trade_trace.journal.entries.decisions import Entry
from trade_trace.journal.markets import Market
from trade_trace.journal.side_names import YES_NO
from trade_trace.journal.snapshots import CLOCK_SKEW
from trade_trace.scoring.pnl import OPPOSITE

_CENT = Decimal("0.01")
_MONEY = {
    "entry_price": "entry_price",
    "exit_price": "exit_price",
    "open_fees": "open_fees",
    "close_fees": "close_fees",
    "cash": "realized_pnl_with_fees",
}
_OWN_OPENINGS = "statement = 'kalshi_transactions' AND type = 'EXECUTED'"


def _columns(*, in_cents: bool) -> list[Column]:
    unit = "cents" if in_cents else ""
    return [
        rows.needed("kind", header="type"),
        rows.needed("ticker", header="market_ticker", longest=labels.LONGEST),
        rows.needed("side"),
        rows.needed("quantity", "number", header="quantity" if in_cents else "quantity_fp"),
        *(
            rows.needed(name, "number", header=f"{header}_{unit or 'dollars'}", unit=unit)
            for name, header in _MONEY.items()
        ),
        rows.needed("timestamp", "time", header="open_timestamp"),
        rows.needed("closed_at", "time", header="close_timestamp"),
        Column("title", header="market_title", longest=2000),
    ]


def read(batch: Batch, *, in_cents: bool) -> Iterator[Row]:
    for row in rows.of_kinds(batch, _columns(in_cents=in_cents), ("trade",)):
        if "cash" not in row.values:
            batch.left_out["no_pnl"] += 1
            continue
        names = ("ticker", "side", "timestamp", "closed_at")
        ticker, side, opened_at, closed_at = (rows.cell(batch, row, name) for name in names)
        if (side := side.lower()) not in YES_NO:
            raise batch.refuse(row.number, "side", "It is neither yes nor no.")
        if not opened_at <= closed_at <= batch.session.now() + CLOCK_SKEW:
            problem = f"{format_time(closed_at)} is before the lot was opened, or in the future."
            raise batch.refuse(row.number, "closed_at", problem)
        values = {
            "market_id": f"kalshi:{ticker.upper()}",
            "side": side,
            "timestamp": opened_at,
            # The same in the older and the newer file, whose quantities differ.
            "trade_id": f"{side} {opened_at // SECOND}-{closed_at // SECOND}",
        }
        title = {"title": row.values["title"]} if "title" in row.values else {}
        yield Row(row.number, values | title | _lot(batch, row, side, is_cut=in_cents))


def _lot(batch: Batch, row: Row, side: Any, *, is_cut: bool) -> dict[str, Any]:
    """The cash of its two ends is set so that they add up to the row's P&L."""
    entry, exit_ = (rows.amount(batch, row, f"{end}_price", most=ONE) for end in ("entry", "exit"))
    fee, exit_fee, net = (rows.signed(batch, row, n) for n in ("open_fees", "close_fees", "cash"))
    gain, quantity = net + fee + exit_fee, rows.amount(batch, row, "quantity")
    quantity = max(_CENT, _uncut(quantity, gain, exit_ - entry) if is_cut else quantity)
    closed_at = row.values["closed_at"]
    ending: dict[str, Any]
    if exit_ in (ZERO, ONE) and not exit_fee:  # a settlement is free
        cost = quantity * exit_ - gain
        ending = {"outcome": side if exit_ else OPPOSITE[side], "resolved_at": closed_at}
    else:
        cost = quantity * entry
        terms = {"quantity": quantity, "price": exit_, "fees": exit_fee, "amount": cost + gain}
        ending = {"sale": rows.trade(selling=True, **terms) | {"timestamp": int(closed_at)}}
    batch.totals.add_fill(rows.CURRENCY, -cost, fee)
    batch.totals.add_fill(rows.CURRENCY, cost + gain, exit_fee)
    return rows.trade(selling=False, quantity=quantity, price=entry, fees=fee, amount=cost) | ending


def _uncut(whole: Decimal, gain: Decimal, move: Decimal) -> Decimal:
    """The older file drops a quantity's fraction, which its P&L shows to within its rounding."""
    if not move or (whole and abs(whole * move - gain) <= _CENT):
        return whole
    return min(max(round(gain / move, 2), whole), whole + 1 - _CENT)


def write(books: Books) -> None:
    batch, ctx = books.batch, books.ctx
    twins = entry_repeats.LiveTwins(batch)
    for name in batch.market_names() if ctx.head.seq else ():
        if market := markets.find(ctx, name):
            made = entry_repeats.on_market(ctx, market, _OWN_OPENINGS)
            known: dict[str, repeats.Identity] = {one.id: (one.trade_id,) for one in made}
            repeats.skip_matches(batch, name, known, lambda values: (values["trade_id"],))
            twins.name(ctx, name, market)
    twins.warn(ctx)
    lots = _OpenLots(books)
    batch.write_new_rows(lots.open)
    lots.sell_until(LATEST)


class _OpenLots:
    """Writes both ends of each lot in order of time. The venue has paired them, so nothing nets."""

    def __init__(self, books: Books) -> None:
        self._books = books
        self._sales: list[tuple[Instant, int, Market, Entry, dict[str, Any]]] = []

    def open(self, values: Mapping[str, Any]) -> None:
        books, side = self._books, values["side"]
        self.sell_until(values["timestamp"])
        market = books.market(values)
        bought = books.write(market, books.entry(values, side), values)
        if "sale" in values:
            sale = {**values, **values["sale"]}
            entry = replace(books.entry(sale, side), position_ref=bought.payload["position_ref"])
            heappush(self._sales, (sale["timestamp"], bought.seq, market, entry, sale))

    def sell_until(self, at: Instant) -> None:
        while self._sales and self._sales[0][0] <= at:
            self._books.write(*heappop(self._sales)[2:])
