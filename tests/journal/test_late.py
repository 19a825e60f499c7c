"""One rule says what is late, and forecasts, entries, positions and the queue all follow it."""

import sqlite3
from contextlib import closing
from itertools import product

import pytest

from tests.support.trades import buy, enter, resolve
from trade_trace.scoring.late import is_late, is_late_sql


def forecast(journal):
    given = {"title": "Will it?", "close_at": "2027-02-01", "market_price": 0.5}
    return journal.forecast.add(market_id="m", probability=0.9, **given)["id"]


def act(journal):
    made = forecast(journal)
    shadow = enter(journal, "SHADOW_OBSERVATION", "buy", side="yes", price=0.5)["id"]
    buy(journal, 10, 0.5)
    return made, shadow


def lateness(journal, made, shadow):
    return {
        journal.record.get(id=made)["late"],
        journal.record.get(id=shadow)["no_outcome_reason"] == "late",
        journal.report.pnl()["late_positions"] == 1,
        journal.report.calibration()["excluded"]["late"] == 1,
        journal.report.edge(as_of="2027-03-01")["excluded"]["late"] == 1,
    }


@pytest.mark.parametrize("then_final", [False, True])
def test_what_follows_a_provisional_outcome_is_late(journal, clock, then_final):
    journal.market.bind(external_id="m")
    resolve(journal, "yes", status="provisional")
    clock.advance(hours=1)
    made, shadow = act(journal)
    if then_final:
        clock.advance(hours=1)
        resolve(journal, "yes")
    assert lateness(journal, made, shadow) == {True}


def test_a_later_stated_time_cannot_undo_a_provisional_outcome(journal, clock):
    journal.market.bind(external_id="m")
    resolve(journal, "yes", status="provisional")
    clock.set("2027-01-02")
    made, shadow = act(journal)
    clock.set("2027-01-04")
    resolve(journal, "yes", resolved_at="2027-01-03")
    assert lateness(journal, made, shadow) == {True}


@pytest.mark.parametrize(
    ("resolved_at", "late"), [("2027-01-02T00:00:00Z", True), ("2027-01-02T00:00:01Z", False)]
)
def test_a_stated_time_makes_late_all_from_that_instant(journal, clock, resolved_at, late):
    clock.set("2027-01-02")
    made, shadow = act(journal)
    clock.advance(hours=1)
    resolve(journal, "no", resolved_at=resolved_at)
    assert lateness(journal, made, shadow) == {late}


@pytest.mark.parametrize(("resolved_at", "lessons"), [("2027-01-01", 0), ("2027-01-03", 1)])
def test_no_lesson_is_asked_of_a_late_forecast(journal, clock, resolved_at, lessons):
    clock.set("2027-01-02")
    forecast(journal)
    clock.set("2027-01-04")
    resolve(journal, "no", resolved_at=resolved_at)
    assert journal.report.work_queue()["counts"].get("loss_without_lesson", 0) == lessons


def test_within_one_instant_the_order_of_the_log_decides(journal):
    before = forecast(journal)
    resolve(journal, "yes")
    after = journal.forecast.add(market_id="m", probability=0.99)["id"]
    assert [journal.record.get(id=one)["late"] for one in (before, after)] == [False, True]


def test_sql_says_what_python_says():
    known = "(SELECT :known AS known_at, 5 AS known_seq) s"
    query = f"SELECT {is_late_sql(':at', ':seq', 's')} IS TRUE FROM {known}"
    with closing(sqlite3.connect(":memory:")) as db:
        for at, seq, known_at in product((1, 2, 3), (4, 5, 6), (2, None)):
            (said,) = db.execute(query, {"at": at, "seq": seq, "known": known_at}).fetchone()
            assert said == is_late(at, seq, known_at, 5)
