"""reconcile_state checks every table that a desk's projectors write."""

import re
import sqlite3
from contextlib import closing
from importlib.resources import files

import pytest

from tests.control.vectors import iso
from tests.support.desks import RISE, DeskDriver

DAMAGE = {
    "desks": ("state", "state = json_set(state, '$.book.qty', '7')"),
    "desk_bars": ("bars", "bar = json_set(bar, '$.close', '0.99')"),
    "desk_samples": ("samples", "place = place + 100"),
    "desk_decisions": ("decisions", "decision_id = NULL"),
    "desk_changes": ("changes", "seq = -seq"),
    "desk_stretches": ("switches", "from_id = 'grid'"),
    "book_prices": ("prices", "price = '0.99'"),
}


def used(journal, **settings):
    desk = DeskDriver(journal, strategy="trend_following", **settings)
    desk.feed(RISE[:23])
    desk.call("execution.record", latency_ms=20)
    desk.switch("defensive")
    desk.switch("idle")
    desk.call("desk.step", settlement=1)
    return desk


def run(home, statement):
    with closing(sqlite3.connect(home / "trade-trace.sqlite")) as db, db:
        return db.execute(statement).fetchall()


def test_every_table_of_the_desks_has_a_case():
    schema = (files("trade_trace.control") / "desks.sql").read_text()
    assert set(re.findall(r"CREATE TABLE (\w+)", schema)) == DAMAGE.keys() - {"book_prices"}


@pytest.mark.parametrize("desk_clock", ["bar", "journal"])
@pytest.mark.parametrize("table", DAMAGE)
def test_a_damaged_table_is_named_and_restored(journal, home, clock, table, desk_clock):
    clock.set(iso(1320))
    desks = [used(journal, clock=desk_clock, account_id=name) for name in ("one", "two")]
    name, damage = DAMAGE[table]
    sound = set(run(home, f"SELECT * FROM {table}"))
    run(home, f"UPDATE {table} SET {damage}")

    # The second desk is still damaged after the first is repaired.
    for desk in desks:
        result = desk.call("reconcile_state", reason="It looks wrong.")
        assert (result["status"], result["differences"]) == ("applied", [name])
        assert desk.call("reconcile_state", reason="Again.")["status"] == "noop"
    assert sound <= set(run(home, f"SELECT * FROM {table}"))
    assert journal.call("journal.verify", {})["ok"]


@pytest.mark.parametrize(
    "damage",
    [
        "DELETE FROM book_prices WHERE settles",
        "INSERT INTO book_prices SELECT desk, 0, '0.1', FALSE FROM desks",
    ],
)
def test_a_lost_settlement_or_a_stray_price_is_repaired(journal, home, damage):
    desk = used(journal)
    sound = run(home, "SELECT * FROM book_prices")
    run(home, damage)
    assert desk.call("reconcile_state", reason="It looks wrong.")["differences"] == ["prices"]
    assert run(home, "SELECT * FROM book_prices") == sound
