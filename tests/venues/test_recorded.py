"""Replies that the venues really sent, each against the reading that is known to be right."""

import json

import pytest

from tests.venues import made_up


@pytest.fixture
def recorded(shared_data):
    return lambda name: (shared_data / "venue-replies" / f"{name}.json").read_bytes()


@pytest.fixture
def listed(venue, recorded, clock):
    """Serves a recorded market where its venue would, and returns its name."""
    clock.set("2023-01-01")  # before any of them was to close

    def serve(name):
        site, market = name.split("/")[0], json.loads(recorded(name))
        key = market["market"]["ticker"] if site == "kalshi" else market["id"]
        venue.serve(
            f"/v0/market/{key}" if site == "manifold" else f"/markets/{key}", recorded(name)
        )
        return f"{site}:{key}"

    return serve


@pytest.mark.parametrize(
    ("name", "reading"),
    [
        ("polymarket/gamma_market", "open"),
        ("polymarket/gamma_market_closed_binary_accepting_false", "no"),
        ("polymarket/gamma_market_sports_market_money_line", "yes"),
        ("polymarket/gamma_market_closed_binary_accepting_true", "closed"),
        ("polymarket/gamma_market_closed_zero_zero_legacy", "closed"),
        ("polymarket/gamma_market_closed_nonbinary_legacy", "UNSUPPORTED_CAPABILITY"),
        ("polymarket/gamma_market_protocol_v1", "open"),
        ("polymarket/gamma_market_protocol_v2", "open"),
        ("kalshi/market_open", "open"),
        ("kalshi/market_settled", "no"),
        ("manifold/binary_open", "open"),
        ("manifold/binary_yes", "yes"),
        ("manifold/binary_no", "no"),
        ("manifold/pseudo_numeric_mkt", "UNSUPPORTED_CAPABILITY"),
        ("manifold/multiple_choice_mkt", "void"),
        ("manifold/multiple_choice_answer", "Metaculus (would need to implement API myself)"),
    ],
)
def test_outcomes(online, listed, name, reading):
    reply = online.call("resolution.fetch", {"market_id": listed(name)})
    if reply["ok"]:
        assert reply["data"]["outcome"] == reading
    else:
        assert reply["error"]["details"].get("state", reply["error"]["code"]) == reading


@pytest.mark.parametrize(
    ("name", "facts"),
    [
        ("polymarket/gamma_market", {"yes_label": "Up", "state": "open", "taker_fee": None}),
        (
            "polymarket/gamma_market_closed_binary_accepting_false",
            {"close_at": "2028-01-01T05:00:00Z", "event_id": None, "state": "closed"},
        ),
        (
            "polymarket/gamma_market_sports_market_money_line",
            {"yes_label": "FaZe", "taker_fee": {"rate": 0.03, "exponent": 1}},
        ),
        (
            "kalshi/market_open",
            {"yes_label": "62° to 63°", "event_id": "kalshi:event:KXHIGHNY-26NOV21"},
        ),
        ("kalshi/market_settled", {"resolution_rule": None, "state": "closed"}),
        ("manifold/binary_open", {"close_at": "2024-01-02T04:59:00Z", "currency": "MANA"}),
    ],
)
def test_listings(online, listed, name, facts):
    assert facts.items() <= online.market.refresh(market_id=listed(name)).items()


@pytest.mark.parametrize(
    ("name", "book", "quote"),
    [
        ("polymarket/gamma_market", "polymarket/clob_book", (0.1, 0.14, 0.12)),
        ("polymarket/gamma_market", "polymarket/clob_book_response_empty_ask", (0.002, None, None)),
        ("kalshi/market_open", "kalshi/orderbook", (0.5, 0.51, 0.505)),
        ("kalshi/market_open", None, (0.5, 0.51, 0.505)),
        ("kalshi/market_open", "kalshi/orderbook_empty_2026_01", (None, None, None)),
        ("manifold/binary_open", None, (None, None, 0.10519257318090636)),
    ],
)
def test_quotes(online, venue, recorded, listed, name, book, quote):
    if book:
        venue.serve("/clob/book", recorded(book))
        venue.serve("/markets/KXHIGHNY-26NOV21-B62.5/orderbook", recorded(book))
    snapshot = online.snapshot.fetch(market_id=listed(name))
    assert (snapshot["bid"], snapshot["ask"], snapshot["price"]) == quote


