"""report.calibration on choice, numeric and date questions."""

from math import log
from random import Random
from statistics import NormalDist

import pytest

from tests.support.forecasting import nonzero, only, resolve, settled
from tests.support.kinds import CDFS, choose, estimate
from trade_trace.scoring.numeric import Distribution, Numeric
from trade_trace.scoring.width import width


def test_other_kinds_leave_the_yes_no_figures_as_they_were(journal):
    settled(journal, "plain", 0.8, "yes")
    before = journal.report.calibration()
    assert before["baseline_score"] == pytest.approx(100 * log(1.6, 2))
    choose(journal, "race")
    estimate(journal, "sales")
    resolve(journal, "race", "Ann")
    after = journal.report.calibration()
    assert {name: after[name] for name in before if name != "summary"} == {
        name: value for name, value in before.items() if name != "summary"
    }
    assert after["summary"] == (
        f"On yes/no questions: {before['summary']} Brier score 0.1300 over 1 choice forecast, "
        "against the market's 0.2800 (lower is better). "
        "No numeric forecast can be scored yet (1 unresolved)."
    )


def test_choices_worked_by_hand(journal):
    choose(journal, "priced")
    choose(journal, "unpriced", q=None)
    choose(journal, "void")
    for market, outcome in (("priced", "Ann"), ("unpriced", "Cy"), ("void", "void")):
        resolve(journal, market, outcome)
    choice = journal.report.calibration()["choice"]
    assert only(choice, "n", "brier", "priced_brier", "market_brier") == (2, 0.38, 0.13, 0.28)
    assert choice["log_score"] == pytest.approx(-log(0.06) / 2)
    assert choice["baseline_score"] == pytest.approx(50 * log(1.8 * 0.3, 3))
    assert [only(row, "mean_p", "n", "rate") for row in choice["reliability"]] == [
        (0.1, 2, 0.5),
        (0.3, 2, 0),
        (0.6, 2, 0.5),
    ]
    assert nonzero(choice["excluded"]) == {"void": 1}
    assert "and 0.1300 over the 1 with a price" in choice["summary"]


def test_a_cdf_worked_by_hand(journal):
    estimate(journal, "sales", **CDFS)
    resolve(journal, "sales", "40")  # between the levels 0.1 and 0.5
    numeric = journal.report.calibration()["numeric"]
    crps = (0.02**2 + 0.1**2 + 0.5**2 + 0.15**2 + 0.03**2) / 5
    assert only(numeric, "crps", "log_score", "in_50", "in_90") == pytest.approx(
        (crps, -log(0.4), 0.625, 1)
    )
    assert numeric["pit"] == [0, 0.25, 0.25, 0.25, 0.25, 0, 0, 0, 0, 0]
    assert only(numeric, "wis", "coverage") == (None, {})


def test_errors_in_two_units_are_never_averaged(journal):
    for market, unit, outcome in (("a", "USD", 55), ("b", "USD", 40), ("c", "%", 100)):
        estimate(journal, market, unit=unit, tags=[unit])
        resolve(journal, market, outcome)
    numeric = journal.report.calibration()["numeric"]
    assert only(numeric, "n", "n_ranged", "crps", "wis", "pit") == (3, 0, None, None, [])
    assert [only(row, "unit", "n") for row in numeric["wis_by_unit"]] == [("USD", 2), ("%", 1)]
    assert numeric["coverage"] == {"80": pytest.approx(2 / 3)}
    dollars = journal.report.calibration(filter={"tags": ["USD"]})
    assert dollars["numeric"]["wis"] == 6.5  # of 9 and 4
    assert "the WIS is 6.5 USD over 2" in dollars["summary"]


def test_narrow_intervals_are_named(journal):
    for n in range(6):
        estimate(journal, f"q{n}")
        resolve(journal, f"q{n}", 50 if n == 0 else 99)
    assert journal.report.calibration()["summary"].endswith(
        "The intervals are too narrow: 6 that claimed 80% held the outcome 17% of the time."
    )


@pytest.mark.parametrize("n", [1, 3, 10, 60])
def test_a_calibrated_forecaster_is_seldom_accused(n):
    rng, bell = Random(n), NormalDist()
    stated = Distribution([(level, bell.inv_cdf(level)) for level in (0.05, 0.5, 0.95)])

    def reading(spread):
        made = [Numeric(0, "m", 0, stated, None, None, y=rng.gauss(0, spread)) for _ in range(n)]
        return width(made).reading

    assert sum(reading(1) != "unclear" for _ in range(300)) <= 15
    if n == 60:
        assert (reading(2), reading(0.2)) == ("too_narrow", "too_wide")
