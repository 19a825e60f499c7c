"""Others write while a rebuild replays the log, and its tables have all that they wrote."""

from contextlib import closing, contextmanager

import pytest

from tests.support.storage import connect, fill, head, tamper
from trade_trace.pipeline import Pipeline
from trade_trace.store import connections, lock, projections


def write_more(journal, folder, clock):
    fill(journal, ["d"])
    journal.memory.reflect(target="fc_2", body="Polls moved late.")


def restore_another_history(journal, folder, clock):
    journal.journal.restore(src=str(folder / "backup"), _confirm=True)
    fill(journal, ["x", "y", "z"])


def retract(journal, folder, clock):
    import_id = journal.journal.status()["imports"][0]["import_id"]
    journal.call("import.retract", {"import_id": import_id, "reason": "wrong", "_confirm": True})
    assert journal.journal.status()["counts"]["forecast"] == 3


def repair_the_clock(journal, folder, clock):
    clock.advance(days=-1)
    assert journal.journal.repair_clock(_confirm=True)["repaired"]


@pytest.mark.parametrize("moment", ["during the replay", "just before the lock"])
@pytest.mark.parametrize("act", [write_more, restore_another_history, retract, repair_the_clock])
def test_a_rebuild_takes_in_what_happened_meanwhile(
    journal, home, clock, tmp_path, monkeypatch, act, moment
):
    monkeypatch.setattr(connections, "BUSY_SECONDS", 0.2)
    fill(journal)
    journal.journal.backup(dest=str(tmp_path / "backup"))
    (table := tmp_path / "t.csv").write_text("market_id,probability,forecast_at\nm,0.9,2026-06-02")
    journal.call("import.commit", {"path": str(table)})
    tamper(home, "UPDATE forecasts SET probability = 0.01")
    acts, held = [act], lock.held

    def once(now):
        if now == moment and acts:
            acts.pop()(journal, tmp_path, clock)

    @contextmanager
    def progress(label, total):
        once("during the replay")
        yield lambda done: None

    monkeypatch.setattr(lock, "held", lambda *a, **k: once("just before the lock") or held(*a, **k))
    with closing(Pipeline(home, clock=clock, progress=progress)) as pipeline:
        rebuilt = pipeline.call("journal.rebuild", {}, "human:owner")["data"]

    assert not acts
    assert (rebuilt["event_count"], rebuilt["head_hash"]) == head(journal)
    assert journal.journal.verify()["valid"]
    with connect(home) as db:
        stored = {name: one.sql for name, one in projections.stored(db).items()}
    assert stored.items() >= {(name, one.sql) for name, one in projections.schema().items()}
