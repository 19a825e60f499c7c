from decimal import Decimal as D

import pytest

from tests.venues import made_up
from tests.venues.stand_in import Answer
from trade_trace.core.errors import TradeTraceError
from trade_trace.core.times import DAY, HOUR, SECOND, parse_time
from trade_trace.venues.adapter import Pending, Window

TICKER = "RAIN-26FEB-T1"


@pytest.fixture
def read(venue, kalshi):
    def listing(market):
        venue.serve(f"/markets/{TICKER}", market)
        return kalshi.listing(TICKER)

    return listing


@pytest.mark.parametrize(
    ("status", "stage"),
    [
        ("initialized", "open"),
        ("active", "open"),
        ("inactive", "open"),
        ("closed", "closed"),
        ("determined", "proposed"),
        ("amended", "proposed"),
        ("disputed", "disputed"),
    ],
)
def test_only_finalized_is_final(kalshi, read, status, stage):
    assert kalshi.result(read(made_up.kalshi(status=status, result="yes"))) == Pending(stage)


@pytest.mark.parametrize(
    ("result", "outcome", "payout"), [("yes", "yes", 1), ("no", "no", 0), ("scalar", "split", 0.25)]
)
def test_results(kalshi, read, result, outcome, payout):
    final = kalshi.result(read(made_up.kalshi_settled(result, settlement_value_dollars="0.2500")))
    assert (final.outcome, final.payout) == (outcome, payout)


def test_a_scalar_market_is_refused(read):
    with pytest.raises(TradeTraceError, match="not a yes-or-no market"):
        read(made_up.kalshi(market_type="scalar"))


def test_an_old_market_is_found_under_historical(venue, kalshi):
    venue.serve(f"/historical/markets/{TICKER}", made_up.kalshi_settled("no"))
    assert kalshi.result(kalshi.listing(TICKER)).outcome == "no"


def test_the_deadline_is_the_earlier_time_and_the_rules_stand_in_for_a_title(read):
    listing = read(made_up.kalshi(title=None, expected_expiration_time="2026-02-20T00:00:00Z"))
    assert listing.close_at == parse_time("2026-02-01")
    assert (listing.title, listing.yes_label) == (listing.rules, "1 mm or more")


def test_the_yes_ask_is_one_minus_the_best_no_bid(venue, kalshi, read):
    venue.serve(f"/markets/{TICKER}/orderbook", made_up.kalshi_book(no=("0.1", "0.579999")))
    quote = kalshi.quote(read(made_up.kalshi(liquidity_dollars="0.0000")))
    assert (quote.bid, quote.asks[0]) == (D("0.38"), (D("0.420001"), D("2.5")))
    assert (quote.volume, quote.liquidity) == (D("12.5"), None)


def test_a_book_that_wants_a_key_gives_way_to_the_top_quotes(venue, kalshi, read):
    venue.serve(f"/markets/{TICKER}/orderbook", Answer(status=401))
    quote = kalshi.quote(read(made_up.kalshi()))
    assert (quote.bid, quote.ask) == (D("0.37"), D("0.41"))


def test_a_bid_of_0_and_an_ask_of_1_are_no_price(kalshi, read):
    empty = made_up.kalshi(yes_bid_dollars="0.0000", yes_ask_dollars="1.0", last_price_dollars="0")
    quote = kalshi.quote(read(empty))
    assert (quote.bid, quote.ask, quote.price) == (None, None, None)


@pytest.mark.parametrize(
    ("root", "key"), [("series/WET", "close_dollars"), ("historical", "close")]
)
def test_candles_give_a_tight_mid_or_else_the_last_trade(venue, kalshi, read, root, key):
    since = parse_time("2026-01-01")
    closes = [("0.30", "0.40", "0.9"), ("0.01", "0.99", "0.2"), ("0.01", "0.99", None)]
    candles = [
        {
            "end_period_ts": since // SECOND,
            "yes_bid": {key: b},
            "yes_ask": {key: a},
            "price": {key: p},
        }
        for b, a, p in closes
    ]
    venue.serve("/events/RAIN-26FEB", {"event": {"series_ticker": "WET"}})
    venue.serve(f"/{root}/markets/{TICKER}/candlesticks", {"candlesticks": candles})
    points = kalshi.history(read(made_up.kalshi()), Window(since, since + DAY, HOUR))
    assert [point.price for point in points] == [D("0.35"), D("0.2")]


@pytest.mark.parametrize(("can_close_early", "hour"), [(True, "00"), (False, "06")])
def test_the_outcome_is_known_from_a_close_that_it_may_have_caused(
    kalshi, read, can_close_early, hour
):
    final = kalshi.result(read(made_up.kalshi_settled(can_close_early=can_close_early)))
    assert final.resolved_at == parse_time(f"2026-02-01T{hour}:00:00Z")


def test_an_event_is_asked_for_its_markets(venue, kalshi):
    def event(request):
        nested = request.query.get("with_nested_markets") == "true"
        return {"event": {"markets": [made_up.kalshi()["market"]] * nested}}

    venue.serve("/events/RAIN-26FEB", event)
    assert kalshi.listing("RAIN-26FEB").name.key == TICKER


def test_an_events_archived_markets_are_its_markets_too(venue, kalshi):
    venue.serve("/events/RAIN-26FEB", {"event": {"markets": []}})
    venue.serve("/historical/markets", {"markets": [made_up.kalshi_settled()["market"]]})
    assert kalshi.listing("RAIN-26FEB").name.key == TICKER
    assert venue.requests[-1].query["event_ticker"] == "RAIN-26FEB"
    venue.serve("/events/RAIN-26FEB", {"markets": [made_up.kalshi(ticker="T2")["market"]]})
    with pytest.raises(TradeTraceError, match="an event of 2 markets"):
        kalshi.listing("RAIN-26FEB")
