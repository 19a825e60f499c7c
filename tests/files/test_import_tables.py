"""Tables that needed a script, each with the result worked out by hand."""

import json
import re
import zipfile

import pytest

from tests.support.journal import TestJournal

HEAD = "market_id,probability,forecast_at"
FILLS = {"type": "EXECUTED", "decision": "buy", "reasoning": "From my log."}


@pytest.fixture
def bring(journal, tmp_path):
    """The whole envelope, for its warnings and errors."""

    def bring(text, tool="import.commit", **options):
        (path := tmp_path / "rows.csv").write_text(text, encoding="utf-8")
        envelope = journal.call(tool, {"path": str(path), **options})
        said = [*envelope["meta"].get("warnings", ()), envelope.get("error", {}).get("message", "")]
        return envelope.get("data"), " ".join(said).strip()

    return bring


@pytest.fixture
def follow(bring):
    """Types each option that a refusal offers, and returns them with the reply."""

    def follow(text, **options):
        for _ in range(5):
            data, said = bring(text, **options)
            if data:
                return options, data
            for offer in re.finditer(r"`(columns|defaults|values|units|where)`: ", said):
                options[offer[1]] = json.JSONDecoder().raw_decode(said, offer.end())[0]
        raise AssertionError(said)

    return follow


def forecasts(journal):
    return sorted(journal.record.list(kind="forecast")["items"], key=lambda one: one["timestamp"])


def realized(journal):
    positions = journal.record.list(kind="position")["items"]
    return round(sum(one["outcome"]["pnl"] for one in positions), 6)


@pytest.mark.parametrize(
    ("header", "cell", "options"),
    [
        ("Forecast time (ET)", "2026-03-06 09:15", {}),
        ("Time (UTC+2)", "2026-03-06 16:15", {}),
        ("Time (Europe/Paris)", "2026-03-06 15:15", {}),
        ("Time", "2026-03-06 09:15 ET", {}),
        ("Time", "Mar 6, 2026 9:15 AM ET", {}),
        ("Time", "2026-03-06 09:15", {"timezone": "America/New_York"}),
        ("Time", "2026-03-06T14:15Z", {"timezone": "Asia/Tokyo"}),
    ],
)
def test_a_local_time_is_not_taken_for_utc(journal, bring, header, cell, options):
    text = f'market_id,probability,{header},outcome,resolved_at\nm,0.99,"{cell}",yes,'
    _, said = bring(text + "2026-03-06T13:30Z\n", columns={"forecast_at": header}, **options)

    assert forecasts(journal)[0]["timestamp"] == "2026-03-06T14:15:00Z"
    assert "late, and never scored" in said
    assert journal.report.calibration()["n"] == 0


@pytest.mark.parametrize(
    ("cell", "often", "meant"),
    [("2026-11-01 01:30", "twice", "2026-11-01T06:30:00Z"), ("2026-03-08 02:30", "never", "06:30")],
)
def test_an_hour_that_comes_twice_or_never_is_named(journal, bring, follow, cell, often, meant):
    text = f"{HEAD}\nm,0.5,{cell}\n"
    data, said = bring(text, timezone="America/New_York")
    assert data is None
    assert f"'{cell}' comes {often}" in said

    follow(text, timezone="America/New_York")
    assert meant in forecasts(journal)[0]["timestamp"]


def test_a_zone_that_differs_by_country_is_asked_for(bring):
    columns = {"forecast_at": "Time (IST)"}
    data, said = bring(
        "market_id,probability,Time (IST)\nm,0.5,2026-03-06 09:15\n", columns=columns
    )
    assert data["imported"] == 1
    assert '`timezone`: "Asia/Kolkata"' in said
    assert "such as America/New_York" in bring(f"{HEAD}\n", timezone="ET")[1]


def test_an_order_that_was_not_filled_is_no_receipt(bring):
    text = (
        "occurred_at,market_id,side,action,quantity,price,status,filled\n"
        "2026-03-01,m,yes,buy,100,0.40,filled,100\n"
        "2026-03-02,m,yes,buy,500,0.30,cancelled,0\n"
        "2026-03-03,m,yes,sell,50,0.50,cancelled,20\n"
    )
    data, _ = bring(text, "external_receipt.import", _dry_run=True)

    assert (data["imported"], data["left_out"]) == (2, {"not_filled": 1})
    assert data["totals"] == {
        "rows": 2,
        "markets": 1,
        "first_at": "2026-03-01T00:00:00Z",
        "last_at": "2026-03-03T00:00:00Z",
        "money": [{"currency": None, "money_in": 10, "money_out": 40, "fees": 0}],
    }


