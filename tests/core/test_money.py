from decimal import Decimal

import pytest

from trade_trace.core.money import rounded_text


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
