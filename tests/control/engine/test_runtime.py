"""Switching between any two strategies, and carrying on after a restart."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from decimal import Decimal
from itertools import permutations

import pytest

from tests.control.vectors import instant
from tests.support.desks import RISE_AND_FALL, DeskDriver, content, ticks
from tests.support.journal import TestJournal
from tests.support.surfaces import tt
from trade_trace.control.engine.bars import Bar
from trade_trace.control.engine.book import Book, Stance
from trade_trace.control.engine.codec import decode, encode
from trade_trace.control.engine.decisions import Request
from trade_trace.control.engine.desk import Desk, DeskState
from trade_trace.control.engine.entries import Ledger
from trade_trace.control.engine.runtime import Runtime
from trade_trace.control.engine.settings import Settings
from trade_trace.control.engine.strategies.base import State
from trade_trace.control.engine.strategies.registry import STRATEGIES, TRADING


@pytest.mark.parametrize("held", [0, -0.5])
@pytest.mark.parametrize(("left", "entered"), list(permutations(STRATEGIES, 2)))
def test_every_switch_hands_over_cleanly(left, entered, held):
    quantity = Decimal(int(100 * held))
    book = Book(Stance(left), State(held, 3, {"anchor": 0.1}, 1.5), qty=quantity)
    settings = Settings("a", "M", "mkt_1", "probability", clock="bar")
    desk = Desk("desk_1", settings, DeskState(instant(0), instant(0), book, {}))
    before = replace(book)

    request = Request("supervisor", "switch", "A test.", "d1", 0.7, entered)
    assert Runtime(desk, Ledger()).decide(request, "agent:test", None).result.status == "applied"
    inherits = entered == "defensive"
    assert (desk.active, book.state) == (entered, State(held if inherits else 0))
    assert (book.closing is not None) == bool(held and not inherits)
    assert desk.state.stay == before
    assert decode(DeskState, encode(desk.state)) == desk.state

    desk.state.stay = None  # its saved values are made up
    Runtime(desk, Ledger()).step(Bar(instant(60), Decimal("0.5")))
    assert book.qty == (quantity if inherits else 0)
    assert desk.state.failures == {}


def begin(journal):
    """Stops in mid-flight: holding, just switched, with samples and shadow lots open."""
    desk = DeskDriver(journal, strategy="trend_following", shadow=list(TRADING))
    desk.feed(RISE_AND_FALL[:23])
    desk.switch("defensive")
    desk.call("execution.record", latency_ms=500)
    return desk


def ending(desk):
    reports = [desk.report(strategy_id=name) for name in STRATEGIES]
    return reports, [content(entry) for entry in desk.entries()], desk.call("report.switches")


def test_a_desk_continues_alike_after_any_kind_of_restart(tmp_path, clock):
    def processes(desk, home):
        for bar in rest[:3]:
            options = ("--home", home, "--actor-id", "agent:test", "--bars", json.dumps([bar]))
            assert tt("desk", "step", *options)[1]["data"]["stored"] == 1

    def rebuild(desk, home):
        desk.journal.journal.rebuild()

    def restore(desk, home):
        desk.journal.journal.backup(dest=str(tmp_path / "backup"))
        desk.decide("pause")
        desk.journal.journal.restore(src=str(tmp_path / "backup"), _confirm=True)

    rest = ticks(RISE_AND_FALL)[23:]
    endings = []
    for place, restart in enumerate([lambda desk, home: None, processes, rebuild, restore]):
        home = tmp_path / f"home-{place}"
        with TestJournal(home, clock=clock) as journal:
            desk = begin(journal)
            restart(desk, home)
            desk.call("desk.step", bars=rest)
            endings.append(ending(desk))
    assert endings[1:] == [endings[0]] * 3


def test_reconcile_finds_nothing_on_a_sound_desk_and_mends_an_edited_one(journal, home):
    desk, other = begin(journal), DeskDriver(journal, account_id="paper-2")
    sound = desk.report()["risk_state"]
    assert desk.call("reconcile_state", reason="Routine.")["status"] == "noop"

    with closing(sqlite3.connect(home / "trade-trace.sqlite")) as db, db:
        db.execute("UPDATE desks SET state = json_set(state, '$.book.qty', '7')")
        db.execute("DELETE FROM desk_samples")
    result = desk.call("reconcile_state", reason="The position looks wrong.")
    assert (result["status"], result["differences"]) == ("applied", ["state", "samples"])
    assert desk.report()["risk_state"] == sound
    assert other.report()["risk_state"]["quantity"] == 7
