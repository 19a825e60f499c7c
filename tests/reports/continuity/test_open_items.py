"""The tables that spare a walk through the journal give what the walk does."""

from random import Random

import pytest

from tests.support.journal import TestJournal
from trade_trace.journal import records

ACTORS = ("agent:test", "agent:other")


class Busy:
    """Opens things and closes them. Some calls are refused."""

    def __init__(self, journals, clock, seed):
        self.journals, self.clock, self.rng = journals, clock, Random(seed)
        self.ids = {"market": ["mkt_1"], "decision": ["dec_2"], "memory": ["mem_3"]}

    def step(self):
        self.clock.advance(hours=self.rng.choice((1, 9)))
        self.rng.choice((self.bind, self.forecast, self.resolve, self.enter, self.note))()

    def call(self, tool, kind=None, **arguments):
        envelope = self.rng.choice(self.journals).call(tool, arguments)
        if kind and envelope["ok"]:
            self.ids[kind].append(envelope["data"]["id"])

    def any(self, kind):
        return self.rng.choice(self.ids[kind][-6:])

    def maybe(self, **arguments):
        return {name: value for name, value in arguments.items() if self.rng.random() < 0.5}

    def soon(self):
        return self.clock.iso(hours=self.rng.choice((5, 90)))

    def bind(self):
        name, source = f"m{self.rng.randrange(20)}", self.rng.choice(("here", "there"))
        self.call("market.bind", "market", external_id=name, source=source, close_at=self.soon())

    def forecast(self):
        self.call("forecast.add", market_id=self.any("market"), probability=0.7, market_price=0.5)

    def resolve(self):
        status = self.rng.choice(("final", "final", "provisional"))
        self.call("resolution.add", market_id=self.any("market"), outcome="yes", status=status)

    def enter(self):
        entry = {
            "type": self.rng.choice(("PROPOSED", "MISSED")),
            "decision": "buy",
            "reasoning": ".",
        }
        place = self.maybe(parent_id=self.any("decision")) or {"market_id": self.any("market")}
        self.call("decision.add", "decision", **entry, **place, **self.maybe(review_by=self.soon()))

    def note(self):
        ends = self.maybe(valid_until=self.soon(), supersedes=self.any("memory"))
        note = {"body": f"Note {self.rng.random()}", "importance": self.rng.randint(1, 3), **ends}
        self.call("memory.reflect", "memory", target=self.any("decision"), **note)


@pytest.fixture(params=(1, 2))
def busy(request, journal, home, clock, monkeypatch):
    monkeypatch.setattr(records, "BLOCK_SIZE", 8)
    with TestJournal(home, ACTORS[1], clock) as other:
        yield Busy([journal, other], clock, request.param)


def test_the_queue_of_an_earlier_time_is_what_it_then_was(busy, journal, clock):
    then = {}
    for _ in range(100):
        busy.step()
        then[clock.iso()] = journal.report.work_queue()["counts"]

    assert {at: journal.report.work_queue(as_of=at)["counts"] for at in then} == then
    kinds = {"overdue_resolution", "unanswered_proposal", "review_due"}
    assert kinds <= set().union(*then.values())


def test_counted_notes_are_those_that_a_scan_finds(busy, journal, clock):
    for _ in range(100):
        busy.step()
    for days in range(-20, 6, 5):
        for chosen in ({}, {"actor_id": ACTORS[1]}):
            counted, scanned = (
                journal.report.bootstrap(as_of=clock.iso(days=days), filter=chosen | more)
                for more in ({}, {"since": "2000-01-01"})
            )
            assert counted["totals"] == scanned["totals"]
            assert counted.get("lessons") == scanned.get("lessons")
    assert journal.report.bootstrap()["totals"]["lessons"]


@pytest.mark.parametrize("order", ["newest", "oldest"])
def test_pages_that_skip_blocks_miss_nothing(busy, journal, monkeypatch, order):
    def listed(kind, chosen):
        page, ids = {"next_cursor": None}, []
        while not ids or page["next_cursor"]:
            cursor = {"cursor": page["next_cursor"]} if ids else {}
            page = journal.record.list(kind=kind, filter=chosen, order=order, limit=3, **cursor)
            ids += [one["id"] for one in page["items"]] or [None]
        return ids

    for _ in range(100):
        busy.step()
    filters = [{"actor_id": ACTORS[1]}, {"source": "There", "origin": "live"}]
    asked = [(kind, chosen) for kind in ("market", "forecast") for chosen in filters]
    by_blocks = [listed(*one) for one in asked]
    monkeypatch.setattr(records, "BLOCK_LABELS", ())

    assert by_blocks == [listed(*one) for one in asked]
    assert all(len(ids) > 3 for ids in by_blocks)
