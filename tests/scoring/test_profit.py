from collections import defaultdict
from dataclasses import asdict
from decimal import Decimal

from tests.scoring.support import assert_matches, vectors_2
from trade_trace.scoring.profit import Lot, PositionStep, judge, lots_of

SIDES = {"yes_no": "yes", "long": "long", "short": "short"}
KINDS = {"sell": "close", "void": "close", "mark": "mark"}


@vectors_2("profit")
def test_vectors(case):
    steps, sides = defaultdict(list), {}
    for copy in range(case["repeat"]):
        for at, name, kind, quantity, price, fee, risk in case["events"]:
            sides.setdefault((copy, name), SIDES.get(kind))
            amounts = price, Decimal(quantity or 10**6), fee or 0, risk
            step = PositionStep(at + copy * case["every"], KINDS.get(kind, "open"), *amounts)
            steps[copy, name].append(step)
    lots = [lot for key, own in steps.items() for lot in lots_of(sides[key], own)]
    got = asdict(judge(lots, Decimal(case["realized"]), case["bar"]))
    assert_matches(got | {"result": got["verdict"]}, case["expected"])


def test_a_lot_that_can_lose_nothing_is_no_bet():
    assert Lot.of("yes", PositionStep(0, "open", 0.0, Decimal(10), 0, None)).bound is None
