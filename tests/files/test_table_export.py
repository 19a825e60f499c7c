import errno
import os
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.journal import TestJournal
from tests.support.tables import read_csv
from trade_trace.core.tables.cells import Column, guard, read_cell
from trade_trace_contracts.index import KINDS


@pytest.fixture
def dest(tmp_path):
    return tmp_path / "table.csv"


@pytest.fixture
def season(journal, clock):
    for name, probability, tags in [("fed", 0.8, ["a, b"]), ("=選挙", 0.3, ["-x", "y"])]:
        journal.forecast.add(
            market_id=name,
            title=f'Will "{name}" happen?',
            probability=probability,
            market_price=0.5,
            close_at="2027-01-02",
            rationale="=1+1\nsecond line",
            tags=tags,
            model_id="m1",
        )
    clock.advance(days=2)
    journal.resolution.add(market_id="fed", outcome="yes")
    journal.resolution.add(market_id="=選挙", outcome="no", status="disputed")


@pytest.mark.usefixtures("season")
def test_forecasts_come_with_their_scores_and_text_stays_text(journal, dest):
    assert journal.export.table(kind="forecast", dest=dest)["rows"] == 2
    fed, vote = read_csv(dest)
    assert (fed["market_id"], fed["outcome"], fed["brier"]) == ("fed", "yes", "0.04")
    assert (vote["market_id"], vote["rationale"]) == ("'=選挙", "'=1+1\nsecond line")
    assert (fed["tags"], vote["tags"]) == ('["a, b"]', "'-x; y")
    assert (vote["outcome_status"], vote["brier"]) == ("disputed", "")


@pytest.mark.usefixtures("season")
def test_a_table_of_forecasts_imports_back(journal, dest, tmp_path, clock):
    journal.export.table(kind="forecast", dest=dest)
    assert journal.import_.commit(path=dest)["skipped"] == 2
    fields = ("timestamp", "title", "probability", "market_price", "rationale", "tags", "model_id")
    with TestJournal(tmp_path / "other", clock=clock) as other:
        other.import_.commit(path=dest)
        copies, originals = (j.record.list(kind="forecast")["items"] for j in (other, journal))
        for copy, original in zip(copies, originals, strict=True):
            assert [copy[name] for name in fields] == [original[name] for name in fields]
        report = other.report.calibration()
        assert (report["n"], report["brier"]) == (1, pytest.approx(0.04))


@pytest.mark.usefixtures("season")
def test_filter_and_as_of(journal, dest):
    journal.export.table(kind="forecast", dest=dest, filter={"tags": ["y"]}, as_of="2027-01-02")
    assert [(row["probability"], row["outcome"]) for row in read_csv(dest)] == [("0.3", "")]


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_has_its_header_even_with_no_journal(journal, dest, home, kind):
    reply = journal.export.table(kind=kind, dest=dest)
    assert dest.read_text("utf-8-sig").strip().split(",") == reply["columns"]
    assert reply["columns"][0] == "id"
    assert not home.exists()


@pytest.mark.usefixtures("season")
def test_only_an_export_of_the_same_kind_is_replaced(journal, dest, home):
    journal.export.table(kind="forecast", dest=dest, filter={"tags": ["y"]})
    journal.export.table(kind="forecast", dest=dest)
    journal.refused("STATE_CONFLICT", "export.table", kind="market", dest=dest)
    assert len(read_csv(dest)) == 2
    for bad in (home / "trade-trace.sqlite", home / "config.json", home, dest.parent / "no/t.csv"):
        journal.refused("VALIDATION_ERROR", "export.table", kind="market", dest=bad)
    assert sorted(path.name for path in dest.parent.iterdir()) == ["home", "table.csv"]


def test_a_file_that_is_open_elsewhere_is_named_and_kept(journal, dest, monkeypatch):
    def as_on_windows(draft, dest):
        raise PermissionError(errno.EACCES, "Access is denied", draft, None, dest)

    journal.export.table(kind="market", dest=dest)
    if sys.platform != "win32":
        monkeypatch.setattr(os, "replace", as_on_windows)
    with dest.open():
        error = journal.refused("STORAGE_ERROR", "export.table", kind="market", dest=dest)
    assert error["message"].startswith(f"Cannot use {dest}: ")
    assert ("has it open" in error["message"]) == (sys.platform == "win32")
    assert list(dest.parent.iterdir()) == [dest]


@pytest.mark.usefixtures("season")
def test_a_dry_run_counts_and_writes_nothing(journal, dest):
    arguments = {"kind": "market", "dest": dest, "_dry_run": True}
    assert journal.call("export.table", arguments)["data"]["rows"] == 2
    assert not dest.exists()


@given(st.text("'=+-@ \ta", max_size=4))
def test_guarded_text_is_no_formula_and_reads_back(start):
    text = start + "1"
    assert not guard(text).lstrip().startswith(tuple("=+-@"))
    assert read_cell(Column("note"), guard(text), None).strip() == text.strip()
