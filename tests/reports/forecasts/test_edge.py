import json

import pytest

from tests.scoring.support import assert_matches, vectors
from tests.support.forecasting import DEADLINE, forecast, nonzero, only, resolve, settled
from tests.support.real_agent import import_forecasts


@vectors("edge")
def test_vectors(journal, case):
    units = [unit["markets"] for unit in case["input"]["units"] for _ in range(unit["repeat"])]
    for event, markets in enumerate(units):
        names = [f"m{event}.{index}" for index in range(len(markets))]
        for name, (p, q, _) in zip(names, markets, strict=True):
            forecast(journal, name, p, q, event_id=f"e{event}")
        for name, (_, _, y) in zip(names, markets, strict=True):
            if y is not None:
                resolve(journal, name, "yes" if y else "no")

    assert_matches(journal.report.edge(as_of=DEADLINE), case["expected"])


def test_an_empty_journal_is_undecided(journal):
    data = journal.report.edge()

    assert only(data, "verdict", "n", "e_value", "mean_gain") == ("undecided", 0, 1, None)
    assert data["more_units"] == {"if_right": None, "if_half_right": None}


def test_an_early_resolution_is_provisional_until_its_deadline(journal):
    settled(journal, "m", 0.8, "yes", q=0.6)

    now, then = journal.report.edge(), journal.report.edge(as_of=DEADLINE)

    assert (now["n"], nonzero(now["excluded"]), now["next_due_at"]) == (0, {"not_due": 1}, DEADLINE)
    assert only(now["provisional"], "n", "mean_gain") == (1, 0.12)
    assert only(then, "n", "mean_gain", "next_due_at") == (1, 0.12, None)


def test_overdue_markets_are_listed_oldest_first(journal):
    forecast(journal, "later", 0.7)
    made = forecast(journal, "sooner", 0.7, close_at="2027-02-01")
    resolve(journal, "later", status="disputed")

    envelope = journal.call("report.edge", {"as_of": DEADLINE, "limit": 1})

    assert only(envelope["data"], "n", "missing", "counted", "mean_gain") == (2, 2, 0, 0)
    assert envelope["data"]["missing_markets"] == [
        {
            "market_id": made["market_id"],
            "title": "sooner",
            "forecast_id": made["id"],
            "close_at": "2027-02-01T00:00:00Z",
        }
    ]
    assert envelope["meta"]["truncated"]
    assert "resolution.add" in envelope["meta"]["warnings"][0]


def test_a_correction_replaces_the_outcome(journal):
    settled(journal, "m", 0.8, "yes", q=0.6)
    resolve(journal, "m", "no")

    assert only(journal.report.edge(as_of=DEADLINE), "n", "mean_gain", "corrected") == (1, -0.28, 1)


def test_moving_a_deadline_does_not_move_a_forecast_already_made(journal):
    forecast(journal, "m", 0.8)
    journal.market.bind(external_id="m", close_at="2030-01-01", event_id="other")

    assert journal.report.edge(as_of=DEADLINE)["missing"] == 1


def test_it_says_what_would_make_a_forecast_count(journal):
    forecast(journal, "unpriced", 0.8, q=None)
    forecast(journal, "endless", 0.8, close_at=None)

    envelope = journal.call("report.edge", {"filter": {"origin": "live"}})

    assert nonzero(envelope["data"]["excluded"]) == {"no_price": 1, "no_deadline": 1}
    searched, no_price, no_deadline = envelope["meta"]["warnings"]
    assert "report.compare" in searched
    assert "market_price" in no_price
    assert "close_at" in no_deadline


def test_it_shows_the_age_of_prices_and_whose_word_they_are(journal, clock):
    for market, minutes in [("a", 1), ("b", 3), ("c", 60)]:
        journal.market.bind(external_id=market)
        journal.snapshot.add(market_id=market, price=0.5)
        clock.advance(minutes=minutes)
        forecast(journal, market, 0.8, q=None)
    settled(journal, "typed", 0.8, "yes")
    settled(journal, "dropped", 0.8, "void")

    data = journal.report.edge(as_of=DEADLINE)

    assert data["price_age"] == {"median_seconds": 180, "max_seconds": 3600, "undated": 1}
    assert nonzero(data["rests_on"]) == {
        "caller_prices": 4,
        "caller_outcomes": 1,
        "caller_voids": 1,
    }


def test_a_resolved_forecast_is_said_to_wait_for_its_deadline(journal):
    settled(journal, "m", 0.8, "yes")
    assert "due at its deadline, even if resolved" in journal.report.edge()["summary"]


