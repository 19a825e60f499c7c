"""What holds for every call: keys, dry runs, access, and the envelope."""

import decimal
import os
import stat
import threading
import traceback

import pytest

from tests.support.journal import TestJournal
from trade_trace import Journal, TradeTraceError, pipeline
from trade_trace.core import envelopes
from trade_trace.core.access import Access

FORECAST = {"market_id": "m", "title": "Rain?", "probability": 0.6}


def add(journal, **changes):
    return journal.call("forecast.add", FORECAST | changes)


def test_only_a_write_that_succeeds_creates_the_journal(journal, home):
    assert journal.record.list(kind="forecast")["items"] == []
    assert add(journal, _dry_run=True)["data"]["id"] == "fc_2"
    journal.refused("NOT_FOUND", "resolution.add", market_id="m", outcome="yes")
    assert not home.exists()
    assert add(journal)["meta"]["journal_created"]
    assert "journal_created" not in add(journal, probability=0.7)["meta"]


@pytest.mark.skipif(os.name != "posix", reason="file modes")
def test_a_new_journal_is_private(journal, home):
    add(journal)
    assert stat.S_IMODE(home.stat().st_mode) == 0o700
    assert {stat.S_IMODE(file.stat().st_mode) for file in home.iterdir()} == {0o600}


def test_a_dry_run_gives_the_real_reply_and_uses_up_nothing(journal):
    journal.journal.init()
    rehearsed = add(journal, _dry_run="true", idempotency_key="k")
    assert rehearsed["meta"]["dry_run"]
    assert journal.event_count() == 0
    real = add(journal, _dry_run="false", idempotency_key="k")
    assert real["data"] == rehearsed["data"]
    assert "idempotent_replay" not in real["meta"]


def test_a_refusal_half_way_undoes_the_first_half(journal):
    journal.journal.init()
    journal.refused("NOT_FOUND", "forecast.add", **FORECAST, snapshot_id="snap_9")
    assert journal.journal.status()["counts"] == {}


def test_an_explicit_key_holds_for_ever_and_belongs_to_its_actor(journal, home, clock):
    first = add(journal, idempotency_key="k")
    clock.advance(days=400)
    again = add(journal, idempotency_key="k", probability="0.6")
    assert (again["data"], again["meta"]["idempotent_replay"]) == (first["data"], True)
    other = FORECAST | {"probability": 0.7, "idempotency_key": "k"}
    conflict = journal.refused("IDEMPOTENCY_CONFLICT", "forecast.add", **other)
    assert conflict["details"]["event_id"] == "fc_2"
    with TestJournal(home, "agent:other", clock) as second:
        assert second.forecast.add(**other)["id"] == "fc_3"


def test_a_key_is_kept_even_when_its_call_changed_nothing(journal):
    journal.market.bind(external_id="m", state="open")
    journal.market.bind(external_id="m", state="open", idempotency_key="k")
    journal.market.bind(external_id="m", state="closed")
    assert journal.market.bind(external_id="m", state="open", idempotency_key="k")["changed"] == []
    assert journal.record.get(id="m")["state"] == "closed"


def test_an_auto_key_replays_a_retry_however_it_is_spelled(journal):
    first = add(journal, tags=["rates"])
    retry = add(journal, probability="0.6", tags='["rates"]', idempotency_key="")
    assert retry["data"] == first["data"]
    assert retry["meta"]["idempotency_key"] == first["meta"]["idempotency_key"]
    assert "idempotency_key" in retry["meta"]["warnings"][0]
    assert journal.event_count() == 2


def test_another_actors_same_call_is_no_retry(journal, home, clock):
    add(journal)
    with TestJournal(home, "agent:other", clock) as second:
        assert add(second)["data"]["id"] == "fc_3"


def test_changing_ones_mind_and_back_is_three_forecasts(journal):
    ids = [
        add(journal, probability=p, market_id=name)["data"]["id"]
        for p, name in ((0.6, "m"), (0.7, "mkt_1"), (0.6, "m"))
    ]
    assert ids == ["fc_2", "fc_3", "fc_4"]


