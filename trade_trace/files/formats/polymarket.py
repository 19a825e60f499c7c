"""Polymarket's history download: cash and shares for each row, with no price, fee or market id."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from functools import partial
from typing import Any

from trade_trace.core.money import ZERO, round_price, to_text
from trade_trace.core.tables.cells import Column
from trade_trace.core.tables.reader import Row
from trade_trace.files.batches import entry_repeats, labels, outcomes
from trade_trace.files.batches.batch import Batch
from trade_trace.files.statements import redeems, rounds, rows, standing
from trade_trace.files.statements.booking import Books
from trade_trace.files.statements.cut_sales import CutSales
from trade_trace.journal import market_bind, markets, side_names, stamps
from trade_trace.journal.markets import Market
from trade_trace.journal.side_names import YES_NO, YesNo
from trade_trace.store.context import WriteContext

COLUMNS = (
    rows.needed("title", header="marketName", longest=rounds.LONGEST_TITLE),
    rows.needed("kind", header="action"),
    rows.needed("cash", "number", header="usdcAmount"),
    rows.needed("shares", "number", header="tokenAmount"),
    rows.needed("side", header="tokenName", longest=side_names.LONGEST),
    rows.needed("timestamp", "time"),
    Column("trade_id", header="hash", longest=labels.LONGEST),
)
_ON_BOTH_SIDES = ("split", "merge")


def read(batch: Batch) -> None:
    batch.stage(_rows(batch), "timestamp")


def _rows(batch: Batch) -> Iterator[Row]:
    for row in rows.of_kinds(batch, COLUMNS, ("buy", "sell", "redeem", *_ON_BOTH_SIDES)):
        kind, cash = row.values["kind"], rows.amount(batch, row, "cash")
        if kind == "redeem" and "title" not in row.values and not cash:
            batch.left_out["nothing_moved"] += 1
            continue
        values = {name: rows.cell(batch, row, name) for name in ("title", "timestamp")}
        values |= {name: row.values[name] for name in ("side", "trade_id") if name in row.values}
        if kind == "redeem":
            values |= rows.SETTLEMENT | {"amount": to_text(cash)}
        elif shares := rows.amount(batch, row, "shares"):
            values |= _trade(batch, row, shares, cash)
        elif cash:
            raise batch.refuse(row.number, "shares", f"It is 0, though {cash:g} changed hands.")
        else:
            batch.left_out["nothing_moved"] += 1
            continue
        batch.totals.add_fill(rows.CURRENCY, -cash if kind in ("buy", "split") else cash, ZERO)
        yield Row(
            row.number, values | {"market_id": values["title"], "market_source": "polymarket"}
        )


def _trade(batch: Batch, row: Row, shares: Decimal, cash: Decimal) -> dict[str, Any]:
    """A split or a merge is staged as its YES half."""
    kind = row.values["kind"]
    if kind in _ON_BOTH_SIDES:
        more, cash = {"side": "yes", "both_sides": True}, cash / 2
    else:
        more = {"side": rows.cell(batch, row, "side")}
    price = round_price(cash / shares)
    if cash > shares * Decimal("1.1") + Decimal("0.01"):  # a fee can take a buy a little past 1
        problem = f"{cash:g} for {shares:g} shares is more than they can pay. Was the file changed?"
        raise batch.refuse(row.number, "cash", problem)
    terms = {"quantity": shares, "price": min(price, Decimal(1)), "amount": cash}
    return rows.trade(selling=kind in ("sell", "merge"), **terms) | more


def write(batch: Batch, ctx: WriteContext) -> None:
    books = Books(batch, ctx, "polymarket")
    rounds.tell_apart(batch, ctx)
    cut_sales = CutSales(books)
    entry_repeats.skip(batch, ctx, cut_sales.note)
    batch.write_new_rows(partial(_book, books))
    cut_sales.complete()
    redeems.settle(books)
    outcomes.record(batch, ctx)
    standing.report(books)


def _book(books: Books, values: Mapping[str, Any]) -> None:
    if values["type"] == "EXECUTED":
        _buy(books, values)
    elif values["type"] == "EXIT" and not _sell(books, values):
        books.batch.leave_out("never_bought")


def _buy(books: Books, values: Mapping[str, Any]) -> None:
    market = books.market(values)
    for side in _sides(books, market, values):
        books.write(market, books.entry(values, side), values)


def _sell(books: Books, values: Mapping[str, Any]) -> bool:
    if market := markets.find(books.ctx, values["market_id"]):
        sold = [books.sell(market, side, values) for side in _sides(books, market, values)]
        return any(sold)
    halves = 2 if "both_sides" in values else 1
    books.lack_buys(values["market_id"], halves * Decimal(values["amount"]))
    return False


def _sides(books: Books, market: Market, values: Mapping[str, Any]) -> Sequence[YesNo]:
    """The venue's spelling of a name is taken as it is."""
    name, when = values["side"], stamps.stated("imported", values["timestamp"])
    if "both_sides" in values:
        return YES_NO
    if known := side_names.side_of(market.sides, name):
        return [known]
    market_bind.amend(books.ctx, market, {"sides": [*market.sides, name]}, when)
    return [YES_NO[len(market.sides)]]
