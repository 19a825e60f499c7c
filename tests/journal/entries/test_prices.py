import pytest

from tests.support.trades import buy, enter, outcome_of

BTC = {"market": None, "symbol": "BTC-USD", "profile": "crypto"}


def watch(journal, type_="SHADOW_OBSERVATION", decision="buy", **more):
    return enter(journal, type_, decision, **BTC | more)


def marks(journal, **more):
    return [held["mark"] for held in journal.report.exposure(**more)["items"]]


@pytest.mark.parametrize(
    "later",
    [
        {"price": 110},
        {"decision": "hold", "price": 110},
        {"market_snapshot": {"price": "110"}},
        {"price": 110, "market_snapshot": {"indicators": {"rsi": 70}}},
        {"type_": "PROPOSED", "price": 90, "market_snapshot": {"bid": 109, "ask": 111}},
        {"type_": "EXECUTED", "quantity": 1, "price": 110},
    ],
)
def test_a_later_entry_prices_a_shadow(journal, clock, later):
    shadow = watch(journal, price=100)
    clock.advance(days=1)
    watch(journal, **later)
    outcome = outcome_of(journal, shadow)
    assert (outcome["pnl"], outcome["return_pct"], outcome["basis"]) == (10, 10, "horizon")


def test_a_copied_price_or_a_limit_is_no_later_price(journal, clock):
    first = watch(journal, market_snapshot={"price": 100})
    seen_at = journal.record.get(id=first["id"])["timestamp"]
    clock.advance(days=1)
    watch(journal, "PROPOSED", parent_id=first["id"])
    watch(journal, "PROPOSED", price=90)
    watch(journal, market_snapshot={"price": 100, "captured_at": seen_at})
    journal.snapshot.add(market_id="BTC-USD", price=100, captured_at=seen_at)
    watch(journal)
    assert journal.record.get(id=first["id"])["no_outcome_reason"] == "no_later_price"


@pytest.mark.parametrize(("hours", "judged"), [(23, False), (24, True), (120, True), (121, False)])
def test_a_price_counts_from_one_to_five_horizons_later(journal, clock, hours, judged):
    shadow = watch(journal, price=100)
    clock.advance(hours=hours)
    journal.snapshot.add(market_id="BTC-USD", price=110)
    assert (outcome_of(journal, shadow) is not None) == judged


def test_a_price_seen_marks_a_position_and_a_price_paid_does_not(journal, clock):
    bought = buy(journal, 10, 0.4)
    assert marks(journal) == [None]
    clock.advance(hours=1)
    enter(journal, "SHADOW_OBSERVATION", "skip", side="no", price=0.3)
    assert marks(journal) == [0.7]
    assert journal.report.pnl()["unrealized"] == 3
    assert marks(journal, as_of=bought["timestamp"]) == [None]
    enter(journal, "SHADOW_OBSERVATION", "hold", price=0.1)  # of which side?
    assert marks(journal) == [0.7]
