"""The page of a journal with several forecasters, or with no prices."""

import pytest

from tests.support.forecasting import DEADLINE, forecast, resolve, settled
from tests.support.pages import Page
from tests.support.studies import import_rows, study


@pytest.fixture
def render(journal, tmp_path):
    def rendered(**arguments):
        path = tmp_path / "journal.html"
        reply = journal.report.render(dest=str(path), as_of=DEADLINE, **arguments)
        return reply, Page(path)

    return rendered


def test_a_study_with_no_prices_leads_with_its_ranking(journal, render):
    forecast(journal, "m", 0.5, q=None, variant="plain", cost_usd=0.002)
    forecast(journal, "m", 0.9, q=None, variant="<b>long", cost_usd=0.25)
    resolve(journal, "m")

    reply, page = render()

    assert "<b>long ranks first of 2, but it could be luck" in page.text
    assert "1. <b>long 1 0.0100 +0.1200 $0.2500 2. plain 1 0.2500 −0.1200 $0.0020" in page.text
    assert "mixes several forecasters (2)" in page.text
    assert "Nothing to judge" not in page.text
    assert "Skill against cost" in next(a["aria-label"] for tag, a in page.tags if tag == "svg")
    assert reply["labels"] == ["several_forecasters"]
    assert reply["summary"].startswith("<b>long ranks first of 2 by variant")


def test_the_headline_does_not_depend_on_who_wrote_first(journal, render):
    import_rows(journal, study({("noisy", None): 3, ("sharp", None): 0.1}, 200))

    reply, page = render()

    assert reply["verdict"] == "worse_than_market"
    assert page.text.startswith("sharp ranks first of 2 · Trade Trace")
    assert "1. sharp better than its rivals 200" in page.text
    assert "2. noisy worse than its rivals 200" in page.text
    assert "Leaderboard" not in render(filter={"model_id": "sharp"})[1].text


def test_one_model_after_another_keeps_the_verdict_on_top(journal, render):
    settled(journal, "a", 0.8, "yes", model_id="old")
    settled(journal, "b", 0.9, "yes", model_id="new")

    text = render()[1].text

    assert text.startswith("Too soon to tell skill from luck")
    assert "This mixes several forecasters (2)" in text
    assert "new 1 0.0100 met nobody" in text


def test_equal_scores_are_a_tie(journal, render):
    for model in "ab":
        forecast(journal, "m", 0.8, model_id=model)
    resolve(journal, "m")

    reply, page = render()

    assert page.text.startswith("A tie for first place among 2")
    assert reply["summary"].startswith("a ties for first of 2")


def test_a_lone_bot_gets_its_score_and_then_its_place_beside_the_crowd(journal, render):
    settled(journal, "a", 0.8, "yes", q=None)
    assert render()[1].text.startswith("A Brier score of 0.0400 over 1 resolved forecast")

    journal.resolution.add(market_id="a", outcome="yes", crowd=0.9)
    text = render()[1].text

    assert text.startswith("The crowd ranks first of 2, but it could be luck")
    assert "1. crowd not frozen 1 0.0100" in text
