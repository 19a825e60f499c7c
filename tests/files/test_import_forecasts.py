import csv
import json

import pytest

from tests.support.tables import write_csv

HEADER = "market_id,probability,forecast_at,market_price,close_at,outcome,resolved_at,tags\n"
ROWS = [
    "fed,0.425,2026-02-03,0.5,2026-03-20,yes,2026-03-19,rates\n",
    "fed,0.8,2026-02-14,0.6,2026-03-20,yes,2026-03-19,rates\n",
    "rain,0.3,2026-02-20,0.25,2026-02-21,no,2026-02-22,\n",
    "vote,0.62,2026-02-25,,,open,,\n",
]
CLEAN = HEADER + "".join(ROWS)
KEY = "sk-" + "a1B2" * 10


@pytest.fixture
def file(tmp_path):
    def save(text, name="forecasts.csv"):
        (tmp_path / name).write_bytes(text.encode())
        return str(tmp_path / name)

    return save


def listed(journal, kind="forecast", **more):
    return journal.record.list(kind=kind, order="oldest", **more)["items"]


def counts(reply):
    return reply["imported"], reply["skipped"], reply["outcomes_recorded"]


SAVED_OTHERWISE = {
    "clean": CLEAN,
    "Excel on Windows": "\ufeff" + CLEAN.replace("\n", "\r\n"),
    "fenced": f"```csv\n{CLEAN}```\n",
    "JSON lines under a comment": "# forecasts\n"
    + "\n".join(map(json.dumps, csv.DictReader(CLEAN.splitlines()))),
    "tabs": CLEAN.replace(",", "\t"),
    "a title and empty rows": "My forecasts\n\n" + HEADER + ",,,\n".join(ROWS),
    "rows out of order": HEADER + "".join(ROWS[i] for i in (2, 1, 3, 0)),
    "German": "Market ID;Probability;Forecast At;Market Price;Close At;Outcome;Resolved At;Tags\n"
    "fed;0,425;03.02.2026;0,5;20.03.2026;YES;19.03.2026;rates\n"
    "fed;80%;14.02.2026;0,6;20.03.2026;Won;19.03.2026;rates\n"
    "rain;0,3;20.02.2026;25 %;21.02.2026;FALSE;22.02.2026;\n"
    "vote;62%;25.02.2026;;;;;\n",
}


@pytest.mark.parametrize("form", SAVED_OTHERWISE)
def test_a_table_gives_the_same_records_however_it_was_saved(journal, file, form):
    assert counts(journal.import_.commit(path=file(SAVED_OTHERWISE[form]))) == (4, 0, 2)
    first, revision, rain, vote = listed(journal)
    assert (first["timestamp"], first["origin"]) == ("2026-02-03T00:00:00Z", "imported")
    assert (first["probability"], first["tags"]) == (0.425, ["rates"])
    assert revision["revises"] == first["id"]
    assert (revision["outcome"]["brier"], revision["outcome"]["market_brier"]) == (0.04, 0.16)
    assert (rain["outcome"]["brier"], rain["outcome"]["known_at"]) == (0.09, "2026-02-22T00:00:00Z")
    assert (vote["probability"], vote["outcome"]) == (0.62, None)


def test_an_ambiguous_date_is_refused_until_an_option_settles_it(journal, file, home):
    path = file("market_id;probability;forecast_at\nfed;0,425;03/02/2026\n")
    (fault,) = journal.refused("VALIDATION_ERROR", "import.commit", path=path)["details"]["faults"]
    assert (fault["row"], fault["column"]) == (2, "forecast_at")
    assert "date_order" in fault["message"]
    assert not home.exists()
    journal.import_.commit(path=path, date_order="dmy")
    assert listed(journal)[0]["timestamp"] == "2026-02-03T00:00:00Z"


