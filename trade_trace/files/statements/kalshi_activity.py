"""Kalshi's activity download: every fill as a buy of YES or of NO, and every settlement."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from decimal import Decimal
from functools import partial
from typing import Any

from trade_trace.core.money import ONE, ZERO, to_text
from trade_trace.core.paging import clip
from trade_trace.core.tables.cells import Column
from trade_trace.core.tables.reader import Row
from trade_trace.core.times import LATEST
from trade_trace.files.batches import entry_repeats, labels
from trade_trace.files.batches.batch import Batch
from trade_trace.files.batches.outcomes import Mentions
from trade_trace.files.statements import rows
from trade_trace.files.statements.booking import Books
from trade_trace.journal import markets, resolutions
from trade_trace.journal.entries import fills, placing
from trade_trace.journal.side_names import YES_NO, YesNo
from trade_trace.scoring.pnl import side_price

COLUMNS = (
    rows.needed("kind", header="type"),
    rows.needed("timestamp", "time", header="Original_Date"),
    rows.needed("ticker", header="Market_Ticker", longest=labels.LONGEST),
    Column("title", header="Market_Title", longest=2000),
    Column("cash", "number", header="Amount_In_Dollars"),  # on a Trade, it is contracts
    Column("yes_price", "number", header="Price_In_Cents", unit="cents"),
    Column("fee_paid", "number", header="Fee_In_Dollars"),
    Column("direction", header="Direction"),
    Column("result", header="Result"),
    Column("payout", "number", header="Profit_In_Dollars"),
)


def read(batch: Batch) -> Iterator[Row]:
    for row in rows.of_kinds(batch, COLUMNS, ("trade", "settlement")):
        at, ticker = (rows.cell(batch, row, name) for name in ("timestamp", "ticker"))
        values = {"market_id": f"kalshi:{ticker.upper()}", "timestamp": at}
        own = _trade(batch, row) if row.values["kind"] == "trade" else _settlement(batch, row)
        if own:
            title = {"title": row.values["title"]} if "title" in row.values else {}
            yield Row(row.number, values | title | own)


def _trade(batch: Batch, row: Row) -> dict[str, Any] | None:
    side = rows.cell(batch, row, "direction").lower()
    if side not in YES_NO:
        raise batch.refuse(row.number, "direction", f"{clip(side, 40)!r} is neither Yes nor No.")
    quantity, fee = rows.amount(batch, row, "cash"), rows.signed(batch, row, "fee_paid")
    price = side_price(side, rows.amount(batch, row, "yes_price", most=ONE))
    if not quantity:
        batch.left_out["nothing_moved"] += 1
        return None
    batch.totals.add_fill(rows.CURRENCY, -quantity * price, fee)
    return rows.trade(selling=False, quantity=quantity, price=price, fees=fee) | {"side": side}


def _settlement(batch: Batch, row: Row) -> dict[str, Any] | None:
    result = row.values.get("result", "").lower()
    if result not in YES_NO:
        batch.left_out["other_result"] += 1
        batch.table.warn_once(
            "result",
            f"Settlements with a result other than yes or no were left out, the first being "
            f"{clip(result, 40)!r} for {row.values['ticker']} in row {row.number}. What is held "
            "there stays open until you give the outcome with resolution.add.",
        )
        return None
    values = rows.SETTLEMENT | {"outcome": result, "resolved_at": row.values["timestamp"]}
    if "payout" in row.values:
        payout = rows.signed(batch, row, "payout")
        batch.totals.add_fill(rows.CURRENCY, payout, ZERO)
        values["payout"] = to_text(payout)
    return values


def write(books: Books) -> None:
    has_history = bool(books.ctx.head.seq)
    entry_repeats.skip(books.batch, books.ctx)
    books.batch.write_new_rows(partial(_book, books))
    mismatched = Mentions()
    for name in books.batch.market_names():
        new = list(books.batch.new_on_market(name))
        if has_history and not all(rows.settles(values) for _, values in new):
            _net_what_is_held(books, name)
        for place, values in new:
            if rows.settles(values) and not _settle(books, place, values):
                mismatched.add(name)
    if mismatched.count:
        books.ctx.warn(
            f"The payout on {mismatched} is not what the known trades would get, so trades are "
            "missing and P&L there is wrong. Import a download that starts earlier."
        )


def _book(books: Books, values: Mapping[str, Any]) -> None:
    if not rows.settles(values):
        market, entry = books.market(values), books.entry(values, values["side"])
        books.write(market, placing.purchase(books.ctx, market, entry, values["timestamp"]), values)


def _net_what_is_held(books: Books, name: str) -> None:
    """A fill cannot close shares that only a later import brings, so both sides may be held."""
    market = markets.require(books.ctx, name)
    trades = entry_repeats.on_market(books.ctx, market, entry_repeats.ACTUAL_FILLS)
    last = max(trades, key=lambda one: one.visible_at)

    def oldest_holding(side: YesNo) -> Decimal:
        return next(iter(books.shares_held(market, side, last.visible_at).values()), ZERO)

    while pairs := min(map(oldest_holding, YES_NO)):
        for side in YES_NO:
            price = side_price("yes" if side == last.side else "no", Decimal(last.price or ZERO))
            sale = rows.trade(selling=True, quantity=pairs, price=price, amount=pairs * price)
            facts = {"timestamp": last.visible_at, "evidence": {"trigger": "netted"}}
            books.sell(market, side, sale | facts)


def _settle(books: Books, place: int, values: Mapping[str, Any]) -> bool:
    """Whether its payout is that of the known trades."""
    batch, ctx, won = books.batch, books.ctx, ZERO
    market = markets.find(ctx, values["market_id"])
    if market is None or not fills.latest(ctx.db, market.id, "actual"):
        batch.leave_out("never_traded", [place])
        batch.state_outcome(place, None, None)
    else:
        won = sum(books.shares_held(market, values["outcome"], values["timestamp"]).values(), ZERO)
        known = resolutions.in_force(ctx.db, market.id, LATEST)
        if known and known.status != "provisional":
            batch.skip([place])
    return abs(Decimal(values.get("payout", won)) - won) <= placing.DUST
