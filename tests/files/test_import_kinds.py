"""Choice, numeric and date forecasts in each format. Every row is invented."""

import csv
import json

import pytest

from tests.support.forecasting import forecast, only, resolve
from tests.support.kinds import CDFS, PRICES, QUANTILES, SHARES, choose, estimate

AT = "2026-03-01"


@pytest.fixture
def table(tmp_path):
    def write(text, name="table.csv"):
        (tmp_path / name).write_text(text, "utf-8")
        return tmp_path / name

    return write


def forecasts(journal):
    listed = journal.record.list(kind="forecast", order="oldest", limit=100)["items"]
    return [journal.record.get(id=one["id"]) for one in listed]


def refusal(journal, path, **options):
    return journal.refused("VALIDATION_ERROR", "import.commit", path=path, **options)["message"]


def test_json_lines_may_mix_the_kinds(journal, table):
    rows = [
        {"market_id": "rain", "probability": 0.8, "outcome": True},
        {"market_id": "race", "probabilities": SHARES, "market_prices": PRICES, "outcome": "ann"},
        {"market_id": "sales", "quantiles": QUANTILES, "unit": "cars", "outcome": 55},
        {"market_id": "gross", **CDFS, "outcome": "above_upper_bound"},
        {"market_id": "day", "quantiles": {"0.25": AT, "0.75": "2026-03-09"}, "outcome": "open"},
        {
            "market_id": "cup",
            "options": ["a", "b"],
            "probabilities": [0.9, 0.1],
            "outcome": "annulled",
        },
    ]
    path = table("\n".join(json.dumps(row | {"forecast_at": AT}) for row in rows), "all.jsonl")
    assert only(journal.import_.commit(path=path), "imported", "outcomes_recorded") == (6, 5)
    rain, race, sales, gross, day, cup = forecasts(journal)
    assert (rain["outcome"]["brier"], race["outcome"]["gain"]) == (0.04, 0.15)
    assert (sales["outcome"]["wis"], gross["outcome"]["crps"]) == (9, 0.38476)
    assert (day["question_type"], day["outcome"], cup["outcome"]["outcome"]) == (
        "date",
        None,
        "void",
    )
    again = journal.call("import.commit", {"path": path})
    assert only(again["data"], "imported", "skipped", "outcomes_recorded") == (0, 6, 0)
    assert "warnings" not in again["meta"]


@pytest.mark.parametrize(
    "flags", [{"Ann": "a_won", "Bo": "b_won", "Cy": "c_won"}, ["a_won", "b_won", "c_won"]]
)
def test_a_column_for_each_option(journal, table, flags):
    text = f"market_id,forecast_at,a,b,c,a_won,b_won,c_won\nrace,{AT},60%,30%,10%,0,0,1\n"
    columns = {"probabilities": {"Ann": "a", "Bo": "b", "Cy": "c"}, "outcome": flags}
    assert "Both" in refusal(journal, table(text.replace(",0,0,1", ",1,0,1")), columns=columns)
    assert "Every option lost" in refusal(
        journal, table(text.replace(",1\n", ",0\n")), columns=columns
    )
    journal.import_.commit(path=table(text), columns=columns)
    assert only(forecasts(journal)[0]["outcome"], "outcome", "brier") == ("Cy", 0.63)


def test_a_column_for_each_level_as_a_european_spreadsheet_saves_it(journal, table):
    path = table("market_id;forecast_at;p10;p50;p90;outcome\nsales;21.03.2026;2,000;4,0;8;5,500\n")
    columns = {"quantiles": {"0.1": "p10", "0.5": "p50", "0.9": "p90"}}
    journal.import_.commit(path=path, columns=columns, defaults={"range": '{"low":0,"high":10}'})
    (made,) = forecasts(journal)
    assert (made["outcome"]["wis"], made["range"]["high"]) == (0.9, 10)


def test_a_cell_as_python_prints_it(journal, table):
    journal.import_.commit(
        path=table(f'market_id,forecast_at,quantiles\nq,{AT},"{{0.1: 2, 0.9: 3}}"')
    )
    assert forecasts(journal)[0]["quantiles"] == {"0.1": 2, "0.9": 3}


@pytest.mark.parametrize("outcomes", [("Ann",) * 3, ("1", "0", "0"), ("TRUE", "", "")])
def test_a_row_for_each_option(journal, table, outcomes):
    rows = [
        f"{market},{AT},{option},{SHARES[option]},{PRICES[option]},{outcome}"
        for option, outcome in zip(SHARES, outcomes, strict=True)
        for market in ("one", "two")
    ]
    path = table(
        "\n".join(["market_id,forecast_at,option,probability,market_price,outcome", *rows])
    )
    assert only(journal.import_.commit(path=path), "imported", "combined") == (2, 4)
    assert [made["outcome"]["gain"] for made in forecasts(journal)] == [0.15, 0.15]
    assert journal.import_.commit(path=path)["skipped"] == 2


