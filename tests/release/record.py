"""Has a release write a journal, an export and a backup, and keeps what it says about them.

Run it once for each release, in that release's checkout and with its Python:

    PYTHONPATH=. python tests/release/record.py tests/release/v2.tar.xz

The data is simulated.
"""

import json
import shutil
import sys
import tarfile
from contextlib import chdir
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from tests.fixtures.write import do_what_no_example_does
from tests.ops.week import MISMATCHES, PROBLEMS, Week
from tests.support.busy import WRITERS, BusyAgent, contract
from tests.support.clock import Clock
from tests.support.desks import RISE, RISE_AND_FALL, DeskDriver
from tests.support.tables import write_csv
from trade_trace import Journal
from trade_trace_contracts.index import KINDS, TOOLS

ACTOR = "agent:release"
NOT_ABOUT_THE_JOURNAL = ("tool.schema", "mcp.config")
FILTERS = (
    {"strategy_id": "value"},
    {"tags": ["macro"]},
    {"model_id": "small"},
    {"origin": "imported"},
    {"since": "2027-01-03", "until": "2027-01-20"},
)


class Keyed:
    """Gives a key to the first few calls of each tool that writes, and keeps their replies."""

    def __init__(self, journal):
        self.journal, self.calls = journal, []

    def call(self, tool, arguments):
        if tool not in WRITERS or sum(call["tool"] == tool for call in self.calls) >= 4:
            return self.journal.call(tool, arguments)
        arguments = {"idempotency_key": f"key-{len(self.calls)}"} | arguments
        envelope = self.journal.call(tool, arguments)
        if envelope["ok"] and not envelope["meta"].get("idempotent_replay"):
            self.calls.append({"tool": tool, "arguments": arguments, "data": envelope["data"]})
        return envelope


def forecast_a_market(journal, clock, rng, n):
    """The remainders of `n` choose what befalls it."""
    market, price = f"q{n}", rng.randrange(20, 80) / 100
    stamp = {"tags": [("macro", "sport")[n % 2]], "model_id": ("small", "large")[n % 3 > 0]}
    stamp |= {"strategy_id": ("value", "news")[n % 4 > 1]}
    journal.market.bind(
        external_id=market,
        title=f"Will thing {n} happen?",
        close_at=None if n % 11 == 10 else clock.iso(days=rng.choice([2, 2, 9, 400])),
        event_id=f"event-{n // 2}" if n < 8 else None,
        resolution_rule="By the official count." if n % 2 else None,
    )
    if n % 5:
        journal.snapshot.add(market_id=market, bid=price - 0.01, ask=price + 0.01)
    recall = journal.memory.recall(query="thing sizing") if n % 4 == 3 else {}
    source = journal.source.add(title=f"Poll {n}", published_at=clock.iso(days=-n))
    cited = {"recall_id": recall.get("recall_id"), "source_ids": [source["id"]] * (n % 2)}

    def forecast(**more):
        clock.advance(minutes=20)
        probability = round(min(0.99, max(0.01, price + rng.gauss(0, 0.15))), 2)
        return journal.forecast.add(market_id=market, probability=probability, **stamp, **more)

    def decide(kind, decision, **more):
        clock.advance(minutes=5)
        entry = {"type": kind, "decision": decision, "market_id": market, "reasoning": "Cheap."}
        return journal.decision.add(**entry, **stamp, **more)

    def resolve(outcome, **more):
        clock.advance(hours=1)
        journal.resolution.add(market_id=market, outcome=outcome, **more)

    first = forecast(rationale="Base rate.", **cited)
    if n % 5 == 0:
        quote = journal.snapshot.add(market_id=market, price=price)
        if n % 10:
            journal.forecast.anchor_to_snapshot(forecast_id=first["id"], snapshot_id=quote["id"])
    order = {"side": ("yes", "no")[n % 3 == 0], "quantity": 10 + n, "forecast_id": first["id"]}
    scores = {"signal": round(rng.random(), 2), "final": round(rng.random(), 2)}
    kind = ("EXECUTED", "SHADOW_OBSERVATION", "EXECUTED", "PROPOSED", "EXECUTED", "MISSED")[n % 6]
    entry = decide(kind, "buy", **order, **cited, scores=scores, review_by=clock.iso(days=n + 1))
    if kind == "PROPOSED" and n % 4 == 1:
        decide("REJECTED", "skip", parent_id=entry["id"])
    yield
    journal.snapshot.add(market_id=market, price=round(price + rng.uniform(-0.1, 0.1), 2))
    if n % 3 == 0:
        forecast(market_price=price)
    if n % 7 in (1, 2):
        journal.market.bind(external_id=market, close_at=clock.iso(days=20 if n % 7 == 1 else -1))
    if n % 12 in (2, 4):
        whole = n % 12 == 2
        quantity = order["quantity"] if whole else 5
        decide("EXIT", "exit" if whole else "reduce", side=order["side"], quantity=quantity)
    yield
    if n % 4 == 1:
        forecast(market_price=price)  # for some, past the deadline
    outcome, other = ("yes", "no") if rng.random() < price else ("no", "yes")
    fate = n % 13
    if fate in (3, 4, 5):
        resolve(outcome, status="disputed" if fate == 5 else "provisional")
    elif fate in (6, 7):
        resolve(("void", "split")[fate - 6])
    elif fate == 8:
        resolve(outcome, resolved_at=clock.iso(days=-2))  # before its later forecasts and trades
    elif fate != 9:
        resolve(outcome, evidence="The count." if n % 2 else None)
    if fate in (2, 3):
        clock.advance(minutes=1)
        journal.call("forecast.add", {"market_id": market, "probability": 0.99})
    yield
    if fate in (3, 10):
        resolve(outcome if fate == 3 else other)
    if n % 8 == 0:
        journal.memory.reflect(target=entry["id"], body=f"Sizing on thing {n} was too bold.")


