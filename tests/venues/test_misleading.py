"""Ways in which a venue's reply could mislead the verdict, each over every surface."""

import pytest

from tests.support.callers import SURFACES
from tests.venues import made_up
from tests.venues.made_up import CONDITION, NO_TOKEN, gamma, gamma_closed

KALSHI, GAME = "kalshi:RAIN-26FEB-T1", "/markets/RAIN-26FEB-T1"
SCHEDULE = {
    "can_close_early": True,
    "close_time": "2026-02-15T00:00:00Z",
    "expected_expiration_time": "2026-02-01T03:00:00Z",
}
NO_YES = '["No", "Yes"]'


@pytest.fixture(params=SURFACES)
def call(request, online, home, clock):
    """The data of a reply with its warnings, or the error."""
    clock.set("2026-01-10")

    def call(tool, **arguments):
        reply = request.param(home, "agent:test", clock, tool, arguments)
        warnings = " ".join(reply["meta"].get("warnings", ()))
        return reply["data"] | {"warnings": warnings} if reply["ok"] else reply["error"]

    return call


@pytest.mark.parametrize("route", ["/markets/keyset", "/markets"])
def test_markets_named_by_number_keep_their_match(call, venue, clock, route):
    def listed(request):
        markets = [gamma(id="5", events=[{"id": "other"}]), gamma(id=request.query["id"])]
        return markets if route == "/markets" else {"markets": markets}

    venue.serve(route, listed)
    for key in ("71", "72", "73"):
        own = {"id": key, "slug": key, "conditionId": None, "events": None}
        venue.serve(f"/markets/{key}", gamma(**own), gamma_closed(**own))
        market = call("market.refresh", market_id=f"polymarket:{key}")
        assert market["event_id"] == "polymarket:event:9"
        call("forecast.add", market_id=market["id"], probability=0.8, market_price=0.5)
    clock.set("2026-02-02")
    assert call("resolution.fetch", due=True)["counts"]["settled"] == 3
    assert call("report.edge")["n"] == 1


def test_a_game_is_due_when_it_should_end_and_not_at_the_backstop(call, venue, clock):
    venue.serve(GAME, made_up.kalshi(**SCHEDULE), made_up.kalshi_settled())
    assert call("market.refresh", market_id=KALSHI)["close_at"] == "2026-02-01T03:00:00Z"
    call("forecast.add", market_id=KALSHI, probability=0.8, market_price=0.5)
    clock.set("2026-02-02")
    assert call("resolution.fetch", due=True)["counts"]["settled"] == 1


def test_an_early_close_makes_a_forecast_late_and_leaves_the_deadline(call, venue, clock):
    early = SCHEDULE | {"close_time": "2026-01-20T00:00:00Z"}
    venue.serve(GAME, made_up.kalshi(**SCHEDULE))
    call("market.refresh", market_id=KALSHI)
    clock.set("2026-01-20T00:30")
    venue.serve(GAME, made_up.kalshi(status="determined", result="yes", **early))
    closed = call("market.refresh", market_id=KALSHI)
    assert (closed["state"], closed["close_at"]) == ("closed", "2026-02-01T03:00:00Z")
    call("forecast.add", market_id=KALSHI, probability=0.99, market_price=0.5)
    clock.set("2026-02-02")
    venue.serve(GAME, made_up.kalshi_settled(settlement_ts="2026-01-20T01:00:00Z", **early))
    resolution = call("resolution.fetch", market_id=KALSHI)
    assert (resolution["scored"], resolution["late"], call("report.edge")["n"]) == (0, 1, 0)


def test_a_manifold_price_is_frozen_past_its_close(call, venue, clock):
    venue.serve("/v0/market/aB3x", made_up.manifold())
    assert call("snapshot.fetch", market_id="manifold:aB3x")["price"] == 0.4
    clock.set("2026-02-01")
    assert call("snapshot.fetch", market_id="manifold:aB3x")["code"] == "STATE_CONFLICT"
    assert call("market.refresh", market_id="manifold:aB3x")["state"] == "closed"


def test_yes_is_yes_when_it_is_listed_second(call, venue):
    venue.serve("/markets/71", gamma(outcomes=NO_YES), gamma_closed(("0", "1"), outcomes=NO_YES))
    venue.serve("/clob/book", made_up.clob_book())
    assert call("snapshot.fetch", market_id="polymarket:71")["yes_label"] == "Yes"
    assert venue.requests[-1].query == {"token_id": NO_TOKEN}  # the second token
    assert call("resolution.fetch", market_id="polymarket:71")["outcome"] == "yes"


def test_a_side_that_the_journal_calls_yes_stays_yes(call, venue):
    venue.serve("/markets/71", gamma(outcomes='["Wet", "Dry"]'))
    call("market.refresh", market_id="polymarket:71")
    venue.serve("/markets/71", gamma_closed(("1", "0"), outcomes='["Dry", "Wet"]'))
    resolution = call("resolution.fetch", market_id="polymarket:71")
    assert (resolution["yes_label"], resolution["outcome"]) == ("Wet", "no")


def test_a_v2_market_is_found_grouped_and_resolved(call, venue):
    v2 = {"version": "v2", "negRisk": True, "onchainEventId": "0x02aa", "events": None}
    market = gamma_closed(status=None, resolutionStatus="resolved", **v2)
    venue.serve(
        "/markets/keyset",
        lambda request: {"markets": [market] * (request.query.get("version") == "v1,v2")},
    )
    resolution = call("resolution.fetch", market_id=f"polymarket:{CONDITION}")
    assert resolution["outcome"] == "yes"
    assert call("record.get", id=resolution["market_id"])["event_id"] == "polymarket:event:0x02aa"


def test_a_market_first_seen_after_an_early_close_is_due_on_schedule(call, venue, clock):
    clock.set("2026-01-20T00:30")
    early = SCHEDULE | {"close_time": "2026-01-20T00:00:00Z"}
    venue.serve(GAME, made_up.kalshi(status="closed", **early))
    market = call("market.refresh", market_id=KALSHI)
    assert (market["close_at"], market["resolve_by"]) == (
        "2026-01-20T00:00:00Z",
        "2026-02-01T03:00:00Z",
    )
    made = call("forecast.add", market_id=KALSHI, probability=0.99, market_price=0.5)
    assert "cannot count" in made["warnings"]


@pytest.mark.parametrize(("ask", "price"), [("0.4", 0.35), ("0.401", None), ("0.99", None)])
@pytest.mark.parametrize("market_id", ["polymarket:71", KALSHI])
def test_a_wide_book_is_no_price(call, venue, clock, market_id, ask, price):
    top_quotes = {"yes_bid_dollars": "0.3", "yes_ask_dollars": ask}
    venue.serve("/markets/71", gamma(), gamma_closed())
    venue.serve("/clob/book", made_up.clob_book(["0.3"], [ask]))
    venue.serve(GAME, made_up.kalshi(**top_quotes), made_up.kalshi_settled())
    snapshot = call("snapshot.fetch", market_id=market_id)
    assert (snapshot["price"], "no price" in snapshot["warnings"]) == (price, price is None)
    call("forecast.add", market_id=market_id, probability=0.05)
    clock.set("2026-02-02")
    call("resolution.fetch", market_id=market_id)
    assert call("report.edge")["n"] == (price is not None)
