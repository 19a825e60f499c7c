"""What makes an entry contradict itself or its market, whatever else the journal holds."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Any

from trade_trace.core.money import to_decimal, to_text
from trade_trace.journal.entries import quotes
from trade_trace.journal.entries.decisions import SALES
from trade_trace.journal.entries.fills import FILLS
from trade_trace.journal.markets import Market
from trade_trace.journal.snapshots import above_one

if TYPE_CHECKING:
    from trade_trace_contracts.models import Fault

_DECISIONS = {"EXECUTED": ("buy",), "EXIT": SALES}
_SIDES = {"probability": ("yes", "no"), "price": ("long", "short")}
_VERDICTS = {"APPROVED": "approve", "EXECUTED": "approve", "REJECTED": "reject"}


def faults(market: Market, given: Mapping[str, Any]) -> Iterator[Fault]:
    """`given` has the arguments of decision.add, with those that it takes from its parent."""
    type_, decision, sides = given["type"], given["decision"], _SIDES[market.price_kind]
    if decision not in (allowed := _DECISIONS.get(type_, (decision,))):
        cure = "A sale is an EXIT, and a purchase or a new short is EXECUTED."
        message = f"must be {' or '.join(allowed)} on {type_}, not {decision}. {cure}"
        yield {"field": "decision", "message": message, "value": decision, "allowed": [*allowed]}
    if (side := given.get("side", sides[0])) not in sides:
        message = f"must be {' or '.join(sides)} on {market.external_id}, not {side}."
        yield {"field": "side", "message": message, "value": side, "allowed": [*sides]}
    yield from _of_dust(given)
    yield from of_prices(market, given)
    yield from _of_governance(given)
    yield from _of_own_fill(given)
    if type_ in FILLS:
        yield from _of_trade(given)


def _of_dust(given: Mapping[str, Any]) -> Iterator[Fault]:
    """Reports divide by these, and a ratio to next to nothing would overflow."""
    amounts = {name: given.get(name, 0) for name in ("quantity", "price", "fees", "risk")}
    amounts |= {f"simulated_fill.{k}": v for k, v in given.get("simulated_fill", {}).items()}
    for field, amount in amounts.items():
        if 0 < abs(to_decimal(amount)) < quotes.SMALLEST:
            message = f"is too small: the least amount is {quotes.SMALLEST:g}."
            yield {"field": field, "message": message, "value": float(amount)}


def of_prices(market: Market, given: Mapping[str, Any]) -> Iterator[Fault]:
    quote = quotes.read(given.get("market_snapshot", {}))
    levels = quote.book.bids + quote.book.asks if quote.book else ()
    prices = {
        "price": quotes.amount(given.get("price")),
        "simulated_fill.price": quotes.amount(given.get("simulated_fill", {}).get("price")),
        "market_snapshot.price": quote.last,
        "market_snapshot.bid": quote.bid,
        "market_snapshot.ask": quote.ask,
        "market_snapshot.book": max((price for price, _ in levels), default=None),
    }
    for field, price in prices.items():
        if market.priced_0_to_1 and price is not None and price > 1:
            yield {"field": field, "message": above_one(price), "value": float(price)}
    bid, ask = quote.touch(buying=False), quote.touch(buying=True)
    if bid is not None and ask is not None and bid > ask:
        message = f"{to_text(bid)} is above the ask, {to_text(ask)}. Are they swapped?"
        yield {"field": "market_snapshot.bid", "message": message, "value": float(bid)}


def _of_governance(given: Mapping[str, Any]) -> Iterator[Fault]:
    type_, verdict = given["type"], given.get("human_verdict", {}).get("verdict")
    if verdict is None:
        if given["governance"] == "HUMAN" and type_ in ("APPROVED", "REJECTED"):
            message = f"is required on {type_} under HUMAN governance: give verdict and reason."
            yield {"field": "human_verdict", "message": message}
    elif given["governance"] == "AUTO":
        message = "must be HUMAN on an entry with a human_verdict."
        yield {"field": "governance", "message": message, "value": "AUTO"}
    elif verdict != _VERDICTS.get(type_, verdict):
        message = f"must be {_VERDICTS[type_]} on {type_}, not {verdict}."
        yield {"field": "human_verdict.verdict", "message": message, "value": verdict}


def _of_own_fill(given: Mapping[str, Any]) -> Iterator[Fault]:
    fill = given.get("simulated_fill", {})
    if fill and given.get("mode") == "actual":
        message = "belongs to a paper trade. Give an actual one its price, quantity and fees."
        yield {"field": "simulated_fill", "message": message}
    if fill.get("qty") == 0:
        message = "must not be 0. An order that did not fill is MISSED."
        yield {"field": "simulated_fill.qty", "message": message, "value": 0}
    for name, twin in (("price", "price"), ("fees", "fee")):
        if name in given and twin in fill and to_decimal(given[name]) != to_decimal(fill[twin]):
            message = f"differs from simulated_fill.{twin}, {fill[twin]:g}. Give one of them."
            yield {"field": name, "message": message, "value": float(given[name])}


def _of_trade(given: Mapping[str, Any]) -> Iterator[Fault]:
    sized = "quantity" in given or "qty" in given.get("simulated_fill", {})
    if not sized and given["decision"] in ("buy", "reduce", "sell"):
        yield {"field": "quantity", "message": f"is required to {given['decision']}."}
    if given.get("mode") == "actual" and "price" not in given:
        message = "is required on an actual trade: only a paper one is filled from the snapshot."
        yield {"field": "price", "message": message}
