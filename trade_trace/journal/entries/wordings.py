"""A trader's words for a trade, which become the journal's own before an entry is checked."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from trade_trace.core.errors import invalid
from trade_trace.core.money import HALF, ONE, to_decimal
from trade_trace.journal import sides
from trade_trace.journal.entries import placing
from trade_trace.journal.entries.fills import FILLS
from trade_trace.journal.markets import Market
from trade_trace.journal.side_names import fold
from trade_trace.journal.stamps import Stamp
from trade_trace.store.context import WriteContext

_ON_BOTH_SIDES = {"split": ("EXECUTED", "buy"), "merge": ("EXIT", "reduce")}
_ONCE = ("parent_id", "id", "risk")


def spelt_out(request: Mapping[str, Any]) -> list[dict[str, Any]]:
    """One request for each entry. A split buys a YES and a NO for 1, and a merge sells them."""
    word, is_fill = request["decision"], request["type"] in FILLS
    if word == "sell" and is_fill:  # a log lists buys and sells together, under one type
        return [{**request, "type": "EXIT"}]
    if word not in _ON_BOTH_SIDES:
        return [dict(request)]
    if not is_fill:
        raise invalid("type", f"must be {_ON_BOTH_SIDES[word][0]} on a {word}.")
    for name in ("position_ref", "simulated_fill"):
        if name in request:
            raise invalid(name, f"has no place in a {word}, which moves both sides.")
    type_, decision = _ON_BOTH_SIDES[word]
    price = to_decimal(request.get("price", HALF))
    yes = {"fees": 0, **request, "type": type_, "decision": decision, "side": "yes"}
    no = {name: value for name, value in yes.items() if name not in _ONCE}
    rest = {"side": "no", "price": float(abs(ONE - price)), "fees": 0}
    return [yes | {"price": float(price)}, no | rest]


def plain_side(ctx: WriteContext, market: Market, word: str, when: Stamp) -> str:
    if fold(word) in ("long", "short") or not market.priced_0_to_1:
        return fold(word)
    return sides.side(ctx, market, word, when)


def plain_sale(market: Market, given: Mapping[str, Any]) -> dict[str, str]:
    """`sell` is `reduce`, but for where a sale of what is not held can open the other side."""
    if given.get("side") == "short":
        problem = "On a short, sell is ambiguous. Write buy to open one, and reduce to cover it."
        raise invalid("decision", problem)
    if market.priced_0_to_1:
        side, may_open = {}, placing.nets(market) and "side" in given
    else:
        side, may_open = {"side": given.get("side", "long")}, "side" not in given
    return side | {"decision": "sell" if may_open and given["type"] in FILLS else "reduce"}
