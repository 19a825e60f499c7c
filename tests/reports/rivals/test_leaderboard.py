from math import log
from random import Random

import orjson
import pytest

from tests.support.forecasting import DEADLINE, forecast, nonzero, only, resolve
from tests.support.journal import TestJournal
from tests.support.studies import import_rows, study
from tests.support.surfaces import run_cli
from trade_trace.journal import filters


def board(journal, **more):
    return journal.report.leaderboard(as_of=DEADLINE, **more)


def column(data, field):
    return {item["key"]: item[field] for item in data["items"]}


def answer(journal, market, outcome="yes", **by_model):
    for model, p in by_model.items():
        forecast(journal, market, p, q=None, model_id=model)
    return outcome and resolve(journal, market, outcome)


def test_one_that_picks_easy_questions_does_not_lead(journal):
    answer(journal, "easy", picky=0.8, able=0.9)
    answer(journal, "hard", able=0.4)

    data = board(journal)

    assert column(data, "brier") == {"able": 0.185, "picky": 0.04}
    assert list(column(data, "skill").items()) == [("able", 0.015), ("picky", -0.015)]
    assert column(data, "log_score")["picky"] == pytest.approx(-log(0.8))
    assert data["summary"].startswith("able ranks first of 2 by model")


def test_price_and_cost_are_over_the_questions_that_have_them(journal):
    forecast(journal, "a", 0.9, q=0.5, cost_usd=0.02, tokens=100)
    forecast(journal, "a", 0.7, q=0.6, cost_usd=0.1)
    forecast(journal, "b", 0.9, q=None, cost_usd=0.04)
    forecast(journal, "c", 0.9, q=None)
    for market in "abc":
        resolve(journal, market)

    [first], [last] = (board(journal, which=which)["items"] for which in ("first", "last"))

    assert only(first, "key", "n", "market_gain", "n_priced") == ("(none)", 3, 0.24, 1)
    assert only(first, "cost_usd", "tokens", "latency_s", "n_costed") == (0.03, 100, None, 2)
    assert only(last, "market_gain", "cost_usd", "tokens") == (0.07, 0.08, 100)


def test_a_question_waits_for_its_deadline_unless_it_has_none(journal):
    answer(journal, "early", a=0.9, b=0.6)
    for model, p in [("a", 0.7), ("b", 0.5)]:
        forecast(journal, "open-ended", p, q=None, close_at=None, model_id=model)
    resolve(journal, "open-ended")

    data = journal.report.leaderboard(pair=["a", "b"])

    assert only(data["pair"], "n", "mean_gain", "shared") == (1, 0.16, 2)
    assert (nonzero(data["excluded"]), data["labels"]) == ({"not_due": 2}, ["no_deadline"])
    assert "2 resolved forecasts" in journal.call("report.leaderboard", {})["meta"]["warnings"][0]


def test_leaving_losers_unresolved_wins_no_verdict(journal):
    for number in range(30):
        answer(journal, f"won{number}", bold=0.9, calm=0.5)
    assert board(journal, pair=["bold", "calm"])["pair"]["verdict"] == "better"
    for number in range(15):
        answer(journal, f"lost{number}", None, bold=0.9, calm=0.5)

    data = board(journal, pair=["bold", "calm"])

    assert only(data["pair"], "verdict", "n", "missing") == ("undecided", 45, 15)
    assert data["items"][0]["field"]["verdict"] == "undecided"


def test_a_pair_has_a_direction_and_a_fixed_sample(journal):
    for number in range(10):
        answer(journal, f"m{number}", z=0.9 if number % 2 else 0.7, a=0.5)

    pair, mirror = (board(journal, pair=keys)["pair"] for keys in (["z", "a"], ["a", "z"]))

    # Gains of 0.24 and 0.16 have a standard error of 0.04 / 3.
    reach = (1.96 + 2.372 / 9 + 2.823 / 81) * 0.04 / 3
    assert only(pair["fixed_sample"], "low", "high") == pytest.approx((0.2 - reach, 0.2 + reach))
    assert only(pair, "key", "n", "mean_gain") == ("z", 10, 0.2)
    assert only(mirror, "mean_gain", "e_value_worse") == (-0.2, pair["e_value"])


def test_a_lead_from_later_news_is_pointed_out(journal, clock):
    for number in range(30):
        forecast(journal, f"m{number}", 0.5, model_id="early")
    clock.advance(days=1)
    for number in range(30):
        answer(journal, f"m{number}", later=0.95)

    data = board(journal, pair=["later", "early"])

    assert (data["pair"]["verdict"], data["pair"]["same_time"]["n"]) == ("better", 0)
    assert "Later news" in data["summary"]
    assert "within an hour of a rival" in board(journal)["summary"]


def test_groups_that_share_no_question_are_not_compared(journal):
    answer(journal, "one", a=0.6, b=0.5, c=0.4)
    answer(journal, "other", x=0.99, y=0.1)
    answer(journal, "alone", z=1)

    data = board(journal)

    assert list(column(data, "group").values()) == [1, 1, 1, 2, 2, None]
    assert (column(data, "skill")["z"], data["labels"]) == (None, ["unlinked"])
    assert "3 more share no question" in data["summary"]


