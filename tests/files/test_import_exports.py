"""Fatebook and Metaculus. The headers are theirs; every row is invented."""

import zipfile

import pytest

FATEBOOK = """\
Question title,Multiple choice option,Forecast created by,Forecast (scale = 0-1),\
Forecast created at,Question created by,Question created at,Question resolve by,Resolution,\
Resolved at,Your Brier score for this question,Question notes,Question tags
"Is the ""new"" bridge open by May?",,"owner",0.6,2025-04-01 08:00:7,"owner",\
2025-04-01 08:00:7,2025-05-01 00:00:0,"YES",2025-04-20 10:00:0,0.2,"Paved,
not painted","roads, bridges; local"
"Is the ""new"" bridge open by May?",,"owner",0.9,2025-04-09 08:00:0,"owner",\
2025-04-01 08:00:7,2025-05-01 00:00:0,"YES",2025-04-20 10:00:0,0.2,,""
"Snow in June?",,"friend",0.1,2025-04-02 09:30:0,"friend",2025-04-02 09:30:0,\
2025-07-01 00:00:0,"AMBIGUOUS",2025-07-02 00:00:0,,,""
"Snow in June?",,,,2025-04-03 09:30:0,"friend",2025-04-02 09:30:0,2025-07-01 00:00:0,,,,,""
"Which colour?","Red","owner",0.3,2025-04-04 12:00:0,"owner",2025-04-04 12:00:0,\
2025-06-01 00:00:0,"NO",2025-05-30 00:00:0,,,""
"Which colour?","Blue","owner",0.7,2025-04-04 12:00:0,"owner",2025-04-04 12:00:0,\
2025-06-01 00:00:0,,,,,\"\""""

FORECAST_DATA = """\
Question ID,Forecaster ID,Forecaster Username,Start Time,End Time,Forecaster Count,\
Probability Yes,Probability of Resolution,PDF at Resolution
1,7,my-bot,2025-03-02 09:00:05.120000+00:00,,,0.8,0.8,
2,7,my-bot,2025-03-03 00:00:00+00:00,,,0.2,
3,7,my-bot,2025-03-03 00:00:00+00:00,,,,
1,,unweighted,2025-03-01 00:00:00+00:00,,9,0.4,0.4,
1,,recency_weighted,2025-03-01 00:00:00+00:00,2025-03-02 09:00:05.120000+00:00,9,0.5,0.5,
1,,recency_weighted,2025-03-02 09:00:05.120000+00:00,,10,0.55,0.55,
2,,recency_weighted,2025-03-03 00:00:00+00:00,,1,0.2,
""".replace("\n", "\r\n")
QUESTION_DATA = """\
Question ID,Question Title,Post ID,Categories,Question Type,Scheduled Close Time,\
Actual Close Time,Resolution,Resolution Known Time
1,Bridge open?,11,"['Roads', 'Local']",binary,2025-04-01 00:00:00+00:00,\
2025-03-20 00:00:00+00:00,yes,2025-03-20 00:00:00+00:00
2,Snow in June?,12,[],binary,2025-07-01 00:00:00+00:00,,annulled,2025-04-01 00:00:00+00:00
3,How deep?,13,[],numeric,2025-07-01 00:00:00+00:00,,12.5,2025-07-02 00:00:00+00:00
""".replace("\n", "\r\n")


def forecasts(journal):
    return journal.record.list(kind="forecast", order="oldest")["items"]


@pytest.fixture
def fatebook(tmp_path):
    path = tmp_path / "fatebook-forecasts.csv"
    path.write_bytes(FATEBOOK.encode())
    return path


@pytest.fixture
def download(tmp_path):
    def pack(forecast_data=FORECAST_DATA, question_data=QUESTION_DATA):
        path = tmp_path / "download.zip"
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("data/forecast_data.csv", forecast_data)
            if question_data:
                archive.writestr("data/question_data.csv", question_data)
        return path

    return pack


def test_fatebook_takes_the_forecasts_of_the_user_whose_scores_it_shows(journal, fatebook):
    reply = journal.import_.commit(path=fatebook)
    assert (reply["format"], reply["imported"]) == ("fatebook", 4)
    assert reply["left_out"] == {"other_forecaster": 1, "hidden": 1}
    bridge, red, blue, update = forecasts(journal)
    assert bridge["timestamp"] == "2025-04-01T08:00:07Z"
    assert (bridge["title"], bridge["source"]) == ('Is the "new" bridge open by May?', "fatebook")
    assert bridge["rationale"] == "Paved,\nnot painted"
    assert bridge["tags"] == ["roads, bridges", "local"]
    assert (bridge["outcome"]["brier"], update["revises"]) == (0.16, bridge["id"])
    assert (red["title"], red["outcome"]["brier"]) == ("Which colour? (Red)", 0.09)
    assert (blue["event_id"], blue["outcome"]) == (red["event_id"], None)
    assert journal.import_.commit(path=fatebook)["skipped"] == 4