def test_a_unit_in_the_header_is_read(journal, bring):
    text = "timestamp,market_id,side,quantity,price,fees_cents,market_outcome\n"
    bring(text + "2026-03-01,m,yes,200,0.50,350,yes\n", defaults=FILLS)
    assert realized(journal) == 96.5


def test_small_percentages_are_percentages(journal, bring):
    rows = "".join(f"m{n},{cell},2026-03-01,no\n" for n, cell in enumerate([1, 0.5, 1]))
    columns = {"probability": "Chance (%)"}
    _, said = bring(f"market_id,Chance (%),forecast_at,outcome\n{rows}", columns=columns)

    assert journal.report.calibration()["brier"] == pytest.approx(0.000075)
    assert '`units`: {"probability": "fraction"}' in said


def test_one_cent_is_one_cent(journal, bring):
    text = "timestamp,market_id,side,quantity,Price (¢),market_outcome\n2026-03-01,m,yes,100,1,no\n"
    bring(text, defaults=FILLS)
    assert realized(journal) == -1


@pytest.mark.parametrize("name", ["commission", "entry_fee", "ccy", "Order Status", "result"])
def test_an_ignored_column_that_matters_is_named_in_a_warning(bring, name):
    text = f"timestamp,market_id,side,quantity,price,{name}\n2026-03-01,m,yes,100,0.4,1\n"
    data, said = bring(text, defaults=FILLS)

    assert data["ignored_columns"] == [name]
    assert f"The column {name!r} was not read" in said
    assert f'"{name}"}}' in said


def test_a_side_beside_a_probability_gets_a_warning(bring):
    _, said = bring(f"{HEAD},side\nm,0.9,2026-03-01,no\n")
    assert '`columns`: {"market_id": ["market_id", "side"]}' in said


def test_a_column_that_only_looks_like_ours_refuses_no_file(bring):
    data, said = bring(f"{HEAD},close_at_utc\nm,0.9,2026-03-01,TBD\n")
    assert data["imported"] == 1
    assert "'TBD' in row 2 are no close_at" in said


def test_action_and_side_in_one_word(journal, follow):
    text = (
        "time,ticker,action,count,price,market_outcome\n"
        "2026-03-01,a,BUY_YES,100,40,yes\n2026-03-01,b,BUY_NO,10,30,yes\n"
    )
    options, _ = follow(text, columns={"side": "action"})

    assert options["values"] == {
        "decision": {"BUY_YES": "buy", "BUY_NO": "buy"},
        "side": {"BUY_YES": "yes", "BUY_NO": "no"},
    }
    assert options["units"] == {"price": "cents"}
    assert realized(journal) == 60 - 3


NESTED = [
    {"q": {"id": 7}, "final": {"probability": 0.3}, "at": "2026-03-01", "kind": "binary"},
    {"q": {"id": 8}, "final": {"median": 12}, "at": "2026-03-02", "kind": "numeric"},
]


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(map(json.dumps, NESTED)),
        json.dumps(NESTED),
        json.dumps({"meta": {"n": 2}, "results": NESTED}, indent=2),
    ],
)
def test_nested_json(journal, follow, text):
    options, data = follow(text)

    assert options == {
        "columns": {"market_id": "q.id", "probability": "final.probability", "forecast_at": "at"},
        "where": {"kind": ["binary"]},
    }
    assert (data["imported"], data["left_out"]) == (1, {"where": 1})
    assert forecasts(journal)[0]["probability"] == 0.3


def test_another_word_for_void_in_a_zip(journal, tmp_path):
    rows = "".join(f"m{cell},0.8,2026-03-01,{cell}\n" for cell in ("1.0", "0.0", "-1.0"))
    with zipfile.ZipFile(path := tmp_path / "data.zip", "w") as archive:
        archive.writestr("data/rows.csv", f"{HEAD},outcome\n{rows}")
        archive.writestr("data/users.csv", "user,joined\na,2020\n")

    error = journal.refused("VALIDATION_ERROR", "import.commit", path=path)
    assert '`values`: {"outcome": {"-1.0": "void"}}' in error["message"]
    journal.import_.commit(path=path, values={"outcome": {"-1.0": "void"}})
    assert journal.report.calibration()["brier"] == pytest.approx((0.04 + 0.64) / 2)


def test_matches_with_no_id(follow):
    text = "date,league,home,away,prob\n2026-03-01,A,X,Y,0.5\n2026-03-01,A,Y,Z,0.5\n"
    options, data = follow(text + "2026-03-08,A,X,Y,0.5\n")

    assert options["columns"]["market_id"] == ["date", "home", "away"]
    assert data["markets_created"] == 3


