# Generated from contracts/ by `python -m codegen`. Do not edit.
"""market.bind"""

import pytest

from tests.support.contracts import check_bounds, check_example, examples

TOOL = 'market.bind'

# Argument, value, whether the contract accepts it.
BOUNDS = [
    ('no_such_argument', 1, False),
    ('external_id', None, False),
    ('external_id', 'x' * 500, True),
    ('external_id', 'x' * 501, False),
    ('title', 'x' * 2000, True),
    ('title', 'x' * 2001, False),
    ('close_at', 'x' * 41, False),
    ('resolve_by', 'x' * 41, False),
    ('event_id', 'x' * 500, True),
    ('event_id', 'x' * 501, False),
    ('question_type', 'date', True),
    ('question_type', 'none of them', False),
    ('options', ['x'] * 1001, False),
    ('resolution_rule', 'x' * 65536, True),
    ('resolution_rule', 'x' * 65537, False),
    ('source', 'x' * 200, True),
    ('source', 'x' * 201, False),
    ('profile', 'x' * 200, True),
    ('profile', 'x' * 201, False),
    ('currency', 'x' * 16, True),
    ('currency', 'x' * 17, False),
    ('sides', ['x'] * 3, False),
    ('fee_rate', 0, True),
    ('fee_rate', -5e-324, False),
    ('fee_rate', 1, True),
    ('fee_rate', 1.0000000000000002, False),
    ('mechanism', 'x' * 200, True),
    ('mechanism', 'x' * 201, False),
    ('state', 'x' * 200, True),
    ('state', 'x' * 201, False),
    ('url', 'x' * 2000, True),
    ('url', 'x' * 2001, False),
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