def test_a_wrong_key_is_told_the_right_ones(journal):
    forecast(journal, "m", 0.5, model_id="gpt", variant="terse")

    def told(code, *pair):
        return journal.refused(code, "report.leaderboard", pair=list(pair))["message"]

    assert "give by variant" in told("NOT_FOUND", "terse", "gpt")
    assert "The keys are: gpt" in told("NOT_FOUND", "gpt", "crowd")
    assert "twice" in told("VALIDATION_ERROR", "gpt", "gpt")


def test_the_crowd_is_a_rival_that_moves_nobody(journal):
    for number in range(40):
        answer(journal, f"m{number}", a=0.9, b=0.5)
    before = board(journal)["items"]
    for number in range(39):
        resolve(journal, f"m{number}", crowd=0.6)

    data = board(journal, pair=["a", "crowd"])

    a, crowd, b = data["items"]
    assert only(crowd, "key", "n", "brier", "frozen", "field") == ("crowd", 39, 0.16, False, None)
    assert crowd["skill"] == pytest.approx(a["skill"] - 0.15)
    assert only(a.pop("against_crowd"), "verdict", "mean_gain", "no_crowd") == ("better", 0.15, 1)
    assert b.pop("against_crowd")["mean_gain"] == -0.09
    assert [a, b] == before
    assert only(data["pair"], "verdict", "n", "no_crowd") == ("better", 39, 1)
    assert data["labels"] == ["crowd_not_frozen"]


def test_a_lone_bot_is_ranked_against_the_crowd(journal):
    forecast(journal, "m", 0.5, q=None, model_id="crowd")
    resolve(journal, "m", crowd=0.9)

    skills = column(board(journal), "skill")

    assert list(skills.items()) == [("crowd", 0.24), ("crowd (recorded)", 0)]


def test_the_order_in_which_forecasters_wrote_changes_no_figure(tmp_path, clock):
    arms = {(model, variant): 0.3 + len(model) / 4 for model in ("a", "bb") for variant in "xy"}
    rows = study(arms, 60, share=0.7, events=20)

    def figures(seed):
        Random(seed).shuffle(rows)
        with TestJournal(tmp_path / str(seed), clock=clock) as journal:
            import_rows(journal, rows)
            own = {"model_id": "a", "variant": "x"}
            return [
                *(board(journal, by=by) for by in ("model", "variant", "forecaster")),
                board(journal, pair=["a", "bb"], which="last"),
                journal.report.calibration(filter=own),
                only(journal.report.edge(filter=own), "n", "mean_gain", "e_value", "excluded"),
            ]

    assert figures(1) == figures(2)


def test_the_headline_names_the_decided_and_a_page_of_twenty_is_small(journal):
    arms = {(f"vendor/model-{n}-2026-01-01", None): 0.1 if n == 7 else 1.5 for n in range(20)}
    import_rows(journal, study(arms, 400))

    reply = journal.call("report.leaderboard", {})

    data = reply["data"]
    assert (len(data["items"]), data["items"][0]["field"]["verdict"]) == (20, "better")
    assert "by more than luck explains: vendor/model-7-2026-01-01." in data["summary"]
    assert len(orjson.dumps(reply)) < 16_000
    assert journal.report.leaderboard(cursor="18")["items"] == data["items"][18:]


def test_a_person_sees_skill_as_bars(journal, clock):
    answer(journal, "m", good=0.9, poor=0.5)

    _, drawn = run_cli("report", "leaderboard", "--as-of", DEADLINE, "--human", clock=clock)

    lines = [" ".join(line.split()) for line in drawn.splitlines()]
    assert any(line.startswith("good 1 0.01 0.12 |██████ undecided") for line in lines)
    assert any(line.startswith("poor 1 0.25 -0.12 ██████| undecided") for line in lines)


def test_predictit_against_fivethirtyeight(journal, shared_data):
    columns = {"market_id": "race", "probability": "prob", "forecast_at": "date"}
    columns |= {"model_id": "method", "outcome": "winner"}
    path = str(shared_data / "predictit-vs-538-2018/compare.csv")
    assert journal.call("import.commit", {"path": path, "columns": columns})["ok"]

    first, last = (journal.report.leaderboard(which=which) for which in ("first", "last"))

    assert column(first, "n") == column(last, "n") == {"market": 111, "model": 111}
    assert column(first, "brier") == pytest.approx(
        {"market": 0.125554, "model": 0.141758}, abs=1e-6
    )
    assert column(last, "brier") == pytest.approx({"market": 0.092249, "model": 0.095588}, abs=1e-6)


@pytest.mark.parametrize("rival", ["b", "crowd"])
def test_a_study_read_in_parts_gives_the_same_figures(journal, monkeypatch, rival):
    rows = study({("a", None): 0.3, ("a", "v"): 0.5, ("b", None): 0.9}, 40, share=0.7, events=15)
    import_rows(journal, [row | {"crowd": row["market_price"]} for row in rows])
    whole = board(journal, pair=["a", rival], which="last")
    monkeypatch.setattr(filters, "MARKETS_AT_ONCE", 2)
    assert board(journal, pair=["a", rival], which="last") == whole
