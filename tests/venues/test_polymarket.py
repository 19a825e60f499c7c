import json
from decimal import Decimal as D

import pytest

from tests.venues.made_up import (
    CONDITION,
    YES_TOKEN,
    clob_book,
    clob_market,
    gamma,
    gamma_closed,
    polygon,
    polygon_v1,
    words,
)
from trade_trace.core.errors import TradeTraceError
from trade_trace.core.times import DAY, HOUR, SECOND, parse_time
from trade_trace.venues.adapter import Pending, TakerFee, Window
from trade_trace.venues.chain import Chain
from trade_trace.venues.polymarket import Polymarket


@pytest.fixture
def read(venue, polymarket):
    def listing(market):
        venue.serve("/markets/71", market)
        return polymarket.listing("71")

    return listing


@pytest.fixture
def ask_chain(venue, connect, read):
    def result(rpc, **changes):
        venue.serve("/rpc", rpc)
        chain = Chain(connect("/rpc", secret=True))
        adapter = Polymarket(connect(), None, lambda: chain)
        return adapter.result(read(gamma_closed(("0", "0"), None, **changes)))

    return result


def contract_calls(venue):
    calls = [json.loads(request.body) for request in venue.requests if request.body]
    return [call["params"][0] for call in calls if call["method"] == "eth_call"]


@pytest.mark.parametrize(
    ("prices", "status", "stage"),
    [
        (("0", "0"), None, "closed"),
        (("0", "0"), "resolved", "closed"),
        (("0.58", "0.42"), "resolved", "closed"),
        (("0.9995", "0.0005"), "resolved", "closed"),
        (("1", "0"), None, "closed"),
        (("0.5", "0.5"), None, "closed"),
        (("1", "0"), "requested", "closed"),
        (("1", "0"), "proposed", "proposed"),
        (("1", "0"), "settled", "proposed"),
        (("1", "0"), "disputed", "disputed"),
    ],
)
def test_closed_is_not_resolved(polymarket, read, prices, status, stage):
    listing = read(gamma_closed(prices, status, acceptingOrders=True))
    assert (listing.state, polymarket.result(listing)) == ("closed", Pending(stage))


@pytest.mark.parametrize(
    ("prices", "outcome"), [(("1", "0"), "yes"), (("0", "1"), "no"), (("0.5", "0.5"), "split")]
)
def test_resolved_although_the_plural_status_says_proposed(polymarket, read, prices, outcome):
    listing = read(gamma_closed(prices, umaResolutionStatuses='["proposed"]'))
    assert polymarket.result(listing).outcome == outcome


def test_the_end_date_is_only_a_schedule(polymarket, read):
    early = read(gamma_closed(endDate="2030-01-01T00:00:00Z"))
    assert polymarket.result(early).resolved_at == parse_time("2026-02-01T06:00:00Z")
    overdue = read(gamma(endDate="2020-01-01T00:00:00Z", outcomePrices='["1", "0"]'))
    assert polymarket.result(overdue) == Pending("open")


@pytest.mark.parametrize(
    ("prices", "twin", "outcome"),
    [
        (("1", "0"), clob_market(yes=True), "yes"),
        (("0", "1"), clob_market(no=True), "no"),
        (("0.5", "0.5"), clob_market(is_50_50_outcome=True), "split"),
        (("0", "1"), clob_market(), None),  # a false winner flag is not a loss
        (("1", "0"), clob_market(no=True), None),
        (("1", "0"), clob_market(yes=True, closed=False), None),
    ],
)
def test_with_no_status_the_clob_must_agree(venue, polymarket, read, prices, twin, outcome):
    venue.serve(f"/clob/markets/{CONDITION}", twin)
    result = polymarket.result(read(gamma_closed(prices, None)))
    assert getattr(result, "outcome", None) == outcome


