"""Public data sets, reshaped to the import columns, give the figures that come with them."""

import json

import pytest

from tests.support.real_agent import import_bets, import_forecasts
from tests.support.tables import read_csv, write_csv
from trade_trace.core.secrets import kind_of_secret, refuse_secrets


def figures(report):
    return report["n"], report["brier"], *(report["corp"][k] for k in ("mcb", "dsc", "unc"))


def close_to(*expected):
    return pytest.approx(expected, abs=1e-6)


def test_a_real_agents_forecasts(journal, shared_data):
    reply = import_forecasts(journal, shared_data)
    assert (reply["imported"], reply["outcomes_recorded"]) == (306, 220)
    report = journal.report.calibration()
    assert figures(report) == close_to(219, 0.176051, 0.016822, 0.082008, 0.241238)
    assert report["market_brier"] == pytest.approx(0.171872, abs=1e-6)
    edge = journal.report.edge(as_of="2026-08-23T00:00:00Z")
    assert (edge["verdict"], edge["labels"]) == ("undecided", ["imported"])


def test_538_against_predictit(journal, shared_data, tmp_path):
    rows = read_csv(shared_data / "predictit-vs-538-2018/compare.csv")
    prices = {(row["race"], row["date"]): row["prob"] for row in rows if row["method"] == "market"}
    reshaped = [
        {
            "market_id": row["race"],
            "forecast_at": row["date"],
            "probability": row["prob"],
            "market_price": prices[row["race"], row["date"]],
            "outcome": row["winner"],
            "close_at": "2018-11-06",
        }
        for row in rows
        if row["method"] == "model"
    ]
    journal.import_.commit(path=write_csv(tmp_path / "races.csv", reshaped))
    for which, model, market_brier in [
        ("all", (8750, 0.109105, 0.008974, 0.136886, 0.237017), 0.108363),
        ("first", (111, 0.141758, 0.016492, 0.117409, 0.242675), 0.125554),
        ("last", (111, 0.095588, 0.022170, 0.169257, 0.242675), 0.092249),
    ]:
        report = journal.report.calibration(which=which)
        assert figures(report) == close_to(*model)
        assert report["market_brier"] == pytest.approx(market_brier, abs=1e-6)


def test_four_rain_forecasts_for_niamey(journal, shared_data):
    expected = {
        "ENS": (0.266168, 0.066072, 0.044115),
        "EPC": (0.234282, 0.022350, 0.032279),
        "EMOS": (0.232025, 0.018283, 0.030469),
        "Logistic": (0.205746, 0.017076, 0.055541),
    }
    path = shared_data / "niamey-corp/precip_Niamey_2016.csv"
    for model in expected:
        columns = {"market_id": "date", "forecast_at": "date", "probability": model}
        journal.import_.commit(path=path, columns=columns | {"outcome": "obs"}, model_id=model)
    for model, scores in expected.items():
        report = journal.report.calibration(filter={"model_id": model})
        assert figures(report) == close_to(92, *scores, 0.244211)


def test_three_venues_prices(journal, shared_data):
    columns = {
        "market_id": "id",
        "market_source": "source",
        "title": "question",
        "forecast_at": "freeze_time",
        "probability": "freeze_price",
        "close_at": "close_time",
        "resolved_at": "resolution_date",
    }
    journal.import_.commit(path=shared_data / "forecastbench-markets/markets.csv", columns=columns)
    everything = journal.report.calibration(which="all")
    assert figures(everything) == close_to(1790, 0.093108, 0.004227, 0.120445, 0.209327)
    manifold = journal.report.calibration(filter={"source": "manifold"})
    assert figures(manifold) == close_to(224, 0.108766, 0.014498, 0.126953, 0.221221)


def test_no_real_row_is_taken_for_a_secret(shared_data):
    """Condition ids, transaction hashes and 77-digit token ids are ordinary here."""
    texts = {
        line
        for suffix in ("csv", "jsonl", "json")
        for path in shared_data.rglob(f"*.{suffix}")
        for line in path.read_text("utf-8").splitlines()
    }
    assert len(texts) > 25_000
    assert [text for text in texts if kind_of_secret(text)] == []
    for path in shared_data.rglob("*.jsonl"):
        refuse_secrets([json.loads(line) for line in path.read_text("utf-8").splitlines()])


def test_a_real_agents_paper_bets(journal, shared_data):
    import_bets(journal, shared_data)
    positions = journal.record.list(kind="position", limit=100)["items"]
    assert [position["quantity"] for position in positions] == [0] * 21
    assert sum(p["realized"] for p in positions) == pytest.approx(-45.4763, abs=0.001)


def test_a_real_agent_is_undecided_at_its_books_though_three_have_no_bid(journal, shared_data):
    import_forecasts(journal, shared_data, bid="best_bid_at_record", ask="best_ask_at_record")

    report = journal.report.edge()

    assert report["excluded"]["no_price"] == 18
    assert {one["verdict"] for one in (report, report["information"], report["line"])} == {
        "undecided"
    }