def test_a_write_to_another_subject_does_not_end_the_replay(journal):
    add(journal)
    add(journal, market_id="other")
    assert add(journal)["meta"]["idempotent_replay"]


def test_the_same_call_after_an_hour_is_new(journal, clock):
    add(journal)
    clock.advance(minutes=59)
    assert add(journal)["data"]["id"] == "fc_2"
    clock.advance(minutes=1)
    assert add(journal)["data"]["id"] == "fc_3"


def test_the_journals_clock_never_goes_backwards(journal, clock):
    add(journal)
    clock.advance(days=-1)
    assert add(journal, probability=0.1)["data"]["timestamp"] == "2027-01-01T00:00:00Z"
    assert journal.record.list(kind="forecast")["count"] == 2


def test_names(journal):
    add(journal)
    for name in ("outcome.add", "outcome_add", "resolution_add"):
        envelope = journal.call(name, {"market_id": "m", "outcome": "yes"})
        assert (envelope["ok"], envelope["meta"]["tool"]) == (True, "resolution.add")
    assert "Did you mean forecast.add?" in journal.refused("NOT_FOUND", "forcast.add")["message"]


@pytest.mark.parametrize("actor", ["bot", "robot:x", "agent:", "agent:\ud800", None])
def test_a_malformed_actor_is_refused(home, actor):
    with (
        Journal(home, actor) as journal,
        pytest.raises(TradeTraceError, match="agent:research-bot"),
    ):
        journal.forecast.add(**FORECAST)


def test_the_callers_decimal_context_changes_nothing(journal):
    journal.market.bind(external_id="m")
    with decimal.localcontext(prec=2):
        assert journal.snapshot.add(market_id="m", bid=0.541, ask=0.562)["price"] == 0.5515


def test_threads_can_share_a_journal(journal):
    threads = [
        threading.Thread(target=add, args=(journal,), kwargs={"market_id": f"m{number}"})
        for number in range(8)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert journal.journal.status()["counts"] == {"forecast": 8, "market": 8}


def test_a_bug_is_reported_without_its_text(home, monkeypatch):
    def broken_clock():
        raise KeyError("private words")

    monkeypatch.setattr(pipeline, "internal_error", envelopes.internal_error)
    envelope = pipeline.Pipeline.call.__wrapped__(
        pipeline.Pipeline(home, clock=broken_clock), "journal.status", {}, "agent:a"
    )
    assert envelope["error"]["code"] == "INTERNAL_ERROR"
    assert envelope["error"]["details"]["exception"] == "KeyError"
    assert "private" not in str(envelope)
    with pytest.raises(TradeTraceError) as raised:
        envelopes.unwrap(envelope)
    assert traceback.extract_tb(raised.value.__cause__.__traceback__)[-1].name == "broken_clock"


@pytest.mark.parametrize(
    ("environment", "tool", "setting"),
    [
        ({}, "journal.config_set", "MCP_TOOLSETS"),
        ({"MCP_TOOLSETS": "core"}, "snapshot.add", "MCP_TOOLSETS"),
        ({"MCP_TOOLSETS": "all", "MCP_READ_ONLY": "1"}, "journal.init", "MCP_READ_ONLY"),
        ({"MCP_READ_ONLY": "true"}, "outcome.add", "MCP_READ_ONLY"),
    ],
)
def test_a_server_refuses_what_it_does_not_serve(home, monkeypatch, environment, tool, setting):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    server = pipeline.Pipeline(home, access=Access.for_mcp())
    error = server.call(tool, {}, "agent:a")["error"]
    assert (error["code"], error["details"]["setting"]) == ("FORBIDDEN", setting)
    listed = server.call("tool.schema", {}, "agent:a")["data"]["items"]
    assert error["details"]["tool"] not in [item["name"] for item in listed]


@pytest.mark.parametrize("name", ["MCP_TOOLSETS", "MCP_READ_ONLY"])
def test_a_setting_that_cannot_be_read_is_not_ignored(monkeypatch, name):
    monkeypatch.setenv(name, "ture")
    with pytest.raises(TradeTraceError, match=name):
        Access.for_mcp()
