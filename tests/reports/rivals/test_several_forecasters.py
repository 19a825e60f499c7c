import pytest

from tests.support.forecasting import DEADLINE, forecast, only, resolve
from tests.support.journal import TestJournal
from tests.support.kinds import RANGE, choose, estimate
from tests.support.studies import import_rows, study


@pytest.fixture
def two_prompts(journal):
    forecast(journal, "m", 0.9, model_id="a", variant="terse")
    forecast(journal, "m", 0.2, model_id="a", variant="long")
    forecast(journal, "m", 0.3, model_id="a", variant="long")
    resolve(journal, "m")
    return journal


@pytest.mark.parametrize("report", ["edge", "calibration", "bootstrap"])
def test_mixed_figures_say_so_and_give_the_call_for_each(two_prompts, report):
    def read(**more):
        data = getattr(two_prompts.report, report)(as_of=DEADLINE, **more)
        return data.get("edge", data)

    mixed, own = read(), read(filter={"variant": "long"})
    call = mixed["forecasters"]["call"]
    board = two_prompts.report.leaderboard(as_of=DEADLINE, **call["arguments"])

    assert mixed["labels"] == ["several_forecasters"]
    assert "mixes several forecasters (2)" in mixed["summary"]
    assert [only(one, "key", "brier") for one in board["items"]] == [
        ("terse", 0.01),
        ("long", 0.64),
    ]
    assert [one.get("score", one)["brier"] for one in (mixed, own)] == [0.01, 0.64]
    assert "forecasters" not in own
    assert not own.get("labels")


def test_the_labels_of_each_are_a_filter(two_prompts):
    busiest, other = two_prompts.report.edge()["forecasters"]["items"]

    assert (busiest.pop("forecasts"), other["forecasts"]) == (2, 1)
    assert two_prompts.report.calibration(filter=busiest)["brier"] == 0.64


def test_a_bot_with_no_prices_hears_its_score_and_its_bias(journal):
    for place in range(25):
        forecast(journal, f"q{place}", 0.6, q=None)
        resolve(journal, f"q{place}", "yes" if place < 5 else "no")

    edge = journal.report.bootstrap()["edge"]

    assert edge["score"] == {
        "n": 25,
        "brier": 0.32,  # (5 * 0.16 + 20 * 0.36) / 25
        "mean_probability": 0.6,
        "base_rate": 0.2,
        "bias": 0.4,
        "reading": "too_high",
    }
    assert edge["summary"] == (
        "Undecided, since an edge needs a price to beat (25 no price); the Brier score is 0.3200 "
        "over 25 resolved forecasts (lower is better); the mean forecast was 0.60 against a base "
        "rate of 0.20: a bias towards YES, by more than chance explains."
    )


def test_a_bot_with_no_prices_hears_its_score_on_every_kind(journal):
    choose(journal, "race", q=None)
    estimate(journal, "sales", cdf=[0, 0.7, 1], range=RANGE)
    estimate(journal, "rain")
    for market, outcome in ("race", "Ann"), ("sales", 10), ("rain", 10):
        resolve(journal, market, outcome)

    edge = journal.report.bootstrap()["edge"]

    assert edge["other_scores"] == {
        "choice": {"n": 1, "score": 0.13, "no_range": 0},  # (0.16 + 0.09 + 0.01) / 2
        "numeric": {"n": 1, "score": 0.03, "no_range": 1},  # 0.09 at one of three edges
    }
    assert edge["summary"] == (
        "Undecided, since an edge needs a price to beat (3 no price); the Brier score is 0.1300 "
        "over 1 resolved choice forecast (lower is better); the CRPS is 0.0300 over 1 resolved "
        "numeric forecast (lower is better); report.calibration scores 1 resolved forecast with "
        "no range."
    )


def test_compare_says_when_a_slice_mixes_forecasters(two_prompts):
    def labels(group_by):
        return two_prompts.report.compare(group_by=group_by, as_of=DEADLINE)["labels"]

    assert labels("model") == labels("horizon") == ["several_forecasters"]
    assert labels("variant") == []


def test_compare_leads_with_the_pairs_that_are_decided(journal):
    import_rows(journal, study({("noisy", None): 3, ("sharp", None): 0.1}, 400, priced=False))

    early = journal.report.compare(group_by="model", as_of="2020-01-02")["summary"]
    data = journal.report.compare(group_by="model")

    assert "luck could explain every gap, among 1 pair" in early
    assert only(data["head_to_head"][0], "key", "verdict") == ("noisy", "worse")
    assert data["summary"].startswith("Head to head, by more than luck explains: sharp beat noisy")


def test_who_wrote_first_does_not_move_a_models_bar(tmp_path, clock):
    rows = study({("noisy", None): 3, ("sharp", None): 0.1}, 200)
    for row in rows:
        row["tags"] = row["market_id"][-1] if row["model_id"] == "noisy" else ""

    def figures(name, in_order):
        with TestJournal(tmp_path / name, clock=clock) as journal:
            import_rows(journal, in_order)
            items = journal.report.compare(group_by="model")["items"]
            return [only(item, "key", "verdict", "mean_gain", "low", "high") for item in items]

    assert figures("noisy first", rows) == figures("sharp first", rows[::-1])


def test_a_review_tells_a_rival_from_a_revision(two_prompts):
    mixed = two_prompts.call("review.bundle", {})
    own = two_prompts.call("review.bundle", {"filter": {"variant": "long"}})

    assert "mixes several forecasters (2)" in mixed["meta"]["warnings"][0]
    assert "warnings" not in own["meta"]
    rival, revision = own["data"]["items"][0]["related"]
    assert rival["forecaster"].endswith(" / a / terse")
    assert "forecaster" not in revision


def test_bootstrap_says_whose_an_open_forecast_is(journal):
    forecast(journal, "m", 0.9, model_id="a")
    assert "forecaster" not in journal.report.bootstrap()["open_forecasts"][0]

    forecast(journal, "m", 0.2, model_id="b")
    (latest,) = journal.report.bootstrap()["open_forecasts"]

    assert (latest["probability"], latest["forecaster"].split(" / ")[1:]) == (0.2, ["b"])
