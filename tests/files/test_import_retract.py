import re
import shutil
from pathlib import Path
from random import Random

import orjson
import pytest

from tests.support.busy import BusyAgent, contract
from tests.support.clock import Clock
from tests.support.journal import TestJournal
from tests.support.tables import write_csv
from tests.support.track_records import read, rehash
from trade_trace_contracts.index import KINDS, TOOLS

FORECAST = {
    "market_id": "rain",
    "probability": 0.9,
    "market_price": 0.5,
    "forecast_at": "2026-03-01",
    "close_at": "2026-03-10",
    "outcome": "no",
    "strategy_id": "weather",
}
FILL = {
    "timestamp": "2026-12-01",
    "market_id": "rain",
    "type": "EXECUTED",
    "decision": "buy",
    "side": "yes",
    "quantity": 100,
    "price": 0.4,
    "reasoning": "Cheap.",
}
LIVE_FILL = {name: value for name, value in FILL.items() if name != "timestamp"}


@pytest.fixture
def bring(journal, tmp_path):
    def bring(*rows, **options):
        path = write_csv(tmp_path / "rows.csv", list(rows))
        return journal.import_.commit(path=path, **options)

    return bring


def retract(journal, import_id, **more):
    return journal.import_.retract(import_id=import_id, reason="Wrong map.", _confirm=True, **more)


def refusal(journal, code, import_id):
    return journal.refused(code, "import.retract", import_id=import_id, reason="r", _confirm=True)


def test_a_mistaken_import_is_taken_back_and_made_again(journal, bring):
    wrong = bring(FORECAST, values={"outcome": {"no": "yes"}}, idempotency_key="first")
    assert journal.report.calibration()["brier"] == 0.01
    journal.refused(
        "CONFIRMATION_REQUIRED", "import.retract", import_id=wrong["import_id"], reason="r"
    )
    events = journal.event_count()

    reply = retract(journal, wrong["import_id"])

    assert reply["records"] == {"strategy": 1, "market": 1, "forecast": 1, "resolution": 1}
    assert journal.event_count() == events + 1
    assert journal.journal.status()["counts"] == {"retraction": 1}
    assert "was retracted" in journal.refused("NOT_FOUND", "record.get", id="fc_3")["message"]
    assert bring(FORECAST, idempotency_key="first")["imported"] == 1
    assert journal.report.calibration()["brier"] == 0.81
    assert [one["retracted"] for one in journal.journal.status()["imports"]] == [False, True]


def test_the_verdict_and_the_audit_say_so(journal, bring):
    retraction = retract(journal, bring(FORECAST)["import_id"])["id"]
    said = "1 import was retracted, with 1 forecast and 1 outcome."

    audit = journal.report.audit_readiness()
    assert [(one["check"], one["record_id"]) for one in audit["items"]] == [
        ("retracted_import", retraction)
    ]
    assert audit["summary"].endswith(said)
    assert journal.report.edge(filter={"origin": "live"})["summary"].endswith(said)
    assert journal.report.bootstrap()["edge"]["summary"].endswith(said)
    assert journal.record.get(id=retraction)["reason"] == "Wrong map."


def test_a_report_as_of_a_time_when_it_stood_still_counts_it(journal, bring, clock):
    import_id = bring(FORECAST | {"outcome": "yes"})["import_id"]
    clock.advance(hours=1)
    then, said = clock.iso(), journal.report.edge()
    clock.advance(hours=1)
    retract(journal, import_id)
    bring(FORECAST)

    reply = journal.call("report.edge", {"as_of": then})

    assert reply["data"] == said
    assert f"before {import_id} was retracted" in reply["meta"]["warnings"][0]
    # Before the mistake was made, and after it was mended, the past is the corrected file's.
    for as_of in ("2026-06-01", clock.iso()):
        assert journal.report.calibration(as_of=as_of)["brier"] == 0.81


RESTING = {
    "forecast": ("forecast.add", {"market_id": "rain", "probability": 0.2}),
    "outcome": ("resolution.add", {"market_id": "rain", "outcome": "yes"}),
    "note": ("memory.reflect", {"target": "fc_3", "body": "Too sure."}),
    "strategy": ("market.bind", {"external_id": "snow", "strategy_id": "weather"}),
}


@pytest.mark.parametrize("kind", RESTING)
def test_it_is_refused_where_a_live_record_rests_on_the_import(journal, bring, kind):
    import_id = bring(FORECAST)["import_id"]
    live = journal.call(*RESTING[kind])["data"]["id"]

    error = refusal(journal, "STATE_CONFLICT", import_id)

    assert live in error["message"]
    assert live in error["details"]["record_ids"]


