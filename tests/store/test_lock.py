"""Waiting for the write lock, stopping a call, and the size of the WAL."""

import os
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from types import SimpleNamespace

import pytest

from tests.support import workers
from tests.support.storage import connect, failure, fill, head
from trade_trace.core.access import Access
from trade_trace.core.envelopes import new_meta
from trade_trace.core.errors import TradeTraceError
from trade_trace.pipeline import Pipeline
from trade_trace.store import connections, lock, wal
from trade_trace.store.context import Session
from trade_trace.store.database import FILE_NAME, Database
from trade_trace.store.work import Cancelled, never, no_progress

POSIX_ONLY = pytest.mark.skipif(os.name != "posix", reason="asks whether a process lives")
PATIENCE = 0.5
BIND = ("market.bind", {"external_id": "new"}, "agent:waiter")
LONG_QUERY = "WITH n(i) AS (VALUES (1) UNION ALL SELECT i + 1 FROM n) SELECT count(*) FROM n"


@pytest.fixture(autouse=True)
def _short_patience(journal, monkeypatch):
    fill(journal)
    monkeypatch.setattr(connections, "BUSY_SECONDS", PATIENCE)
    monkeypatch.setattr(lock, "_RENEW_SECONDS", 0.01)


@pytest.fixture
def session_for(home, clock):
    with closing(Database(str(home))) as database:
        meta = new_meta("import.commit", "human:owner")
        yield lambda is_cancelled=never: Session(
            database, clock, Access.everything(), no_progress, meta, is_cancelled
        )


@pytest.fixture
def waiter(home, clock):
    with closing(Pipeline(home, clock=clock)) as pipeline:
        yield pipeline


@pytest.mark.parametrize("tool", ["market.bind", "journal.restore"])
def test_a_writer_waits_while_the_holder_shows_progress(
    journal, session_for, waiter, tmp_path, tool
):
    backup = journal.journal.backup(dest=str(tmp_path / "backup"))["path"]
    arguments = BIND[1] if tool == "market.bind" else {"src": backup, "_confirm": True}
    labels = []
    waiter.progress = lambda label, total: labels.append(label) or no_progress(label, total)
    with ThreadPoolExecutor() as threads, session_for().write() as ctx:
        waiting = threads.submit(waiter.call, tool, arguments, "agent:waiter")
        with ctx.session.progress("Importing", None) as advance:
            for _ in range(30):
                time.sleep(PATIENCE / 10)
                advance(1)
        assert not waiting.done()
    who = (
        f"human:owner (process {os.getpid()}), which took the write lock for import.commit "
        "at 2027-01-01T00:00:00Z"
    )
    assert waiting.result()["ok"]
    assert who in waiting.result()["meta"]["warnings"][-1]
    assert labels[-1] == f"Waiting for {who}"


def test_a_holder_that_only_changes_the_files_shows_progress(session_for, home, monkeypatch):
    """As in a long commit, which cannot renew the note."""
    monkeypatch.setattr(lock, "time", watch := SimpleNamespace(monotonic=lambda: watch.now, now=0))
    with session_for().write(), lock.Wait(str(home / FILE_NAME), session_for()) as wait:
        for second in range(3):
            os.utime(home / f"{FILE_NAME}-wal", (second, second))
            watch.now += 2 * PATIENCE
            wait.go_on()
        watch.now += 2 * PATIENCE
        with pytest.raises(TradeTraceError, match="no progress"):
            wait.go_on()


def test_a_short_wait_is_not_shown(session_for, waiter, monkeypatch):
    monkeypatch.setattr(lock, "_SHOWN_AFTER_SECONDS", 3600)
    labels = []
    waiter.progress = lambda label, total: labels.append(label) or no_progress(label, total)
    with session_for().write():
        assert waiter.call(*BIND)["error"]["code"] == "STORAGE_BUSY"
    assert labels == []


def test_a_holder_that_shows_no_progress_is_named(journal, session_for):
    with session_for().write():
        error = journal.refused("STORAGE_BUSY", "market.bind", external_id="new")
    assert error["retryable"]
    assert "human:owner" in error["message"]
    named = {"holder": "human:owner", "tool": "import.commit", "since": "2027-01-01T00:00:00Z"}
    assert error["details"].items() >= named.items()


