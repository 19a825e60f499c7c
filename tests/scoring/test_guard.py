from random import Random

import pytest

from tests.scoring.support import assert_matches, paid, vectors_2
from trade_trace.core.times import DAY, MINUTE
from trade_trace.scoring.edge import STAKES
from trade_trace.scoring.guard import Bet, Gamblers, Guard, in_order, run_guard
from trade_trace.scoring.standing import Standing
from trade_trace.scoring.units import select


def peak(forecasts, test="edge", *, by_venue=False):
    return Standing.of(forecasts, 99 * DAY).guard(test, by_venue).peak


@vectors_2("guard")
def test_vectors(case):
    made = []
    for row in case["forecasts"]:
        for step in (row["every"] * number for number in range(row["repeat"])):
            known = row["known"] and 24 * (row["known"] + step)
            made.append(paid(row["p"], row["q"], row["y"], 24 * (row["made"] + step), known))
    made.sort(key=lambda one: (one.at, one.seq))

    guard = Standing.of(made, round(case["as_of"] * DAY)).guard(case["test"], False)

    passed_at = guard.passed_at and guard.passed_at / DAY
    assert_matches({"peak": guard.peak, "passed_at": passed_at}, case["expected"])


# 0.6 against 0.5 gains 0.09 or loses 0.11, and the six stakes have a mean of 1.3125.
ONE_WIN = 1 + 0.09 * 1.3125


def test_only_a_venue_can_repay_a_void():
    def after_a_void(**by):
        return peak([paid(0.6, 0.5, None, 0, 1, void=True, **by), paid(0.6, 0.5, 1, 2, 3)])

    assert after_a_void(venue_outcome=True) == pytest.approx(ONE_WIN)
    assert after_a_void() == 1


def test_a_forecast_made_late_by_the_caller_is_lost():
    def after_a_late_one(**by):
        return peak([paid(0.6, 0.5, 1, 1, 0.5, **by), paid(0.6, 0.5, 1, 2, 3)])

    assert after_a_late_one() == pytest.approx(ONE_WIN)
    assert after_a_late_one(dated_afterwards=True) == 1


def test_the_guard_of_being_worse_bets_the_other_way():
    assert peak([paid(0.6, 0.5, 0, 0, 1)], "worse_than_market") == pytest.approx(1 + 0.11 * 1.3125)


@pytest.mark.parametrize(
    ("age", "outcome", "expected"), [(10, True, ONE_WIN), (11, True, 1), (0, False, 1)]
)
def test_to_verify_takes_a_fresh_price_and_an_outcome_from_the_venue(age, outcome, expected):
    made = paid(0.6, 0.5, 1, 0, 1, venue_price=True, price_age=age * MINUTE, venue_outcome=outcome)
    assert peak([made], by_venue=True) == pytest.approx(expected)


@pytest.mark.parametrize("by_venue", [False, True])
@pytest.mark.parametrize("passes", [False, True])
@pytest.mark.parametrize("wins", [14, 15])
def test_verified_needs_confirmed_and_confirmed_needs_both_tests(wins, passes, by_venue):
    """The mean of (1 + 0.09 * stake) ** wins is 15.3 after 14 wins, and 20.1 after 15."""
    word = {"venue_price": True, "price_age": 0, "venue_outcome": by_venue}
    made = [paid(0.6, 0.5, 1, 2 * n, 2 * n + 1, **word) for n in range(wins)]
    confirmed = passes and wins == 15

    whole = Standing.of(made, 99 * DAY)
    sliced = Standing.of_slice([(0, select(made, 99 * DAY))], "edge", 99 * DAY, bar=20)

    for standing in (whole, sliced):
        found = standing.confirmation("edge", passes=passes)
        assert (found.confirmed, found.verified) == (confirmed, confirmed and by_venue)


def test_cash_is_counted_once_all_of_an_instant_is_paid():
    """Stakes of 1 and then 0.5 leave 0.25, and bring back 1.5 and 0.75."""
    assert run_guard([Bet(0, -0.5, [(7, 1.5)])] * 2, [1], bar=1.5) == Guard(2.5, passed_at=7)


@pytest.mark.parametrize(("until", "cash"), [(6, 1), (7, 2)])
def test_a_payout_counts_from_its_own_instant(until, cash):
    assert run_guard([Bet(0, -0.5, [(7, 1.5)])], [1], until=until).peak == cash


def test_gamblers_who_stop_and_go_on_end_where_the_others_do():
    rng = Random(1)
    bets = [Bet(at, -0.1, [(at + rng.randrange(9), rng.choice([0, 0.2]))]) for at in range(200)]
    steps, gamblers = in_order(bets), Gamblers.fresh(STAKES)

    gamblers.play([step for step in steps if step[0] <= 2])

    assert gamblers.play([step for step in steps if step[0] > 2]) == run_guard(bets, STAKES)