def test_fatebook_asks_whose_forecasts_when_the_file_does_not_show_it(journal, fatebook):
    fatebook.write_text(FATEBOOK.replace(",0.2,", ",,"))
    error = journal.refused("VALIDATION_ERROR", "import.commit", path=fatebook)
    assert error["details"]["faults"][0]["allowed"] == ["owner", "friend"]
    journal.refused("VALIDATION_ERROR", "import.commit", path=fatebook, forecaster="nobody")
    assert journal.import_.commit(path=fatebook, forecaster="Friend")["imported"] == 1
    assert forecasts(journal)[0]["outcome"]["outcome"] == "void"


def test_another_table_is_not_taken_for_a_fatebook_export_of_hidden_rows(journal, fatebook):
    fatebook.write_text(FATEBOOK.replace("Forecast (scale = 0-1)", "Chance"))
    error = journal.refused("VALIDATION_ERROR", "import.commit", path=fatebook, format="fatebook")
    assert "Forecast (scale = 0-1)" in error["message"]


def test_metaculus_prices_a_forecast_by_the_crowd_before_it(journal, download):
    reply = journal.import_.commit(path=download())
    assert (reply["format"], reply["imported"]) == ("metaculus", 2)
    assert reply["left_out"] == {"aggregate": 4, "unreadable": 1}
    bridge, snow = forecasts(journal)
    assert (bridge["market_price"], bridge["close_at"]) == (0.5, "2025-04-01T00:00:00Z")
    assert (bridge["outcome"]["gain"], bridge["tags"]) == (0.21, ["Roads", "Local"])
    assert "market_price" not in snow  # the crowd was the forecaster alone
    assert snow["outcome"]["outcome"] == "void"
    assert journal.record.get(id="metaculus:1")["source"] == "metaculus"


@pytest.mark.parametrize("name", ["", "forecast_data.csv"])
def test_metaculus_unpacked(journal, download, tmp_path, name):
    zipfile.ZipFile(download()).extractall(tmp_path)
    assert journal.import_.commit(path=tmp_path / "data" / name)["imported"] == 2
    assert journal.import_.commit(path=download())["skipped"] == 2


def test_metaculus_anonymized_with_two_forecasters(journal, download):
    text = (
        "Question ID,Forecaster (Anonymized),Start Time,Forecaster Count,Probability Yes\n"
        "1,a1,2025-03-02,,0.8\n1,b2,2025-03-02,,0.3\n1,recency_weighted,2025-03-01,5,0.5\n"
    )
    error = journal.refused("VALIDATION_ERROR", "import.commit", path=download(text))
    assert error["details"]["faults"][0]["allowed"] == ["a1", "b2"]
    journal.import_.commit(path=download(text), forecaster="b2")
    assert [(f["probability"], f["market_price"]) for f in forecasts(journal)] == [(0.3, 0.5)]


def test_a_broken_metaculus_download_is_refused_with_the_cause(journal, download):
    def message(path):
        arguments = {"path": path, "format": "metaculus"}
        return journal.refused("VALIDATION_ERROR", "import.commit", **arguments)["message"]

    assert "one question_data.csv" in message(download(question_data=""))
    assert "no such question" in message(download(FORECAST_DATA + "4,7,my-bot,2025-03-03,,,0.5"))
    path = download()
    whole = path.read_bytes()
    for damaged in (whole[:200], whole[:80] + b"\xff\xff" + whole[82:]):
        path.write_bytes(damaged)
        assert "damaged" in message(path)


def test_fatebook_saved_without_seconds_is_the_same_export(journal, tmp_path):
    def imported(text):
        (tmp_path / "saved.csv").write_text(text)
        return journal.import_.commit(path=str(tmp_path / "saved.csv"), forecaster="owner")

    assert imported(FATEBOOK)["imported"] == 4
    again = imported(FATEBOOK.replace("08:00:7", "08:00"))
    assert (again["imported"], again["markets_created"]) == (0, 0)
