from decimal import Decimal

import pytest

from trade_trace.scoring.fees import Schedule, fee_per_share
from trade_trace.scoring.fills import Costs, OrderBook, Quote, simulate_fill


def levels(*pairs):
    return tuple((Decimal(price), Decimal(size)) for price, size in pairs)


def test_the_fee_per_share_is_the_same_for_both_sides():
    assert fee_per_share(0.2, 0.05) == pytest.approx(0.008) == fee_per_share(0.8, 0.05)


@pytest.mark.parametrize(
    ("venue", "price", "size", "fee"),
    [
        ("kalshi", "0.5", "100", "1.75"),
        ("kalshi", "0.3", "1", "0.02"),  # 0.0147, rounded up
        ("kalshi", "1", "100", "0"),
        ("polymarket", "0.3", "1", "0.0147"),
        ("polymarket", "0.333", "1", "0.01555"),  # 0.01554777
    ],
)
def test_each_venue_rounds_an_order_in_its_own_way(venue, price, size, fee):
    assert Schedule(Decimal("0.07"), venue).charge(levels((price, size))) == Decimal(fee)


def test_each_level_of_a_book_pays_the_fee_of_its_own_price():
    quote = Quote(book=OrderBook((), levels(("0.1", "50"), ("0.9", "50"))))
    costs = Costs(schedule=Schedule(Decimal("0.07"), "kalshi"))
    fill = simulate_fill(Decimal(100), quote, "probability", costs)
    assert (fill.price, fill.fee) == (Decimal("0.5"), Decimal("0.63"))


def test_a_tiny_price_keeps_its_digits():
    fill = simulate_fill(Decimal("1e12"), Quote(last=Decimal("1.234e-12")), "price", Costs())
    assert (fill.price, fill.fee) == (Decimal("1.235234e-12"), Decimal("0.001235234"))
