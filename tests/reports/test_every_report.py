"""What every report promises. The reports and their arguments are found in the contracts."""

from random import Random

import orjson
import pytest

from tests.support.busy import BACKDATING, WRITERS, BusyAgent, contract
from tests.support.clock import Clock
from tests.support.forecasting import DEADLINE, settled
from tests.support.journal import TestJournal
from tests.support.tables import write_csv
from trade_trace.journal import filters
from trade_trace_contracts.index import TOOLS

REPLY_BYTES = 16_000
REPORTS = [
    name
    for name, tool in TOOLS.items()
    if tool.effect == "read" and name.startswith(("report.", "review.", "replay."))
]
# What a choice needs of the other arguments.
WITH = {
    ("group_by", "field"): {"field": "market_snapshot.price"},
    ("view", "desks"): {"concern_id": None},
}


def takes(report):
    return contract(report)["input_schema"]["properties"]


def plainly(report):
    """The arguments that it cannot do without, as its first example gives them."""
    example = contract(report)["examples"][0]["arguments"]
    return {name: example[name] for name in contract(report)["input_schema"].get("required", ())}


def requests(report, agent):
    """Its plain call, then one for each choice that an argument offers."""
    plain = plainly(report)
    if "account_id" in takes(report):
        plain["concern_id"] = agent.desks[0]
    if "answers" in plain:
        made = (agent.journal.record.get(id=one) for one in dict.fromkeys(agent.ids["fc"][:40]))
        cases = [one["id"] for one in made if "question_type" not in one]
        plain["answers"] = [{"case_id": case, "probability": 0.5} for case in cases]
    choices = [(name, v) for name, schema in takes(report).items() for v in schema.get("enum", ())]
    return [plain] + [
        plain | {name: value} | WITH.get((name, value), {}) for name, value in choices
    ]


def answer(journal, report, arguments):
    envelope = journal.call(report, arguments)
    assert envelope["ok"], (arguments, envelope["error"])
    return envelope


def assert_small(journal, report, arguments):
    assert len(orjson.dumps(answer(journal, report, arguments))) < REPLY_BYTES, arguments


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    journals = []

    def open_journal(clock):
        journals.append(TestJournal(tmp_path_factory.mktemp("journal"), clock=clock))
        return journals[-1]

    yield open_journal
    for journal in journals:
        journal.close()


@pytest.fixture(scope="module")
def history(opened, tmp_path_factory):
    """A busy journal, and what each report said at two times before the rest was written."""
    clock = Clock()
    agent = BusyAgent(opened(clock), clock, Random(1))
    past = {"probability": 0.7, "market_price": 0.5, "forecast_at": "2026-12-01"}
    rows = [{"market_id": f"fed-march-{n}", **past, "close_at": "2026-12-31"} for n in (1, 3, 5)]
    path = write_csv(tmp_path_factory.mktemp("table") / "past.csv", rows)
    answer(agent.journal, "import.commit", {"path": str(path), "format": "forecasts"})
    said = {report: [] for report in REPORTS}
    for cohorts in ([0, 1, 2, 3], [2, 3, 4, 5]):
        agent.round(cohorts, backdate=0 in cohorts)
        for report in REPORTS:
            for arguments in requests(report, agent):
                arguments |= {"as_of": clock.iso()}
                said[report].append((arguments, answer(agent.journal, report, arguments)["data"]))
        clock.advance(microseconds=1)
    agent.round(range(6), backdate=False)
    return agent, said


def test_the_busy_agent_uses_nearly_every_tool_that_writes(history):
    live = {tool for tool in WRITERS if not BACKDATING.search(tool)}

    assert len(live - history[0].succeeded) <= len(live) / 6, live - history[0].succeeded


@pytest.mark.parametrize("report", REPORTS)
def test_no_live_write_changes_what_it_says_of_an_earlier_time(history, report):
    agent, said = history
    for arguments, then in said[report]:
        assert answer(agent.journal, report, arguments)["data"] == then, arguments


@pytest.mark.parametrize("report", REPORTS)
def test_reading_in_parts_changes_no_figure(history, report, monkeypatch):
    agent, said = history
    monkeypatch.setattr(filters, "MARKETS_AT_ONCE", 2)
    for arguments, then in said[report][-2:]:
        now = answer(agent.journal, report, arguments)["data"]
        if "check" in takes(report):  # its findings come by market, so a page has others
            now, then = (data | {"items": [], "next_cursor": None} for data in (now, then))
        assert now == then, arguments


@pytest.mark.parametrize("report", REPORTS)
def test_it_answers_on_no_journal_and_on_one_forecast(journal, home, report):
    if "account_id" in takes(report):
        assert "desk.create" in journal.call(report, plainly(report))["error"]["message"]
        journal.desk.create(account_id="a", market_symbol="S", price_kind="probability")
    else:
        answer(journal, report, {"answers": []} if "answers" in takes(report) else plainly(report))
        assert not home.exists()
        settled(journal, "m", 0.8, "yes")
    for as_of in (None, DEADLINE):
        assert_small(journal, report, plainly(report) | {"as_of": as_of})


@pytest.fixture(scope="module")
def wordy(opened):
    """Many labels and long texts, in a script that takes three bytes to the character."""
    clock = Clock()
    agent = BusyAgent(opened(clock), clock, Random(2), padding="語" * 180)
    for _ in range(3):
        agent.round(range(60))
    clock.advance(days=5)
    return agent


@pytest.mark.parametrize("report", REPORTS)
def test_it_stays_small_however_long_the_texts(wordy, report):
    for arguments in requests(report, wordy):
        assert_small(wordy.journal, report, arguments)


@pytest.fixture(scope="module")
def large(opened, tmp_path_factory):
    rng, path = Random(3), tmp_path_factory.mktemp("table") / "forecasts.jsonl"
    rows = (
        {
            "market_id": f"m{number}",
            "probability": rng.random(),
            "market_price": rng.random(),
            "forecast_at": f"2026-{1 + number // 1000:02}-{rng.randint(1, 28):02}",
            "close_at": "2026-12-01",
            "outcome": rng.choice(["yes", "no", "yes", "no", "void", "open"]),
            "resolved_at": "2026-12-02",
            "tags": [f"tag {rng.randrange(500)}"],
            "model_id": f"model {rng.randrange(50)}",
        }
        for number in range(10_000)
    )
    path.write_bytes(b"\n".join(map(orjson.dumps, rows)))
    journal = opened(Clock())
    answer(journal, "import.commit", {"path": str(path), "format": "forecasts"})
    return journal


@pytest.mark.parametrize("report", [name for name in REPORTS if "filter" in takes(name)])
def test_it_stays_small_on_10_000_forecasts(large, report):
    assert_small(large, report, plainly(report))
