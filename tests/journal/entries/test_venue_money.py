"""Fees, netting, named sides, dust and currencies, with amounts worked out by hand."""

import pytest

from tests.support.trades import buy, enter, resolve, sell

KALSHI = "kalshi:KXRAIN-27JAN05"
POLYMARKET = "polymarket:123"


def results(journal, **scope):
    report = journal.report.pnl(**scope)
    return tuple(report[name] for name in ("realized", "wins", "losses", "open_positions"))


def warned(journal, **entry):
    return " ".join(journal.call("decision.add", {"reasoning": "Why."} | entry)["meta"]["warnings"])


def trade(journal, decision, symbol, quantity, price=None, **more):
    terms = {"symbol": symbol, "profile": "fx", "quantity": quantity, "price": price}
    return enter(journal, "EXECUTED", decision, None, **terms, **more)


@pytest.mark.parametrize(
    ("terms", "fee"),
    [
        ({"price": 0.5}, 1.75),
        ({"price": None, "market_snapshot": {"bid": 0.5, "ask": 0.5}}, 1.75),
        ({"price": 0.33}, 1.55),  # 1.5477, rounded up
        ({"price": 0.5, "fees": 0.2}, 0.2),
        ({"price": 0.5, "mode": "actual"}, None),
    ],
)
def test_a_paper_trade_on_kalshi_pays_its_fee_unless_one_is_given(journal, terms, fee):
    assert buy(journal, 100, market=KALSHI, **terms)["fees"] == fee


def test_an_unknown_rate_is_warned_of_and_a_known_one_is_paid(journal):
    journal.market.bind(external_id=POLYMARKET)
    entry = {"type": "EXECUTED", "decision": "buy", "side": "yes", "quantity": 100, "price": 0.4}
    assert "rate here is unknown" in warned(journal, market_id=POLYMARKET, **entry)
    journal.market.bind(external_id=POLYMARKET, fee_rate=0.04)
    assert buy(journal, 50, 0.4, POLYMARKET)["fees"] == 0.48


def test_a_rebate_is_a_negative_fee(journal):
    buy(journal, 100, 0.4, fees=-0.2)
    sell(journal, 100, 0.5, fees=0.3)
    assert results(journal) == (9.9, 1, 0, 0)


def test_kalshi_nets_the_two_sides_at_once(journal):
    buy(journal, 100, 0.4, KALSHI, fees=0)
    assert buy(journal, 100, 0.45, KALSHI, "no", fees=0)["position"]["status"] == "closed"
    assert results(journal) == (15, 1, 0, 0)
    resolve(journal, "yes", KALSHI)
    assert results(journal) == (15, 1, 0, 0)
    assert journal.report.work_queue()["items"] == []


def test_a_larger_buy_of_the_other_side_turns_the_position(journal):
    buy(journal, 100, 0.4, KALSHI, fees=0)
    reply = buy(journal, 150, 0.45, KALSHI, "no", fees=0.3)
    assert (reply["closed_first"]["realized"], reply["position"]["quantity"]) == (14.8, 50)
    resolve(journal, "no", KALSHI)
    assert results(journal)[0] == 15 + 27.5 - 0.3


def test_sides_that_were_netted_away_can_still_be_sold(journal):
    buy(journal, 100, 0.4, KALSHI, fees=0)
    buy(journal, 100, 0.45, KALSHI, "no", fees=0)
    sale = {"type": "EXIT", "decision": "exit", "market_id": KALSHI, "fees": 0}
    assert "netted away" in warned(journal, **sale, side="yes", price=0.7)
    sell(journal, None, 0.2, KALSHI, side="no", fees=0)
    realized, *_, still_open = results(journal)
    assert (realized, still_open) == (70 + 20 - 40 - 45, 0)


def test_a_split_and_a_merge_move_both_sides_and_are_one_result(journal):
    enter(journal, "EXECUTED", "split", POLYMARKET, quantity=100)
    enter(journal, "EXIT", "merge", POLYMARKET, quantity=40)
    sell(journal, 60, 0.3, POLYMARKET, side="no", fees=0)
    assert results(journal) == (-12, 0, 0, 1)
    resolve(journal, "yes", POLYMARKET)
    assert results(journal) == (40 + 18 + 60 - 100, 1, 0, 0)


