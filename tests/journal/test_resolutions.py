"""What a market's latest resolution keeps of those before it."""

import pytest

from trade_trace.core.times import DAY, format_time
from trade_trace.journal.resolutions import following
from trade_trace.store.events import Event

VENUE = {"provenance": {}}


def dated(day):
    return {"resolved_at": format_time(day * DAY)}


def latest(*statements):
    """They are recorded on day 10, day 20 and so on."""
    rows = []
    for seq, stated in enumerate(statements, start=1):
        payload, at = (
            {"market_id": "m", "outcome": "yes", "status": "final"} | stated,
            seq * 10 * DAY,
        )
        event = Event(seq, f"res_{seq}", "resolution.recorded", 2, "agent:a", at, at, payload)
        rows.append(following(event, rows))
    return rows[-1]


@pytest.mark.parametrize(
    ("statements", "day"),
    [
        ([dated(5)], 10),
        ([dated(5) | VENUE], 5),
        ([dated(15) | VENUE], 10),
        ([{"status": "provisional"}, {}], 10),
        ([{"outcome": "no"}, {}], 20),
        ([{}, VENUE], 20),
    ],
)
def test_the_guard_is_paid_early_only_on_a_venues_word(statements, day):
    assert latest(*statements).outcome_at == day * DAY


@pytest.mark.parametrize(("correction", "day", "by"), [({}, 5, "venue"), (dated(7), 7, "caller")])
def test_a_correction_keeps_the_stated_time_unless_it_gives_its_own(correction, day, by):
    row = latest(dated(5) | VENUE, {"outcome": "no"} | correction)
    assert (row.resolved_at, row.known_at, row.dated_by) == (day * DAY, day * DAY, by)


@pytest.mark.parametrize(
    ("statuses", "seq"), [("provisional", None), ("disputed", None), ("provisional final final", 2)]
)
def test_an_outcome_is_final_from_the_first_statement_that_says_so(statuses, seq):
    assert latest(*({"status": status} for status in statuses.split())).final_seq == seq


@pytest.mark.parametrize(("first", "contradicts"), [(VENUE, "res_1"), ({}, None)])
def test_to_differ_from_ones_own_word_is_no_contradiction(first, contradicts):
    row = latest(first, {"outcome": "no"})
    assert (row.corrected, row.contradicted_id) == (True, contradicts)
