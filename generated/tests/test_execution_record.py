# Generated from contracts/ by `python -m codegen`. Do not edit.
"""execution.record"""

import pytest

from tests.support.contracts import check_bounds, check_example, examples

TOOL = 'execution.record'

# Argument, value, whether the contract accepts it.
BOUNDS = [
    ('no_such_argument', 1, False),
    ('requested_qty', 5e-324, True),
    ('requested_qty', 0, False),
    ('requested_qty', 1000000000000000.0, True),
    ('requested_qty', 1000000000000000.1, False),
    ('filled_qty', 0, True),
    ('filled_qty', -5e-324, False),
    ('filled_qty', 1000000000000000.0, True),
    ('filled_qty', 1000000000000000.1, False),
    ('slippage_bps', -1e+30, True),
    ('slippage_bps', -1.0000000000000002e+30, False),
    ('slippage_bps', 1e+30, True),
    ('slippage_bps', 1.0000000000000002e+30, False),
    ('latency_ms', 0, True),
    ('latency_ms', -5e-324, False),
    ('latency_ms', 1000000000000000.0, True),
    ('latency_ms', 1000000000000000.1, False),
    ('venue_stress', 0, True),
    ('venue_stress', -5e-324, False),
    ('venue_stress', 1, True),
    ('venue_stress', 1.0000000000000002, False),
    ('concern_id', 'x' * 200, True),
    ('concern_id', 'x' * 201, False),
    ('account_id', 'x' * 200, True),
    ('account_id', 'x' * 201, False),
    ('market_symbol', 'x' * 200, True),
    ('market_symbol', 'x' * 201, False),
    ('idempotency_key', 'x' * 200, True),
    ('idempotency_key', 'x' * 201, False),
]


@pytest.mark.parametrize("example", examples(TOOL), ids=lambda example: example["description"])
def test_example_gives_one_reply_on_every_surface(example, tmp_path, monkeypatch):
    check_example(TOOL, example, tmp_path, monkeypatch)


def test_each_bound_is_enforced():
    check_bounds(TOOL, BOUNDS)