def test_forecasts_and_questions_apart(journal, bring, tmp_path):
    (questions := tmp_path / "questions.json").write_text(
        json.dumps([{"id": 1, "outcome": "yes"}, {"id": 2.0, "outcome": "no"}]), encoding="utf-8"
    )
    text = f"{HEAD}\n1,0.9,2026-03-01\n2,0.3,2026-03-01\n3,0.5,2026-03-01\n"

    data, said = bring(text, join={"path": str(questions), "on": "market_id=id"})

    assert (data["imported"], data["outcomes_recorded"]) == (3, 2)
    assert "no match in the joined table gain nothing: 1 here, the first being row 4" in said
    assert journal.report.calibration()["brier"] == pytest.approx((0.01 + 0.09) / 2)


def test_a_long_cell(journal, bring, tmp_path, clock):
    assert bring(f"{HEAD},log\nm,0.5,2026-03-01,{'x' * 140_000}\n")[0]["imported"] == 1
    evidence = dict.fromkeys("abc", "word " * 10000)
    journal.decision.add(
        market_id="m", type="MISSED", decision="skip", reasoning="No edge.", evidence=evidence
    )
    journal.export.table(kind="decision", dest=(path := tmp_path / "out.csv"))

    with TestJournal(tmp_path / "other", clock=clock) as other:
        assert other.import_.commit(path=path, _dry_run=True)["imported"] == 1


@pytest.mark.parametrize(("score", "outcome"), [("", "void"), ("0.9", "no")])
def test_a_cancelled_choice_in_fatebook(journal, bring, score, outcome):
    text = (
        "Question title,Multiple choice option,Forecast created by,Forecast (scale = 0-1),"
        "Forecast created at,Question created at,Resolution,Your Brier score for this question\n"
    )
    for option in ("Heron", "Otter"):
        text += f"Who wins?,{option},a,0.4,2026-03-01 09:00:5,2026-03-01 09:00:5,NO,{score}\n"
    bring(text)

    recorded = journal.record.list(kind="resolution")["items"]
    assert [one["outcome"] for one in recorded] == [outcome, outcome]


def test_a_log_of_trades_is_offered_all_that_it_needs_at_once(journal, bring, follow):
    text = (
        "Date,Time,side,symbol,shares,fill_price,note\n"
        "2026-03-01,10:30,BUY,ACME,10,50,Cheap\n2026-03-02,09:00,SELL,ACME,10,55,Dear\n"
    )
    options, _ = follow(text)

    assert options["columns"] == {
        "timestamp": ["Date", "Time"],
        "decision": "side",
        "reasoning": "note",
        "quantity": "shares",
        "price": "fill_price",
    }
    assert realized(journal) == 50


def test_a_row_with_an_entry_and_an_exit_is_a_whole_trade(journal, bring, follow):
    text = (
        "ticker,side,contracts,entry_price,entry_ts,exit_price,exit_ts,fees\n"
        "a,yes,10,90,2026-03-01,100,2026-03-02,0.10\n"
        "b,no,10,80,2026-03-03,1,2026-03-04,0.20\n"
        "c,no,10,50,2026-03-05,0,,0\n"
    )
    options, data = follow(text)

    positions = journal.record.list(kind="position", order="oldest")["items"]
    assert [(one["outcome"] or {}).get("pnl") for one in positions] == [0.9, -8.1, None]
    assert data["imported"] == 5
    again, _ = bring(text.replace(",0,,", ",60,2026-03-06,"), **options, _dry_run=True)
    assert (again["imported"], again["totals"]["rows"]) == (1, 3)


def test_whole_trades_long_and_short_within_a_day_and_newest_first(journal, bring):
    text = (
        "timestamp,symbol,decision,quantity,price,exit_at,exit_price\n"
        "2026-03-02,ACME,sell,10,50,2026-03-02,45\n2026-03-01,ACME,buy,10,40,2026-03-01,42\n"
    )
    bring(text, defaults=FILLS | {"profile": "equity"})
    assert realized(journal) == 50 + 20


@pytest.mark.parametrize(
    ("header", "cells", "words"),
    [
        ("exit_price,closed_at", "0.5,2026-03-02", '"exit_at": "closed_at"'),
        ("sell_price,exit_at", "0.5,2026-03-02", '"exit_price": "sell_price"'),
        ("exit_price,exit_at", "0.5,2026-02-02", "cannot come before its entry"),
    ],
)
def test_an_exit_that_cannot_be_booked_is_named(bring, header, cells, words):
    text = f"timestamp,market_id,side,quantity,price,{header}\n2026-03-01,m,yes,10,0.4,{cells}\n"
    assert words in bring(text, defaults=FILLS)[1]