def test_a_filter_that_matches_nothing_says_so(journal):
    forecast(journal, "m", 0.8, tags=["rates"])
    (warning,) = journal.call("report.edge", {"filter": {"tags": ["Rates"]}})["meta"]["warnings"]
    assert warning.startswith("No forecast matches the filter.")


def test_the_sentence_says_when_outcomes_are_overdue(journal):
    forecast(journal, "m", 0.8)
    brief = journal.report.bootstrap(as_of=DEADLINE)["edge"]
    for data in (journal.report.edge(as_of=DEADLINE), brief):
        assert "; 1 outcome overdue" in data["summary"]


def test_an_outcome_is_owed_from_resolve_by_and_not_from_the_close(journal, clock):
    forecast(journal, "m", 0.7, close_at="2027-01-05", resolve_by="2027-02-10")
    clock.set("2027-02-09")
    assert nonzero(journal.report.edge()["excluded"]) == {"not_due": 1}
    assert journal.report.bootstrap()["owed"] == {}

    journal.market.bind(external_id="m", resolve_by="2027-12-31")
    clock.set("2027-02-10")
    assert journal.report.edge()["missing"] == 1
    assert journal.report.bootstrap()["owed"] == {"overdue_resolution": 1}


def test_a_forecast_after_the_close_has_no_deadline_whatever_resolve_by_says(journal, clock):
    journal.market.bind(external_id="m", close_at="2027-01-05", resolve_by="2027-02-10")
    clock.set("2027-01-05")
    journal.forecast.add(market_id="m", probability=0.7, market_price=0.5)
    assert nonzero(journal.report.edge()["excluded"]) == {"no_deadline": 1}


def test_a_forecast_added_later_is_told_so(journal, clock):
    def warnings(market):
        arguments = {"market_id": market, "title": market, "probability": 0.7, "event_id": "e"}
        arguments |= {"market_price": 0.5, "close_at": DEADLINE}
        return journal.call("forecast.add", arguments)["meta"].get("warnings", [])

    assert warnings("a") == []
    clock.advance(minutes=59)
    assert warnings("b") == []
    clock.advance(minutes=1)
    assert "added_later" in warnings("c")[0]


def test_the_line_is_judged_at_the_next_day_s_price_which_the_queue_asks_for(journal, clock):
    for market in ("a", "b"):
        forecast(journal, market, 0.6)
    clock.advance(hours=23)
    journal.snapshot.add(market_id="a", price=0.9)
    clock.advance(hours=1)
    (item,) = journal.report.work_queue()["items"]
    assert only(item, "kind", "market_ids") == ("next_day_price", ["mkt_1", "mkt_3"])

    journal.snapshot.add(market_id="a", price=0.55)
    clock.advance(days=1)
    # Each stakes a fifth. One gains a tenth of that, and the one with no price loses all.
    wealth = [(1 + min(size, 4) * 0.02) * (1 - min(size, 4) * 0.2) for size in (1, 2, 4, 8)]
    line = journal.report.edge()["line"]
    assert only(line, "n", "no_exit") == (2, 1)
    assert line["e_value"] == pytest.approx(sum(wealth) / 4, rel=1e-3)


def test_the_sentence_says_when_outcomes_stood_in_for_the_line_s_prices(journal, clock):
    for number in range(12):
        settled(journal, f"m{number}", 0.8, "yes")
    clock.advance(days=2)

    data = journal.report.edge()

    assert only(data["line"], "verdict", "by_outcome") == ("price_follows", 12)
    assert "follows the forecasts (the outcome stood in for it on 12)" in data["summary"]


def test_as_of_gives_the_same_bytes_after_later_writes(journal, clock):
    for day in range(6):
        forecast(journal, f"m{day}", 0.8, close_at=clock.iso(days=2), event_id=f"e{day // 2}")
        clock.advance(days=1)
        journal.snapshot.add(market_id=f"m{day}", price=0.6)
        if day % 3:
            resolve(journal, f"m{day}")
    then = clock.iso()
    before = json.dumps(journal.report.edge(as_of=then))

    clock.advance(seconds=1)
    resolve(journal, "m0", "no", resolved_at="2027-01-02")
    resolve(journal, "m1", "void")
    journal.market.bind(external_id="m3", title="Renamed", close_at="2030-01-01")
    forecast(journal, "new", 0.9, event_id="e0")
    assert json.dumps(journal.report.edge(as_of=then)) == before


def test_a_real_agent_is_undecided_on_every_test(journal, shared_data):
    import_forecasts(journal, shared_data)
    data = journal.report.edge()

    assert {test["verdict"] for test in (data, data["information"], data["line"])} == {"undecided"}
    assert (data["resolved"], round(data["resolved_gain"], 4)) == (219, -0.0042)
    assert "-0.0042 on 219 resolved" in data["summary"]
