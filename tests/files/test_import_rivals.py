import json

import pytest

from tests.support.forecasting import forecast, only, resolve
from tests.support.journal import TestJournal


@pytest.fixture
def load(journal, tmp_path):
    def call(text, **options):
        (tmp_path / "file").write_text(text, "utf-8")
        return journal.call("import.commit", {"path": str(tmp_path / "file"), **options})

    return call


def recorded(journal):
    listed = journal.record.list(kind="forecast", limit=100)["items"]
    return sorted(listed, key=lambda one: int(one["id"][3:]))


def test_two_variants_that_agree_are_two_forecasts_and_neither_revises(journal, load):
    rows = "market_id,forecast_at,probability\nm,2026-01-01,0.6\n"

    added = [load(rows, variant=variant)["data"]["imported"] for variant in "ABA"]

    assert added == [1, 1, 0]
    assert [(one["variant"], one.get("revises")) for one in recorded(journal)] == [
        ("A", None),
        ("B", None),
    ]


def test_combine_makes_one_forecast_of_each_forecasters_hour(journal, load):
    rows = (
        "market_id,forecast_at,probability,model_id,cost_usd,tokens,latency_s\n"
        "m,2026-01-01 10:40,0.9,a,0.1,10,3\n"
        "m,2026-01-01 10:00,0.1,a,0.2,20,5\n"
        "m,2026-01-01 10:10,0.5,b,,,\n"
        "m,2026-01-01 10:20,0.2,a,,,\n"
        "m,2026-01-01 11:30,0.7,a,,,\n"
    )

    first, again = (load(rows, combine="median")["data"] for _ in range(2))

    other, ensemble, revision = recorded(journal)
    assert only(first, "imported", "combined") + only(again, "imported", "skipped") == (3, 2, 0, 3)
    assert only(ensemble, "probability", "timestamp") == (0.2, "2026-01-01T10:40:00Z")
    assert [one["probability"] for one in ensemble["members"]] == [0.1, 0.2, 0.9]
    assert only(ensemble, "cost_usd", "tokens", "latency_s") == (0.3, 30, 5)
    assert "members" not in other
    assert revision["revises"] == ensemble["id"]


def test_combining_does_not_hide_two_outcomes(load):
    rows = "market_id,forecast_at,probability,outcome\nm,2026-01-01,0.6,yes\nm,2026-01-01,0.6,no\n"

    assert "differ in their outcome" in load(rows, combine="mean")["error"]["message"]


@pytest.mark.parametrize(
    "named", [{"members": ["s1", "s2"]}, {"columns": {"members": ["s1", "s2"]}}]
)
def test_members_come_from_columns_and_can_make_the_probability(journal, load, named):
    load("market_id,forecast_at,s1,s2\nm,2026-01-01,0.1,20%\n", combine="mean", **named)

    [made] = recorded(journal)

    assert made["probability"] == 0.15
    assert made["members"] == [
        {"probability": 0.1, "variant": "s1"},
        {"probability": 0.2, "variant": "s2"},
    ]


def test_members_alone_ask_for_combine(load):
    error = load("market_id,forecast_at,s1\nm,2026-01-01,0.1\n", members=["s1"])["error"]

    assert "`combine`" in error["message"]


@pytest.mark.parametrize(
    ("column", "cell"),
    [
        ("tokens", "1.5"),
        ("cost_usd", "-1"),
        ("members", "435"),
        ("metadata", "[1]"),
        ("bid", "0.4"),
    ],
)
def test_a_column_that_means_something_else_is_passed_over_unless_named(
    journal, load, column, cell
):
    rows = f"market_id,forecast_at,probability,{column}\nm,2026-01-01,0.6,{cell}\n"

    refused, passed = load(rows, columns={column: column}), load(rows)

    assert "row 2" in refused["error"]["message"]
    assert column in passed["meta"]["warnings"][0]
    assert column not in recorded(journal)[0]


def test_a_newer_copy_adds_the_crowd_and_the_first_stands(journal, load):
    rows = "market_id,forecast_at,probability,crowd\nm,2026-01-02,0.6,{}\nm,2026-01-01,0.5,{}\n"
    load(rows.format("", ""))

    reply = load(rows.format(0.9, 0.3))

    assert reply["data"]["imported"] == 0
    assert "keep the first" in reply["meta"]["warnings"][0]
    assert {(one["crowd"], one.get("market_price")) for one in recorded(journal)} == {(0.3, None)}


