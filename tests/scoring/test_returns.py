from dataclasses import asdict
from decimal import Decimal as D

import pytest

from tests.scoring.support import VECTORS
from trade_trace.scoring.returns import Trade, judge, mean_and_error, select

CASES = [case for case in VECTORS["cases"] if case["kind"] == "returns"]


def trade(opened, closed, pnl, risk=100):
    return Trade((opened, 0), closed and (closed, 0), D(pnl), risk and D(risk))


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_vectors(case):
    rows = [row for row in case["input"]["trades"] for _ in range(row["repeat"])]
    trades = [trade(i, i + 1, row["net_pnl"], row["risk"]) for i, row in enumerate(rows)]

    verdict = asdict(judge(select(trades).counted))

    assert verdict == pytest.approx({**case["expected"], "bound_broken": False}, abs=1e-9)


def test_one_trade_counts_at_a_time():
    trades = [
        trade(1, 5, 50),
        trade(2, 9, 900),  # entered while the first was open
        trade(5, 6, -100),  # entered as the first closed; the uncounted one does not block it
        trade(7, 8, 10, risk=None),
        trade(8, None, 0),  # a loser held open blocks the winner after it
        trade(9, 10, 500),
    ]

    sample = select(reversed(trades))
    assert sample.counted == [0.5, -1]
    assert (sample.overlapping, sample.no_risk, sample.open, sample.last.closed) == (2, 1, 1, None)


def test_a_loss_of_more_than_twice_the_risk_withdraws_the_verdict():
    assert judge([2.0] * 100 + [-2.0]).verdict == "edge"

    broken = judge([2.0] * 100 + [-2.01])

    assert (broken.verdict, broken.e_value, broken.low_r) == ("undecided", None, None)
    assert broken.bound_broken


def test_too_few_trades_give_nulls():
    assert (judge([]).mean_r, judge([]).e_value, judge([]).low_r) == (None, 1, None)
    assert mean_and_error([]) == (None, None)
    assert mean_and_error([1.0]) == (1, None)
    assert mean_and_error([1.0, 3.0]) == pytest.approx((2, 1))
