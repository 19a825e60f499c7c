"""A journal that was written under a wrong clock. The right one reads 2027-01-01 at the start."""

import random
from datetime import timedelta

import pytest

from tests.support.busy import BusyAgent
from tests.support.journal import TestJournal
from tests.support.storage import connect
from trade_trace.store.clock import moved
from trade_trace.store.events import Event

WRONG, RIGHT = "2037-01-01T00:00:00Z", "2027-01-02T00:00:00Z"


def forecast(journal, market, **more):
    facts = {"probability": 0.7, "market_price": 0.5, "title": market} | more
    return journal.forecast.add(market_id=market, **facts)["id"]


def repair(journal, **more):
    envelope = journal.call("journal.repair_clock", {"_confirm": True, **more})
    assert envelope["ok"], envelope
    return envelope["data"]


def late(journal):
    items = journal.report.audit_readiness(check="late_forecast")["items"]
    return {item["record_id"] for item in items}


def log(home):
    with connect(home) as db:
        return db.execute("SELECT * FROM events").fetchall()


@pytest.fixture
def poisoned(journal, clock):
    """mkt_1 and fc_2 are rightly stamped; a recall under the wrong clock is the third event."""
    forecast(journal, "before")
    clock.set(WRONG)
    journal.memory.recall(query="anything")
    clock.set(RIGHT)
    return journal


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("journal.status", {}),
        ("report.edge", {"as_of": "2027-01-01"}),
        ("market.bind", {"external_id": "new"}),
        ("journal.verify", {}),
        ("tool.schema", {}),
        ("forecast.add", {}),
        ("no.such_tool", {}),
    ],
)
def test_every_reply_names_the_cure_until_the_repair(poisoned, tool, arguments):
    assert "journal.repair_clock" in poisoned.call(tool, arguments)["meta"]["warnings"][0]
    repair(poisoned)
    assert "repair_clock" not in str(poisoned.call(tool, arguments)["meta"])


def test_a_clock_set_back_a_little_is_measured_but_not_warned_of(journal, clock):
    forecast(journal, "a")
    clock.advance(seconds=-90)
    envelope = journal.call("journal.status")
    assert envelope["data"]["clock_ahead_s"] == 90
    assert "warnings" not in envelope["meta"]


def test_the_repair_appends_one_event_and_the_journal_runs_on_the_machines_time(poisoned, home):
    during, before = forecast(poisoned, "during"), log(home)
    ahead = timedelta(days=3652).total_seconds()
    assert poisoned.journal.status()["clock_ahead_s"] == ahead
    poisoned.refused("CONFIRMATION_REQUIRED", "journal.repair_clock")
    expected = {"repaired": True, "id": "clk_6", "now": RIGHT, "clock_ahead_s": ahead}
    assert repair(poisoned, _dry_run=True) == expected | {"moved_events": 3}
    assert log(home) == before

    assert repair(poisoned) == expected | {"moved_events": 3}
    assert log(home)[:-1] == before
    status = poisoned.journal.status()
    assert (status["now"], status["clock_ahead_s"]) == (RIGHT, 0)
    record = poisoned.record.get(id=during)
    assert (record["timestamp"], record["recorded_at"]) == (RIGHT, WRONG)
    assert poisoned.record.get(id="fc_2")["timestamp"] == "2027-01-01T00:00:00Z"
    assert not repair(poisoned)["repaired"]


def test_a_missing_journal_is_not_made_by_a_repair(journal, home):
    assert not repair(journal)["repaired"]
    assert not home.exists()


def test_no_forecast_gets_before_an_outcome_that_it_followed(journal, clock):
    clock.set(WRONG)
    forecast(journal, "a")
    clock.advance(days=2)
    after_stated = forecast(journal, "a", probability=0.9)
    forecast(journal, "b")
    clock.advance(days=1)
    journal.resolution.add(market_id="a", outcome="yes", resolved_at="2037-01-02")
    journal.resolution.add(market_id="b", outcome="yes")
    after_recorded = forecast(journal, "b", probability=0.99)
    assert late(journal) == {after_stated, after_recorded}

    clock.set(RIGHT)
    repair(journal)
    after_repair = forecast(journal, "b", probability=0.98)
    journal.resolution.add(market_id="a", outcome="no")
    assert late(journal) == {after_stated, after_recorded, after_repair}
    assert journal.journal.verify()["valid"]


