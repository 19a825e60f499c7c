# Generated from contracts/ by `python -m codegen`. Do not edit.
"""snapshot.add"""

import pytest

from tests.support.contracts import check_bounds, check_example, examples

TOOL = 'snapshot.add'

# Argument, value, whether the contract accepts it.
BOUNDS = [
    ('no_such_argument', 1, False),
    ('market_id', None, False),
    ('market_id', 'x' * 500, True),
    ('market_id', 'x' * 501, False),
    ('price', 0, True),
    ('price', -5e-324, False),
    ('price', 1000000000000000.0, True),
    ('price', 1000000000000000.1, False),
    ('bid', 0, True),
    ('bid', -5e-324, False),
    ('bid', 1000000000000000.0, True),
    ('bid', 1000000000000000.1, False),
    ('ask', 0, True),
    ('ask', -5e-324, False),
    ('ask', 1000000000000000.0, True),
    ('ask', 1000000000000000.1, False),
    ('volume', 0, True),
    ('volume', -5e-324, False),
    ('volume', 1000000000000000.0, True),
    ('volume', 1000000000000000.1, False),
    ('liquidity', 0, True),
    ('liquidity', -5e-324, False),
    ('liquidity', 1000000000000000.0, True),
    ('liquidity', 1000000000000000.1, False),
    ('captured_at', 'x' * 41, False),
    ('tags', ['x'] * 51, False),
    ('strategy_id', 'x' * 200, True),
    ('strategy_id', 'x' * 201, False),
    ('run_id', 'x' * 200, True),
    ('run_id', 'x' * 201, False),
    ('model_id', 'x' * 200, True),
    ('model_id', 'x' * 201, False),
    ('idempotency_key', 'x' * 200, True),
    ('idempotency_key', 'x' * 201, False),
]


@pytest.mark.parametrize("example", examples(TOOL), ids=lambda example: example["description"])
def test_example_gives_one_reply_on_every_surface(example, tmp_path, monkeypatch):
    check_example(TOOL, example, tmp_path, monkeypatch)


def test_each_bound_is_enforced():
    check_bounds(TOOL, BOUNDS)