def test_a_header_that_has_our_name_for_something_else_is_passed_over(journal, bring):
    text = "timestamp,market_id,type,side,quantity,price\n2026-03-02,m,limit,no,10,0.4\n"
    defaults = {"type": "EXECUTED", "decision": "buy", "reasoning": "r"}
    assert 'something else, give `columns`: {"type": []}' in bring(text, defaults=defaults)[1]

    data, _ = bring(text, defaults=defaults, columns={"type": []})
    assert (data["imported"], data["ignored_columns"]) == (1, ["type"])


def test_a_log_of_stocks_is_offered_a_profile(journal, follow):
    follow("time,ticker,action,price,qty\n2026-03-02,X,BUY,198,2\n2026-03-03,X,SELL,201,2\n")
    assert realized(journal) == 6


def test_a_stake_of_nothing_is_no_fill(follow):
    _, data = follow("date,market,side,price,stake\n2026-03-02,a,no,0.4,8\n2026-03-02,b,no,0.3,0\n")
    assert (data["imported"], data["left_out"]) == (1, {"not_filled": 1})


def test_an_unread_outcome_is_offered_as_the_side_where_the_file_has_no_other(bring):
    text = "timestamp,market_id,side,outcome,quantity,price\n2026-03-02,m,BUY,No,10,0.4\n"
    defaults = {"type": "EXECUTED", "reasoning": "r"}
    _, said = bring(text, columns={"decision": "side"}, defaults=defaults)
    assert '"side": "outcome"' in said
    assert "market_outcome" not in said


def test_where_keeps_a_word_however_it_is_typed(bring):
    kinds = ("Binary", "binary.", "\uff42inary", "numeric")
    rows = (f"m{place},0.4,2026-03-02,{kind}\n" for place, kind in enumerate(kinds))
    text = "market_id,probability,forecast_at,kind\n" + "".join(rows)
    data, _ = bring(text, where={"kind": ["binary"]})
    assert (data["imported"], data["left_out"]) == (3, {"where": 1})


def test_a_figure_is_never_offered_as_the_probability_for_its_size_alone(bring):
    _, said = bring("ticker,edge,time\nm,0.04,2026-03-01\n")
    assert '"probability": "?"' in said


def test_a_dry_run_ends_with_totals(bring):
    data, _ = bring(
        f"{HEAD}\na,0.5,2026-03-09\nb,0.5,2026-03-01\na,0.6,2026-03-04\n", _dry_run=True
    )
    assert list(data.items())[-1] == (
        "totals",
        {
            "rows": 3,
            "markets": 2,
            "first_at": "2026-03-01T00:00:00Z",
            "last_at": "2026-03-09T00:00:00Z",
        },
    )


def test_a_book_with_an_empty_side_is_passed_over(journal, bring):
    text = f"{HEAD},b,a\nx,0.6,2026-03-01,,0.02\ny,0.6,2026-03-01,0.4,0.42\n"

    data, said = bring(text, columns={"bid": "b", "ask": "a"})

    assert data["imported"] == 2
    assert "Row 2: bid and ask go together" in said
    assert {one.get("ask") for one in journal.record.list(kind="forecast")["items"]} == {None, 0.42}


def test_an_unread_book_is_warned_of_since_it_may_be_wide(bring):
    text = f"{HEAD},market_price,best_bid_then,yes_ask\nx,0.05,2026-03-01,0.5,0.01,0.99\n"
    _, said = bring(text)
    assert '{"bid": "best_bid_then"}' in said
    assert '{"ask": "yes_ask"}' in said


@pytest.mark.parametrize(
    ("second", "difference"),
    [
        ("T-2,2026-03-01 10:11:42,10", "its figures, but another id"),
        ("T-1,2026-03-01 10:11:07,10", "its figures, but other seconds"),
        ("T-1,2026-03-01 10:11:42,11", "other figures"),
    ],
)
def test_a_fill_like_a_known_one_is_told_how_it_differs(bring, second, difference):
    head = "id,timestamp,quantity,price,market_id,side\n"
    options = {"format": "decisions", "defaults": FILLS}
    bring(f"{head}T-1,2026-03-01 10:11:42,10,0.4,m,yes\n", **options)

    data, said = bring(f"{head}{second},0.4,m,yes\n", **options)

    assert data["imported"] == 1
    assert f"of dec_3 and {difference}." in said


