"""report.render, read as markup."""

import os
import re
import sys
from random import Random

import matplotlib
import pytest

from tests.support.forecasting import DEADLINE, forecast, settled
from tests.support.pages import Page
from tests.support.trades import buy, resolve
from trade_trace.reports.pages.journal import gain_path
from trade_trace.scoring.units import select
from trade_trace.scoring.verdict import judge
from trade_trace.scoring.yes_no import YesNo

AWKWARD = "</style></svg><script>alert('$x^2$ & $\\oops$')</script> {{ 7*7 }}"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "journal.html"


@pytest.fixture
def render(journal, path):
    def rendered(**arguments):
        journal.report.render(dest=str(path), **{"as_of": DEADLINE} | arguments)
        return Page(path)

    return rendered


def charts(page):
    return [attributes["aria-label"] for tag, attributes in page.tags if tag == "svg"]


def test_the_figures_are_those_worked_by_hand(journal, render):
    settled(journal, "a", 0.8, "yes", tags=["rates"])  # gains 0.25 - 0.04
    settled(journal, "b", 0.6, "no", tags=["sport"])  # gains 0.25 - 0.36
    forecast(journal, "overdue", 0.7)
    forecast(journal, "later", 0.7, close_at="2030-01-01")
    buy(journal, 10, 0.4)
    resolve(journal, "yes")
    journal.memory.retain(node_type="reflection", body="Read the rules first.")
    page = render()

    in_order = [
        "Too soon to tell skill from luck",
        "the forecasts did better than the market's price, but over 3 events",
        "held at the worst case: 1 market. Not counted: 1 not due.",
        "Mean Brier gain +0.0500 on 2 resolved per event, at worst −0.0467",  # 0.25 - 0.49 overdue
        "Brier score 0.2000 0.2500",
        "Gain over the market +0.10",
        "Equity from paper trades +6.00 USD",
        "rates 1 +0.2100 sport 1 −0.1100",
        "Read the rules first.",
    ]
    assert re.search(".*".join(map(re.escape, in_order)), page.text), page.text
    assert len(charts(page)) == 4
    ids = [attributes["id"] for _, attributes in page.tags if "id" in attributes]
    assert len(ids) == len(set(ids))


def test_a_verdict_and_the_slices_that_have_one_are_named(journal, render):
    for number in range(25):
        settled(journal, f"won {number}", 0.95, "yes", q=0.3, tags=["rates"])
        settled(journal, f"lost {number}", 0.05, "yes", q=0.7, tags=["sport"])

    whole = render().text
    assert "beats the market by more than luck explains: rates (tag, not confirmed)" in whole
    assert "trails the market by more than luck explains: sport (tag, not confirmed)" in whole
    assert "rates edge, not confirmed 25 +0.4875 sport worse, not confirmed 25 −0.8125" in whole
    filtered = render(filter={"tags": ["rates"]}).text
    assert "tags: rates Ahead of the market, but not confirmed" in filtered
    assert "can find an edge by luck" in filtered
    assert "The market beat the forecasts" in render(filter={"tags": ["sport"]}).text


def test_the_band_ends_at_the_verdict_s_interval():
    rng = Random(1)
    made = [
        YesNo(n, f"m{n}", n, rng.random(), rng.random(), rng.randrange(10**4, 10**5), y=n % 2)
        for n in range(777)
    ]
    selection = select(made, 10**5)
    walked = gain_path.GainPath(777)
    walked.add(selection.due, begins=0)
    path, whole = walked.finish(), judge(selection)

    assert len(path) == gain_path.POINTS + 1
    assert path[-1] == pytest.approx((777, whole.total_gain, 777 * whole.low(), 777 * whole.high()))


def test_no_journal_gives_a_page_that_says_so(render, home):
    page = render()
    assert "Nothing to judge yet" in page.text
    assert not charts(page)
    assert not home.exists()


def test_one_forecast_with_no_price(journal, render):
    settled(journal, "m", 1, "no", q=None)
    page = render()
    assert "Not counted: 1 no price." in page.text
    assert charts(page) == ["Reliability diagram of the forecasts"]


