"""Desks that a release stored keep their history, and go on under today's rules."""

from tests.release.test_released_journals import journal, release  # noqa: F401
from tests.support.desks import entries_of, frozen
from trade_trace.core.times import MINUTE, format_time, parse_time


def test_each_open_desk_steps_halts_and_verifies(journal):  # noqa: F811
    desks = [desk for desk in journal.list_strategies()["desks"] if not desk["closed"]]
    assert desks
    for desk in desks:
        named, price = {"concern_id": desk["concern_id"]}, desk["position"]["price"] or 0.5
        before = [frozen(entry) for entry in entries_of(journal, desk["concern_id"])]
        journal.desk.configure(config={"size_money": 10}, **named)
        journal.desk.halt(reason="After the upgrade.", flatten=True, **named)
        later = MINUTE if desk["clock"] == "bar" else 1
        bar = {"ts": format_time(parse_time(desk["as_of"]) + later), "close": price}
        stepped = journal.desk.step(bars=[bar], **named)
        assert (stepped["stored"], stepped["position"]["quantity"]) == (1, 0)
        after = [frozen(entry) for entry in entries_of(journal, desk["concern_id"])]
        assert after[: len(before)] == before
        assert journal.reconcile_state(reason="Routine.", **named)["status"] == "noop"
    assert journal.call("journal.verify")["ok"]