def test_a_live_sale_rests_on_shares_that_the_import_added_to_a_live_position(
    journal, bring, clock
):
    journal.market.bind(external_id="rain")
    journal.decision.add(**LIVE_FILL)
    clock.advance(hours=2)
    import_id = bring(FILL | {"timestamp": clock.iso(hours=-1)})["import_id"]
    sale = journal.decision.add(**LIVE_FILL | {"type": "EXIT", "decision": "reduce"})["id"]

    assert refusal(journal, "STATE_CONFLICT", import_id)["details"]["record_ids"] == [sale]


def test_what_it_did_to_a_live_market_is_undone(journal, bring):
    journal.forecast.add(market_id="rain", title="Rain?", probability=0.5)
    import_id = bring(FORECAST | {"model_id": "other"})["import_id"]
    journal.snapshot.add(market_id="rain", price=0.5)

    retract(journal, import_id)

    market = journal.record.get(id="mkt_1")
    assert (market["outcome"], market.get("close_at")) == (None, None)


def test_a_later_import_that_rests_on_it_goes_first(journal, bring):
    first = bring(FORECAST)["import_id"]
    second = bring(*(FORECAST | {"forecast_at": f"2026-03-0{day}"} for day in (2, 3)))["import_id"]

    assert refusal(journal, "STATE_CONFLICT", first)["details"]["record_ids"] == [second]
    retract(journal, second)
    retract(journal, first)
    assert "2 imports were retracted, with 3 forecasts" in journal.report.edge()["summary"]


def test_only_an_import_that_stands_can_be_retracted(journal, bring):
    journal.market.bind(external_id="snow")
    assert "No table" in refusal(journal, "NOT_FOUND", "imp_1")["message"]
    assert "import_id" not in bring(FORECAST, _dry_run=True)
    import_id = bring(FORECAST)["import_id"]
    assert "import_id" not in bring(FORECAST, idempotency_key="nothing new")

    for other in ("imp_1", "imp_3", "imp_6", "imp_99", "fc_4", "rows.csv"):
        assert import_id in refusal(journal, "NOT_FOUND", other)["message"]
    assert retract(journal, import_id, _dry_run=True)["records"]["forecast"] == 1
    retract(journal, import_id)
    assert "already" in refusal(journal, "STATE_CONFLICT", import_id)["message"]


def test_an_import_of_one_event_is_taken_back_alone(journal, bring):
    journal.market.bind(external_id="rain", title="Rain?")
    row = {name: FORECAST[name] for name in ("market_id", "probability", "forecast_at")}
    assert retract(journal, bring(row)["import_id"])["records"] == {"forecast": 1}
    assert journal.journal.status()["counts"] == {"market": 1, "retraction": 1}


def test_a_retraction_under_a_wrong_clock_counts_from_the_repair(journal, bring, clock):
    import_id = bring(FORECAST)["import_id"]
    clock.set("2037-01-01")
    retract(journal, import_id)
    clock.set("2027-01-03")
    journal.journal.repair_clock(_confirm=True)

    assert "1 import was retracted" in journal.report.edge()["summary"]
    counted = [journal.report.calibration(as_of=f"2027-01-0{day}")["n"] for day in (2, 3)]
    assert counted == [1, 0]


@pytest.mark.parametrize("forged", [{"events": 5}, {"events": 3}, {"import_id": "imp_4"}])
def test_an_export_can_retract_nothing_but_a_whole_import(journal, bring, tmp_path, forged):
    """The import is events 2 to 5."""
    journal.market.bind(external_id="live")
    retract(journal, bring(FORECAST)["import_id"])
    journal.export.drain(dest=(path := tmp_path / "events.jsonl"))
    *lines, last = read(path)
    rehash(path, [*lines, last | {"payload": last["payload"] | forged}])

    with TestJournal(tmp_path / "copy") as copy:
        error = copy.refused("INVARIANT_VIOLATION", "import.commit", path=str(path))
    assert "no earlier import" in error["message"]