def test_an_option_beside_each_yes_no_market_changes_nothing(journal, table):
    text = f"market_id,forecast_at,option,probability,value,outcome\na,{AT},Ann,0.8,n/a?,Won\n"
    journal.import_.commit(path=table(f"{text}b,{AT},Bo,0.9,,open"))
    first, second = forecasts(journal)
    assert (first["probability"], first["outcome"]["brier"], second["outcome"]) == (0.8, 0.04, None)


LONG = "market_id,forecast_at,model_id,quantile_level,value,outcome\n" + "".join(
    f"sales,{AT},{model},{level},{value},55\n"
    for level, value in QUANTILES.items()
    for model in "ab"
)


def test_a_row_for_each_quantile(journal, table):
    journal.import_.commit(path=table(f"{LONG}sales,{AT},a,,41,55\n"))
    assert [(one["model_id"], one["outcome"]["wis"]) for one in forecasts(journal)] == [
        ("a", 9),
        ("b", 9),
    ]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        (",b,", ",a,", "0.1 is already in the forecast of row 2"),
        (",80,", ",8,", "fall from 40"),
        (",40,55", ",40,56", "says 56, but row 2"),
        (",40,", ",,", "is empty"),
        (",40,", ",many,", "not a number"),
        (",55", ",yes", "not a number"),
        (",value,", ",guess,", "value"),
    ],
)
def test_a_faulty_long_table_is_refused_with_its_row(journal, table, old, new, words):
    assert words in refusal(journal, table(LONG.replace(old, new)))


def test_a_row_of_the_wrong_kind_for_its_market_is_refused(journal, table):
    forecast(journal, "sales", 0.5)
    error = journal.refused("STATE_CONFLICT", "import.commit", path=table(LONG))
    assert "row 2" in error["message"]


def test_an_exported_table_imports_back(journal, clock, tmp_path):
    choose(journal, "race", {"=Ann": 0.6, "None": 0.4}, {"=Ann": 0.5, "None": 0.5})
    estimate(journal, "gross", **CDFS, unit="USD")
    estimate(
        journal, "day", quantiles={"0.1": "2027-03-01", "0.5": "2027-03-02", "0.9": "2027-04-01"}
    )
    forecast(journal, "rain", 0.7)
    clock.advance(days=1)
    for market, outcome in (("race", "None"), ("gross", -3), ("day", "2027-03-05"), ("rain", "no")):
        resolve(journal, market, outcome)
    first, second = tmp_path / "first.csv", tmp_path / "second.csv"
    journal.export.table(kind="forecast", dest=first)
    assert journal.import_.commit(path=first)["skipped"] == 4
    with type(journal)(tmp_path / "other", clock=clock) as other:
        other.import_.commit(path=first)
        other.export.table(kind="forecast", dest=second)
    names = (
        "question_type",
        "probabilities",
        "quantiles",
        "cdf",
        "range",
        "unit",
        "outcome",
        "gain",
        "crps",
        "wis",
    )
    before, after = (
        [only(row, *names) for row in csv.DictReader(path.read_text("utf-8-sig").splitlines())]
        for path in (first, second)
    )
    assert before == after
    assert before[1][-2] == "0.40876"


