"""report.control, report.switches, and what desks put in the work queue."""

import json
import re
import subprocess
import sys

import pytest

from tests.control.vectors import iso
from tests.support.desks import RISE, RISE_AND_FALL, DeskDriver
from tests.support.journal import TestJournal
from tests.support.pages import Page
from trade_trace.control.engine.strategies.registry import STRATEGIES
from trade_trace.core.access import Access

VIEWS = {
    "current_strategy": "render_state",
    "why_active": "last_transition",
    "recent_changes": "recent_changes",
    "decision_trace": "decision_history",
    "execution_state": "last_error",
}


def traded(journal, reason="Topping out.", **settings):
    desk = DeskDriver(journal, strategy="trend_following", **settings)
    desk.feed(RISE[:23])
    desk.switch("defensive", reason=reason)
    desk.switch("grid")
    desk.feed(RISE[23:30], first=23)
    return desk


def test_the_five_views_are_the_active_strategy_s_report(journal):
    desk = traded(journal, shadow=["grid"])
    views = desk.call("report.control")["views"]
    assert {k: v for view in views.values() for k, v in view.items()} == desk.report()
    for name, key in VIEWS.items():
        assert key in views[name]
        assert desk.call("report.control", view=name)["views"] == {name: views[name]}
    assert all(desk.report(strategy_id=name).keys() == desk.report().keys() for name in STRATEGIES)


def test_the_page_agrees_with_the_report_and_keeps_text_as_text(journal, tmp_path):
    reason = '<script>alert("x")</script> & <img src=x>'
    desk = traded(journal, reason, market_symbol="</title><b>選挙")
    path, before = tmp_path / "desk.html", journal.event_count()
    assert desk.call("report.control", html_path=str(path))["html_path"] == str(path)
    page, report = Page(path), desk.report()

    assert journal.event_count() == before
    assert set(VIEWS) <= {attributes.get("id") for _, attributes in page.tags}
    for words in (reason, "</title><b>選挙", report["render_state"]["explanation"], "MIN_HOLD"):
        assert words in page.text
    assert re.search(rf"Simulated equity {report['risk_state']['equity']}\b", page.text)
    assert not any(tag == "script" or {"src", "href"} & set(more) for tag, more in page.tags)
    assert page.classes("g") == ["stretch trend_following", "stretch defensive"]
    marks = [name for name in page.classes("path") if name in ("bought", "sold")]
    assert marks == ["bought", "sold", "sold"]


@pytest.mark.parametrize("closes", [[], [0.5], [0.5] * 30])
def test_a_page_can_be_drawn_of_next_to_nothing(journal, tmp_path, closes):
    desk = DeskDriver(journal)
    if closes:
        desk.feed(closes)
    desk.call("report.control", html_path=str(tmp_path / "desk.html"))
    assert "has never switched" in Page(tmp_path / "desk.html").text


def test_only_a_page_loads_the_templates_and_it_needs_no_extra(journal, home, tmp_path):
    traded(journal)
    script = """
import sys
from trade_trace import Journal
sys.modules["matplotlib"] = None
journal = Journal(sys.argv[1])
journal.report.control()
assert "jinja2" not in sys.modules
journal.report.control(html_path=sys.argv[2])
"""
    subprocess.run([sys.executable, "-c", script, home, tmp_path / "desk.html"], check=True)
    assert "bought" in Page(tmp_path / "desk.html").classes("path")


def test_a_page_replaces_only_an_earlier_page(journal, tmp_path):
    desk = DeskDriver(journal)
    (tmp_path / "mine.html").write_text("<p>Mine</p>")
    (tmp_path / "folder.html").mkdir()
    journal.refused("STATE_CONFLICT", "report.control", html_path=str(tmp_path / "mine.html"))
    for name in ("folder.html", "desk.txt", "missing/desk.html", "\0.html"):
        journal.refused("VALIDATION_ERROR", "report.control", html_path=str(tmp_path / name))
    assert (tmp_path / "mine.html").read_text() == "<p>Mine</p>"

    desk.call("report.control", html_path=str(tmp_path / "desk.html"))
    desk.switch("grid", reason="Newer.")
    desk.call("report.control", html_path=str(tmp_path / "desk.html"))
    assert "Newer." in Page(tmp_path / "desk.html").text


def test_a_read_only_server_writes_no_page(journal, tmp_path, monkeypatch, home, clock):
    DeskDriver(journal)
    monkeypatch.setattr(Access, "everything", lambda: Access(read_only=True))
    with TestJournal(home, clock=clock) as reader:
        reader.refused("FORBIDDEN", "report.control", html_path=str(tmp_path / "desk.html"))
    assert not (tmp_path / "desk.html").exists()


