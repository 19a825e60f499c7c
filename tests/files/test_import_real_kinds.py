"""Public choice and quantile forecasts import as published, and give their sources' figures."""

import pytest

from tests.support.forecasting import only

# WIS, and how many outcomes the 50% and 90% intervals held.
HUB = {
    ("EuroCOVIDhub-ensemble", "Cases"): (128, 17943.823832, 50, 103),
    ("EuroCOVIDhub-ensemble", "Deaths"): (128, 41.422493, 112, 128),
    ("EuroCOVIDhub-baseline", "Cases"): (128, 28483.574654, 42, 105),
    ("EuroCOVIDhub-baseline", "Deaths"): (128, 159.403869, 85, 128),
    ("epiforecasts-EpiNow2", "Deaths"): (119, 66.642821, 50, 108),
}


def test_538s_soccer_matches(journal, shared_data):
    options = {"home": "prob1", "draw": "probtie", "away": "prob2"}
    columns = {
        "market_id": ["date", "team1", "team2"],
        "forecast_at": "date",
        "probabilities": options,
        "outcome": {option: f"{column}_outcome" for option, column in options.items()},
    }
    path = shared_data / "choice-538-soccer/club_soccer_matches.csv"
    journal.import_.commit(path=path, columns=columns)
    choice = journal.report.calibration()["choice"]
    assert only(choice, "n", "brier", "log_score", "baseline_score") == pytest.approx(
        (1895, 0.274857, 0.931472, 15.213750), abs=1e-6
    )


def test_a_forecast_hubs_quantiles(journal, shared_data):
    folder, week = shared_data / "quantiles-forecast-hub", ["location", "target_end_date"]
    for model in dict.fromkeys(model for model, _ in HUB):
        journal.import_.commit(
            path=folder / f"{model}.csv",
            model_id=model,
            join={"path": str(folder / "truth.csv"), "on": [*week, "target_type"]},
            columns={
                "market_id": [*week, "target_type", "horizon"],
                "forecast_at": "forecast_date",
                "value": "predicted",
                "outcome": "observed",
                "unit": "target_type",
                "tags": "target_type",
            },
        )
    for (model, target), (n, wis, in_50, in_90) in HUB.items():
        numeric = journal.report.calibration(filter={"model_id": model, "tags": [target]})[
            "numeric"
        ]
        assert (
            *only(numeric, "n", "wis"),
            *only(numeric["coverage"], "50", "90"),
        ) == pytest.approx((n, wis, in_50 / n, in_90 / n), abs=1e-6)
    best, *_, worst = journal.report.leaderboard()["items"]
    assert (best["key"], worst["key"]) == ("EuroCOVIDhub-ensemble", "EuroCOVIDhub-baseline")
    cases = journal.report.leaderboard(filter={"tags": ["Cases"]})["items"][0]
    assert cases["relative_wis"] == pytest.approx((17943.823832 / 28483.574654) ** 0.5)
