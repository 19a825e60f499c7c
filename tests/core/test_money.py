from decimal import Decimal

import pytest

from trade_trace.core.money import round_price, rounded_text


@pytest.mark.parametrize(
    ("amount", "kept"),
    [
        ("0.0000000025", "0.000000002"),
        ("0.0000000035", "0.000000004"),
        ("-0.0000000025", "-0.000000002"),
        ("0.00000000251", "0.000000003"),
        ("-0.0000000005", "0"),
    ],
)
def test_a_half_rounds_to_even(amount, kept):
    assert rounded_text(Decimal(amount)) == kept


@pytest.mark.parametrize(
    ("price", "kept"), [("1.000000000025e-7", "1.00000000002e-7"), ("0.0010000025", "0.001000002")]
)
def test_a_half_of_a_price_rounds_to_even_too(price, kept):
    assert round_price(Decimal(price)) == Decimal(kept)
