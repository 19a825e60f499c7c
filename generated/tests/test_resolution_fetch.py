# Generated from contracts/ by `python -m codegen`. Do not edit.
"""resolution.fetch"""

import pytest

from tests.support.contracts import check_bounds, check_example, examples

TOOL = 'resolution.fetch'

# Argument, value, whether the contract accepts it.
BOUNDS = [
    ('no_such_argument', 1, False),
    ('market_id', 'x' * 500, True),
    ('market_id', 'x' * 501, False),
    ('limit', 1, True),
    ('limit', 0, False),
    ('limit', 1000, True),
    ('limit', 1001, False),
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
