"""What Polymarket's Redeems say of an outcome: the side whose holding they paid for has won."""

from __future__ import annotations

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from trade_trace.core.money import ONE, ZERO, round_price
from trade_trace.core.times import LATEST
from trade_trace.files.batches import entry_repeats
from trade_trace.files.statements import rows
from trade_trace.files.statements.booking import Books
from trade_trace.journal import markets, records, resolutions
from trade_trace.journal.entries import fills, placing
from trade_trace.journal.entries.placing import DUST
from trade_trace.journal.markets import Market
from trade_trace.journal.side_names import YES_NO, YesNo, side_of

_TRIGGER = "redeem"


def settle(books: Books) -> None:
    """States each outcome for `outcomes.record`, or else counts the cash."""
    batch, ctx = books.batch, books.ctx
    for name in batch.market_names():
        claims = {place: row for place, row in batch.new_on_market(name) if rows.settles(row)}
        if not claims:
            continue
        paid = sum(Decimal(row["amount"]) for row in claims.values()) + ZERO
        market = markets.find(ctx, name)
        if market is None or not fills.latest(ctx.db, market.id, "actual"):
            books.lack_buys(name, paid)
            batch.leave_out("never_bought", list(claims))
        elif not _settle(books, market, claims, paid):
            batch.skip(list(claims))


def _settle(
    books: Books, market: Market, claims: Mapping[int, Mapping[str, Any]], paid: Decimal
) -> bool:
    """Whether the claims told the journal anything new."""
    ctx = books.ctx
    place, claim = min(claims.items(), key=lambda pair: pair[1]["timestamp"])
    at = claim["timestamp"]
    held = {side: sum(books.shares_held(market, side, at).values(), ZERO) for side in YES_NO}
    known = resolutions.in_force(ctx.db, market.id, LATEST)
    if entry_repeats.on_market(ctx, market, f"exit_trigger = '{_TRIGGER}'"):
        if not known:  # the cash is counted, and was for any earlier buys too
            _cash_out(books, market, held, claim, ZERO)
        return False
    winner = _winner(market, held, claims, paid)
    if known and known.status != "provisional":
        # Zero Redeems go on after a win, which an earlier download may have shown.
        if winner and (paid or records.get(ctx.db, known.seq).origin == "live"):
            books.batch.state_outcome(place, winner, at)
        return False
    if winner:
        books.batch.state_outcome(place, winner, at)
        _sell_dust(books, market, winner, claim, paid - held[winner])
        return True
    if any(held.values()):
        books.unknown_outcomes.add(market.external_id)
        _cash_out(books, market, held, claim, paid)
        return True
    if paid >= DUST:
        books.lack_buys(market.external_id, paid)
        return False
    return any(_sell_dust(books, market, side, claim, paid) for side in YES_NO)


def _winner(
    market: Market,
    held: Mapping[YesNo, Decimal],
    claims: Mapping[int, Mapping[str, Any]],
    paid: Decimal,
) -> YesNo | None:
    matching = [side for side in YES_NO if abs(held[side] - paid) <= DUST]
    if len(matching) == len(YES_NO):  # some downloads name the side that was paid
        names = [row["side"] for row in claims.values() if "side" in row and row["amount"] != "0"]
        matching = [side for side in YES_NO if side in [side_of(market.sides, n) for n in names]]
    return matching[0] if len(matching) == 1 else None


def _sell_dust(
    books: Books, market: Market, side: YesNo, claim: Mapping[str, Any], paid: Decimal
) -> bool:
    """Shares that were written off are paid for all the same."""
    gone = fills.gone(books.ctx.db, market.id, "actual", side, claim["timestamp"])
    if paid <= 0 or gone.last is None:
        return False
    values = _as_sale(claim, paid, paid)
    entry = books.entry(values, side)
    books.write(market, placing.taken_from(market, entry, gone.last, ZERO), values)
    return True


def _cash_out(
    books: Books,
    market: Market,
    held: Mapping[YesNo, Decimal],
    claim: Mapping[str, Any],
    paid: Decimal,
) -> None:
    """Every share held gets an equal part."""
    left = sum(held.values())
    for side, shares in held.items():
        if shares:
            part = round(paid * shares / left, 6)
            books.sell(market, side, _as_sale(claim, shares, part))
            paid, left = paid - part, left - shares


def _as_sale(claim: Mapping[str, Any], shares: Decimal, cash: Decimal) -> dict[str, Any]:
    price = min(ONE, round_price(cash / shares))
    sale = rows.trade(selling=True, quantity=shares, price=price, amount=cash)
    return {**claim, **sale, "evidence": {"trigger": _TRIGGER}}
