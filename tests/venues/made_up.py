"""Small made-up replies in each venue's format."""

import json

CONDITION = "0x" + "ab" * 32
YES_TOKEN = str(2**255 + 1)
NO_TOKEN = str(2**255 + 2)


def gamma(**changes):
    return {
        "id": "71",
        "slug": "rain-in-oslo",
        "conditionId": CONDITION,
        "question": "Will it rain in Oslo?",
        "description": "Yes if the city's gauge shows 1 mm.",
        "outcomes": '["Yes", "No"]',
        "outcomePrices": '["0.4", "0.6"]',
        "clobTokenIds": json.dumps([YES_TOKEN, NO_TOKEN]),
        "endDate": "2026-02-01T00:00:00Z",
        "active": True,
        "closed": False,
        "events": [{"id": "9"}],
    } | changes


def gamma_closed(prices=("1", "0"), status="resolved", **changes):
    closed = {
        "closed": True,
        "closedTime": "2026-02-01 06:00:00+00",
        "outcomePrices": json.dumps(prices),
        "umaResolutionStatus": status,
    }
    return gamma(**closed | changes)


def clob_book(bids=("0.1", "0.38"), asks=("0.9", "0.42")):
    return {
        "bids": [{"price": price, "size": "10"} for price in bids],
        "asks": [{"price": price, "size": "20"} for price in asks],
    }


def clob_market(yes=False, no=False, **changes):
    tokens = [{"outcome": "Yes", "winner": yes}, {"outcome": "No", "winner": no}]
    return {"closed": True, "is_50_50_outcome": False, "tokens": tokens} | changes


def kalshi(**changes):
    market = {
        "ticker": "RAIN-26FEB-T1",
        "event_ticker": "RAIN-26FEB",
        "market_type": "binary",
        "title": "Will it rain in Oslo?",
        "yes_sub_title": "1 mm or more",
        "rules_primary": "Yes if the city's gauge shows 1 mm.",
        "status": "active",
        "result": "",
        "close_time": "2026-02-01T00:00:00Z",
        "can_close_early": False,
        "yes_bid_dollars": "0.3700",
        "yes_ask_dollars": "0.4100",
        "volume_fp": "12.50",
    }
    return {"market": market | changes}


def kalshi_settled(result="yes", **changes):
    settled = {"status": "finalized", "result": result, "settlement_ts": "2026-02-01T06:00:00Z"}
    return kalshi(**settled | changes)


def kalshi_book(yes=("0.1000", "0.3800"), no=("0.1000", "0.5800")):
    sides = {"yes_dollars": yes, "no_dollars": no}
    return {"orderbook_fp": {side: [[p, "2.50"] for p in bids] for side, bids in sides.items()}}


def manifold(**changes):
    return {
        "id": "aB3x",
        "slug": "rain-in-oslo",
        "url": "https://manifold.markets/someone/rain-in-oslo",
        "question": "Will it rain in Oslo?",
        "description": {"type": "doc"},
        "textDescription": "Yes if the city's gauge shows 1 mm.",
        "outcomeType": "BINARY",
        "probability": 0.4,
        "p": 0.77,
        "closeTime": 1769904000000,  # 2026-02-01
        "isResolved": False,
    } | changes


def manifold_resolved(resolution="YES", **changes):
    resolved = {"isResolved": True, "resolution": resolution, "resolutionTime": 1769925600000}
    return manifold(**resolved | changes)


def words(*numbers):
    return "0x" + "".join(f"{number:064x}" for number in numbers)


def polygon(results, chain_id="0x89"):
    """A JSON-RPC endpoint that answers each `eth_call` by its selector."""

    def answer(request):
        call = json.loads(request.body)
        if call["method"] == "eth_chainId":
            return {"id": call["id"], "result": chain_id}
        return {"id": call["id"], "result": results[call["params"][0]["data"][:10]]}

    return answer


def polygon_v1(numerator, denominator, slots=2):
    selectors = {"0x0504c814": numerator, "0xdd34de67": denominator, "0xd42dc0c2": slots}
    return polygon({selector: words(number) for selector, number in selectors.items()})