@pytest.mark.parametrize(("fee", "is_doubtful"), [(-1, True), (0, True), (1, False)])
def test_fees_that_are_all_negative_may_be_charges(bring, fee, is_doubtful):
    text = f"timestamp,market_id,fees\n2026-03-01,a,-1\n2026-03-02,b,{fee}\n"
    defaults = FILLS | {"side": "yes", "quantity": "10", "price": "0.4"}
    _, said = bring(text, format="decisions", defaults=defaults)
    assert ("read as a rebate" in said) == is_doubtful


def test_an_import_that_lacks_columns_is_told_to_check_its_format(bring):
    assert "Check `format`" in bring("market_id,when\nm,2026-03-01\n")[1]


@pytest.mark.parametrize(
    ("header", "cells", "columns", "warning"),
    [
        ("price", "€0.40", {}, '"currency": "EUR"}'),
        ("Price (GBP)", "0.40", {"price": "Price (GBP)"}, '"currency": "GBP"}'),
        ("yes_price", "0.40", {"price": "yes_price"}, "each row's own side"),
        ("price,Fees (%)", "0.40,2", {}, "looks like a rate"),
        (
            "price,fees,fee_coin",
            "0.40,1,BNB\n2026-03-03,m,no,1,0.4,1,USDT",
            {},
            "several currencies",
        ),
        ("price,currency,fees,fee_coin", "€0.40,EUR,1,EUR", {}, ""),
    ],
)
def test_money_that_may_mean_something_else_is_warned_of(bring, header, cells, columns, warning):
    text = f"timestamp,market_id,side,quantity,{header}\n2026-03-02,m,no,10,{cells}\n"
    data, said = bring(text, format="decisions", defaults=FILLS, columns=columns)

    assert data["imported"]
    assert warning in said if warning else not said


@pytest.mark.parametrize(
    ("header", "cells", "warning"),
    [
        ("outcome,status", "Yes,lost", '`columns`: {"outcome": "status"}'),
        ("outcome,resolved", "0,False", "calls unresolved"),
        ("market_prob_at_record", "0.5", '{"market_price": "market_prob_at_record"}'),
        ("end_date", "2026-04-01", '{"close_at": "end_date"}'),
        ("outcome", f"yes\n{HEAD},outcome\nn,0.7,2026-03-02,", "header comes again in row 3"),
        ("outcome,status,resolved", "0,lost,True", ""),
    ],
)
def test_a_forecast_that_may_be_frozen_wrong_is_warned_of(bring, header, cells, warning):
    data, said = bring(f"{HEAD},{header}\nm,0.7,2026-03-02,{cells}\n")

    assert data["imported"]
    assert warning in said if warning else not said


def test_a_brokers_signed_quantities_and_fees(journal, follow):
    text = "Symbol,Date,Quantity,T. Price,Comm/Fee\nACME,2026-03-02,100,150,-1\n"
    follow(text + "ACME,2026-03-03,-100,155,-1.5\n", units={"fees": "negative"})

    assert realized(journal) == 500 - 2.5


def test_the_side_is_offered_where_the_files_own_holds_the_decision(bring):
    _, said = bring("timestamp,slug,side,size,price,outcome\n2026-03-02,m,BUY,10,0.4,Herons\n")

    assert '"decision": "side"' in said
    assert '"side": "outcome"' in said


def test_the_options_offered_for_forecasts_bring_their_price_and_deadline(journal, follow):
    follow("slug,est_prob,ts,market_prob,end_date\nm,0.7,2026-03-02,0.6,2026-04-01\n")

    (made,) = forecasts(journal)
    assert (made["probability"], made["market_price"]) == (0.7, 0.6)
    assert made["close_at"] == "2026-04-01T00:00:00Z"


@pytest.mark.parametrize(("fee", "is_doubtful"), [("175", True), ("1.75", False), ("0", False)])
def test_whole_fees_beside_prices_in_cents_may_be_cents(bring, fee, is_doubtful):
    text = f"timestamp,market_id,side,quantity,price,fees\n2026-03-02,m,yes,100,50,{fee}\n"
    _, said = bring(text, format="decisions", defaults=FILLS, units={"price": "cents"})

    assert ('{"price": "cents", "fees": "cents"}' in said) == is_doubtful


def test_an_empty_column_that_hides_the_joined_one_is_warned_of(bring, tmp_path):
    (second := tmp_path / "second.csv").write_text("market_id,outcome\nm,yes\n")
    join = {"path": str(second), "on": "market_id"}

    _, said = bring(f"{HEAD},outcome\nm,0.7,2026-03-02,\n", join=join)

    assert '{"outcome": "join.outcome"}' in said
