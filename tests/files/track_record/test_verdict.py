"""The verdict from the file is the journal's."""

import json
import shutil
import tarfile
from datetime import datetime
from pathlib import Path

import pytest

from tests.support import real_agent
from tests.support.forecasting import DEADLINE, forecast, only, resolve, settled
from tests.support.journal import TestJournal
from tests.support.kinds import CDFS, PRICES, QUANTILES, RANGE, SHARES, choose, estimate
from tests.support.storage import tamper
from tests.support.tables import write_csv
from tests.support.track_records import assert_same_verdict, checked, exported, read
from trade_trace.store import public_head

RELEASE = Path(__file__).parents[2] / "release/v1.tar.xz"
# A head may have been published, so no later release may work out another.
RELEASED_HEAD = "921b462461a113c09c2b6969b8b313e7fcde925db87d63ddb8ad143d07a95915"
ROW = {"probability": 0.9, "market_price": 0.5, "close_at": "2026-03-10", "outcome": "no"}


def test_two_forecasts_by_hand(journal, clock, tmp_path):
    settled(journal, "a", 0.8, "yes")
    settled(journal, "b", 0.4, "yes")
    clock.set(DEADLINE)
    record = checked(journal, tmp_path)
    assert only(record, "n", "brier", "mean_gain", "verdict") == (2, 0.2, 0.05, "undecided")
    assert only(record, "stamped", "times_proven", "stamped_only") == (0, False, None)
    assert record["summary"].startswith("The times are unproven: the file has no stamps.")


def test_the_check_needs_no_journal_and_makes_none(journal, clock, tmp_path):
    settled(journal, "a", 0.8, "yes")
    path, head = exported(journal, tmp_path), journal.journal.status()["public_head"]
    with TestJournal(tmp_path / "stranger", clock=clock) as stranger:
        reply = stranger.call("journal.verify", {"path": str(path), "expect_head": head})
        assert "warnings" not in reply["meta"]
        assert only(reply["data"], "head_hash", "event_count") == (head, 3)
        unpinned = stranger.call("journal.verify", {"path": str(path)})
        assert "cut short" in unpinned["meta"]["warnings"][0]
        assert (
            "track record"
            in stranger.refused("VALIDATION_ERROR", "import.commit", path=path)["message"]
        )
    assert not (tmp_path / "stranger").exists()


def test_an_empty_journal(journal, tmp_path):
    assert journal.journal.status()["public_head"] is None
    assert only(checked(journal, tmp_path), "n", "brier") == (0, None)


def test_the_demo(journal, clock, tmp_path):
    journal.journal.demo(weeks=3, dest=tmp_path / "demo")
    with TestJournal(tmp_path / "demo", clock=clock) as demo:
        assert assert_same_verdict(demo, tmp_path)["n"] == 72


def test_a_real_agent(journal, shared_data, tmp_path):
    real_agent.import_forecasts(journal, shared_data)
    real_agent.import_bets(journal, shared_data)
    assert assert_same_verdict(journal, tmp_path)["n"] > 100


def test_each_kind_of_question(journal, clock, tmp_path):
    settled(journal, "rain", 0.8, "yes")
    choose(journal, "race", model_id="big", variant="terse")
    estimate(journal, "gross", **CDFS)
    estimate(journal, "sales", range=RANGE, market_quantiles=QUANTILES | {"0.5": 70}, unit="cars")
    days = {"0.25": "2027-02-01", "0.75": "2027-03-01"}
    year = {"low": "2027-01-01", "high": "2028-01-01"}
    later = days | {"0.75": "2027-05-01"}
    estimate(journal, "day", quantiles=days, market_quantiles=later, range=year)
    open_ended = {"probabilities": SHARES, "market_prices": PRICES, "other": "Cy"}
    rows = tmp_path / "rows.jsonl"
    times = {"forecast_at": "2026-03-01", "close_at": DEADLINE}
    rows.write_text(json.dumps({"market_id": "cup"} | open_ended | times))
    journal.import_.commit(path=rows)
    journal.market.bind(external_id="cup", options=[*SHARES, "Di"])
    resolve(journal, "cup", "Di")
    for market, outcome in {"race": "Bo", "gross": 40, "sales": 55, "day": "2027-02-10"}.items():
        resolve(journal, market, outcome)
    clock.set(DEADLINE)
    assert assert_same_verdict(journal, tmp_path)["counted"] == 6


