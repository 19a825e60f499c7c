"""report.leaderboard on choice and numeric questions."""

import pytest

from tests.support.forecasting import DEADLINE, forecast, only, resolve
from tests.support.kinds import RANGE, choose, estimate


def ranked(journal, **arguments):
    return journal.report.leaderboard(as_of=DEADLINE, **arguments)


def test_kinds_are_ranked_together_and_apart(journal):
    for model, p, shares in (("a", 0.9, (0.5, 0.5)), ("b", 0.5, (0.6, 0.4))):
        forecast(journal, "plain", p, model_id=model)
        choose(journal, "race", dict(zip(("Ann", "Bo"), shares, strict=True)), None, model_id=model)
    resolve(journal, "plain")  # 0.01 against 0.25
    resolve(journal, "race", "Ann")  # 0.25 against 0.16
    board = ranked(journal)
    top = board["items"][0]
    assert only(top, "key", "n", "brier", "skill", "log_score") == ("a", 2, 0.13, 0.0375, None)
    assert top["by_kind"] == {
        "binary": {"n": 1, "brier": 0.01, "skill": 0.12},
        "choice": {"n": 1, "brier": 0.25, "skill": -0.045},
    }
    assert board["summary"].endswith("no verdict: binary, a; choice, b.")
    choices = ranked(journal, question_type="choice")["items"]
    assert [only(row, "key", "skill") for row in choices] == [("b", 0.045), ("a", -0.045)]
    assert "by_kind" not in choices[0]


def test_a_number_is_ranked_by_its_crps(journal):
    for model, middle in (("near", 0.8), ("far", 0.2)):
        estimate(journal, "sales", cdf=[0, middle, 1], range=RANGE, model_id=model)
    resolve(journal, "sales", 10)
    board = ranked(journal, pair=["near", "far"])
    assert [row["brier"] for row in board["items"]] == pytest.approx([0.04 / 3, 0.64 / 3])
    assert board["pair"]["mean_gain"] == pytest.approx(0.2)
    assert "with a CRPS of 0.0133" in ranked(journal)["summary"]


def test_quantiles_with_no_range_are_compared_on_the_levels_that_both_state(journal):
    estimate(journal, "sales", model_id="full")
    estimate(journal, "sales", quantiles={"0.001": 0, "0.5": 115}, model_id="sly")
    estimate(journal, "sales", quantiles={"0.2": 50, "0.8": 60}, model_id="apart")
    resolve(journal, "sales", 55)  # the medians miss by 15 and 60
    board = ranked(journal)
    assert [(row["key"], row.get("relative_wis")) for row in board["items"]] == [
        ("full", 0.5),
        ("sly", 2),
        ("apart", None),
    ]
    assert board["excluded"]["no_range"] == 3
    assert board["summary"].startswith("On stated quantiles full has the lowest relative WIS of 2")


def test_a_rival_from_before_the_question_had_a_range(journal):
    estimate(journal, "sales", model_id="early")
    estimate(journal, "sales", range=RANGE, model_id="late")
    resolve(journal, "sales", 55)
    board = ranked(journal, pair=["early", "late"])
    assert [only(row, "key", "n", "relative_wis") for row in board["items"]] == [
        ("late", 1, 1),
        ("early", 0, 1),
    ]
    assert board["pair"]["shared"] == 0
    assert journal.report.compare(group_by="model", as_of=DEADLINE)["total"] == 2


def test_a_pair_with_no_range_is_given_its_ratio(journal):
    estimate(journal, "sales", quantiles={"0.1": 10, "0.5": 40}, model_id="near")
    estimate(journal, "sales", quantiles={"0.2": 0, "0.5": 115}, model_id="far")
    resolve(journal, "sales", 55)  # the medians miss by 15 and 60
    board = ranked(journal, pair=["near", "far"])
    assert board["pair"]["wis_ratio"] == 0.25
    assert board["summary"] == (
        "Undecided, since quantiles with no range enter no verdict. "
        "On stated quantiles the WIS of near is 0.25 times that of far."
    )


def test_the_page_ranks_quantiles_with_no_range(journal, tmp_path):
    estimate(journal, "sales", quantiles={"0.1": 10, "0.5": 40}, model_id="near")
    estimate(journal, "sales", quantiles={"0.2": 0, "0.5": 115}, model_id="far")
    resolve(journal, "sales", 55)
    journal.report.render(dest=str(page := tmp_path / "page.html"), as_of=DEADLINE)
    assert "<bdi>near</bdi></td><td>1</td><td>0.500</td>" in page.read_text()
    assert "<bdi>far</bdi></td><td>1</td><td>2.000</td>" in page.read_text()


def test_the_crowd_is_ranked_on_yes_no_questions_alone(journal):
    """Over both kinds a's skill is halved, to less than that of a crowd which it beat."""
    for model, p in (("a", 0.9), ("b", 0.5)):
        forecast(journal, "plain", p, model_id=model)
        choose(journal, "race", {"Ann": 0.5, "Bo": 0.5}, None, model_id=model)
    journal.resolution.add(market_id="plain", outcome="yes", crowd=0.8)  # 0.01, 0.25 and 0.04
    resolve(journal, "race", "Ann")
    reply = journal.call("report.leaderboard", {"as_of": DEADLINE})
    rows = reply["data"]["items"]
    assert [only(row, "key", "skill") for row in rows] == [
        ("a", 0.06),
        ("b", -0.06),
        ("crowd", None),
    ]
    assert [row["by_kind"]["binary"]["skill"] for row in rows] == [0.12, -0.12, 0.09]
    assert reply["data"]["summary"].startswith("a ranks first of 2 by model")
    assert reply["meta"]["warnings"][0].startswith("Not ranked on every kind of question: crowd.")
