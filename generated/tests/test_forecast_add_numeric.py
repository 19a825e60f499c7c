# Generated from contracts/ by `python -m codegen`. Do not edit.
"""forecast.add_numeric"""

import pytest

from tests.support.contracts import check_bounds, check_example, examples

TOOL = 'forecast.add_numeric'

# Argument, value, whether the contract accepts it.
BOUNDS = [
    ('no_such_argument', 1, False),
    ('market_id', None, False),
    ('market_id', 'x' * 500, True),
    ('market_id', 'x' * 501, False),
    ('cdf', ['x'] * 1001, False),
    ('unit', 'x' * 200, True),
    ('unit', 'x' * 201, False),
    ('market_cdf', ['x'] * 1001, False),
    ('title', 'x' * 2000, True),
    ('title', 'x' * 2001, False),
    ('rationale', 'x' * 65536, True),
    ('rationale', 'x' * 65537, False),
    ('close_at', 'x' * 41, False),
    ('resolve_by', 'x' * 41, False),
    ('event_id', 'x' * 500, True),
    ('event_id', 'x' * 501, False),
    ('source_ids', ['x'] * 101, False),
    ('recall_id', 'x' * 32, True),
    ('recall_id', 'x' * 33, False),
    ('tags', ['x'] * 51, False),
    ('strategy_id', 'x' * 200, True),
    ('strategy_id', 'x' * 201, False),
    ('run_id', 'x' * 200, True),
    ('run_id', 'x' * 201, False),
    ('model_id', 'x' * 200, True),
    ('model_id', 'x' * 201, False),
    ('variant', 'x' * 200, True),
    ('variant', 'x' * 201, False),
    ('cost_usd', 0, True),
    ('cost_usd', -5e-324, False),
    ('cost_usd', 1000000000000000.0, True),
    ('cost_usd', 1000000000000000.1, False),
    ('tokens', 0, True),
    ('tokens', -1, False),
    ('tokens', 1000000000000000.0, True),
    ('tokens', 1000000000000001, False),
    ('latency_s', 0, True),
    ('latency_s', -5e-324, False),
    ('latency_s', 1000000000000000.0, True),
    ('latency_s', 1000000000000000.1, False),
    ('idempotency_key', 'x' * 200, True),
    ('idempotency_key', 'x' * 201, False),
]


@pytest.mark.parametrize("example", examples(TOOL), ids=lambda example: example["description"])
def test_example_gives_one_reply_on_every_surface(example, tmp_path, monkeypatch):
    check_example(TOOL, example, tmp_path, monkeypatch)


def test_each_bound_is_enforced():
    check_bounds(TOOL, BOUNDS)
