"""An old journal is upgraded once, and a change to a table rebuilds no more than it must."""

import os
import shutil
import tarfile
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest

from tests.support import workers
from tests.support.clock import Clock
from tests.support.journal import TestJournal
from tests.support.storage import connect, failure, files_in, head, tamper
from trade_trace.core.access import Access
from trade_trace.pipeline import Pipeline
from trade_trace.store import database, projections, replay

TESTS = Path(__file__).parents[1]
OLD_HOME = TESTS / "fixtures/v1/home"
TABLES = {n: d for n, d in projections.schema().items() if projections.is_projection(n, d)}


@pytest.fixture
def clock():
    """Later than anything that the old journals hold."""
    return Clock("2028-01-01")


@pytest.fixture
def old(journal, home):
    shutil.copytree(OLD_HOME, home)
    return journal


@pytest.fixture
def replayed(monkeypatch):
    """For each event that is replayed, the folders that it is replayed into."""
    seen, project = [], replay.project

    def watched(db, row, repairs=(), folders=None):
        seen.append(folders)
        project(db, row, repairs, folders)

    monkeypatch.setattr(replay, "project", watched)
    return seen


def dump(home):
    with connect(home) as db:
        names = [name for name, one in projections.stored(db).items() if one.kind == "table"]
        rows = {name: db.execute(f"SELECT * FROM {name}").fetchall() for name in names}
        return db.execute("PRAGMA user_version").fetchone(), rows


def assert_upgraded(home, tmp_path):
    with TestJournal(home) as journal:
        assert journal.journal.status()["format_version"] == database.FORMAT_VERSION
        assert journal.journal.verify()["event_count"] == 220
    (kept,) = home.glob("replaced/*")
    assert os.listdir(kept) == [database.FILE_NAME]
    assert dump(kept) == dump(shutil.copytree(OLD_HOME, tmp_path / "was", dirs_exist_ok=True))


@pytest.mark.parametrize("call", [("record.get", {"id": "fc_3"}), ("record.get", {"id": "fc_1"})])
def test_the_first_call_pays_and_keeps_a_copy(old, home, tmp_path, replayed, call):
    assert str(home / "replaced") in old.call(*call)["meta"]["warnings"][0]
    assert "warnings" not in old.call(*call)["meta"]
    assert len(replayed) == 220
    assert_upgraded(home, tmp_path)
    if os.name == "posix":
        assert {path.stat().st_mode & 0o077 for path in (home / "replaced").rglob("*")} == {0}


def test_an_upgrade_goes_on_from_a_copy_that_was_cut_short(old, home, tmp_path):
    with connect(home) as db:
        (last,) = db.execute("SELECT hash FROM events WHERE seq = 220").fetchone()
    (folder := home / f"replaced/format-1-{last[:12]}").mkdir(parents=True)
    (folder / f"{database.FILE_NAME}.unfinished").write_text("half a copy")
    assert_upgraded(home, tmp_path)


def test_a_refused_write_does_not_undo_the_upgrade(old, home, replayed):
    assert failure(old, "resolution.add", market_id="none", outcome="yes")["code"] == "NOT_FOUND"
    assert dump(home)[0] == (database.FORMAT_VERSION,)


def test_it_shows_progress(old, home):
    bars = []

    @contextmanager
    def progress(label, total):
        bars.append((label, total))
        yield lambda done: None

    pipeline = Pipeline(home, progress=progress)
    pipeline.call("journal.status", {}, "agent:a")
    pipeline.close()
    assert bars == [("Upgrading the journal", 220)]


def test_checks_copies_and_dry_runs_leave_it_as_it_is(old, home, tmp_path):
    before = files_in(home)
    assert "projections" in old.journal.verify()["checks"]
    old.export.drain(dest=str(tmp_path / "events.jsonl"))
    old.journal.backup(dest=str(tmp_path / "backup"))
    old.journal.restore(src=str(tmp_path / "backup"), _dry_run=True)
    old.market.bind(external_id="new", _dry_run=True)
    old.close()
    assert files_in(home) == before


