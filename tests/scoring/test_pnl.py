from decimal import Decimal as D
from itertools import pairwise

import pytest

from tests.scoring.support import VECTORS
from trade_trace.reports.money.equity import EquityStep, Path
from trade_trace.scoring.fills import Quote
from trade_trace.scoring.pnl import Holding, counterfactual, entry_price, payout

CASES = [case for case in VECTORS["cases"] if case["kind"] == "pnl"]


def replay(events):
    holdings, path = {}, []
    for event in events:
        if event["type"] == "settle":
            for (market, side), held in holdings.items():
                if market == event["market"]:
                    holdings[market, side] = held.settle(payout(side, event["outcome"]))
        else:
            key = event["market"], event["side"]
            held = holdings.get(key, Holding(event["side"]))
            trade = held.add if event["type"] == "buy" else held.reduce
            holdings[key] = trade(D(event["quantity"]), D(event["price"]), D(event["fee"]))
        path.append(sum(held.realized for held in holdings.values()))
    return holdings, path


def drawdown(totals):
    path = Path()
    gains = (after - before for before, after in pairwise([0, *totals]))
    path.extend(EquityStep(at, 0, 0, gain, 0) for at, gain in enumerate(gains))
    return path.drawdown


def not_taken(entry):
    side = entry["side"]
    price, _ = entry_price(side, Quote(bid=D(entry["yes_bid"]), ask=D(entry["yes_ask"])))
    quantity, fee = D(entry.get("quantity", 1)), D(entry.get("fee", 0))
    return counterfactual(side, quantity, price, fee, payout(side, entry["outcome"]))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_vectors(case):
    given, expected = case["input"], case["expected"]

    holdings, path = replay(given["events"])

    assert path == [D(value) for value in expected["realized_path"]]
    assert drawdown(path) == D(expected["max_drawdown"])
    assert sum(held.fees for held in holdings.values()) == D(expected["fees"])
    assert [
        (market, side, held.quantity, held.cost, held.unrealized(D(given["yes_marks"][market])))
        for (market, side), held in holdings.items()
        if held.quantity
    ] == [
        (row["market"], row["side"], D(row["quantity"]), D(row["cost"]), D(row["unrealized"]))
        for row in expected["open"]
    ]
    assert [not_taken(entry) for entry in given.get("not_taken", [])] == [
        D(value) for value in expected.get("counterfactual", [])
    ]


def test_a_short_gains_when_the_price_falls():
    held = Holding("short").add(D(2), D(2500), fee=D(5)).reduce(D(1), D(2400), fee=D(2))

    assert held.realized == 93
    assert held.unrealized(D(2550)) == -50


def test_selling_more_than_is_held_is_refused():
    with pytest.raises(ValueError, match="cannot sell 11 of the 10 held"):
        Holding("yes").add(D(10), D("0.5")).reduce(D(11), D("0.5"))


def test_with_no_book_the_mid_stands_in_and_is_flagged():
    assert entry_price("no", Quote(last=D("0.6"))) == (D("0.4"), "mid")
    assert entry_price("short", Quote(bid=D(99), ask=D(101))) == (99, "quote")
    assert entry_price("yes", Quote()) is None