def write_download(folder, questions, made):
    for name, rows in (("question_data.csv", questions), ("forecast_data.csv", made)):
        with open(folder / name, "w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, list({key: None for row in rows for key in row}))
            writer.writeheader()
            writer.writerows(rows)
    return folder / "forecast_data.csv"


def asked(number, question_type, resolution, *bounds, **more):
    names = (
        "Lower Bound",
        "Upper Bound",
        "Open Lower Bound",
        "Open Upper Bound",
        "Continuous Range",
    )
    row = {"Question ID": number, "Question Type": question_type, "Resolution": resolution}
    return row | dict(zip(names, bounds, strict=False)) | more


def said(number, values, who="bot", at="2026-03-02"):
    column = "Probability Yes Per Category" if number == 1 else "Continuous CDF"
    row = {"Question ID": number, "Forecaster Username": who, "Start Time": at}
    return row | {"Probability Yes": None, column: values}


def test_metaculus_brings_every_type(journal, tmp_path):
    log_points = "[" + ", ".join(f"np.float64({10 ** (3 * j / 200)})" for j in range(201)) + "]"
    even = [j / 200 for j in range(201)]
    questions = [
        asked(1, "multiple_choice", "Cy", **{"MC Options (All)": ["Ann", "Cy", "Anyone else"]}),
        asked(2, "discrete", "1", -0.5, 3.5, True, True, [4 * j - 0.5 for j in even]),
        asked(3, "numeric", "50", 1.0, 1000.0, False, False, log_points),
        asked(4, "date", "2026-07-20 15:00:00+00:00", "2026-01-01", "2026-07-20", False, False),
        asked(5, "numeric", "ambiguous", 0, 1, False, False),
    ]
    made = [
        said(1, [0.7, None, 0.3]),
        said(1, [0.9, None, 0.1], "recency_weighted", AT),
        said(2, CDFS["cdf"]),
        said(2, CDFS["market_cdf"], "recency_weighted", AT),
        said(3, [j * j for j in even]),
        said(3, [0.5, 0.4], "recency_weighted", AT),
        said(4, even),
        said(5, even),
        said(5, [0.9, 0.1]),
    ]
    path = write_download(tmp_path, questions, made)
    reply = journal.import_.commit(path=path)
    assert only(reply, "imported", "left_out") == (5, {"aggregate": 3, "unreadable": 1})
    race, count, size, day, void = forecasts(journal)
    assert only(race["outcome"], "outcome", "brier", "gain") == ("Cy", 0.49, 0.32)
    assert count["outcome"]["gain"] == pytest.approx(0.01876666666667)
    assert (size["range"]["zero_point"], size["outcome"]["gain"]) == (0, None)
    in_bucket_114 = (114**2 - 113**2) / 200**2
    assert 2.718281828459045 ** -size["outcome"]["log_score"] == pytest.approx(in_bucket_114)
    assert (day["question_type"], day["outcome"]["baseline_score"]) == (
        "date",
        pytest.approx(0, abs=1e-6),
    )
    assert void["outcome"]["outcome"] == "void"
    assert journal.import_.commit(path=path)["skipped"] == 5


def test_forecasting_tools_brings_quantiles_and_dates(journal, table):
    def report(number, points, **question):
        question |= {"question_text": "?", "id_of_post": number, "date_accessed": AT}
        declared = [{"percentile": level, "value": value} for level, value in points]
        return {"question": question, "prediction": {"declared_percentiles": declared}}

    bounds = {"lower_bound": "2026-01-01T00:00:00Z", "upper_bound": "2027-01-01T00:00:00Z"}
    reports = [
        report(
            1,
            [(0.1, 20), (0.5, 40), (0.9, 80)],
            lower_bound=0,
            upper_bound=100,
            resolution_string="55.0",
        ),
        report(2, [(0.1, 1772323200.0), (0.9, 1780272000.0)], **bounds),
        report(3, [(0.1, 5), (0.9, 2)], lower_bound=0, upper_bound=9),
        report(4, []) | {"prediction": {"parent": 0.5}},
    ]
    reply = journal.import_.commit(path=table(json.dumps(reports), "reports.json"))
    assert reply["left_out"] == {"unreadable": 1, "other_type": 1}
    sales, day = forecasts(journal)
    assert sales["outcome"]["wis"] == 9
    assert day["quantiles"] == {"0.1": "2026-03-01T00:00:00Z", "0.9": "2026-06-01T00:00:00Z"}


FATEBOOK = """\
Question title,Multiple choice option,Forecast (scale = 0-1),Forecast created at,\
Question created at,Resolution
Who?,Ann,0.6,2026-03-01 09:00:0,2026-03-01 09:00:0,NO
Who?,Bo,0.3,2026-03-01 09:00:5,2026-03-01 09:00:0,YES
Who?,Ann,0.7,2026-03-05 09:00:0,2026-03-01 09:00:0,NO
Which?,Red,0.8,2026-03-07 09:00:0,2026-03-07 09:00:0,
Which?,Big,0.9,2026-03-07 09:00:0,2026-03-07 09:00:0,
"""


def test_fatebooks_multiple_choices_are_one_question_only_if_asked(journal, table):
    assert journal.import_.commit(path=table(FATEBOOK), _dry_run=True)["markets_created"] == 4
    journal.import_.commit(path=table(FATEBOOK), as_choice=True)
    first, second, red, big = forecasts(journal)
    assert only(first, "title", "probabilities") == ("Who?", {"Ann": 0.6, "Bo": 0.3, "Other": 0.1})
    assert (first["outcome"]["brier"], second["probabilities"]) == (0.43, {"Ann": 0.7, "Bo": 0.3})
    assert (red["probability"], big["probability"]) == (0.8, 0.9)


def warnings(journal, path, **options):
    return journal.call("import.commit", {"path": str(path), **options})["meta"].get("warnings")


def test_a_row_that_lacks_a_quantile_is_pointed_out(journal, table):
    path = table(f"market_id,forecast_at,a,b,c\nq,{AT},1,2,3\nr,{AT},,2,3\n")
    columns = {"quantiles": {"0.1": "a", "0.5": "b", "0.9": "c"}}
    assert warnings(journal, path, columns=columns) == [
        "Row 3 lacks a quantile. Such rows are scored on the rest."
    ]


def test_a_winner_that_a_data_frame_made_a_float(journal, table):
    rows = [f"goals,{AT},{option},0.5,2.0" for option in (1, 2)]
    path = table("\n".join(["market_id,forecast_at,option,probability,outcome", *rows]))
    assert warnings(journal, path) is None
    assert forecasts(journal)[0]["outcome"]["outcome"] == "2"


def test_unread_columns_of_models_and_prompts_are_pointed_out(journal, table):
    path = table(f"market_id,forecast_at,probability,Model,prompt\nq,{AT},0.6,big,terse\n")
    model, prompt = warnings(journal, path, _dry_run=True)
    assert '{"model_id": "Model"}' in model
    assert '{"variant": "prompt"}' in prompt
    assert warnings(journal, path, model_id="big", columns={"variant": "prompt"}) is None
