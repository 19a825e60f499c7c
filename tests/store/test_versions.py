"""Every format that was ever written opens whole."""

import json
import shutil
from pathlib import Path

import pytest

from tests.support.storage import head
from trade_trace.core import canonical
from trade_trace.store import database, events
from trade_trace_contracts.index import EVENTS

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture(params=sorted(path.name for path in FIXTURES.glob("v*")))
def fixture(request, tmp_path):
    return Path(shutil.copytree(FIXTURES / request.param, tmp_path / "fixture"))


@pytest.fixture
def old_journal(fixture, home, journal):
    shutil.copytree(fixture / "home", home)
    return journal


def assert_whole(journal, fixture, tmp_path):
    manifest = json.loads((fixture / "backup/manifest.json").read_text())
    assert head(journal) == (manifest["event_count"], manifest["head_hash"])
    assert journal.journal.verify()["valid"]
    journal.export.drain(dest=str(tmp_path / "again.jsonl"))
    exported = (fixture / "events.jsonl").read_text("utf-8")  # with LF, however it was checked out
    assert (tmp_path / "again.jsonl").read_bytes() == exported.encode()


def test_a_journal_opens_and_shows_every_record(old_journal, fixture, tmp_path, clock):
    old_journal.journal.init()
    assert_whole(old_journal, fixture, tmp_path)
    clock.advance(days=365)
    for line in (fixture / "events.jsonl").read_bytes().splitlines():
        event = json.loads(line)
        if kind := EVENTS[event["type"]].kind:
            reply = old_journal.call("record.get", {"id": event["id"]})
            assert reply["data"]["kind"] == kind if reply["ok"] else "was retracted" in str(reply)
    odd = old_journal.record.list(kind="forecast", filter={"market_id": "odd"})["items"]
    assert [one["market_price"] for one in odd] == [0.1 + 0.2]


@pytest.mark.parametrize("source", ["export", "backup"])
def test_an_export_and_a_backup_open(journal, fixture, tmp_path, source):
    if source == "export":
        journal.call("import.commit", {"path": str(fixture / "events.jsonl")})
    else:
        journal.journal.restore(src=str(fixture / "backup"), _confirm=True)
    assert journal.journal.status()["format_version"] == database.FORMAT_VERSION
    assert_whole(journal, fixture, tmp_path)


def test_the_hashed_form_is_pinned():
    payload = canonical.dumps({"é": 'ł"\n\x7f', "b": [1.0, 0.1, 12, None, True], "a": {}}).decode()
    event = events.Event(1, "ev_1", "call.recorded", 1, "agent:é", 1_500_000, 0, None)
    row = events.seal(event, payload, {"tool": "t"}, "0" * 64)
    assert row.body().decode() == (
        '{"actor":"agent:é","call":{"tool":"t"},"id":"ev_1",'
        '"payload":{"a":{},"b":[1.0,0.1,12,null,true],"é":"ł\\"\\n\x7f"},'
        '"recorded_at":"1970-01-01T00:00:01.500000Z","seq":1,"type":"call.recorded","version":1}'
    )
    by_sha256sum = "574a6d3ebda5c1e7f8c4d22223acf228ac258f2521b8ce3bd6f84c42318e2f55"
    assert row.hash == by_sha256sum