def live(journal, clock, keyed):
    """Returns the times at which to look back, and the desks."""
    rng, times = Random(1), []
    do_what_no_example_does(journal, clock)
    for slug in ("value", "news"):
        journal.strategy.upsert(slug=slug, hypothesis="Prices lag.", status="active")
    journal.memory.retain(node_type="observation", body="Thing markets need small sizing.")
    rows = [
        {
            "market_id": f"old{n % 12}",
            "probability": round(rng.random(), 2),
            "market_price": round(rng.uniform(0.1, 0.9), 2) if n % 5 else "",
            "forecast_at": f"2026-11-{n + 1:02}",
            "close_at": "2026-11-14",
            "outcome": ("yes", "no", "no", "yes", "void", "open")[n % 6],
            "resolved_at": "" if n % 6 == 5 else "2026-11-15",
        }
        for n in range(18)
    ]
    write_csv(Path("past.csv"), rows)
    assert keyed.call("import.commit", {"path": "past.csv", "format": "forecasts"})["ok"]
    lives = [forecast_a_market(journal, clock, rng, n) for n in range(40)]
    for _ in range(4):
        for life in lives:
            next(life, None)
        times.append(clock.iso())
        clock.advance(hours=12)
    Week(journal, clock, faults=(*MISMATCHES, *PROBLEMS)).live()
    journal.reconciliation.run()
    desks = []
    for number, closes in enumerate((RISE, RISE_AND_FALL)):
        desk = DeskDriver(journal, account_id=f"desk-{number}", shadow=["mean_reversion"])
        desk.feed(closes[:25])
        desk.switch("trend_following")
        desk.feed(closes[25:], 25)
        desks.append(desk.id)
    agent = BusyAgent(keyed, clock, rng)
    agent.round([0, 1])
    clock.advance(days=2)
    return ["2026-11-10T00:00:00Z", *times[1:3]], [*desks, *agent.desks[:2]]


def questions(tool, journal, times, desks):
    """Its plain call, then one for each choice, filter and time."""
    schema = contract(tool)["input_schema"]
    takes, example = schema["properties"], contract(tool)["examples"][0]["arguments"]
    plain = {name: example[name] for name in schema.get("required", ())}
    # As large as may be, so that a field which a later release adds pushes no row off the page.
    plain |= {name: takes[name]["maximum"] for name in ("limit", "max_chars") if name in takes}
    varied = [{name: v} for name, one in takes.items() for v in one.get("enum", ())]
    varied += [{"filter": one} for one in FILTERS if "filter" in takes]
    varied += [{"concern_id": desk} for desk in desks if "concern_id" in takes]
    listed = {kind: journal.record.list(kind=kind, limit=1000)["items"] for kind in KINDS}
    if "account_id" in takes:
        plain["concern_id"] = desks[0]
    if tool == "record.get":
        some = [one for all_of in listed.values() for one in all_of[:: len(all_of) // 3 + 1]]
        varied = [{"id": record["id"]} for record in some]
        plain |= varied[0]
    elif tool == "record.list":
        plain |= {"kind": "forecast", "limit": 40}
        varied += [{"kind": kind, "open": True} for kind in ("market", "position", "forecast")]
        varied += [{"kind": "market", "order": "oldest", "as_of": at} for at in times]
    elif tool == "review.bundle":
        plain["limit"] = 3
    elif tool == "replay.evaluate_output":
        plain["answers"] = [{"case_id": r["id"], "probability": 0.6} for r in listed["forecast"]]
    elif tool == "report.compare":
        varied += [{"of": "entries"} | one for one in varied if "group_by" in one]
    elif tool == "memory.recall":
        plain["query"] = "thing sizing"
    varied += [{"as_of": at} for at in times if "as_of" in takes]
    return [plain | one for one in ({}, *varied)]


def answers(tool, clock, times, desks):
    """On a copy, since a recall leaves a receipt."""
    with Journal(shutil.copytree("kept/home", tool), ACTOR, clock) as journal:
        for arguments in questions(tool, journal, times, desks):
            envelope = journal.call(tool, arguments)
            if envelope["ok"]:
                yield {"tool": tool, "arguments": arguments, "data": envelope["data"]}


def record(archive):
    clock = Clock()
    with Journal("kept/home", ACTOR, clock) as journal:
        keyed = Keyed(journal)
        times, desks = live(journal, clock, keyed)
        journal.export.drain(dest="kept/events.jsonl")
        journal.journal.backup(dest="kept/backup")
    tools = [n for n, t in TOOLS.items() if t.effect == "read" and n not in NOT_ABOUT_THE_JOURNAL]
    reads = [one for tool in tools for one in answers(tool, clock, times, desks)]
    said = {"actor": ACTOR, "now": clock.iso(), "reads": reads, "keyed": keyed.calls}
    Path("kept/said.json").write_text(json.dumps(said))
    with tarfile.open(archive, "w:xz") as tar:
        tar.add("kept", arcname=".")
    print(f"{len(reads)} reads, {len(keyed.calls)} keyed calls.")
    print("No answer from:", sorted(set(tools) - {one["tool"] for one in reads}))


if __name__ == "__main__":
    dest = Path(sys.argv[1]).resolve()
    with TemporaryDirectory() as folder, chdir(folder):
        record(dest)