@pytest.mark.parametrize("was_killed", [False, pytest.param(True, marks=POSIX_ONLY)])
def test_another_program_is_not_taken_for_the_last_holder(journal, home, was_killed):
    if was_killed:
        with workers.running(workers.hold_the_lock, home) as pipe:
            pipe.recv()
    with connect(home) as stranger:
        stranger.execute("BEGIN IMMEDIATE")
        error = journal.refused("STORAGE_BUSY", "market.bind", external_id="new")
    assert "another program" in error["message"]
    assert "holder" not in error["details"]


def test_a_wait_can_be_cancelled(journal, session_for, waiter):
    before, cancelled = head(journal), threading.Event()

    @contextmanager
    def cancel_once_shown(label, total):
        yield lambda done: cancelled.set()

    waiter.progress, waiter.is_cancelled = cancel_once_shown, cancelled.is_set
    with session_for().write(), pytest.raises(Cancelled):
        waiter.call(*BIND)
    assert head(journal) == before


@pytest.mark.parametrize(
    ("tool", "arguments"),
    [
        ("forecast.add", {"market_id": "new", "title": "New?", "probability": 0.5}),
        ("journal.rebuild", {}),
        ("journal.restore", {"src": "backup", "_confirm": True}),
        ("journal.backup", {"dest": "made"}),
        ("import.commit", {"path": "table.csv"}),
        ("journal.demo", {"dest": "demo", "weeks": 2}),
    ],
)
def test_a_call_cancelled_at_any_pulse_leaves_nothing(
    journal, waiter, home, tmp_path, monkeypatch, tool, arguments
):
    monkeypatch.chdir(tmp_path)
    journal.journal.backup(dest="backup")
    journal.market.bind(external_id="since")
    (tmp_path / "table.csv").write_text("market_id,probability,forecast_at\nm,0.9,2026-06-02\n")

    def state():
        return head(journal), {path for path in tmp_path.rglob("*") if path.is_file()}

    before, stops = state(), 0
    while True:
        pulses = iter([False] * (stops if stops < 8 else stops**2))
        waiter.is_cancelled = lambda pulses=pulses: next(pulses, True)
        try:
            assert waiter.call(tool, arguments, "agent:a")["ok"]
            break
        except Cancelled:
            stops += 1
            assert state() == before
    assert stops > 1
    assert journal.journal.verify()["valid"]


@pytest.mark.parametrize("transaction", [Session.read, Session.write])
def test_an_endless_query_is_stopped(session_for, transaction):
    pulses = iter([False] * 3)
    with pytest.raises(Cancelled), transaction(session_for(lambda: next(pulses, True))) as ctx:
        ctx.db.execute(LONG_QUERY)


def grow(session, megabytes):
    with session.write() as ctx:
        row = "(abs(random()), hex(randomblob(8)), NULL, 0, '', zeroblob(:size))"
        ctx.db.execute(f"INSERT INTO cache_replies VALUES {row}", {"size": int(megabytes * 2**20)})


def wal_size(home):
    return (home / f"{FILE_NAME}-wal").stat().st_size


@pytest.mark.parametrize("dry_run", [False, True])
def test_the_wal_is_cut_back_after_a_large_write(journal, session_for, home, dry_run):
    session = session_for()
    session.dry_run = dry_run
    grow(session, 20)
    assert wal_size(home) < 10_000
    assert journal.journal.verify()["valid"]


def test_what_a_reader_held_back_is_cut_by_a_later_write(journal, session_for, home):
    with connect(home) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM events").fetchall()
        grow(session_for(), 20)
        assert wal_size(home) > 20 * 2**20
    journal.market.bind(external_id="later")
    assert wal_size(home) < 10_000


def test_nobody_can_commit_while_a_checkpoint_runs(journal, session_for, home, monkeypatch):
    """That is what the WAL-reset race needs."""
    refusals = []

    def opened(path):
        refusals.append(failure(journal, "market.bind", external_id="new")["code"])
        return connections.open_connection(path)

    monkeypatch.setattr(wal, "open_connection", opened)
    session = session_for()
    for _ in range(24):
        grow(session, 0.25)
        assert wal_size(home) < connections.WAL_BYTES * 1.25
    assert refusals == ["STORAGE_BUSY"]
    with session.read() as ctx:
        assert ctx.db.execute("PRAGMA wal_autocheckpoint").fetchone() == (0,)
        assert ctx.db.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_nothing_is_left_beside_a_closed_journal(journal, home):
    journal.close()
    assert os.listdir(home) == [FILE_NAME]