def test_a_condition_id_is_found_among_closed_markets_on_a_later_page(venue, polymarket):
    def page(request):
        if request.query["closed"] == "false":
            return {"markets": []}
        if request.query.get("after_cursor") == "c/2":
            return {"markets": [gamma_closed()]}
        return {"markets": [gamma(id="5", conditionId="0x05")], "next_cursor": "c/2"}

    venue.serve("/markets/keyset", page)
    assert str(polymarket.listing(CONDITION).name) == "polymarket:71"


def test_endless_pages_end(venue, polymarket):
    venue.serve("/markets/keyset", {"markets": [], "next_cursor": "again"})
    with pytest.raises(TradeTraceError, match="has no market"):
        polymarket.listing(CONDITION)


def test_an_event_stands_for_its_only_market(venue, polymarket):
    one, two = gamma(events=None), gamma(id="72", slug="snow")
    venue.serve("/events/slug/oslo", {"id": "9", "markets": [one]}, {"markets": [one, two]})
    assert polymarket.listing("oslo").event_id == "polymarket:event:9"
    with pytest.raises(TradeTraceError) as caught:
        polymarket.listing("oslo")
    allowed = caught.value.details["faults"][0]["allowed"]
    assert allowed == ["polymarket:rain-in-oslo", "polymarket:snow"]


@pytest.mark.parametrize("step", [1, -1])
def test_the_book_is_read_in_any_order_and_stale_quotes_are_ignored(venue, polymarket, read, step):
    venue.serve("/clob/book", clob_book(("0.1", "0.38")[::step], ("0.9", "0.42")[::step]))
    quote = polymarket.quote(read(gamma(bestBid=0.69, bestAsk=0.71)))
    assert (quote.bid, quote.ask) == (D("0.38"), D("0.42"))
    assert (quote.bids[0], quote.asks[0], quote.volume) == ((D("0.38"), 10), (D("0.42"), 20), None)


@pytest.mark.parametrize(
    ("changes", "token"),
    [
        ({}, YES_TOKEN),
        ({"clobTokenIds": [YES_TOKEN, "2"], "outcomes": ["Yes", "No"]}, YES_TOKEN),
        ({"clobTokenIds": f"[{YES_TOKEN}, 2]"}, YES_TOKEN),
        ({"positionIds": ["8", "9"]}, YES_TOKEN),
        ({"version": "v1", "positionIds": ["8", "9"]}, YES_TOKEN),
        ({"version": "v2", "positionIds": ["8", "9"]}, "8"),
    ],
)
def test_the_version_chooses_the_token_which_stays_text(venue, polymarket, read, changes, token):
    venue.serve("/clob/book", clob_book())
    polymarket.quote(read(gamma(**changes)))
    assert venue.requests[-1].query == {"token_id": token}


def test_yes_stands_for_the_first_side(read):
    assert read(gamma(outcomes='["Under", "Over"]')).yes_label == "Under"


@pytest.mark.parametrize("changes", [{"outcomes": '["A", "B", "C"]'}, {"marketType": "scalar"}])
def test_non_binary_markets_are_refused(read, changes):
    with pytest.raises(TradeTraceError, match="not a yes-or-no market"):
        read(gamma(**changes))


def test_a_negative_risk_group_is_one_event(read):
    members = [gamma(negRisk=True, negRiskMarketID="0x2c", events=e) for e in ([{"id": "9"}], None)]
    assert {read(member).event_id for member in members} == {"polymarket:event:0x2c"}


@pytest.mark.parametrize(
    ("changes", "fee"),
    [
        (
            {"feesEnabled": True, "feeSchedule": {"rate": 0.03, "exponent": 1}},
            TakerFee(D("0.03"), 1),
        ),
        ({"feesEnabled": True}, None),
        ({"feesEnabled": False}, TakerFee(0, 1)),
    ],
)
def test_the_fee_is_the_schedule_and_not_the_base_fee(read, changes, fee):
    assert read(gamma(takerBaseFee=1000, **changes)).taker_fee == fee


