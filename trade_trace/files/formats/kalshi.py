"""Kalshi's two downloads. They hold the same trades, so a market takes those of only one."""

from __future__ import annotations

from types import ModuleType

from trade_trace.files.batches import entry_repeats, outcomes
from trade_trace.files.batches.batch import Batch
from trade_trace.files.batches.outcomes import Mentions
from trade_trace.files.statements import kalshi_activity, kalshi_transactions, standing
from trade_trace.files.statements.booking import NAMES, Books, Kind
from trade_trace.journal import markets
from trade_trace.store import given_tables
from trade_trace.store.context import WriteContext

_SIGNS = {"marketticker", "closetimestamp", "originaldate", "entrypricedollars"}


def read(batch: Batch) -> None:
    source = given_tables.source_at(batch.session, batch.request["path"])
    names = given_tables.names_in(source, batch.request, _SIGNS)
    if "closetimestamp" in names:
        staged = kalshi_transactions.read(batch, in_cents="entrypricedollars" not in names)
    else:
        staged = kalshi_activity.read(batch)
    batch.stage(staged, "timestamp")
    outcomes.check(batch, "exit_price" if "closetimestamp" in names else "result")


def write(batch: Batch, ctx: WriteContext) -> None:
    is_lots = "closed_at" in batch.table.found
    reader: ModuleType = kalshi_transactions if is_lots else kalshi_activity
    books = Books(batch, ctx, "kalshi_transactions" if is_lots else "kalshi_activity")
    _leave_out_markets_of(books, "kalshi_activity" if is_lots else "kalshi_transactions")
    reader.write(books)
    outcomes.record(batch, ctx)
    standing.report(books)


def _leave_out_markets_of(books: Books, other: Kind) -> None:
    """Their outcomes are still taken."""
    batch, ctx, taken = books.batch, books.ctx, Mentions()
    for name in batch.market_names() if ctx.head.seq else ():
        market = markets.find(ctx, name)
        if market and entry_repeats.on_market(ctx, market, f"statement = '{other}'"):
            taken.add(name)
            batch.leave_out("in_other_kalshi_file", [at for at, _ in batch.new_on_market(name)])
    if taken.count:
        ctx.warn(
            f"The journal has the trades on {taken} from {NAMES[other]}. Kalshi's two files hold "
            "the same trades, so this one's rows on those markets were left out, any newer ones "
            "too. Keep to one kind of download. Activity is the better, as it has true quantities "
            "and open positions; import.retract takes an earlier import back."
        )
