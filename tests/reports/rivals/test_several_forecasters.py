import pytest

from tests.support.forecasting import DEADLINE, forecast, only, resolve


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