@pytest.mark.parametrize(
    "name", ["kalshi/market_settled", "polymarket/gamma_market_closed_binary_accepting_true"]
)
def test_a_settled_markets_quotes_are_no_price(online, listed, name):
    online.refused("STATE_CONFLICT", "snapshot.fetch", market_id=listed(name))


@pytest.mark.parametrize(("version", "token"), [("v1", "3233822019"), ("v2", "8592000002")])
def test_token_ids(online, venue, listed, version, token):
    venue.serve("/clob/book", made_up.clob_book())
    online.snapshot.fetch(market_id=listed(f"polymarket/gamma_market_protocol_{version}"))
    assert venue.requests[-1].query["token_id"].startswith(token)


@pytest.mark.parametrize(("ending", "outcome"), [("true", "yes"), ("false", "no")])
def test_the_clob_twin_confirms_a_winner(venue, polymarket, recorded, ending, outcome):
    market = json.loads(recorded(f"polymarket/gamma_market_closed_binary_accepting_{ending}"))
    venue.serve(f"/markets/{market['id']}", market | {"umaResolutionStatus": None})
    twin = recorded(f"polymarket/clob_market_closed_binary_accepting_{ending}")
    venue.serve(f"/clob/markets/{market['conditionId']}", twin)
    assert polymarket.result(polymarket.listing(market["id"])).outcome == outcome


def test_only_the_clob_markets_that_flag_a_winner_confirm_one(venue, polymarket, recorded):
    page = json.loads(recorded("polymarket/clob_markets"))["data"]
    confirmed = 0
    for twin in [*page, json.loads(recorded("polymarket/clob_market"))]:
        sides = [side["outcome"] or "?" for side in twin["tokens"]]
        prices = ("1", "0") if twin["tokens"][0]["winner"] else ("0", "1")
        venue.serve("/markets/71", made_up.gamma_closed(prices, None, outcomes=sides))
        venue.serve(f"/clob/markets/{made_up.CONDITION}", twin)
        confirmed += hasattr(polymarket.result(polymarket.listing("71")), "outcome")
    assert confirmed == 24


def test_a_negative_risk_event(online, venue, recorded):
    [event] = json.loads(recorded("polymarket/gamma_event"))
    venue.serve(f"/events/slug/{event['slug']}", event)
    for market in event["markets"]:
        venue.serve(f"/markets/{market['id']}", market)
    page = f"https://polymarket.com/event/{event['slug']}"
    bound = online.market.refresh(market_id=page)
    assert bound["options"] == ["Stephen A. Smith", "Gretchen Whitmer", "Other"]
    groups = [online.market.refresh(market_id=m)["event_id"] for m in bound["members"].values()]
    assert groups == [f"polymarket:event:{event['negRiskMarketID']}"] * 2


def test_a_kalshi_event_in_the_older_format(online, venue, recorded):
    venue.serve("/events/KXELONMARS-99", recorded("kalshi/event_2026_01"))
    snapshot = online.snapshot.fetch(market_id="kalshi:KXELONMARS-99")
    assert (snapshot["bid"], snapshot["ask"]) == (0.06, 0.07)


def test_kalshi_multi_leg_markets(online, venue, recorded):
    states = []
    for market in json.loads(recorded("kalshi/markets_list_2026_01"))["markets"]:
        venue.serve(f"/markets/{market['ticker']}", {"market": market})
        states.append(online.market.refresh(market_id=f"kalshi:{market['ticker']}")["state"])
    assert states == ["open"] * 5