def test_long_histories_stay_within_a_reply(journal):
    desk = DeskDriver(journal)
    for target in ("defensive", "idle") * 12:
        desk.switch(target, reason="語" * 2000)
    for tool in ("get_strategy", "report.control", "report.switches"):
        reply = journal.call(tool, {})
        assert len(json.dumps(reply, ensure_ascii=False, separators=(",", ":")).encode()) < 16_384
        assert reply["meta"]["truncated"]
    assert desk.report()["decision_history"]["total"] == 24


def test_later_writes_change_no_report_as_of_an_earlier_time(journal, clock, tmp_path):
    def reports(**arguments):
        path = tmp_path / "desk.html"
        control = journal.report.control(html_path=str(path), **arguments)
        queue = journal.report.work_queue(**arguments)
        return control, path.read_text("utf-8"), journal.report.switches(**arguments), queue

    clock.set(iso(1200))
    desk = DeskDriver(
        journal, clock="journal", strategy="trend_following", control_governance="HUMAN"
    )
    desk.feed(RISE[:21])
    desk.switch("grid")
    then = reports()
    clock.set(iso(1260))
    desk.feed(RISE[21:22], first=21)
    desk.switch("idle")
    DeskDriver(journal, account_id="paper-2")
    assert reports(as_of=iso(1200)) == then


def test_switches_are_summed_by_source_once_there_are_enough(journal):
    config = {"min_hold_s": 0, "hysteresis_s": 0}
    desk = DeskDriver(journal, strategy="trend_following", config=config)
    desk.feed(RISE_AND_FALL[:23])
    desk.switch("idle", confidence=0.9)
    desk.feed(RISE_AND_FALL[23:], first=23)
    for place, target in enumerate(("defensive", "idle") * 10):
        summary = desk.call("report.switches")["summary"]["supervisor"]
        assert (summary["count"], summary["verdict"]) == (place, "too few to tell")
        desk.switch(target)
        desk.feed([0.4], first=30 + place)

    reply = desk.call("report.switches")
    first, summary = reply["items"][0], reply["summary"]["supervisor"]
    assert first["difference"] > 0
    assert (summary["wins"], summary["losses"], summary["ties"]) == (1, 0, 19)
    assert (summary["total_difference"], summary["median_difference"]) == (first["difference"], 0)
    assert (summary["mean_confidence_wins"], summary["mean_confidence_losses"]) == (0.9, None)
    assert "in 1 of 20 stretches" in summary["verdict"]
    assert "hindsight" in reply["warnings"][0]
    (last,) = desk.call("report.switches", cursor=reply["next_cursor"])["items"]
    assert last["open"]


def owed(journal, **arguments):
    return journal.report.work_queue(**arguments)["items"]


def test_what_awaits_a_human_is_queued_until_answered_or_expired(journal, home, clock):
    clock.set(iso(1200))
    governed = {"strategy": "trend_following", "governance": "HUMAN", "control_governance": "HUMAN"}
    for desk_clock in ("journal", "bar"):
        desk = DeskDriver(journal, account_id=desk_clock, clock=desk_clock, **governed)
        desk.feed(RISE[:21])
        desk.decide("set_risk_mode", risk_mode="aggressive")

    items = owed(journal)
    assert [item["kind"] for item in items] == ["pending_approval"] * 2
    assert owed(journal, filter={"actor_id": "agent:other"}) == []
    assert owed(journal, as_of=iso(2100), kind="pending_approval") == []
    with TestJournal(home, "human:reviewer", clock) as reviewer:
        for item in items:
            answer = item["call"]["arguments"] | {"verdict": "approve", "reason": "Fine."}
            assert reviewer.call(item["call"]["tool"], answer)["data"]["status"] == "applied"
    assert owed(journal) == []


@pytest.mark.parametrize(
    ("outcome", "price"), [("yes", 1), ("no", 0), ("split", 0.5), ("void", None)]
)
def test_a_resolved_market_asks_for_its_desk_to_be_settled(journal, outcome, price):
    desk = DeskDriver(journal, clock="journal")
    DeskDriver(journal, account_id="replayed")
    journal.resolution.add(market_id="RATE-CUT", outcome=outcome, status="provisional")
    assert owed(journal) == []
    journal.resolution.add(market_id="RATE-CUT", outcome=outcome)

    (item,) = owed(journal)
    arguments = item["call"]["arguments"]
    assert (arguments["concern_id"], arguments.get("settlement")) == (desk.id, price)
    assert journal.call(item["call"]["tool"], {"settlement": 0.4} | arguments)["data"]["closed"]
    assert owed(journal) == []