def test_corrections_voids_retractions_and_repairs(journal, clock, tmp_path):
    settled(journal, "corrected", 0.8, "yes")
    resolve(journal, "corrected", "no")
    settled(journal, "void", 0.8, "void")
    forecast(journal, "missing", 0.8)
    rows = write_csv(
        tmp_path / "rows.csv", [ROW | {"market_id": "old", "forecast_at": "2026-03-01"}]
    )
    wrong = journal.import_.commit(path=rows)["import_id"]
    before = clock.iso(hours=1)
    clock.advance(days=1)
    journal.import_.retract(import_id=wrong, reason="Wrong file.", _confirm=True)
    clock.set("2027-05-01")
    settled(journal, "ahead", 0.7, "yes")
    clock.set("2027-01-03")
    journal.journal.repair_clock(_confirm=True)
    clock.set(DEADLINE)

    edge = assert_same_verdict(journal, tmp_path)["edge"]
    assert only(edge, "counted", "corrected", "missing") == (2, 1, 1)
    assert "1 import was retracted, with 1 forecast and 1 outcome" in edge["summary"]
    assert assert_same_verdict(journal, tmp_path, as_of=before)["edge"]["imported"] == 1


def test_an_import_that_a_wrong_clock_dated(journal, clock, tmp_path):
    times = {"forecast_at": "2027-03-01", "resolved_at": "2027-04-01", "close_at": DEADLINE}
    clock.set("2027-05-01")
    journal.import_.commit(
        path=write_csv(tmp_path / "rows.csv", [ROW | {"market_id": "a"} | times])
    )
    clock.set("2027-01-01")
    journal.journal.repair_clock(_confirm=True)
    clock.set(DEADLINE)
    assert assert_same_verdict(journal, tmp_path)["n"] == 1


def test_a_journal_of_the_first_release_has_one_head_before_and_after_its_upgrade(clock, tmp_path):
    with tarfile.open(RELEASE) as tar:
        tar.extractall(tmp_path / "v1", filter="data")
    clock.now = datetime.fromisoformat(json.loads((tmp_path / "v1/said.json").read_text())["now"])
    with TestJournal(tmp_path / "v1/home", clock=clock) as old:
        head = old.export.track_record(dest=tmp_path / "old.jsonl")["public_head"]
        assert head == RELEASED_HEAD
        assert old.journal.status()["public_head"] == head
        assert assert_same_verdict(old, tmp_path)["n"]
        assert old.journal.verify(path=tmp_path / "v1/events.jsonl", expect_head=head)["valid"]


def test_an_earlier_file_is_the_start_of_a_later_one(journal, tmp_path):
    forecast(journal, "a", 0.8)
    head = journal.journal.status()["public_head"]
    earlier = shutil.copy(exported(journal, tmp_path), tmp_path / "earlier.jsonl")
    journal.memory.retain(node_type="observation", body="A private thought.")
    assert journal.journal.status()["public_head"] == head
    resolve(journal, "a")
    later = exported(journal, tmp_path)
    assert later.read_bytes().startswith(earlier.read_bytes())
    assert journal.journal.verify(path=later, expect_head=head)["expect_head_seq"] == 2
    assert journal.journal.verify(expect_head=head)["expect_head_seq"] == 2


def test_a_kept_place_gives_the_same_head_and_is_checked(journal, home, tmp_path, monkeypatch):
    monkeypatch.setattr(public_head, "WORTH_KEEPING", 1)
    journal.market.bind(external_id="BTC", profile="crypto")
    for name in "abc":
        journal.snapshot.add(market_id="BTC", price=70_000)
        settled(journal, name, 0.8, "yes")
        head = journal.journal.status()["public_head"]
        assert head == read(exported(journal, tmp_path))[-1]["hash"]
    tamper(home, f"UPDATE cache_checkpoints SET state = '{'0' * 64}'")
    journal.refused("INVARIANT_VIOLATION", "journal.verify")
    journal.journal.rebuild()
    assert journal.journal.status()["public_head"] == head


def test_an_edited_journal_is_not_exported(journal, home, tmp_path):
    settled(journal, "a", 0.2, "yes")
    tamper(home, "UPDATE events SET payload = replace(payload, '0.2', '0.9') WHERE seq = 2")
    journal.refused("INVARIANT_VIOLATION", "export.track_record", dest=tmp_path / "record.jsonl")
    assert not (tmp_path / "record.jsonl").exists()


@pytest.mark.parametrize("argument", [{"trust": "root.pem"}, {"as_of": DEADLINE}])
def test_its_arguments_are_refused_for_a_whole_journal(journal, argument):
    assert (
        "track_record"
        in journal.refused("VALIDATION_ERROR", "journal.verify", **argument)["message"]
    )