def test_two_strategies_on_opposite_sides_have_a_result_each(journal):
    for side in ("yes", "no"):
        journal.strategy.upsert(slug=side, hypothesis="It is cheap.")
        buy(journal, 10, 0.5, POLYMARKET, side, fees=0, strategy_id=side)
    resolve(journal, "yes", POLYMARKET)
    assert results(journal) == (0, 1, 1, 0)


def test_dust_closes_the_position_and_can_be_sold_later(journal):
    buy(journal, 25.003, 0.4)
    assert sell(journal, 25, 0.9)["position"]["status"] == "closed"
    assert results(journal) == (12.4988, 1, 0, 0)
    sell(journal, 0.003, 1)
    assert results(journal) == (12.5018, 1, 0, 0)


def test_a_sale_that_comes_first_is_a_short(journal):
    assert trade(journal, "sell", "ACME", 10, 50)["position"]["side"] == "short"
    trade(journal, "buy", "ACME", 10, 45)
    assert results(journal) == (50, 1, 0, 0)


def test_a_pair_is_counted_in_its_quote_currency(journal):
    trade(journal, "buy", "USD/JPY", 100_000, 150)
    trade(journal, "sell", "USD/JPY", 100_000, 151)
    assert journal.report.pnl(currency="JPY")["summary"].startswith("Realized 100,000.00 JPY")
    assert results(journal) == (0, 0, 0, 0)
    assert "mode paper and currency JPY" in journal.report.pnl()["summary"]


def test_currencies_are_never_added(journal):
    for symbol, currency in (("SAP", "eur"), ("ACME", "USD")):
        trade(journal, "buy", symbol, 10, 100, currency=currency)
        trade(journal, "sell", symbol, 10, 101 if symbol == "SAP" else 105)
    assert (results(journal)[0], results(journal, currency="EUR")[0]) == (50, 10)
    assert [other["currency"] for other in journal.report.pnl()["elsewhere"]] == ["EUR"]


@pytest.mark.parametrize(("size", "scale"), [(1e12, 1e-9), (1e15, 1e-12)])
def test_a_tiny_price_keeps_its_digits(journal, size, scale):
    for decision, price in (("buy", 1.234), ("sell", 1.4)):
        trade(journal, decision, "TOKEN", size, market_snapshot={"price": price * scale})
    # Each fill slips by 10 bps and pays 10 bps.
    assert results(journal)[0] == pytest.approx(1400 * 0.999**2 - 1234 * 1.001**2)


def test_a_book_is_read_as_the_venue_sends_it(journal):
    levels = (("0.90", "1000"), ("0.55", "50"), ("0.52", "50"))
    book = {"asks": [{"price": price, "size": size} for price, size in levels]}
    assert buy(journal, 100, None, market_snapshot={"book": book})["price"] == 0.535


def test_sides_go_by_their_names(journal):
    journal.market.bind(external_id="m", sides=["Otters", "Herons"])
    entry = buy(journal, 10, 0.3, side="herons")
    assert (entry["side"], entry["side_name"]) == ("no", "Herons")
    assert resolve(journal, "Herons")["outcome_name"] == "Herons"
    assert results(journal) == (7, 1, 0, 0)


def test_the_first_name_seen_is_yes_and_the_other_is_learnt(journal):
    assert buy(journal, 10, 0.3, side="Over")["side"] == "yes"
    assert resolve(journal, "Under")["outcome"] == "no"
    assert journal.market.bind(external_id="m", title="Goals")["sides"] == ["Over", "Under"]


def test_the_real_ledger_imports_with_its_true_sides(journal, shared_data):
    journal.import_.commit(
        path=str(shared_data / "llm-agent-polymarket/ledger.jsonl"),
        format="decisions",
        columns={
            "timestamp": "ts",
            "title": "question",
            "side": "outcome",
            "quantity": "shares",
            "price": "entry_price",
            "reasoning": "rationale",
            "market_outcome": "outcome_won",
            "resolved_at": "settled_ts",
        },
        defaults={"type": "EXECUTED", "decision": "buy"},
    )
    realized, *counts = results(journal)
    assert (round(realized, 2), counts) == (-45.48, [7, 14, 0])
    held = journal.record.list(kind="position", limit=100)["items"]
    assert sum(one["side"] == "no" for one in held) == 7
    assert sum("side_name" in one for one in held) == 7
