import asyncio
import hashlib
import json
import os
import sqlite3
import stat
from contextlib import closing
from pathlib import Path

import pytest

from tests.support.journal import TestJournal
from tests.support.storage import connect, failure, files_in, fill, head, tamper
from tests.support.surfaces import mcp_call, mcp_server, tt
from trade_trace.files import journal_restore


@pytest.fixture
def backup(journal, tmp_path):
    fill(journal)
    name = "backup #1 100%?" if os.name == "posix" else "backup #1 100%"
    return Path(journal.journal.backup(dest=str(tmp_path / name))["path"])


def copy_in(backup):
    (copy,) = backup.glob("*.sqlite")
    return copy


def restore(journal, src, **more):
    return journal.journal.restore(src=str(src), _confirm=True, **more)


def test_the_manifest_hashes_the_copy_and_carries_the_head(journal, backup):
    manifest = json.loads((backup / "manifest.json").read_text())
    assert manifest["sha256"] == hashlib.sha256(copy_in(backup).read_bytes()).hexdigest()
    assert (manifest["event_count"], manifest["head_hash"]) == head(journal)
    assert journal.journal.verify(path=str(backup))["checks"] == ["chain", "manifest"]
    assert len(os.listdir(backup)) == 2
    with closing(sqlite3.connect(copy_in(backup))) as db:
        assert db.execute("SELECT count(*) FROM cache_replies").fetchone() == (0,)


@pytest.mark.skipif(os.name != "posix", reason="file modes")
def test_all_copies_are_private(journal, backup, tmp_path):
    restore(journal, backup)
    journal.export.drain(dest=str(tmp_path / "out" / "events.jsonl"))
    for path in tmp_path.rglob("*"):
        assert stat.S_IMODE(path.stat().st_mode) == (0o700 if path.is_dir() else 0o600), path


def test_a_running_server_sees_the_restored_journal(tmp_path):
    async def forecast(client, name):
        reply = await mcp_call(client, "forecast.add", market_id=name, title=name, probability=0.6)
        assert reply["ok"]

    async def forecasts(client):
        return (await mcp_call(client, "journal.status"))["data"]["counts"]["forecast"]

    async def run():
        async with mcp_server() as client:
            for name in "abc":
                await forecast(client, name)
            tt("journal", "backup", "--dest", tmp_path / "backup")
            await forecast(client, "d")
            _, restored = tt("--confirm", "journal", "restore", "--src", tmp_path / "backup")
            assert await forecasts(client) == 3
            await forecast(client, "d")  # not taken for a retry of the call that was undone
            assert await forecasts(client) == 4
            return restored

    restored = asyncio.run(run())
    assert "kept copy" in restored["meta"]["warnings"][0]
    _, kept = tt("journal", "status", "--home", restored["data"]["kept_path"])
    assert kept["data"]["counts"]["forecast"] == 4
    assert tt("journal", "verify")[0] == 0


def test_a_restore_can_be_undone_and_keeps_settings(journal, backup):
    fill(journal, "d")
    journal.journal.config_set(key="network.kalshi.enabled", value="true", _confirm=True)
    before = head(journal)
    kept = restore(journal, backup)["kept_path"]
    assert journal.event_count() == 9
    assert restore(journal, kept)["kept_path"] != kept
    assert head(journal) == before
    assert journal.journal.status()["adapters"]["kalshi"]


def test_no_write_can_fall_between_keeping_and_replacing(journal, home, backup, monkeypatch):
    keep = journal_restore._keep

    def keep_and_try_to_write(session):
        with connect(home) as db:
            db.execute("PRAGMA busy_timeout = 0")
            with pytest.raises(sqlite3.OperationalError, match="locked"):
                db.execute("BEGIN IMMEDIATE")
        return keep(session)

    monkeypatch.setattr(journal_restore, "_keep", keep_and_try_to_write)
    assert restore(journal, backup)["kept_path"]


def test_a_restore_into_an_empty_home(journal, backup, tmp_path, clock):
    with TestJournal(tmp_path / "new", clock=clock) as new:
        assert restore(new, backup, _dry_run=True)["event_count"] == 9
        new.refused("CONFIRMATION_REQUIRED", "journal.restore", src=str(backup))
        assert not os.path.exists(new.home)
        assert restore(new, backup / "manifest.json")["kept_path"] is None
        assert head(new) == head(journal)
        assert new.report.edge() == journal.report.edge()
    with connect(new.home) as db:
        assert db.execute("PRAGMA journal_mode").fetchone() == ("wal",)


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: b"not a database" * 500,
        lambda data: data[: len(data) // 2],
        lambda data: data[:4096] + b"\xff" * (len(data) - 4096),
        lambda data: data[:100] + b"\xff" * 3996 + data[4096:],
        lambda data: data.replace(b"CREATE TABLE events", b"CREATE TABEL events"),
        lambda data: data.replace(b"2027-01-01", b"2027-01-\xff1"),
    ],
)
def test_a_restore_replaces_a_corrupt_journal_and_keeps_it(journal, home, backup, damage):
    journal.close()
    file = home / "trade-trace.sqlite"
    file.write_bytes(damaged := damage(file.read_bytes()))
    kept = Path(restore(journal, backup)["kept_path"], file.name)
    assert kept.read_bytes()[100:] == damaged[100:]
    assert journal.journal.verify()["event_count"] == 9