def test_an_exported_table_brings_back_how_each_forecast_was_made(journal, tmp_path, clock):
    kept = {"variant": "v2", "cost_usd": 0.00186735, "tokens": 1200, "latency_s": 2.5}
    kept |= {"members": [{"probability": 0.6, "model_id": "a"}], "metadata": {"seed": [1, "=x"]}}
    kept |= {"bid": 0.49, "ask": 0.51, "resolve_by": "2027-07-01T00:00:00Z"}
    forecast(journal, "m", 0.7, **kept)
    resolve(journal, "m", crowd=0.4)
    path = journal.export.table(kind="forecast", dest=str(tmp_path / "out.csv"))["dest"]

    with TestJournal(tmp_path / "second", clock=clock) as second:
        assert second.call("import.commit", {"path": path})["ok"]
        [back] = recorded(second)

    assert {name: back[name] for name in (*kept, "crowd")} == kept | {"crowd": 0.4}


def report(prediction=0.2, **question):
    """A made-up report of forecasting-tools."""
    asked = {"question_text": "Rain?", "id_of_post": 7, "id_of_question": 5, "api_json": {}}
    asked |= {"date_accessed": "2026-03-01T09:00:00", "close_time": "2026-03-02T12:00:00"}
    return {"question": asked | question, "explanation": "Dry.", "prediction": prediction}


def test_only_the_bots_own_clock_is_in_the_given_zone(journal, load):
    resolved = report(resolution_string="no", actual_resolution_time="2026-03-03T00:00:00")

    data = load(json.dumps([resolved], indent=2), timezone="Asia/Tokyo", variant="mine")["data"]

    [made] = recorded(journal)
    assert data["format"] == "forecasting_tools"
    assert only(made, "timestamp", "close_at") == ("2026-03-01T00:00:00Z", "2026-03-02T12:00:00Z")
    assert (made["outcome"]["brier"], made["variant"]) == (0.04, "mine")
    assert journal.record.get(id=made["market_id"])["external_id"] == "metaculus:5"


def test_a_run_may_be_larger_than_a_row_and_later_than_its_questions(journal, load):
    reports = [report(id_of_question=n) | {"explanation": "é" * 40_000} for n in range(1, 21)]
    run = {"forecast_bot_config": {"llms": {"default": "small"}}, "forecast_reports": reports}

    data = load(json.dumps(run | {"timestamp": "2026-03-02T08:00:00"}) + "\n")["data"]

    assert data["imported"] == 20
    assert only(recorded(journal)[0], "model_id", "timestamp") == ("small", "2026-03-02T08:00:00Z")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (json.dumps([report(), report(70)]), "row 2"),
        (json.dumps([report(), {"other": 1}]), "no report"),
        (json.dumps([report()])[:-9], "not JSON"),
    ],
)
def test_a_faulty_report_file_is_refused_with_the_cause(journal, load, text, cause):
    assert cause in load(text)["error"]["message"]
    assert journal.event_count() == 0


def test_real_benchmark_runs_give_their_cost_and_crowd(journal, shared_data):
    path = shared_data / "forecasting-tools-reports/benchmarks-2025.jsonl"

    assert journal.call("import.commit", {"path": str(path)})["data"]["imported"] == 6

    made = recorded(journal)
    large = [one for one in made if one["model_id"] == "gpt-4o"]
    assert sorted(only(one, "probability", "crowd") for one in large) == [
        (0.2, 0.15),
        (0.2, 0.73),
        (0.3, 0.06),
    ]
    assert sum(one["cost_usd"] for one in large) == pytest.approx(0.0547675)
    assert only(made[0], "timestamp", "latency_s") == (
        "2025-03-28T05:50:36.278214Z",
        pytest.approx(60 * 0.376257, abs=1e-4),
    )
    assert not any("revises" in one or "market_price" in one for one in made)


def test_real_reports_with_no_time_are_imported_once(journal, shared_data, clock):
    path = {"path": str(shared_data / "forecasting-tools-reports/reports-2024.json")}

    first = journal.call("import.commit", path)
    clock.advance(days=1)
    again = journal.call("import.commit", path)

    assert "dated now" in first["meta"]["warnings"][0]
    assert again["data"]["imported"] == 0
    beliefs = [one["probability"] for one in recorded(journal) if "probability" in one]
    assert sorted(beliefs) == pytest.approx([0.05, 0.054])
