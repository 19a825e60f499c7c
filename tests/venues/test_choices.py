"""Events with exclusive outcomes, bound, priced and settled as one choice question."""

import json

import pytest

from tests.support.forecasting import only
from tests.venues import made_up

RACE = "polymarket:race"
SHARES = {"Ann": 0.6, "Bo": 0.3, "Other": 0.1}
LATER = "2027-06-01T00:00:00Z"


def member(number, name, paid=None, **changes):
    own = {"id": str(number), "slug": f"wins-{number}", "groupItemTitle": name, "conditionId": None}
    own |= {"negRisk": True, "negRiskMarketID": "0xg", "clobTokenIds": json.dumps([number, 0])}
    if paid is None:
        return made_up.gamma(**own | changes)
    return made_up.gamma_closed((str(paid), str(1 - paid)), **own | changes)


def serve_race(venue, *members, books=((0.49, 0.51), (0.44, 0.46)), **changes):
    event = {"id": "9", "title": "Who wins?", "negRisk": True, "endDate": LATER}
    markets = members or (member(1, "Ann"), member(2, "Bo"))
    venue.serve("/events/slug/race", event | {"markets": markets} | changes)

    def book(request):
        bid, ask = books[int(request.query["token_id"]) - 1]
        return made_up.clob_book([bid] if bid else [], [ask])

    venue.serve("/clob/book", book)


def test_the_loop_with_nothing_typed(online, venue):
    serve_race(venue, member(1, "Ann"), member(2, "Bo"), member(3, "Person C", active=False))
    bound = online.market.refresh(market_id="https://polymarket.com/event/race")
    assert only(bound, "question_type", "options", "members") == (
        "choice",
        ["Ann", "Bo", "Other"],
        {"Ann": "polymarket:1", "Bo": "polymarket:2"},
    )
    prices = {"Ann": 0.5, "Bo": 0.45, "Other": 0.05}
    assert online.snapshot.fetch(market_id=RACE)["prices"] == prices
    assert (
        online.forecast.add_choice(market_id=RACE, probabilities=SHARES)["market_prices"] == prices
    )
    online.refused("RESOLUTION_NOT_AVAILABLE", "resolution.fetch", market_id=RACE)

    serve_race(venue, member(1, "Ann", 1, closedTime=None), member(2, "Bo"))
    settled = online.resolution.fetch(market_id=RACE)
    assert (settled["outcome"], settled["scores"][0]["gain"]) == ("Ann", 0.0975)  # 0.2275 - 0.13
    assert not online.resolution.fetch(market_id=RACE)["created"]
    rests_on = online.report.edge(as_of=LATER)["rests_on"]
    assert only(rests_on, "venue_prices", "venue_outcomes") == (1, 1)
    venue.serve("/markets/2", member(2, "Bo"))
    assert online.market.refresh(market_id="polymarket:2")["event_id"] == bound["event_id"]


@pytest.mark.parametrize(
    ("books", "words"),
    [(((0.3, 0.32), (0.4, 0.42)), "sum to 0.72"), (((0.5, 0.52), (0.3, 0.7)), "no price for Bo")],
)
def test_prices_that_are_no_price_outdate_those_that_were(online, venue, clock, books, words):
    serve_race(venue)
    online.snapshot.fetch(market_id=RACE)
    serve_race(venue, books=books)
    reply = online.call("snapshot.fetch", {"market_id": RACE})
    assert reply["data"]["prices"] is None
    assert words in reply["meta"]["warnings"][0]
    assert not online.forecast.add_choice(market_id=RACE, probabilities=SHARES)["market_prices"]


def test_a_long_shot_with_no_bid_and_one_that_is_out(online, venue):
    members = member(1, "Ann"), member(2, "Bo"), member(3, "Cy", 0)
    serve_race(venue, *members, books=((0.98, 0.99), (None, 0.01)))
    prices = online.snapshot.fetch(market_id=RACE)["prices"]
    assert prices == {"Ann": 0.985, "Bo": 0.005, "Cy": 0, "Other": 0.01}


def test_options_that_a_forecast_leaves_to_other_take_their_prices_there(online, venue):
    serve_race(venue)
    online.snapshot.fetch(market_id=RACE)
    made = online.forecast.add_choice(market_id=RACE, probabilities={"ann": 0.7, "other": 0.3})
    assert made["market_prices"] == {"Ann": 0.5, "Other": 0.5}


@pytest.mark.parametrize(("paid", "outcome"), [((0, 0), "Other"), ((0.5, 0.5), "void")])
def test_with_no_winner(online, venue, paid, outcome):
    serve_race(venue, member(1, "Ann", paid[0]), member(2, "Bo", paid[1]))
    assert online.resolution.fetch(market_id=RACE)["outcome"] == outcome


