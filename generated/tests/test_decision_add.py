# Generated from contracts/ by `python -m codegen`. Do not edit.
"""decision.add"""

import pytest

from tests.support.contracts import check_bounds, check_example, examples

TOOL = 'decision.add'

# Argument, value, whether the contract accepts it.
BOUNDS = [
    ('no_such_argument', 1, False),
    ('type', None, False),
    ('type', 'EXIT', True),
    ('type', 'none of them', False),
    ('decision', None, False),
    ('decision', 'merge', True),
    ('decision', 'none of them', False),
    ('reasoning', None, False),
    ('reasoning', 'x' * 65536, True),
    ('reasoning', 'x' * 65537, False),
    ('market_id', 'x' * 500, True),
    ('market_id', 'x' * 501, False),
    ('symbol', 'x' * 500, True),
    ('symbol', 'x' * 501, False),
    ('profile', 'x' * 200, True),
    ('profile', 'x' * 201, False),
    ('side', 'x' * 200, True),
    ('side', 'x' * 201, False),
    ('quantity', 5e-324, True),
    ('quantity', 0, False),
    ('quantity', 1000000000000000.0, True),
    ('quantity', 1000000000000000.1, False),
    ('price', 0, True),
    ('price', -5e-324, False),
    ('price', 1000000000000000.0, True),
    ('price', 1000000000000000.1, False),
    ('fees', -1000000000000000.0, True),
    ('fees', -1000000000000000.1, False),
    ('fees', 1000000000000000.0, True),
    ('fees', 1000000000000000.1, False),
    ('currency', 'x' * 16, True),
    ('currency', 'x' * 17, False),
    ('risk', 5e-324, True),
    ('risk', 0, False),
    ('risk', 1000000000000000.0, True),
    ('risk', 1000000000000000.1, False),
    ('mode', 'actual', True),
    ('mode', 'none of them', False),
    ('governance', 'HUMAN', True),
    ('governance', 'none of them', False),
    ('parent_id', 'x' * 32, True),
    ('parent_id', 'x' * 33, False),
    ('position_ref', 'x' * 32, True),
    ('position_ref', 'x' * 33, False),
    ('forecast_id', 'x' * 32, True),
    ('forecast_id', 'x' * 33, False),
    ('source_ids', ['x'] * 101, False),
    ('recall_id', 'x' * 32, True),
    ('recall_id', 'x' * 33, False),
    ('review_by', 'x' * 41, False),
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
