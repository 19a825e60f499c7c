"""A market's named sides, fee rate and currency."""

import pytest

from trade_trace.journal.pairs import quote_currency


def test_the_first_name_is_yes_for_good_and_the_other_can_come_later(journal):
    assert journal.market.bind(external_id="m", sides=["Otters"])["sides"] == ["Otters"]
    assert journal.market.bind(external_id="m", sides=["otters"])["changed"] == []
    learnt = journal.call("market.bind", {"external_id": "m", "sides": ["Herons"]})
    assert learnt["data"]["sides"] == ["Otters", "Herons"]
    assert "YES stays 'Otters'" in learnt["meta"]["warnings"][0]
    for sides in (["Herons", "Otters"], ["Badgers"]):
        journal.refused("STATE_CONFLICT", "market.bind", external_id="m", sides=sides)
    assert journal.record.get(id="m")["sides"] == ["Otters", "Herons"]


def test_the_second_name_can_be_corrected(journal):
    journal.market.bind(external_id="m", sides=["Up", "Dwon"])
    assert journal.market.bind(external_id="m", sides=["Up", "Down"])["sides"] == ["Up", "Down"]


@pytest.mark.parametrize(
    "facts",
    [
        {"sides": ["No", "Yes"]},
        {"sides": ["Up", "UP"]},
        {"sides": ["Up", "Down"], "profile": "crypto"},
        {"fee_rate": 0.07, "profile": "crypto"},
    ],
)
def test_terms_that_make_no_sense_are_refused(journal, facts):
    journal.refused("VALIDATION_ERROR", "market.bind", external_id="m", **facts)


def test_the_rate_in_force_is_the_markets_own_or_its_venues(journal):
    def rate(name, **facts):
        return journal.market.bind(external_id=name, **facts).get("fee_rate")

    assert [rate(f"{venue}:M") for venue in ("kalshi", "manifold", "polymarket")] == [0.07, 0, None]
    assert rate("kalshi:M", fee_rate=0) == 0
    assert rate("polymarket:M", fee_rate=0.04) == journal.record.get(id="polymarket:M")["fee_rate"]


@pytest.mark.parametrize(
    ("currency", "symbols"),
    [
        ("JPY", ["USD/JPY", "usdjpy", "USDJPY=X", "JPY=X", "OANDA:USD_JPY", "USD.JPY"]),
        ("USDT", ["BTCUSDT", "BTC/USDT:USDT", "BINANCE:BTCUSDT.P", "BTC-USDT-SWAP", "OPUSDT"]),
        ("USD", ["BTC-USD", "DOTUSD", "BNBUSD", "XAUUSD", "USDT-USD"]),
        ("BTC", ["ETH-BTC", "ETHBTC"]),
        ("KRW", ["KRW-BTC"]),
        (None, ["AAPL", "BRK-B", "GBTC", "BTC", "BTC-PERP", "NYSE:COP", "ES=F", "VOD.L", "-"]),
    ],
)
def test_a_pair_is_quoted_in_the_currency_that_its_symbol_shows(currency, symbols):
    assert {symbol: quote_currency(symbol) for symbol in symbols} == dict.fromkeys(
        symbols, currency
    )


def test_only_a_priced_asset_takes_its_currency_from_its_name(journal):
    assert journal.market.bind(external_id="USD/JPY", profile="forex")["currency"] == "JPY"
    assert journal.market.bind(external_id="usd-jpy-above-150")["currency"] == "USD"
