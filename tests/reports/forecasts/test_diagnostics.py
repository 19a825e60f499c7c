import pytest

from tests.support.forecasting import DEADLINE, forecast, only, resolve, settled
from tests.support.studies import import_rows, study
from trade_trace.scoring.logistic import logit, sigmoid


def test_an_empty_journal_has_nothing_to_diagnose(journal):
    data = journal.report.forecast_diagnostics()

    assert only(data, "n", "by_horizon", "unscored") == (0, [], [])
    assert only(data["confidence"], "reading", "hit_rate") == ("unclear", None)


def test_confidence_is_read_for_each_horizon_and_price_band(journal):
    for index in range(12):
        coin = "yes" if index % 2 else "no"
        settled(journal, f"bold{index}", 0.05, coin, q=0.5, close_at="2027-01-02")
        settled(journal, f"timid{index}", 0.6, "yes", q=0.95)

    data = journal.report.forecast_diagnostics()

    fields = ("key", "n", "reading", "mean_confidence", "hit_rate", "yes_bias")
    assert [only(row, *fields) for row in data["by_horizon"]] == [
        ("up_to_1d", 12, "overconfident", 0.95, 0.5, -0.45),
        ("over_30d", 12, "underconfident", 0.6, 1, -0.4),
    ]
    assert [only(row, "key", "priced_brier", "market_brier") for row in data["by_price_band"]] == [
        ("0.3-0.7", 0.4525, 0.25),
        ("0.9-1", 0.16, 0.0025),
    ]
    assert data["confidence"]["reading"] == "unclear"


def test_certainty_that_was_always_right_is_not_overconfident(journal):
    for index in range(10):
        settled(journal, f"m{index}", 1, "yes")

    assert journal.report.forecast_diagnostics()["confidence"]["reading"] == "unclear"


def test_revisions_and_the_score_over_time(journal, clock):
    forecast(journal, "m", 0.6, q=0.5)
    clock.advance(days=3)
    forecast(journal, "m", 0.9, q=0.8)
    clock.advance(days=1)
    resolve(journal, "m")
    forecast(journal, "m", 1, q=1)

    data = journal.report.forecast_diagnostics()

    assert data["revisions"] == {
        "n": 1,
        "helped": 1,
        "hurt": 0,
        "first_brier": 0.16,
        "last_brier": 0.01,
        "n_priced": 1,
        "gain_beyond_market": -0.06,  # it improved by 0.15, and the price by 0.21
    }
    assert only(data["time_weighted"], "brier", "market_brier") == pytest.approx(
        (0.75 * 0.16 + 0.25 * 0.01, 0.75 * 0.25 + 0.25 * 0.04)
    )


def test_later_snapshots_give_an_early_signal_before_any_outcome(journal, clock):
    forecast(journal, "m", 0.7, q=0.5, close_at="2027-01-05")
    for price in (0.55, 0.4):
        clock.advance(hours=30)
        journal.snapshot.add(market_id="m", price=price)

    signal = journal.report.forecast_diagnostics(as_of="2027-01-05")["early_signal"]

    assert only(signal["next_day"], "n", "mean_move", "share_toward") == (1, 0.05, 1)
    assert only(signal["closing_line"], "n", "mean_move", "share_toward") == (1, -0.1, 0)


def test_unscored_forecasts_are_named(journal):
    journal.market.bind(external_id="over")
    resolve(journal, "over")
    late = forecast(journal, "over", 0.9)
    waiting = [forecast(journal, f"m{index}", 0.7)["id"] for index in range(3)]

    rows = journal.report.forecast_diagnostics(limit=2)["unscored"]

    assert [only(row, "status", "n", "forecast_ids") for row in rows] == [
        ("late", 1, [late["id"]]),
        ("not_due", 3, [waiting[2], waiting[1]]),
    ]


def test_one_miss_is_not_overconfidence(journal):
    settled(journal, "m", 0.8, "no")

    assert journal.report.forecast_diagnostics()["confidence"]["reading"] == "unclear"


def test_only_a_forecasters_own_forecast_is_a_revision(journal, clock):
    for model, p in (("a", 0.6), ("b", 0.9), ("c", 0.8), ("c", 0.7)):
        forecast(journal, "m", p, model_id=model)
        clock.advance(days=1)
    resolve(journal, "m")

    data = journal.report.forecast_diagnostics()

    assert only(data["revisions"], "n", "helped", "hurt", "first_brier") == (1, 0, 1, 0.04)
    assert only(data["time_weighted"], "n", "brier") == (1, 0.16)
    assert data["labels"] == ["several_forecasters"]


def test_a_bias_is_named_and_its_correction_offered_once_proven(journal):
    rows = study({("eager", None): 0.1}, 400, bias=1.2)
    import_rows(journal, rows)

    early = journal.report.forecast_diagnostics(as_of=rows[40]["forecast_at"] + "Z")
    data = journal.report.forecast_diagnostics()

    assert only(early["recalibration"], "verdict", "mapping") == ("undecided", None)
    assert data["bias"]["reading"] == "too_high"
    assert "a bias towards YES" in data["summary"]
    assert "within what chance" not in data["summary"]
    for found in (data["recalibration"], data["recalibration"]["with_price"]):
        assert found["verdict"] == "edge"
        assert found["stated_brier"] == pytest.approx(data["bias"]["brier"])
        assert found["stated_brier"] - found["corrected_brier"] == pytest.approx(found["mean_gain"])
    mapping = data["recalibration"]["mapping"]
    assert mapping["intercept"] == pytest.approx(-1.2, abs=0.35)
    for row in mapping["table"]:
        by_formula = sigmoid(mapping["intercept"] + mapping["slope"] * logit(row["stated"]))
        assert row["corrected"] == pytest.approx(by_formula, abs=1e-4)


def test_an_ensemble_is_scored_against_its_members(journal):
    assert journal.report.forecast_diagnostics()["ensemble"] is None
    members = [{"probability": p, "model_id": m} for m, p in (("a", 0.9), ("b", 0.7), ("b", 0.3))]
    forecast(journal, "m", 0.5, model_id="alone")
    forecast(journal, "m", 0.7, members=members)
    resolve(journal, "m")

    found = journal.report.forecast_diagnostics(as_of=DEADLINE)["ensemble"]

    assert only(found, "n", "brier", "verdict") == (1, 0.09, "undecided")
    assert found["member_brier"] == pytest.approx((0.01 + 0.09 + 0.49) / 3)
    assert [only(row, "key", "member_brier", "mean_gain") for row in found["members"]] == [
        ("a", 0.01, -0.08),
        ("b", 0.29, 0.2),
    ]


def test_beating_the_average_member_does_not_hide_a_better_one(journal):
    said = {"sharp": 0.9, "dull": 0.5, "wrong": 0.1}
    members = [{"probability": p, "model_id": model} for model, p in said.items()]
    for index in range(40):
        forecast(journal, f"m{index}", 0.5, members=members)
        resolve(journal, f"m{index}")

    summary = journal.report.forecast_diagnostics(as_of=DEADLINE)["summary"]

    assert "combining beat a single member by more than luck explains" in summary
    assert "Better alone than the ensemble, by more than luck explains: sharp." in summary