def test_a_dry_run_shows_what_would_be_read_and_writes_nothing(journal, file, home):
    path = file("id,p,forecast_at,mood\nfed,62%,3 Feb 2026,calm\n")
    columns = {"market_id": "id", "probability": "p"}
    reply = journal.call("import.commit", {"path": path, "columns": columns, "_dry_run": True})
    assert reply["data"]["preview"] == [
        {"row": 2, "market_id": "fed", "probability": 0.62, "forecast_at": "2026-02-03T00:00:00Z"}
    ]
    assert (reply["data"]["imported"], reply["data"]["ignored_columns"]) == (1, ["mood"])
    assert not home.exists()


def test_a_newer_copy_adds_only_its_new_rows_and_outcomes(journal, file):
    journal.import_.commit(path=file(CLEAN))
    before = journal.event_count()
    assert counts(journal.import_.commit(path=file(SAVED_OTHERWISE["German"]))) == (0, 4, 0)
    assert journal.event_count() == before
    newer = CLEAN.replace("open,", "no,2026-04-01") + "cup,0.5,2026-03-01,,,,,\n"
    assert counts(journal.import_.commit(path=file(newer, "renamed.csv"))) == (1, 4, 1)
    assert journal.report.calibration()["n"] == 3


def test_equal_rows_are_separate_forecasts(journal, file):
    assert counts(journal.import_.commit(path=file(HEADER + ROWS[3] * 2))) == (2, 0, 0)
    assert counts(journal.import_.commit(path=file(HEADER + ROWS[3] * 3))) == (1, 2, 0)


def test_in_a_file_that_runs_newest_first_the_lower_row_of_a_day_came_first(journal, file):
    rows = "a,0.9,2026-02-02\na,0.6,2026-02-01\na,0.5,2026-02-01\n"
    journal.import_.commit(path=file("market_id,probability,forecast_at\n" + rows))
    assert [one["probability"] for one in listed(journal)] == [0.5, 0.6, 0.9]


def test_an_old_file_does_not_undo_a_correction(journal, file):
    journal.import_.commit(path=file(CLEAN))
    journal.resolution.add(market_id="fed", outcome="no")
    envelope = journal.call("import.commit", {"path": file(CLEAN)})
    assert counts(envelope["data"]) == (0, 4, 0)
    assert "'fed'" in envelope["meta"]["warnings"][0]
    assert journal.record.get(id="fed")["outcome"]["outcome"] == "no"


def test_an_old_row_fills_gaps_in_a_live_market_and_overwrites_nothing(journal, file):
    journal.market.bind(external_id="fed", close_at="2027-06-01")
    text = "market_id,probability,forecast_at,title,close_at\nfed,0.4,2026-02-03,Cut?,2026-03-20\n"
    journal.import_.commit(path=file(text))
    market = journal.record.get(id="fed")
    assert (market["title"], market["close_at"]) == ("Cut?", "2027-06-01T00:00:00Z")
    assert listed(journal)[0]["close_at"] == "2026-03-20T00:00:00Z"


def test_an_outcome_is_hidden_before_its_time_which_defaults_to_the_deadline(journal, file):
    journal.import_.commit(path=file(CLEAN.replace(",2026-02-22,", ",,")))
    days = ("2026-02-20T12:00", "2026-02-21", "2026-03-19")
    assert [journal.report.calibration(as_of=day)["n"] for day in days] == [0, 1, 2]


def test_a_forecast_dated_after_its_outcome_is_late(journal, file):
    path = file(HEADER + "fed,0.9,2026-03-19 14:00,,,yes,2026-03-19,\n")
    assert "row 2" in journal.call("import.commit", {"path": path})["meta"]["warnings"][0]
    assert listed(journal)[0]["late"]


def test_names_that_look_alike_stay_apart_with_a_warning(journal, file):
    envelope = journal.call("import.commit", {"path": file(CLEAN.replace("fed", "FED", 1))})
    assert envelope["data"]["markets_created"] == 4
    assert "'FED' and 'fed'" in envelope["meta"]["warnings"][0]


