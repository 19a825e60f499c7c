"""50 kills at random moments: 20 in writes, 8 in each kind of import and 14 in restores."""

import random
import time
from contextlib import closing

import pytest

from tests.support import workers
from tests.support.journal import TestJournal
from tests.support.storage import fill, head
from trade_trace.store.database import Database

ROWS = 25


@pytest.fixture
def killed():
    """Runs a worker for a random moment after its first message, and gives all its messages."""
    rng = random.Random(9)

    def run(longest, work, *arguments):
        with workers.running(work, *arguments) as messages:
            first = messages.recv()
            time.sleep(rng.uniform(0, longest))
        return [first, *workers.received(messages)]

    return run


def checked(home):
    """The counts that a new process finds, in a journal that verifies."""
    with TestJournal(home) as journal:
        journal.journal.verify()
        return journal.journal.status()["counts"]


def test_kills_in_writes(killed, home):
    forecasts = 0
    for n in range(20):
        acknowledged = killed(0.01, workers.write_for_ever, home, f"run{n}")
        counts = checked(home)
        assert counts["market"] == counts["forecast"]
        assert counts["forecast"] - forecasts - len(acknowledged) in (0, 1)
        forecasts = counts["forecast"]
        with TestJournal(home) as journal:
            assert journal.record.get(id=acknowledged[-1])["title"].startswith(f"run{n}-")


@pytest.mark.parametrize("kind", ["csv", "jsonl"])
def test_kills_in_imports(killed, journal, tmp_path, kind):
    paths = [str(tmp_path / f"{n}.{kind}") for n in range(8)]
    for n, path in enumerate(paths):
        table = tmp_path / f"{n}.csv"
        rows = (f"m{n}-{row},0.6,2026-01-01,yes\n" for row in range(ROWS))
        table.write_text("market_id,probability,forecast_at,outcome\n" + "".join(rows))
        started = time.perf_counter()
        journal.call("import.commit", {"path": str(table)})
        one_import = time.perf_counter() - started
        if kind == "jsonl":
            journal.export.drain(dest=path)
    for n in range(8):
        home = tmp_path / f"home{n}"
        _, *acknowledged = killed(8 * one_import, workers.import_all, home, paths)
        counts = checked(home)
        whole = {ROWS * (len(acknowledged) + unacknowledged) for unacknowledged in (0, 1)}
        (records,) = {counts.get(name, 0) for name in ("market", "forecast", "resolution")}
        assert records in whole
    with TestJournal(home) as survivor:
        for path in paths:
            survivor.call("import.commit", {"path": path})
    assert checked(home) == journal.journal.status()["counts"]


def test_kills_in_restores(killed, journal, tmp_path):
    fill(journal)
    backup = journal.journal.backup(dest=str(tmp_path / "backup"))["path"]
    events, backed_up = head(journal)
    for n in range(14):
        home = tmp_path / f"home{n}"
        with TestJournal(home) as victim:
            started = time.perf_counter()
            victim.journal.restore(src=backup, _confirm=True)
            one_restore = time.perf_counter() - started
        messages = killed(3 * one_restore, workers.write_and_restore_for_ever, home, backup)
        with TestJournal(home) as victim:
            assert victim.journal.verify(expect_head=backed_up)["event_count"] - events in (0, 1)
        homes = [home, *(manifest.parent for manifest in home.glob("replaced/*/manifest.json"))]
        assert set(messages) - {"restored"} <= {name for one in homes for name in markets(one)}


def markets(home):
    with TestJournal(home) as journal:
        return [market["external_id"] for market in journal.record.list(kind="market")["items"]]


def test_a_commit_waits_for_the_disk(journal, home):
    """No kill shows this: only a power cut loses what the system has not yet written."""
    journal.journal.init()
    with closing(Database(str(home))) as database, database.read() as (db, _):
        query = "SELECT * FROM pragma_synchronous, pragma_journal_mode"
        assert db.execute(query).fetchone() == (2, "wal")  # 2 is FULL
