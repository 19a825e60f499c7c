"""Where the markets of a statement stand once it is booked: the answer that the import gives."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from heapq import nlargest
from typing import TYPE_CHECKING

from trade_trace.core.money import ZERO, to_number
from trade_trace.core.paging import clip
from trade_trace.files.batches.outcomes import Mentions
from trade_trace.files.statements.booking import NAMES, Books
from trade_trace.files.statements.rows import CURRENCY
from trade_trace.journal import markets, sides
from trade_trace.journal.entries import positions
from trade_trace.journal.entries.positions import Position
from trade_trace.journal.markets import Market

if TYPE_CHECKING:
    from trade_trace_contracts.models import OpenOnStatement

_MOST_LISTED = 20
_ON_MARKET = "market_id = :id AND book = '' AND mode = 'actual'"


@dataclass
class _Sums:
    realized: Decimal = ZERO
    fees: Decimal = ZERO
    open_cost: Decimal = ZERO
    won: int = 0
    lost: int = 0
    open: int = 0
    largest: list[tuple[Market, Position]] = field(default_factory=list)
    in_pieces: Mentions = field(default_factory=Mentions)

    def add(self, market: Market, held: list[Position]) -> None:
        realized = sum((one.holding.realized for one in held), ZERO)
        self.realized += realized
        self.fees += sum(one.holding.fees for one in held)
        still_open = [(market, one) for one in held if not one.closed]
        if not still_open:
            self.won, self.lost = self.won + (realized > 0), self.lost + (realized < 0)
            return
        if len(still_open) > len({one.side for _, one in still_open}):
            self.in_pieces.add(market.external_id)
        self.open += len(still_open)
        self.open_cost += sum(one.holding.cost for _, one in still_open)
        self.largest = nlargest(
            _MOST_LISTED, self.largest + still_open, key=lambda pair: pair[1].holding.cost
        )


def report(books: Books) -> None:
    sums = _Sums()
    for market, held in _positions(books):
        sums.add(market, held)
    net_cash = sums.realized - sums.open_cost + books.unbooked
    shows_fees = books.kind != "polymarket"
    books.batch.answer = {
        "summary": _summary(books, sums),
        "statement": {
            "kind": books.kind,
            "realized": to_number(sums.realized),
            "fees": to_number(sums.fees) if shows_fees else None,
            "wins": sums.won,
            "losses": sums.lost,
            "open_positions": sums.open,
            "open_cost": to_number(sums.open_cost),
            "net_cash": to_number(net_cash),
            "open": [_shown(*pair) for pair in sums.largest],
        },
    }
    if sums.open > len(sums.largest):
        books.ctx.session.left_out()
    if sums.open and not shows_fees:
        books.ctx.warn(
            "A loser that was never claimed looks like an open position, so realized may flatter: "
            f"the net cash is {_money(net_cash)}. Give the outcome of each market under "
            "statement.open that has ended, with resolution.add."
        )
    if sums.in_pieces.count:
        books.ctx.warn(
            f"Earlier trades were imported after later ones on {sums.in_pieces}, so one holding "
            "stands as several positions, and realized may differ from the venue's until they "
            "close. For exact figures, import.retract these imports and start with the earliest."
        )
    _warn_of_gaps(books)


def _positions(books: Books) -> Iterator[tuple[Market, list[Position]]]:
    for name in books.batch.market_names():
        if market := markets.find(books.ctx, name):
            own = positions.among().where(_ON_MARKET, id=market.id)
            yield market, list(positions.select(books.ctx, own))


def _summary(books: Books, sums: _Sums) -> str:
    batch = books.batch
    left_out = batch.table.left_out + batch.left_out
    reasons = ", ".join(f"{why.replace('_', ' ')} {n:,}" for why, n in left_out.most_common())
    rows = f"{batch.added:,} new, {batch.known:,} already known"
    rows += f", {left_out.total():,} left out ({reasons})" if left_out else ""
    fees = "fees unknown" if books.kind == "polymarket" else f"after fees of {_money(sums.fees)}"
    held = f"{sums.open:,} still open, at a cost of {_money(sums.open_cost)}"
    if not sums.open:
        held = "this file shows no open positions" if "transactions" in books.kind else "none open"
    return (
        f"Read {NAMES[books.kind]}. Rows: {rows}. On its markets, realized {_money(sums.realized)} "
        f"({fees}), with {sums.won:,} won and {sums.lost:,} lost; {held}. report.pnl shows it with "
        "mode actual."
    )


def _warn_of_gaps(books: Books) -> None:
    if books.lacking_buys.count:
        books.ctx.warn(
            f"{_money(books.unbooked)} came in for shares that no known trade bought, on "
            f"{books.lacking_buys}. Their cost is unknown, so that is in net_cash but not in P&L. "
            "Import a download that starts earlier, and then this one again."
        )
    if books.unknown_outcomes.count:
        books.ctx.warn(
            f"The Redeems do not show which side won on {books.unknown_outcomes}. Their cash is "
            "counted and their positions are closed, but the outcome is unknown. If their first "
            "buys are missing, P&L flatters: import a download that starts earlier."
        )


def _shown(market: Market, position: Position) -> OpenOnStatement:
    return {
        "market_id": market.id,
        "title": clip(market.display_name, 120),
        "side": position.side,
        **sides.shown(market, position.side),
        "quantity": to_number(position.holding.quantity),
        "cost": to_number(position.holding.cost),
    }


def _money(amount: Decimal) -> str:
    return f"{amount:,.2f} {CURRENCY}"
