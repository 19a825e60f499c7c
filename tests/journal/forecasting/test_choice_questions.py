import pytest

from tests.support.forecasting import forecast, only, resolve
from tests.support.kinds import PRICES, SHARES, choose, question


def warnings_of(journal, tool, **arguments):
    return " ".join(journal.call(tool, arguments)["meta"].get("warnings", ()))


def test_one_call_forecasts_and_one_resolves(journal):
    made = choose(journal, "race", tags=["us"], model_id="m", variant="v", cost_usd=0.02)
    assert only(made, "probabilities", "market_prices", "market_created") == (SHARES, PRICES, True)
    resolved = resolve(journal, "race", " ann")
    assert resolved["outcome"] == "Ann"
    assert resolved["scores"] == [
        {
            "forecast_id": made["id"],
            "probability": 0.6,
            "market_price": 0.4,
            "brier": 0.13,
            "market_brier": 0.28,
            "gain": 0.15,
            "log_score": pytest.approx(0.510825623766),
            "baseline_score": pytest.approx(53.50264792821),
        }
    ]
    record = journal.record.get(id=made["id"])
    assert only(record, "probabilities", "variant", "cost_usd") == (SHARES, "v", 0.02)
    assert only(record["outcome"], "outcome", "brier", "gain") == ("Ann", 0.13, 0.15)
    assert only(journal.record.get(id="race"), "question_type", "options") == ("choice", [*SHARES])


def test_a_correction_and_a_void_work_as_for_yes_and_no(journal):
    choose(journal, "race")
    first = resolve(journal, "race", "Ann")
    corrected = resolve(journal, "race", "Cy")
    assert (corrected["corrects"], corrected["scores"][0]["brier"]) == (first["id"], 0.63)
    assert only(resolve(journal, "race", "VOID"), "outcome", "scores") == ("void", [])


@pytest.mark.parametrize("winner", ["split", "yes", "2028"])
def test_an_option_may_be_named_like_another_kinds_outcome(journal, winner):
    choose(journal, "race", {winner: 0.8, "b": 0.2}, None)
    given = int(winner) if winner.isdigit() else winner
    assert resolve(journal, "race", given)["scores"][0]["brier"] == 0.04
    assert journal.report.resolution_quality()["void"] == 0


def test_probabilities_and_prices_are_divided_by_their_sums(journal):
    made = choose(
        journal, "race", {"a": 0.33, "b": 0.33, "c": 0.33}, {"A": 0.6, "b": 0.3, "c": 0.2}
    )
    assert made["probabilities"] == pytest.approx(dict.fromkeys("abc", 1 / 3))
    assert made["market_prices"] == pytest.approx({"a": 6 / 11, "b": 3 / 11, "c": 2 / 11})


@pytest.mark.parametrize("first", [0.299, 0.501])
def test_prices_far_from_a_sum_of_one_are_no_price(journal, first):
    call = question("race", probabilities=SHARES, market_prices=PRICES | {"Ann": first})
    assert "no price" in warnings_of(journal, "forecast.add_choice", **call)
    assert resolve(journal, "race", "Ann")["scores"][0]["gain"] is None


@pytest.mark.parametrize(
    ("arguments", "cure"),
    [
        ({"probabilities": {"a": 0.9, "b": 0.8}}, "sum to 1.7, not 1"),
        ({"probabilities": {"a": 0.5, "b": 0.3}}, "give the rest, 0.2, to Other"),
        ({"probabilities": {"a": 60, "b": 40}}, "send 0.6"),
        ({"probabilities": {"a": 1}}, "two options"),
        ({"probabilities": {"a": 0.5, "A ": 0.5}}, "twice"),
        ({"probabilities": {"a": 0.5, "Void": 0.5}}, "other than void"),
        ({"probabilities": SHARES, "market_prices": {"Ann": 0.5, "Di": 0.5}}, "Ann, Bo, Cy"),
    ],
)
def test_a_bad_forecast_is_refused_with_its_cure(journal, arguments, cure):
    error = journal.refused("VALIDATION_ERROR", "forecast.add_choice", **question("q", **arguments))
    assert cure in error["message"]


