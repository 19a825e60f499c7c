"""A small journal to damage, and ways to look at and change its file behind the product's back."""

import sqlite3
from contextlib import closing
from pathlib import Path

from trade_trace.store.database import FILE_NAME


def fill(journal, markets=("a", "b", "c")):
    """Three events for each market: mkt_1, fc_2, res_3, mkt_4 and so on."""
    for name in markets:
        journal.forecast.add(
            market_id=name,
            title=f"Łódź {name}?",
            probability=0.6,
            market_price=0.5,
            idempotency_key=f"forecast-{name}",
        )
        journal.resolution.add(market_id=name, outcome="yes")


def head(journal):
    status = journal.journal.status()
    return status["event_count"], status["head_hash"]


def connect(home):
    return closing(sqlite3.connect(Path(home, FILE_NAME), isolation_level=None))


def tamper(home, script):
    with connect(home) as db:
        db.execute("DROP TRIGGER IF EXISTS events_refuse_update")
        db.execute("DROP TRIGGER IF EXISTS events_refuse_delete")
        db.executescript(script)


def files_in(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def failure(journal, tool, /, **arguments):
    """The error of a call that must fail, where the journal may be too damaged to count events."""
    envelope = journal.call(tool, arguments)
    assert not envelope["ok"], envelope
    return envelope["error"]
