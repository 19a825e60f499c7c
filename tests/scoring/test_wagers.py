from math import fsum

import pytest

from tests.scoring.support import assert_matches, forecast, vectors_2
from trade_trace.core.times import DAY
from trade_trace.scoring import terms, wagers
from trade_trace.scoring.standing import Standing
from trade_trace.scoring.verdict import unit_mean


@vectors_2("bet")
def test_a_bet(case):
    outcome = None if case["sold"] else case["exit_bid"]
    made = forecast(case["p"], 0.5, outcome, bid=case["bid"], ask=case["ask"])
    exits = {made.seq: (case["exit_bid"], case["exit_ask"])} if case["sold"] else {}

    gain, worst = wagers.sold(made, case["fee"], exits)

    assert_matches({"gain": gain, "worst": worst}, case["expected"])
    assert case["sold"] or wagers.held(made, case["fee"]) == (gain, worst)


@vectors_2("wealth")
def test_the_wealth_of_the_gamblers(case):
    is_line, units, exits = case["test"] == "line", [], {}
    for unit in case["units"]:
        for _ in range(unit["repeat"]):
            units.append([])
            for p, q, end in unit["markets_p_q_exit"]:
                made = forecast(p, q, None if is_line else end, event=str(len(units)))
                exits |= {made.seq: (end, end)} if is_line else {}
                units[-1].append(made)
    results = [unit_mean(lambda one: wagers.sold(one, 0, exits), unit) for unit in units]
    stakes = wagers.LINE_STAKES if is_line else wagers.INFORMATION_STAKES
    tally = Standing.of([one for unit in units for one in unit], 2 * DAY, exits).tally

    log_wealth = list(map(fsum, wagers.log_factors(stakes, results)))

    assert_matches(
        {"log_wealth": log_wealth, "e_value": tally.e_value(case["test"])}, case["expected"]
    )


def test_a_frozen_rate_is_paid_beside_the_fee():
    # A share costs 0.5 + 0.07 * 0.25 + 0.01 = 0.5275.
    gain, worst = wagers.held(forecast(0.8, 0.5, 1, fee_rate=0.07), 0.01)

    assert worst == pytest.approx(-0.2725 / 0.4725)
    assert gain == pytest.approx(0.2725 / 0.5275)


def test_the_line_counts_a_unit_from_two_days_on_and_a_void_as_nothing():
    made = [forecast(deadline=999), forecast(deadline=999, void=True, known=5)]

    assert Standing.of(made, 2 * DAY - 1).tally.counts["line"] == 0
    tally = Standing.of(made, 2 * DAY).tally
    assert (tally.counts["line"], tally.counts["no_exit"]) == (2, 1)
    # The one with no exit loses its Kelly stake of 0.4 at stakes of 1, 2, 2 and 2.
    assert tally.e_value("line") == pytest.approx((0.6 + 3 * 0.2) / 4)


@vectors_2("book_price")
def test_a_wide_book_is_no_price(case):
    assert terms.is_wide(float(case["bid"]), float(case["ask"])) == (case["expected"] is None)


@vectors_2("deadline")
def test_the_deadline(case):
    found = terms.deadline_from(case["made"], case["close_at"], case["resolve_by"])
    assert (found if found and found > case["made"] else None) == case["expected"]