@pytest.mark.skipif(os.name != "posix", reason="moves a file that is open")
def test_a_server_follows_a_restore_that_had_to_move_its_file(journal, home, backup):
    journal.close()
    assert journal.event_count() == 9
    with (home / "trade-trace.sqlite").open("r+b") as file:
        file.write(b"garbage" * 100)
    assert tt("--confirm", "journal", "restore", "--src", backup)[0] == 0
    tt("market", "bind", "--external-id", "after")
    fill(journal, "d")
    assert journal.journal.verify()["event_count"] == 13


def test_a_flipped_byte_in_the_copy_is_named(journal, home, backup):
    copy = copy_in(backup)
    whole = copy.read_bytes()
    for place in (0, 60, whole.index(b'"probability":0.6') + 16, len(whole) - 1):
        copy.write_bytes(whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :])
        error = journal.refused("INVARIANT_VIOLATION", "journal.verify", path=str(backup))
        assert error["details"]["path"] == str(copy)
        journal.refused("INVARIANT_VIOLATION", "journal.restore", src=str(backup), _confirm=True)
    assert not (home / "replaced").exists()


def test_any_flipped_byte_in_the_manifest_is_caught(journal, backup):
    path = backup / "manifest.json"
    whole = path.read_bytes()
    for place in range(len(whole)):
        path.write_bytes(whole[:place] + bytes([whole[place] ^ 1]) + whole[place + 1 :])
        error = failure(journal, "journal.verify", path=str(backup))
        assert error["code"] == "INVARIANT_VIOLATION"
        assert "manifest.json" in error["message"]


def test_an_edited_copy_with_a_fresh_manifest_fails_its_chain(journal, backup):
    copy, path = copy_in(backup), backup / "manifest.json"
    copy.write_bytes(copy.read_bytes().replace(b'"probability":0.6', b'"probability":0.9'))
    digest = hashlib.sha256(copy.read_bytes()).hexdigest()
    path.write_text(json.dumps(json.loads(path.read_text()) | {"sha256": digest}))
    error = failure(journal, "journal.restore", src=str(backup), _confirm=True)
    assert error["details"]["record_id"] == "fc_2"


def test_a_backup_replaces_only_its_own_earlier_one(journal, backup):
    (backup / "notes.txt").write_text("mine")
    assert journal.journal.backup(dest=str(backup))["replaced"]
    fill(journal, "d")
    journal.journal.backup(dest=str(backup))
    assert journal.journal.verify(path=str(copy_in(backup)))["event_count"] == 12
    assert (backup / "notes.txt").read_text() == "mine"


def test_a_good_backup_never_gives_way_to_a_worse_one(journal, home, backup, tmp_path):
    before = files_in(backup)
    with TestJournal(tmp_path / "other") as other:
        other.refused("NOT_FOUND", "journal.backup", dest=str(backup))
        fill(other, "wxyz")
        other.refused("STATE_CONFLICT", "journal.backup", dest=str(backup))
    tamper(home, "UPDATE events SET actor = 'human:x' WHERE seq = 2")
    for dest in (backup, tmp_path / "new"):
        journal.refused("INVARIANT_VIOLATION", "journal.backup", dest=str(dest))
    assert files_in(backup) == before
    assert not (tmp_path / "new").exists()


def test_unrelated_files_are_neither_overwritten_nor_restored_from(journal, backup, tmp_path):
    site = tmp_path / "site"
    site.mkdir()
    (site / "manifest.json").write_text('{"name": "My app"}')
    journal.refused("STATE_CONFLICT", "journal.backup", dest=str(site))
    journal.refused("VALIDATION_ERROR", "journal.backup", dest=str(site / "manifest.json"))
    journal.journal.backup(dest=str(site / "new"), _dry_run=True)
    assert files_in(site) == {site / "manifest.json": b'{"name": "My app"}'}
    for src in (tmp_path, tmp_path / "none"):
        journal.refused("VALIDATION_ERROR", "journal.restore", src=str(src), _confirm=True)