def test_an_imported_forecast_stays_late_when_a_repair_is_abused(journal, clock, tmp_path):
    rows = (
        "market_id,probability,forecast_at,outcome,resolved_at\nm,0.9,2026-06-02,yes,2026-06-01\n"
    )
    (tmp_path / "past.csv").write_text(rows)
    assert journal.call("import.commit", {"path": str(tmp_path / "past.csv")})["ok"]
    assert len(was_late := late(journal)) == 1
    clock.set("2020-01-01")
    repair(journal)
    assert late(journal) == was_late


def test_notes_and_forecasts_count_again(poisoned, clock):
    poisoned.memory.retain(
        node_type="observation", body="Polls lag the news.", valid_until="2040-01-01"
    )
    forecast(poisoned, "during", close_at="2027-02-01")
    repair(poisoned)
    poisoned.memory.retain(
        node_type="observation", body="Polls lag in summer.", valid_until="2027-06-01"
    )
    assert len(poisoned.memory.recall(query="polls")["items"]) == 2
    clock.set("2027-02-02")
    poisoned.resolution.add(market_id="during", outcome="yes")
    assert poisoned.report.calibration()["n"] == 1


def test_the_retry_hour_runs_from_the_repair(poisoned, clock):
    first = forecast(poisoned, "a")
    repair(poisoned)
    assert forecast(poisoned, "a") == first
    clock.advance(minutes=61)
    assert forecast(poisoned, "a") != first


@pytest.mark.parametrize(("time", "now_at"), [(40, 40), (500, 100), (900, 100), (930, 130)])
def test_a_time_that_was_yet_to_come_stays_as_far_off(time, now_at):
    event = Event(1, "ev_1", "call.recorded", 1, "agent:a", 100, 100, {}, stamped_at=900)
    assert moved(time, event) == now_at


def test_a_frozen_price_moves_with_its_forecast(poisoned):
    poisoned.snapshot.add(market_id="before", price=0.4)
    made = forecast(poisoned, "before", market_price=None)
    repair(poisoned)
    assert poisoned.record.get(id=made)["price_at"] == RIGHT


def test_a_live_desk_takes_bars_and_runs_timers_again(poisoned, clock):
    poisoned.desk.create(account_id="me", market_symbol="before", price_kind="probability")
    bars = [{"ts": f"2036-12-31T0{hour}:00:00Z", "close": 0.5} for hour in (1, 2)]
    poisoned.desk.step(bars=bars)
    repair(poisoned)
    clock.advance(minutes=1)
    stepped = poisoned.call("desk.step", {"bars": [{"ts": clock.iso(), "close": 0.6}]})
    assert stepped["ok"], stepped
    assert "203" not in str(poisoned.call("list_strategies")["data"])
    assert poisoned.journal.verify()["valid"]


def test_the_audit_lists_each_repair(poisoned, clock):
    first = repair(poisoned)["id"]
    clock.set(WRONG)
    forecast(poisoned, "again")
    clock.set("2027-01-03")
    second = repair(poisoned)["id"]
    items = poisoned.report.audit_readiness(check="clock_repaired")["items"]
    assert [item["record_id"] for item in items] == [second, first]
    then = poisoned.report.audit_readiness(as_of=RIGHT)
    assert (then["counts"]["clock_repaired"], then["chain"]["event_count"]) == (1, 4)


def test_a_repaired_journal_exports_imports_and_restores_whole(journal, clock, tmp_path):
    agent = BusyAgent(journal, clock, random.Random(1))
    export, backup = str(tmp_path / "events.jsonl"), str(tmp_path / "backup")
    clock.set(WRONG)
    agent.round([1])
    with TestJournal(tmp_path / "mirror", clock=clock) as mirror:
        journal.export.drain(dest=export)
        assert mirror.call("import.commit", {"path": export})["ok"]
        clock.set(RIGHT)
        repair(journal)
        agent.round([1])
        journal.export.drain(dest=export)
        assert journal.journal.verify(path=export)["valid"]
        assert mirror.call("import.commit", {"path": export})["ok"]
        journal.journal.backup(dest=backup)
        expected = journal.report.bootstrap()
        assert mirror.report.bootstrap() == expected
        assert mirror.call("journal.restore", {"src": backup, "_confirm": True})["ok"]
        assert mirror.report.bootstrap() == expected
        assert mirror.journal.verify()["valid"]
    assert journal.journal.verify()["valid"]
