"""Choice, numeric and date forecasts in the reports that carry a loop from run to run."""

import pytest

from tests.support.forecasting import DEADLINE, forecast, only, resolve
from tests.support.kinds import CDFS, PRICES, RANGE, choose, estimate
from tests.support.pages import Page
from trade_trace_contracts.index import TOOLS

DATES = {"0.1": "2027-02-01", "0.5": "2027-03-01", "0.9": "2027-05-01"}


@pytest.fixture
def made(journal):
    return {
        "plain": forecast(journal, "plain", 0.8)["id"],
        "race": choose(journal, "race")["id"],
        "sales": estimate(journal, "sales", **CDFS)["id"],
        "launch": estimate(journal, "launch", quantiles=DATES)["id"],
    }


@pytest.fixture
def resolved(journal, made):
    for market, outcome in zip(made, ("yes", "Cy", 40, "2027-05-20"), strict=True):
        resolve(journal, market, outcome)
    return made


def test_bootstrap_has_open_forecasts_in_words(journal, made):
    shown = {row["id"]: row for row in journal.report.bootstrap()["open_forecasts"]}
    assert shown[made["race"]]["forecast"] == "Ann 0.6, Bo 0.3, Cy 0.1"
    assert shown[made["launch"]]["forecast"].startswith("median 2027-03-01, 80% from 2027-02-01")


def test_the_queue_asks_for_each_kinds_outcome(journal, made, clock):
    clock.set("2027-06-02")
    items = journal.report.work_queue()["items"]
    wanted = {item["external_id"]: item["call"]["fill"]["outcome"] for item in items}
    assert wanted["race"] == "the winner's name (Ann, Bo, Cy), or void"
    assert wanted["launch"] == "a date, such as 2027-03-02, or void"


def test_a_miss_of_any_kind_asks_for_a_lesson_and_is_reviewed(journal, resolved):
    owed = {item["external_id"] for item in journal.report.work_queue()["items"]}
    assert owed == {"race", "launch"}
    assert resolved["race"] in str(journal.review.bundle(sections=["miss"]))


@pytest.mark.parametrize("as_of", [None, DEADLINE])
def test_every_report_answers(journal, resolved, as_of):
    for dimension in ("model", "horizon", "price_band", "tag"):
        journal.report.compare(group_by=dimension, as_of=as_of)
    for tool in TOOLS.values():
        if tool.name.startswith("report.") and tool.effect == "read":
            reply = journal.call(tool.name, {"as_of": as_of} if as_of else {})
            assert reply["ok"] or reply["error"]["code"] != "INTERNAL_ERROR", tool.name


def test_a_replay_asks_and_marks_each_kind(journal, resolved):
    cases = {case["case_id"]: case for case in journal.replay.case_bundle()["items"]}
    assert resolved["launch"] not in cases  # it has no range
    assert only(cases[resolved["race"]], "options", "market_prices") == ([*PRICES], PRICES)
    assert cases[resolved["sales"]]["market_cdf"] == CDFS["market_cdf"]
    assert "market_" not in str(journal.replay.case_bundle(hide=["prices"])["items"])
    answers = [
        {"case_id": resolved["race"], "probabilities": {"ann": 0, "Bo": 0, "Cy": 1}},
        {"case_id": resolved["sales"], "cdf": CDFS["cdf"]},
    ]
    marks = journal.replay.evaluate_output(answers=answers, as_of=DEADLINE)
    assert [only(row, "outcome", "gain") for row in marks["items"]] == [("Cy", 0.63), ("40", 0)]
    assert marks["against_original"]["mean_gain"] == 0.315
    assert marks["summary"].startswith("Brier score or CRPS")


def test_a_replay_refuses_an_answer_of_the_wrong_shape(journal, resolved):
    answers = [
        {"case_id": resolved["race"], "probabilities": {"Ann": 0.5, "Bo": 0.5}},
        {"case_id": resolved["sales"], "probability": 0.5},
        {"case_id": resolved["plain"]},
    ]
    error = journal.refused("VALIDATION_ERROR", "replay.evaluate_output", answers=answers)
    assert [fault["field"] for fault in error["details"]["faults"]] == [
        "answers[0].probabilities",
        "answers[1].probability",
        "answers[2].probability",
    ]


def test_the_page_has_a_section_for_each_kind(journal, resolved, tmp_path):
    estimate(journal, "price", range=RANGE, unit="<b>")
    resolve(journal, "price", 55)
    journal.report.render(dest=str(tmp_path / "page.html"))
    page = Page(tmp_path / "page.html")
    labels = [attributes["aria-label"] for tag, attributes in page.tags if tag == "svg"]
    assert "PIT histogram of the numeric forecasts" in labels
    assert "Scores for 5 resolved forecasts" in page.text
    assert "Brier score 0.6300 over 1 choice forecast" in page.text
    assert "WIS in <b> , of 1 9" in page.text


def test_a_cdf_is_put_in_words_between_its_edges(journal):
    estimate(journal, "sales", cdf=[0, 0.5, 1], range=RANGE, unit="USD")
    (shown,) = journal.report.bootstrap()["open_forecasts"]
    assert shown["forecast"] == "median 50, 80% from 10 to 90 USD"


def test_the_verdict_says_what_each_kind_needs_for_a_price(journal, made):
    warnings = journal.call("report.edge", {})["meta"]["warnings"]
    assert any("forecast.add_numeric needs a range, and market_q" in one for one in warnings)
