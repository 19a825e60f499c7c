"""Storage that cannot be used gives a clear error, and stays as it was."""

import os
import sqlite3
import tempfile
from pathlib import Path

import pytest

from tests.support import workers
from tests.support.journal import TestJournal
from tests.support.storage import connect, failure, files_in, fill, head, tamper
from trade_trace.store.connections import uri_of
from trade_trace.store.database import FILE_NAME, FORMAT_VERSION, Database

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX limits and modes")
FORECAST = {"market_id": "new", "title": "?", "probability": 0.5}
LONG = "many words " * 5000


def assert_storage_errors(replies, said):
    for reply in replies:
        assert reply.get("error", {}).get("code") == "STORAGE_ERROR", reply
        assert any(words in reply["error"]["message"] for words in said), reply


@posix_only
def test_a_full_disk(journal, home, tmp_path):
    """No file may pass 40 KB, which is room for SQLite's shared index and little else."""
    backup, export, longer = (str(tmp_path / name) for name in ("b", "e.jsonl", "longer.jsonl"))
    fill(journal)
    journal.export.drain(dest=export)
    journal.journal.backup(dest=backup)
    journal.forecast.add(market_id="a", probability=0.5, rationale=LONG)
    with TestJournal(tmp_path / "twin") as twin:
        journal.export.drain(dest=longer)
        twin.call("import.commit", {"path": longer})
        twin.forecast.add(market_id="b", probability=0.5, rationale=LONG)
        twin.export.drain(dest=longer)
    journal.close()
    before = files_in(tmp_path)
    calls = [
        ("forecast.add", FORECAST | {"rationale": LONG}),
        ("import.commit", {"path": longer}),
        ("export.drain", {"dest": export}),
        ("export.drain", {"dest": str(tmp_path / "new.jsonl")}),
        ("journal.backup", {"dest": backup}),
        ("journal.backup", {"dest": str(tmp_path / "new")}),
        ("journal.restore", {"src": backup, "_confirm": True}),
        ("journal.rebuild", {}),
    ]
    with workers.running(workers.call_on_a_full_disk, home, 40_000, calls) as messages:
        replies = messages.recv()
    assert_storage_errors(replies, ["space"])
    assert replies[2]["error"]["details"]["path"] == export
    assert journal.journal.verify()["event_count"] == 10
    journal.close()
    assert files_in(tmp_path) == before


def test_a_full_database_recovers_when_there_is_room(journal, monkeypatch):
    fill(journal)
    connect_file = Database.connect

    def allow(pages):
        def limited(self):
            db = connect_file(self)
            db.execute(f"PRAGMA max_page_count = {pages}")
            return db

        monkeypatch.setattr(Database, "connect", limited)

    allow(1)
    error = journal.refused("STORAGE_ERROR", "forecast.add", **FORECAST, rationale=LONG)
    assert "Free some disk space" in error["message"]
    allow(10**6)
    assert journal.forecast.add(**FORECAST, rationale=LONG)["id"] == "fc_11"


@posix_only
def test_a_read_only_home(tmp_path):
    with tempfile.TemporaryDirectory() as folder:
        home, backup = Path(folder, "home"), Path(folder, "backup")
        with TestJournal(home) as journal:
            fill(journal)
            journal.journal.backup(dest=str(backup))
        for path in (*Path(folder).rglob("*"), Path(folder)):
            path.chmod(0o555 if path.is_dir() else 0o444)
        before = files_in(folder)
        calls = [
            ("forecast.add", FORECAST),
            ("journal.rebuild", {}),
            ("journal.restore", {"src": str(backup), "_confirm": True}),
            (
                "journal.config_set",
                {"key": "embeddings.provider", "value": "none", "_confirm": True},
            ),
        ]
        for place in (home, home / "missing"):
            rehearsal = tmp_path / place.name
            with workers.running(workers.call_without_privilege, place, rehearsal, calls) as pipe:
                replies = pipe.recv()
            if place != home:
                assert replies.pop(1)["data"]["event_count"] == 0
            assert_storage_errors(replies, ["permissions"])
        assert files_in(folder) == before


@posix_only
@pytest.mark.parametrize("home_mode", [0o555, 0o777])
def test_a_read_only_journal_can_be_read_and_rescued(tmp_path, home_mode):
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder, "home")
        with TestJournal(home) as journal:
            fill(journal)
        for path, mode in ((home / FILE_NAME, 0o444), (home, home_mode), (Path(folder), 0o777)):
            path.chmod(mode)
        before = files_in(home)
        calls = [
            ("memory.recall", {"query": "rates"}),
            ("journal.verify", {}),
            ("export.drain", {"dest": f"{folder}/events.jsonl"}),
            ("journal.backup", {"dest": f"{folder}/backup"}),
        ]
        with workers.running(workers.call_without_privilege, home, tmp_path, calls) as pipe:
            recall, *copies = (reply.get("data", reply) for reply in pipe.recv())
        assert recall["recall_id"] is None
        assert [copy.get("event_count", copy) for copy in copies] == [9, 9, 9]
        assert files_in(home) == before