def test_the_calls_labels_fill_rows_and_an_unknown_strategy_is_created(journal, tmp_path):
    row = {"market_id": "a", "probability": 0.5, "forecast_at": "2026-01-01"}
    path = write_csv(tmp_path / "f.csv", [row | {"model_id": "own", "tags": "x"}, row])
    journal.import_.commit(path=path, model_id="default", tags=["old"], strategy_id="base-rates")
    found = listed(journal, filter={"strategy_id": "base-rates"})
    assert [(f["model_id"], f["tags"]) for f in found] == [
        ("own", ["x", "old"]),
        ("default", ["old"]),
    ]


@pytest.mark.parametrize(
    ("row", "column", "words"),
    [
        ("x,70,2026-03-01,,,,,", "probability", "0.7"),
        ("x,0.7,2062-03-01,,,,,", "forecast_at", "future"),
        ("x,0.7,2026-03-01,,,maybe,,", "outcome", "yes"),
        ("fed,0.7,2026-03-01,,,no,,", "outcome", "row 2 says yes"),
        ("x" * 501 + ",0.7,2026-03-01,,,,,", "market_id", "500"),
        ("x,0.7,2026-03-01,,,,," + ";".join(map(str, range(51))), "tags", "50 tags"),
    ],
    ids=range(6),
)
def test_one_bad_row_refuses_the_file(journal, file, row, column, words):
    error = journal.refused("VALIDATION_ERROR", "import.commit", path=file(CLEAN + row))
    (fault,) = error["details"]["faults"]
    assert (fault["row"], fault["column"]) == (6, column)
    assert words in fault["message"]


def test_what_the_journal_refuses_midway_names_its_row_and_leaves_nothing(journal, file):
    journal.market.bind(external_id="vote", profile="crypto")
    assert (
        "row 5" in journal.refused("STATE_CONFLICT", "import.commit", path=file(CLEAN))["message"]
    )


@pytest.mark.parametrize("column", ["rationale", "market_id", "tags", "probability", "outcome"])
def test_a_secret_is_refused_and_not_echoed(journal, file, column):
    row = {"market_id": "a", "probability": 0.5, "forecast_at": "2026-01-01", column: KEY}
    error = journal.refused("SECRET_DETECTED", "import.commit", path=file(json.dumps(row)))
    assert (error["details"]["row"], error["details"]["column"]) == (1, column)
    assert KEY[3:] not in json.dumps(error)


def test_a_retry_with_its_key_does_not_need_the_file(journal, file, tmp_path):
    arguments = {"path": file(CLEAN), "idempotency_key": "k"}
    first = journal.call("import.commit", arguments)
    (tmp_path / "forecasts.csv").unlink()
    assert journal.call("import.commit", arguments)["data"] == first["data"]


def test_a_copy_saved_without_seconds_adds_only_what_is_new(journal, file):
    header = "market_id,probability,forecast_at,outcome\n"
    journal.import_.commit(path=file(header + "m,0.6,2026-02-13 10:11:12,\n"))
    resaved = file(header + "m,0.6,2/13/2026 10:11,yes\nm,0.6,2/13/2026 10:12,yes\n")
    envelope = journal.call("import.commit", {"path": resaved})
    assert counts(envelope["data"]) == (1, 1, 1)
    assert not envelope["meta"].get("warnings")


def test_an_edited_row_is_warned_of_but_another_model_is_not(journal, file):
    journal.import_.commit(path=file(CLEAN))
    edited = {"path": file(CLEAN.replace("0.425", "43%")), "_dry_run": True}
    (warning,) = journal.call("import.commit", edited)["meta"]["warnings"]
    assert "row 2, has the market and minute of fc_" in warning
    assert not journal.call("import.commit", edited | {"model_id": "b"})["meta"].get("warnings")