def test_unlike_money_is_drawn_apart(journal, render):
    buy(journal, 10, 0.4, mode="actual")
    journal.market.bind(external_id="euros", currency="EUR")
    buy(journal, 10, 0.5, "euros")
    for market in ("m", "euros"):
        resolve(journal, "no", market)
    text = render().text
    assert "actual trades −4.00 USD" in text
    assert "paper trades −5.00 EUR" in text


def test_text_stays_text_and_nothing_is_loaded(journal, render):
    settled(journal, "a", 0.8, "yes", model_id=AWKWARD, tags=["<i>$a$"])
    settled(journal, "b", 0.8, "yes", model_id=AWKWARD)
    settled(journal, "c", 0.8, "yes")
    journal.memory.retain(node_type="reflection", body=AWKWARD)

    whole, filtered = render(), render(filter={"model_id": AWKWARD})
    assert whole.text.count(AWKWARD) == 3
    assert f"model_id: {AWKWARD}" in filtered.text
    for tag, attributes in whole.tags + filtered.tags:
        assert tag not in ("script", "i", "link", "img", "image")
        assert all(v.startswith("#") for k, v in attributes.items() if k.endswith(("href", "src")))


def test_the_same_time_gives_the_same_bytes(journal, path, clock):
    settled(journal, "a", 0.8, "yes")
    buy(journal, 10, 0.4)
    clock.set(DEADLINE)
    reply = journal.report.render(dest=str(path))
    first = path.read_bytes()
    assert reply["bytes"] == len(first)

    clock.advance(days=1)
    resolve(journal, "yes")
    journal.memory.retain(node_type="reflection", body="Later.")
    with matplotlib.rc_context({"lines.linestyle": ":", "timezone": "Asia/Tokyo"}):
        journal.report.render(dest=str(path), as_of=reply["as_of"])
    assert path.read_bytes() == first


@pytest.mark.skipif(os.name != "posix", reason="a symbolic link needs a privilege")
def test_it_follows_no_link_to_the_journal(journal, tmp_path, home):
    forecast(journal, "m", 0.8)
    (tmp_path / "link.html").symlink_to(home / "trade-trace.sqlite")
    journal.refused("VALIDATION_ERROR", "report.render", dest=str(tmp_path / "link.html"))


def test_it_replaces_only_its_own_page(journal, tmp_path):
    forecast(journal, "m", 0.8)
    journal.desk.create(account_id="a", market_symbol="S", price_kind="probability")
    journal.report.control(html_path=str(tmp_path / "desk.html"))
    (tmp_path / "mine.html").write_text("<p>Mine</p>")
    (tmp_path / "folder.html").mkdir()
    before = sorted(os.listdir(tmp_path))

    for name in ("mine.html", "desk.html"):
        journal.refused("STATE_CONFLICT", "report.render", dest=str(tmp_path / name))
    for name in ("folder.html", "page.txt", "missing/page.html"):
        journal.refused("VALIDATION_ERROR", "report.render", dest=str(tmp_path / name))
    assert journal.call("report.render", {"dest": str(tmp_path / "a.html"), "_dry_run": True})["ok"]
    assert sorted(os.listdir(tmp_path)) == before
    assert (tmp_path / "mine.html").read_text() == "<p>Mine</p>"


def test_without_the_extra_it_says_what_to_install(journal, path, monkeypatch):
    monkeypatch.delitem(sys.modules, "trade_trace.reports.pages.journal.charts", raising=False)
    monkeypatch.delattr("trade_trace.reports.pages.journal.charts", raising=False)
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    error = journal.refused("UNSUPPORTED_CAPABILITY", "report.render", dest=str(path))
    assert "pip install '.[plots]'" in error["message"].replace('"', "'")
    assert not path.exists()


def test_a_slice_with_unresolved_markets_shows_its_worst_gain(journal, render, path):
    settled(journal, "won", 0.9, "yes", tags=["a"])
    forecast(journal, "hidden", 0.9, tags=["a"])
    settled(journal, "other", 0.9, "yes", tags=["b"])

    render()

    rows = journal.report.compare(group_by="tag", as_of=DEADLINE)["items"]
    assert [row["worst_gain"] for row in rows] == pytest.approx([(0.24 - 0.56) / 2, 0.24])
    assert "1 overdue: at worst −0.16" in path.read_text(encoding="utf-8")