def every_kind_of_call(journal, tmp_path):
    calls = [
        ("journal.status", {}),
        ("journal.init", {}),
        ("journal.verify", {}),
        ("journal.rebuild", {}),
        ("report.edge", {}),
        ("forecast.add", FORECAST),
        ("export.drain", {"dest": str(tmp_path / "events.jsonl")}),
        ("journal.backup", {"dest": str(tmp_path / "new backup")}),
    ]
    replies = [journal.call(*call) for call in calls]
    journal.close()
    return replies


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"Dear diary, " * 1000,
        lambda data: data[: len(data) // 2],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
    ],
)
def test_a_corrupt_file(journal, home, tmp_path, damage):
    fill(journal)
    journal.close()
    (home / FILE_NAME).write_bytes(damage((home / FILE_NAME).read_bytes()))
    before = files_in(tmp_path)
    assert_storage_errors(every_kind_of_call(journal, tmp_path), ["restore a backup"])
    assert files_in(tmp_path) == before


@pytest.mark.parametrize(
    ("version", "said"), [(FORMAT_VERSION + 1, "Upgrade Trade Trace"), (0, "another program's")]
)
def test_a_newer_journal_or_a_strangers_database(journal, home, tmp_path, version, said):
    fill(journal)
    backup = journal.journal.backup(dest=str(tmp_path / "backup"))["path"]
    with connect(home) as db:
        db.execute(f"PRAGMA user_version = {version}")
    assert said in failure(journal, "journal.status")["message"], "an open connection must notice"
    journal.close()
    before = files_in(tmp_path)
    restored = journal.call("journal.restore", {"src": backup, "_confirm": True})
    assert_storage_errors([restored, *every_kind_of_call(journal, tmp_path)], [said])
    assert files_in(tmp_path) == before


@pytest.mark.parametrize(
    "script",
    [
        "DELETE FROM events WHERE seq = 2",
        "UPDATE events SET payload = '{' WHERE seq = 2",
        "UPDATE events SET payload = CAST(x'ff' AS TEXT) WHERE seq = 2",
        "UPDATE events SET recorded_at = 'soon' WHERE seq = 9",
        "DROP TABLE forecasts",
    ],
)
def test_reading_damage_points_to_verify(journal, home, script):
    fill(journal)
    tamper(home, script)
    error = failure(journal, "record.get", id="fc_2")
    assert error["code"] == "STORAGE_ERROR"
    assert "tt journal verify" in error["message"]
    assert failure(journal, "journal.verify")["code"] == "INVARIANT_VIOLATION"


@pytest.mark.parametrize("lost", [8, 9])
def test_a_write_after_the_last_event_was_deleted_points_to_verify(journal, home, lost):
    fill(journal)
    tamper(home, f"DELETE FROM events WHERE seq >= {lost}")
    error = failure(journal, "forecast.add", market_id="a", probability=0.1)
    assert error["code"] == "STORAGE_ERROR"
    assert f"Event {lost} is missing" in error["message"]
    assert "tt journal verify" in error["message"]


def test_an_old_sqlite_is_named_before_anything_is_made(journal, home, monkeypatch):
    assert journal.journal.status()["sqlite_version"] == sqlite3.sqlite_version
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    error = failure(journal, "journal.init")
    assert error["code"] == "UNSUPPORTED_CAPABILITY"
    assert "SQLite 3.34.1, and Trade Trace needs 3.35" in error["message"]
    assert not home.exists()


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        ("//server/share/a b.sqlite", "file:////server/share/a%20b.sqlite"),
        ("C:/é/?#%.sqlite", "file:///C:/%C3%A9/%3F%23%25.sqlite"),
        ("/home/me/x.sqlite", "file:///home/me/x.sqlite"),
    ],
)
def test_a_path_becomes_a_uri_with_no_host(path, uri):
    assert uri_of(path) == uri


def test_a_held_journal_is_busy_and_a_restore_keeps_nothing(journal, home, tmp_path, monkeypatch):
    fill(journal)
    backup = journal.journal.backup(dest=str(tmp_path / "backup"))["path"]
    before = head(journal)
    journal.close()
    monkeypatch.setattr("trade_trace.store.connections.BUSY_SECONDS", 0.01)
    with connect(home) as holder:
        holder.execute("BEGIN IMMEDIATE")
        assert journal.refused("STORAGE_BUSY", "journal.restore", src=backup, _confirm=True)
    assert head(journal) == before
    assert not (home / "replaced").exists()
