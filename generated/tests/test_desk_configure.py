# Generated from contracts/ by `python -m codegen`. Do not edit.
"""desk.configure"""

import pytest

from tests.support.contracts import check_bounds, check_example, examples

TOOL = 'desk.configure'

# Argument, value, whether the contract accepts it.
BOUNDS = [
    ('no_such_argument', 1, False),
    ('unset', ['x'] * 5, False),
    ('reason', 'x' * 2000, True),
    ('reason', 'x' * 2001, False),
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