def test_other_does_not_win_while_a_placeholder_can(online, venue):
    serve_race(venue, member(1, "Ann", 0), member(2, "Bo", 0), member(3, "C", active=False))
    online.refused("RESOLUTION_NOT_AVAILABLE", "resolution.fetch", market_id=RACE)


def test_two_winners_are_a_fault_of_the_reply(online, venue):
    serve_race(venue, member(1, "Ann", 1), member(2, "Bo", 1))
    online.refused("ADAPTER_PROTOCOL_ERROR", "resolution.fetch", market_id=RACE)


def test_names_are_told_apart_and_the_venues_own_other_is_used(online, venue):
    names = member(1, "Ann"), member(2, "ANN"), member(3, "Void")
    serve_race(venue, *names, member(4, "Anyone else", negRiskOther=True))
    options = online.market.refresh(market_id=RACE)["options"]
    assert options == ["Ann (1)", "ANN (2)", "Void (3)", "Other"]


def test_a_forecast_under_other_names_does_not_lose_by_them(online, venue):
    online.forecast.add_choice(market_id=RACE, title="?", probabilities={"A.": 0.9, "Bo": 0.1})
    serve_race(venue, member(1, "Ann", 1), member(2, "Bo", 0))
    error = online.refused("STATE_CONFLICT", "resolution.fetch", market_id=RACE)
    assert "does not list: A." in error["message"]


def test_a_yes_no_forecast_keeps_its_question_yes_no(online, venue):
    online.forecast.add(market_id=RACE, title="Ann?", probability=0.6)
    serve_race(venue)
    online.refused("STATE_CONFLICT", "snapshot.fetch", market_id=RACE)


def test_a_kalshi_event(online, venue, clock):
    def serve(exclusive=True, **first):
        markets = [
            made_up.kalshi(ticker="A", yes_sub_title="Ann", close_time=LATER, **first)["market"],
            made_up.kalshi(ticker="B", yes_sub_title="Bo", close_time=LATER)["market"],
        ]
        event = {"title": "Who wins?", "mutually_exclusive": exclusive, "markets": markets}
        venue.serve("/events/RAIN-26FEB", {"event": event})

    serve(exclusive=False)
    online.refused("VALIDATION_ERROR", "market.refresh", market_id="kalshi:rain-26feb")
    serve(yes_bid_dollars="0.60", yes_ask_dollars="0.64")
    prices = online.snapshot.fetch(market_id="kalshi:rain-26feb")["prices"]
    assert prices == {"Ann": 0.62, "Bo": 0.39, "Other": 0}
    online.forecast.add_choice(market_id="kalshi:rain-26feb", probabilities=SHARES)
    serve(status="finalized", result="yes")
    clock.set("2027-06-02")
    assert only(online.resolution.fetch(due=True)["items"][0], "outcome", "scored") == ("Ann", 1)


def manifold(shares=(0.7, 0.3), **changes):
    answers = [
        {"id": name.lower(), "text": name, "probability": share}
        for name, share in zip(("Ann", "Bo"), shares, strict=True)
    ]
    choice = {"outcomeType": "MULTIPLE_CHOICE", "shouldAnswersSumToOne": True, "closeTime": None}
    return made_up.manifold(**choice | {"answers": answers} | changes)


@pytest.mark.parametrize(("mode", "more"), [("DISABLED", {}), ("ANYONE", {"Other": 0})])
def test_manifolds_answers_are_all_there_is_unless_more_can_be_added(online, venue, mode, more):
    venue.serve("/v0/market/aB3x", manifold(addAnswersMode=mode))
    prices = online.snapshot.fetch(market_id="manifold:aB3x")["prices"]
    assert prices == {"Ann": 0.7, "Bo": 0.3} | more
    online.refused("STATE_CONFLICT", "snapshot.fetch_series", market_id="manifold:aB3x")


@pytest.mark.parametrize(
    ("resolution", "shares", "outcome"),
    [
        ("bo", (0, 1), "Bo"),
        ("CHOOSE_MULTIPLE", (1, 0), "Ann"),
        ("CHOOSE_MULTIPLE", (0.5, 0.5), "void"),
        ("CANCEL", (1, 0), "void"),
    ],
)
def test_manifolds_results(online, venue, resolution, shares, outcome):
    venue.serve("/v0/market/aB3x", manifold(shares, isResolved=True, resolution=resolution))
    assert online.resolution.fetch(market_id="manifold:aB3x")["outcome"] == outcome


def test_independent_answers_are_no_choice(online, venue):
    venue.serve("/v0/market/aB3x", manifold(shouldAnswersSumToOne=False))
    online.refused("UNSUPPORTED_CAPABILITY", "market.refresh", market_id="manifold:aB3x")