def test_an_unknown_option_is_refused(journal):
    choose(journal, "race")
    slip = question("race", probabilities={"Anne": 0.6, "Bo": 0.3, "Cy": 0.1})
    error = journal.refused("VALIDATION_ERROR", "forecast.add_choice", **slip)
    assert "Did you mean Ann?" in error["message"]
    for outcome in ("Di", "yes", "split"):
        error = journal.refused(
            "VALIDATION_ERROR", "resolution.add", market_id="race", outcome=outcome
        )
        assert error["details"]["faults"][0]["allowed"] == [*SHARES, "void"]


def test_a_winner_that_a_forecast_lacks_scores_as_other_or_at_its_worst(journal):
    choose(journal, "race", {"Ann": 0.7, "Other": 0.3}, {"Ann": 0.9, "Other": 0.1})
    choose(journal, "race", {"Ann": 0.5, "Bo": 0.5}, {"Ann": 0.8, "Bo": 0.2})
    journal.refused("VALIDATION_ERROR", "resolution.add", market_id="race", outcome="Anne")
    assert "scored as Other" in warnings_of(
        journal, "resolution.add", market_id="race", outcome="Di"
    )
    scores = resolve(journal, "race", "Di")["scores"]
    assert [only(one, "brier", "gain") for one in scores] == [(0.49, 0.32), (0.75, -0.21)]


def test_an_unlisted_winner_can_be_added_first(journal):
    choose(journal, "race")
    assert journal.market.bind(external_id="race", options=["Di", "ann"])["changed"] == ["options"]
    assert resolve(journal, "race", "Di")["scores"][0]["gain"] == -0.15
    assert journal.record.get(id="race")["options"] == [*SHARES, "Di"]


def test_the_wrong_tool_is_refused_with_the_right_one(journal):
    choose(journal, "race")
    forecast(journal, "rain", 0.7)
    journal.market.bind(external_id="cpi", question_type="numeric")
    journal.market.bind(external_id="BTC", profile="crypto")
    for market, tool, arguments, cure in [
        ("race", "forecast.add", {"probability": 0.5}, "with forecast.add_choice"),
        ("race", "forecast.add_numeric", {"cdf": [0, 1]}, "with forecast.add_choice"),
        ("rain", "forecast.add_choice", {"probabilities": SHARES}, "with forecast.add,"),
        ("cpi", "forecast.add_choice", {"probabilities": SHARES}, "with forecast.add_numeric"),
        ("BTC", "forecast.add_choice", {"probabilities": SHARES}, "priced asset"),
    ]:
        error = journal.refused("STATE_CONFLICT", tool, market_id=market, **arguments)
        assert cure in error["message"]
    journal.refused("STATE_CONFLICT", "market.bind", external_id="rain", question_type="choice")


def test_a_market_bound_with_no_type_takes_its_first_forecasts(journal):
    assert journal.market.bind(external_id="race")["question_type"] == "binary"
    choose(journal, "race")
    assert journal.record.get(id="race")["question_type"] == "choice"


def test_prices_and_trades_stay_on_the_member_markets(journal):
    made = choose(journal, "race", event_id="race")
    trade = {"type": "EXECUTED", "decision": "buy", "side": "yes", "quantity": 5, "price": 0.4}
    trade |= {"mode": "paper", "reasoning": "Cheap.", "forecast_id": made["id"]}
    journal.refused("STATE_CONFLICT", "decision.add", **trade)
    journal.refused("STATE_CONFLICT", "snapshot.add", market_id="race", price=0.4)
    journal.refused("STATE_CONFLICT", "forecast.anchor_to_snapshot", forecast_id=made["id"])
    journal.market.bind(external_id="ann-wins", event_id="race")
    reply = journal.call("decision.add", trade | {"market_id": "ann-wins"})
    assert reply["ok"]
    assert "another market" not in str(reply["meta"])
