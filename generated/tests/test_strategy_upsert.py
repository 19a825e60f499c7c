# Generated from contracts/ by `python -m codegen`. Do not edit.
"""strategy.upsert"""

import pytest

from tests.support.contracts import check_bounds, check_example, examples

TOOL = 'strategy.upsert'

# Argument, value, whether the contract accepts it.
BOUNDS = [
    ('no_such_argument', 1, False),
    ('slug', None, False),
    ('slug', 'x' * 200, True),
    ('slug', 'x' * 201, False),
    ('tags', ['x'] * 51, False),
    ('run_id', 'x' * 200, True),
    ('run_id', 'x' * 201, False),
    ('model_id', 'x' * 200, True),
    ('model_id', 'x' * 201, False),
    ('name', 'x' * 200, True),
    ('name', 'x' * 201, False),
    ('hypothesis', 'x' * 65536, True),
    ('hypothesis', 'x' * 65537, False),
    ('status', 'archived', True),
    ('status', 'none of them', False),
    ('idempotency_key', 'x' * 200, True),
    ('idempotency_key', 'x' * 201, False),
]


@pytest.mark.parametrize("example", examples(TOOL), ids=lambda example: example["description"])
def test_example_gives_one_reply_on_every_surface(example, tmp_path, monkeypatch):
    check_example(TOOL, example, tmp_path, monkeypatch)


def test_each_bound_is_enforced():
    check_bounds(TOOL, BOUNDS)