def test_it_holds_through_a_rebuild_an_export_and_a_backup(journal, bring, tmp_path, clock):
    retract(journal, bring(FORECAST | {"outcome": "yes"})["import_id"])
    bring(FORECAST)
    said = journal.report.edge()
    export = journal.export.drain(dest=tmp_path / "events.jsonl")["path"]
    journal.journal.backup(dest=tmp_path / "backup")

    assert "projections" in journal.journal.verify()["checks"]
    journal.journal.rebuild()
    assert journal.report.edge() == said
    with TestJournal(tmp_path / "a", clock=clock) as copy:
        copy.import_.commit(path=export)
        assert copy.report.edge() == said
    with TestJournal(tmp_path / "b", clock=clock) as copy:
        copy.journal.restore(src=tmp_path / "backup", _confirm=True)
        assert copy.report.edge() == said


def test_an_import_by_the_last_release_can_be_retracted(tmp_path, clock):
    shutil.copytree(Path(__file__).parents[1] / "fixtures/v1/home", tmp_path / "old")
    clock.advance(days=400)
    with TestJournal(tmp_path / "old", clock=clock) as old:
        before = old.journal.status()
        latest = before["imports"][0]["import_id"]
        gone = retract(old, latest)["records"]

        after = old.journal.status()["counts"]
        assert gone
        assert {kind: before["counts"][kind] - after[kind] for kind in gone} == gone
        assert "projections" in old.journal.verify()["checks"]


def random_rows(rng, journal):
    """On new markets and on the journal's yes/no ones, with outcomes, strategies and tags."""
    known = journal.record.list(kind="market", limit=1000)["items"]
    markets = [one["external_id"] for one in known if one.get("question_type") == "binary"]
    markets = [*rng.sample(markets, 4), "own-0", "own-1"]
    outcomes = {market: rng.choice(["yes", "no", "void", "open"]) for market in markets}
    is_fills, rows = rng.random() < 0.5, []
    for market in rng.choices(markets, k=20):
        labels = {"market_id": market, "strategy_id": "own", "tags": f"tag {rng.randrange(3)}"}
        figure, day = round(rng.uniform(0.05, 0.95), 2), f"2026-03-0{rng.randint(1, 9)}"
        if is_fills:
            row = FILL | {"timestamp": day, "price": figure, "market_outcome": outcomes[market]}
        else:
            row = FORECAST | {"forecast_at": day, "probability": figure}
            row["outcome"] = outcomes[market]
        rows.append(row | labels)
    return rows


def everything(journal):
    plain = [name for name in TOOLS if not contract(name)["input_schema"].get("required")]
    replies = {
        name: journal.call(name) for name in plain if name.startswith(("report.", "review."))
    }
    # With room for everything, as the sentence that names the retraction takes some.
    replies["report.bootstrap"] = journal.call("report.bootstrap", {"max_chars": 100_000})
    for kind in set(KINDS) - {"retraction"}:
        replies[kind] = journal.call("record.list", {"kind": kind, "limit": 1000})
    said = {name: reply.get("data") or reply["error"] for name, reply in replies.items()}
    audit = said["report.audit_readiness"]
    audit["counts"].pop("retracted_import", None)
    said["report.audit_readiness"] = audit["counts"], audit["rests_on"]
    text = orjson.dumps(said, option=orjson.OPT_SORT_KEYS).decode()
    text = re.sub(r" 1 import was retracted, with [^.]*\.", "", text)
    return orjson.loads(re.sub(r"\b[0-9a-f]{64}\b", "", text))


@pytest.mark.parametrize("seed", range(3))
def test_every_report_is_as_if_the_import_had_never_been(seed, tmp_path):
    def live_on(name, interlude):
        clock = Clock()
        with TestJournal(tmp_path / name, clock=clock) as journal:
            agent = BusyAgent(journal, clock, Random(seed))
            agent.round([0, 1])
            interlude(journal)
            events = journal.event_count()
            agent.round([0, 1, 2])
            return events, everything(journal)

    def import_and_retract(journal):
        path = write_csv(tmp_path / "rows.csv", random_rows(Random(seed), journal))
        import_id = journal.import_.commit(path=path)["import_id"]
        journal.market.bind(external_id="between")
        retract(journal, import_id)

    def mark_time(journal):
        """Events that make no record, so that later records get the same ids."""
        known = journal.record.list(kind="market")["items"][0]["id"]
        while (count := journal.event_count()) < events:
            name = "between" if count >= events - 2 else known
            journal.market.bind(external_id=name, idempotency_key=f"wait {count}")

    events, after_retraction = live_on("one", import_and_retract)
    _, never_had_it = live_on("other", mark_time)
    for name, said in never_had_it.items():
        assert after_retraction[name] == said, name
