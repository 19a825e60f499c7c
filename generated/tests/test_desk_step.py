# Generated from contracts/ by `python -m codegen`. Do not edit.
"""desk.step"""

import pytest

from tests.support.contracts import check_bounds, check_example, examples

TOOL = 'desk.step'

# Argument, value, whether the contract accepts it.
BOUNDS = [
    ('no_such_argument', 1, False),
    ('bars', [{}] * 1001, False),
    ('path', 'x' * 4096, True),
    ('path', 'x' * 4097, False),
    ('bar_s', 1, True),
    ('bar_s', 0, False),
    ('bar_s', 315360000, True),
    ('bar_s', 315360001, False),
    ('settlement', 0, True),
    ('settlement', -5e-324, False),
    ('settlement', 1000000000000000.0, True),
    ('settlement', 1000000000000000.1, False),
    ('concern_id', 'x' * 200, True),
    ('concern_id', 'x' * 201, False),
    ('account_id', 'x' * 200, True),
    ('account_id', 'x' * 201, False),
    ('market_symbol', 'x' * 200, True),
    ('market_symbol', 'x' * 201, False),
    ('timezone', 'x' * 100, True),
    ('timezone', 'x' * 101, False),
    ('encoding', 'x' * 40, True),
    ('encoding', 'x' * 41, False),
    ('decimal', 'comma', True),
    ('decimal', 'none of them', False),
    ('date_order', 'ymd', True),
    ('date_order', 'none of them', False),
    ('idempotency_key', 'x' * 200, True),
    ('idempotency_key', 'x' * 201, False),
]


@pytest.mark.parametrize("example", examples(TOOL), ids=lambda example: example["description"])
def test_example_gives_one_reply_on_every_surface(example, tmp_path, monkeypatch):
    check_example(TOOL, example, tmp_path, monkeypatch)


def test_each_bound_is_enforced():
    check_bounds(TOOL, BOUNDS)