def test_history_asks_by_token_in_spans_that_the_venue_serves(venue, polymarket, read):
    venue.serve("/clob/prices-history", lambda r: {"history": [{"t": r.query["endTs"], "p": 0.3}]})
    since = parse_time("2026-01-01")
    points = list(polymarket.history(read(gamma()), Window(since, since + 20 * DAY, HOUR)))
    assert [point.at for point in points] == [since + 14 * DAY, since + 20 * DAY]
    first = venue.requests[1].query
    assert (first["market"], first["fidelity"]) == (YES_TOKEN, "60")
    assert first["startTs"] == str(since // SECOND)


@pytest.mark.parametrize(
    ("numerator", "denominator", "outcome", "payout"),
    [(1, 1, "yes", 1), (0, 1, "no", 0), (1, 2, "split", 0.5), (10**18, 10**18, "yes", 1)],
)
def test_the_chain_pays_numerator_over_denominator(
    venue, ask_chain, numerator, denominator, outcome, payout
):
    result = ask_chain(polygon_v1(numerator, denominator))
    assert (result.outcome, result.payout, result.fetched.url) == (outcome, payout, None)
    assert contract_calls(venue)[-1] == {
        "to": "0x4D97DCd97eC945f40cF65F87097ACe5EA0476045",
        "data": "0x0504c814" + "ab" * 32 + "00" * 32,
    }


def test_the_chain_has_no_result_yet(ask_chain):
    assert ask_chain(polygon_v1(0, 0)) == Pending("closed")


@pytest.mark.parametrize(
    ("rpc", "message"),
    [
        (polygon_v1(0, 0, slots=0), "known condition"),
        (polygon_v1(3, 2), "share of the payout"),
        (polygon({"0xdd34de67": "0x"}), "contract's answer"),
        (polygon({}, chain_id="0x1"), "not an endpoint of Polygon"),
        ({"error": {"code": -32000, "message": "no"}}, "refused eth_chainId"),
    ],
)
def test_a_wrong_id_or_chain_is_not_taken_for_unresolved(ask_chain, rpc, message):
    with pytest.raises(TradeTraceError, match=message):
        ask_chain(rpc)


@pytest.mark.parametrize(
    ("kind", "module", "answer", "outcome"),
    [
        ("01", "0x1000008d", words(32, 2, 1_000_000, 0), "yes"),
        ("01", "0x1000008d", words(32, 2, 500_000, 500_000), "split"),
        ("02", "0x20000090", words(32, 2, 0, 1_000_000), "no"),
        ("02", "0x20000090", words(32, 0), None),
    ],
)
def test_v2_asks_the_module_of_the_first_byte(venue, ask_chain, kind, module, answer, outcome):
    condition = kind + "cd" * 30
    result = ask_chain(polygon({"0xe4939c77": answer}), version="v2", conditionId=f"0x{condition}")
    assert getattr(result, "outcome", None) == outcome
    [call] = contract_calls(venue)
    assert (call["to"][:10], call["data"]) == (module, f"0xe4939c77{condition}00")


def test_a_v2_combination_has_no_result_to_ask_for(venue, ask_chain):
    assert ask_chain(polygon({}), version="v2", conditionId="0x03" + "cd" * 30) == Pending("closed")
    assert contract_calls(venue) == []


@pytest.mark.parametrize(
    ("own", "oracles", "stage"),
    [
        ("active", None, "closed"),
        ("inactive", "resolved", "closed"),
        ("active", "disputed", "disputed"),
    ],
)
def test_a_v2_market_is_final_only_by_its_own_status(polymarket, read, own, oracles, stage):
    listing = read(gamma_closed(status=oracles, version="v2", resolutionStatus=own))
    assert polymarket.result(listing) == Pending(stage)


def test_the_chain_pays_by_the_venues_order_of_sides(ask_chain):
    assert ask_chain(polygon_v1(1, 1), outcomes='["No", "Yes"]').outcome == "no"