def test_reading_what_a_restore_kept_does_not_spoil_it_as_a_backup(old):
    kept = old.journal.restore(src=str(TESTS / "fixtures/v1/backup"), _confirm=True)["kept_path"]
    with TestJournal(kept) as replaced:
        assert head(replaced) == head(old)
    assert "manifest" in old.journal.verify(path=kept)["checks"]


def test_a_read_only_server_replays_once_and_writes_nothing(old, home, replayed, monkeypatch):
    before = files_in(home)
    monkeypatch.setenv("MCP_READ_ONLY", "1")
    server = Pipeline(home, clock=Clock("2028-01-01"), access=Access.for_mcp())
    for _ in range(2):
        envelope = server.call("record.get", {"id": "fc_3"}, "agent:a")
        assert envelope["ok"]
        assert "not upgraded" in envelope["meta"]["warnings"][0]
    assert len(replayed) == 220
    tamper(home, "DELETE FROM events WHERE seq > 2")
    assert server.call("journal.status", {}, "agent:a")["data"]["counts"] == {"market": 1}
    server.close()
    assert files_in(home).keys() == before.keys()


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX modes")
def test_a_read_only_home_still_reads(tmp_path):
    with tempfile.TemporaryDirectory() as folder:
        home = shutil.copytree(OLD_HOME, Path(folder, "home"))
        for path in (home / database.FILE_NAME, home, Path(folder)):
            path.chmod(0o555)
        before = files_in(home)
        shutil.copytree(OLD_HOME, tmp_path / "rehearsal")
        calls = [
            ("record.get", {"id": "fc_3"}),
            ("memory.recall", {"query": "rates"}),
            ("journal.verify", {}),
            ("journal.init", {}),
        ]
        work = workers.call_without_privilege
        with workers.running(work, home, tmp_path / "rehearsal", calls) as pipe:
            *reads, init = pipe.recv()
        assert [read.get("error") for read in reads] == [None] * 3
        assert "permissions" in init["error"]["message"]
        assert files_in(home) == before


def test_a_read_is_answered_when_the_upgrade_cannot_be_made(old, home):
    (home / "replaced").touch()
    status = old.call("journal.status")
    assert (status["data"]["format_version"], status["data"]["event_count"]) == (1, 220)
    assert "replaced" in status["meta"]["warnings"][0]


def test_a_damaged_log_is_left_as_it_was(old, home):
    tamper(home, "UPDATE events SET actor = 'human:x' WHERE seq = 20")
    before = dump(home)
    error = failure(old, "market.bind", external_id="new")
    assert (error["code"], "Event 20" in error["message"]) == ("STORAGE_ERROR", True)
    assert failure(old, "journal.verify")["details"]["seq"] == 20
    assert dump(home) == before
    assert not (home / "replaced").exists()


def test_processes_that_start_together_upgrade_once(old, home, tmp_path):
    together = workers.processes().Barrier(3)
    with ExitStack() as stack:
        pipes = [
            stack.enter_context(workers.running(workers.status, home, together)) for _ in "abc"
        ]
        replies = [(pipe.recv(), pipe.recv())[1] for pipe in pipes]
    assert {reply["data"]["format_version"] for reply in replies} == {database.FORMAT_VERSION}
    assert sum("was upgraded" in str(reply["meta"]) for reply in replies) == 1
    assert_upgraded(home, tmp_path)


def test_kills_in_upgrades(tmp_path):
    with workers.running(workers.status, shutil.copytree(OLD_HOME, tmp_path / "timed")) as pipe:
        pipe.recv()
        started = time.perf_counter()
        pipe.recv()
        whole = time.perf_counter() - started
    for tenths in range(3, 11):
        home = shutil.copytree(OLD_HOME, tmp_path / f"home{tenths}")
        with workers.running(workers.status, home) as pipe:
            pipe.recv()
            time.sleep(whole * tenths / 10)
        assert_upgraded(home, tmp_path)


