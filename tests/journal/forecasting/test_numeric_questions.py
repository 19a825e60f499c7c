from datetime import date
from statistics import NormalDist

import pytest

from tests.support.forecasting import forecast, only, resolve
from tests.support.journal import TestJournal
from tests.support.kinds import CDFS, QUANTILES, RANGE, estimate, question

DATES = {"0.1": "2027-03-01", "0.5": "2027-03-11", "0.9": "2027-03-31"}


def score(journal, market, outcome):
    return resolve(journal, market, outcome)["scores"][0]


def test_a_cdf_is_scored_as_the_vector_says(journal):
    made = estimate(journal, "sales", **CDFS)
    assert only(made, "question_type", "priced") == ("numeric", True)
    assert made["range"] == CDFS["range"] | {"bins": 4}
    got = score(journal, "sales", 40)
    assert only(got, "crps", "log_score", "baseline_score", "gain") == pytest.approx(
        (0.05676, 0.9162907318742, 28.76820724518, 0.01876666666667)
    )
    record = journal.record.get(id=made["id"])
    assert only(record, "cdf", "market_cdf") == (CDFS["cdf"], CDFS["market_cdf"])
    assert only(record["outcome"], "outcome", "crps", "brier") == ("40", 0.05676, None)


def test_an_outcome_may_be_known_only_to_lie_beyond_an_open_bound(journal):
    estimate(journal, "sales", **CDFS)
    assert score(journal, "sales", "above_upper_bound")["crps"] == 0.38476
    assert score(journal, "sales", "Below lower bound")["crps"] == 0.40876
    assert score(journal, "sales", 130)["crps"] == 0.38476


def test_quantiles_with_no_range_are_scored_in_their_unit(journal):
    made = estimate(journal, "sales", unit="cars", market_quantiles=QUANTILES)
    assert only(made, "range", "priced") == (None, False)
    assert score(journal, "sales", "55") == {
        "forecast_id": made["id"],
        "gain": None,
        "pinball": 4.5,
        "wis": 9,
        "coverage": {"80": True},
        "unit": "cars",
    }


def test_a_date_is_scored_in_days_and_like_the_same_number(journal):
    span = {"low": date(2027, 3, 1), "high": "2027-04-10", "open_high": True}
    assert estimate(journal, "day", quantiles=DATES, range=span)["question_type"] == "date"
    days = {"0.1": 0, "0.5": 10, "0.9": 30}
    estimate(journal, "n", quantiles=days, range=span | {"low": 0, "high": 40})
    by_date, by_number = score(journal, "day", "2027-03-16"), score(journal, "n", 15)
    assert by_date["unit"] == "days"
    for name in ("crps", "log_score", "wis"):
        assert by_date[name] == pytest.approx(by_number[name])
    assert journal.record.get(id="day")["outcome"]["outcome"] == "2027-03-16T00:00:00Z"


def test_the_question_keeps_its_range_and_unit(journal):
    first = estimate(journal, "sales", range=RANGE | {"zero_point": -5}, unit="Cars")
    later = estimate(journal, "sales", unit="cars", quantiles={".25": "30", "0.75": 50})
    assert only(later, "range", "unit", "revises") == (first["range"], "Cars", first["id"])
    for change in ({"range": RANGE | {"high": 200}}, {"unit": "vans"}):
        call = question("sales", quantiles=QUANTILES, **change)
        journal.refused("STATE_CONFLICT", "forecast.add_numeric", **call)
    for change in ({"cdf": [0, 0.5, 1]}, {"quantiles": DATES}):
        journal.refused("VALIDATION_ERROR", "forecast.add_numeric", **question("sales", **change))


@pytest.mark.parametrize(
    ("arguments", "cure"),
    [
        ({}, "or else cdf"),
        ({"quantiles": {"0.1": 5, "0.9": 3}}, "fall from 5 at 0.1 to 3 at 0.9"),
        ({"quantiles": {"10": 3, "90": 5}}, 'percentile is "0.1"'),
        ({"quantiles": {"nan": 3, "0.9": 5}}, "from 0 to 1"),
        ({"quantiles": {"0.5": 3}}, "two levels"),
        ({"quantiles": {"0.5": 3, "0.50": 4}}, "twice"),
        ({"quantiles": {"0.1": "1,200", "0.9": 3000}}, "plain number"),
        ({"quantiles": {"0.1": 1, "0.9": "inf"}}, "plain number"),
        ({"quantiles": {"0.1": 1, "0.9": "2027-01-01"}}, "mixes numbers and dates"),
        ({"quantiles": DATES, "range": RANGE}, "mixes numbers and dates"),
        ({"quantiles": QUANTILES, "range": {"low": 0, "high": 50}}, "needs open_high"),
        ({"quantiles": QUANTILES, "range": {"low": 9, "high": 9}}, "below high"),
        ({"quantiles": QUANTILES, "range": RANGE | {"zero_point": 0}}, "below low"),
        ({"quantiles": QUANTILES, "cdf": [0, 1]}, "one of them"),
        ({"cdf": [0, 1]}, "range: is required"),
        ({"cdf": [0.1, 0.5, 1], "range": RANGE}, "needs open_low"),
        ({"cdf": [0, 0.6, 0.5, 1], "range": RANGE}, "falls from 0.6 to 0.5"),
        ({"cdf": [0, 0.5, 1], "market_cdf": [0, 1], "range": RANGE}, "needs 3"),
    ],
)
def test_a_bad_forecast_is_refused_with_its_cure(journal, arguments, cure):
    call = question("sales", **arguments)
    assert cure in journal.refused("VALIDATION_ERROR", "forecast.add_numeric", **call)["message"]


@pytest.mark.parametrize(
    ("outcome", "cure"),
    [
        (-1, "past a closed bound"),
        ("below_lower_bound", "past a closed bound"),
        ("yes", "a number in cars, above_upper_bound, or void"),
        ("2027-03-01", "a number in cars"),
        ("nan", "a number in cars"),
    ],
)
def test_a_bad_outcome_is_refused_with_its_cure(journal, outcome, cure):
    estimate(journal, "sales", range=RANGE | {"open_high": True}, unit="cars")
    call = {"market_id": "sales", "outcome": outcome}
    assert cure in journal.refused("VALIDATION_ERROR", "resolution.add", **call)["message"]


def test_a_number_is_no_outcome_of_a_yes_no_market(journal):
    forecast(journal, "rain", 0.7)
    journal.refused("VALIDATION_ERROR", "resolution.add", market_id="rain", outcome=1)


def test_the_largest_usual_forecast_takes_at_most_4_kb_more_disk(tmp_path, clock):
    def size(name, add):
        with TestJournal(tmp_path / name, clock=clock) as journal:
            for number in range(100):
                add(journal, f"question-{number}")
        return sum(file.stat().st_size for file in (tmp_path / name).glob("*.sqlite*")) / 100

    own, market = ([NormalDist(mean, 30).cdf(at / 2) for at in range(201)] for mean in (45, 55))
    cdfs = CDFS | {"cdf": own, "market_cdf": market}
    numeric = size("numeric", lambda journal, name: estimate(journal, name, **cdfs))
    assert 0 < numeric - size("yes-no", lambda journal, name: forecast(journal, name, 0.6)) <= 4000


def test_a_reference_with_no_range_is_pointed_out_each_time(journal):
    estimate(journal, "sales")
    asked = question("rain", quantiles=QUANTILES, market_quantiles=QUANTILES)

    (warning,) = journal.call("forecast.add_numeric", asked)["meta"]["warnings"]

    assert warning.startswith("market_quantiles are no price without a range.")
