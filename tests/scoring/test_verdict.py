from math import isfinite

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.scoring.support import assert_matches, forecast, forecasts_of, vectors
from trade_trace.core.times import DAY
from trade_trace.scoring.edge import MAX_E_VALUE
from trade_trace.scoring.standing import Standing
from trade_trace.scoring.tally import IF_HALF_RIGHT, IF_RIGHT, Tally
from trade_trace.scoring.units import select
from trade_trace.scoring.verdict import judge


def figures(judgement):
    return {
        "n": judgement.n,
        "mean_gain": judgement.mean_gain,
        "e_value": judgement.better.e_value,
        "e_value_worse": judgement.worse.e_value,
        "low": judgement.low(),
        "high": judgement.high(),
        "verdict": judgement.verdict(),
    }


def judged(markets):
    return judge(select([forecast(*market) for market in markets], DAY))


@vectors("edge")
def test_vectors(case):
    forecasts = forecasts_of(case["input"]["units"])
    selection = select(forecasts, DAY)
    tally = Standing.of(forecasts, DAY).tally

    got = {
        **figures(tally.judgement()),
        "missing": len(selection.by_status["missing"]),
        "more_units": {
            "if_right": tally.more_units(IF_RIGHT),
            "if_half_right": tally.more_units(IF_HALF_RIGHT),
        },
        "provisional": figures(tally.judgement("provisional")),
    }

    assert_matches(got, case["expected"])
    assert_matches(figures(judge(selection)), figures(tally.judgement()))


def test_the_resolved_gain_leaves_out_what_the_worst_gain_takes_as_lost():
    """0.7 against 0.5 gains 0.16 or loses 0.24."""
    tally = Standing.of([forecast(0.7, 0.5, y) for y in (1, 0, None)], DAY).tally
    assert tally.resolved_gain == pytest.approx((0.16 - 0.24) / 2)
    assert tally.worst_gain == pytest.approx((0.16 - 0.24 - 0.24) / 3)


def test_no_units_say_nothing():
    assert figures(judged([])) == {
        "n": 0,
        "mean_gain": None,
        "e_value": 1,
        "e_value_worse": 1,
        "low": None,
        "high": None,
        "verdict": "undecided",
    }
    assert Tally().more_units(IF_RIGHT) is None


def test_one_unit_by_hand():
    # The gain is 0.25 - 0.16 and the worst case -0.11, so each stake L is paid 1 + 0.09 L.
    judgement = judged([(0.6, 0.5, 1)])

    assert judgement.better.e_value == pytest.approx(1 + 0.09 * 7.875 / 6)
    assert (judgement.low(), judgement.high()) == pytest.approx((-0.11, 0.09))


def test_overwhelming_evidence_stays_finite():
    judgement = judged([(1, 0.01, 1)] * 3000)

    assert judgement.better.e_value == MAX_E_VALUE
    assert 0.9 < judgement.low() < judgement.mean_gain


def test_units_that_are_not_due_show_how_long_the_claim_would_take():
    waiting = Standing.of([forecast(0.7, 0.5)], 0).tally

    if_right, if_half_right = map(waiting.more_units, (IF_RIGHT, IF_HALF_RIGHT))

    assert 100 < if_right < 250  # simulated agents with this gap need about 150
    assert if_half_right > 3 * if_right


probabilities = st.sampled_from([0.0, 0.01, 0.5, 1.0]) | st.floats(0, 1)
markets = st.tuples(probabilities, probabilities, st.sampled_from([0, 1, None]))
seeded = settings(derandomize=True, max_examples=60, deadline=None, database=None)


@seeded
@given(st.lists(markets, min_size=1, max_size=6), st.integers(1, 40))
def test_the_interval_holds_the_mean_and_agrees_with_the_verdict(some, repeats):
    got = figures(judged(some * repeats))

    assert all(isfinite(value) for key, value in got.items() if key != "verdict")
    assert got["low"] <= got["mean_gain"] <= got["high"]
    assert (got["verdict"] == "edge") == (got["low"] > 0)
    assert (got["verdict"] == "worse_than_market") == (got["high"] < 0)


@seeded
@given(st.lists(markets, max_size=6), probabilities, probabilities, st.sampled_from([0, 1]))
def test_withholding_an_outcome_never_helps(others, p, q, y):
    resolved, withheld = judged([*others, (p, q, y)]), judged([*others, (p, q, None)])

    assert withheld.better.e_value <= resolved.better.e_value
    assert withheld.worse.e_value <= resolved.worse.e_value


def test_weighing_in_parts_changes_no_figure(monkeypatch):
    markets = [(0.7, 0.5, 1), (0.2, 0.4, 0), (0.9, 0.3, 0), (0.6, 0.5, None), (0.8, 0.6, 1)]
    at_once = figures(judged(markets))
    monkeypatch.setattr("trade_trace.scoring.verdict._UNITS_AT_ONCE", 2)

    assert_matches(figures(judged(markets)), at_once)