@pytest.fixture
def redefine(monkeypatch):
    """Makes this a later release, whose .sql files differ."""

    def forget():
        projections.schema.cache_clear()
        projections.shape.cache_clear()

    def change(before="", after="", added=""):
        files = [(folder, text.replace(before, after)) for folder, text in projections._files()]
        monkeypatch.setattr(projections, "_files", lambda: [("trade_trace.store", added), *files])
        forget()

    yield change
    forget()


def revised(table):
    sql = projections.schema()[table].sql
    return sql, sql.replace("(", "( -- version 99\n", 1)


@pytest.fixture(scope="module")
def busy_home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("busy")
    with tarfile.open(TESTS / "release/v1.tar.xz") as tar:
        tar.extractall(folder, filter="data")
    with TestJournal(folder / "home") as journal:
        journal.journal.init()
    shutil.rmtree(folder / "home/replaced")
    return folder / "home"


@pytest.fixture
def busy(journal, home, busy_home):
    shutil.copytree(busy_home, home)
    return journal


@pytest.mark.parametrize("table", {one.folder: name for name, one in TABLES.items()}.values())
def test_a_change_to_any_folder_leaves_every_table_right(busy, home, redefine, table):
    """It fails if a projector writes a table of another folder that is not in `_SHARED`."""
    tamper(home, f"DELETE FROM {table}")
    redefine(*revised(table))
    assert "warnings" not in busy.call("journal.status")["meta"]
    assert busy.journal.verify()["valid"]
    assert not (home / "replaced").exists()


def test_what_a_projector_reads_is_rebuilt_with_it(busy, redefine, replayed, monkeypatch):
    def project_key(db, seq, actor, call):
        db.execute("SELECT count(*) FROM autonomous_runs").fetchall()
        plain(db, seq, actor, call)

    plain = projections.project_key
    monkeypatch.setattr(projections, "project_key", project_key)
    redefine(*revised("call_keys"))
    busy.journal.init()
    assert replayed[0] == {"trade_trace.store"}
    assert replayed[-1] == {"trade_trace.store", "trade_trace.ops"}
    assert busy.journal.verify()["valid"]


def test_a_table_that_is_kept_is_still_verified(busy, home, redefine, replayed):
    tamper(home, "UPDATE forecasts SET probability = 0.123")
    redefine(*revised("call_keys"))
    busy.journal.init()
    assert set(replayed) == {frozenset({"trade_trace.store"})}
    assert failure(busy, "journal.verify")["details"]["table"] == "forecasts"


def test_views_indexes_and_caches_need_no_replay(busy, home, redefine, replayed):
    tamper(home, "CREATE TABLE retired (seq)")
    added = """CREATE VIEW upper AS SELECT * FROM lower;  -- made before what it names; fine
CREATE VIEW lower AS SELECT count(*) FROM call_keys;
CREATE INDEX call_keys_by_seq ON call_keys (seq);"""
    redefine("BLOB NOT NULL", "BLOB", added)
    busy.journal.init()
    assert not replayed
    with connect(home) as db:
        assert db.execute("SELECT * FROM upper").fetchone() == (82,)
        assert db.execute("SELECT count(*) FROM cache_replies").fetchone() == (0,)
        assert projections.stored(db).keys() & {"retired", "call_keys_by_seq"} == {
            "call_keys_by_seq"
        }
    assert busy.journal.verify()["valid"]
    tamper(home, "DROP VIEW lower; CREATE VIEW lower AS SELECT 1")
    assert failure(busy, "journal.verify")["details"]["table"] == "lower"


def test_verify_reads_an_old_journals_own_tables(old, home, redefine):
    tamper(home, "UPDATE call_keys SET seq = 7")
    assert failure(old, "journal.verify")["details"]["table"] == "call_keys"
    redefine("    PRIMARY KEY (actor, key)", "twice AS (2 * seq), PRIMARY KEY (actor, key)")
    assert failure(old, "journal.verify")["details"]["table"] == "call_keys"
    redefine(*revised("call_keys"))
    assert "call_keys" in old.call("journal.verify")["meta"]["warnings"][0]
