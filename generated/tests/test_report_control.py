# Generated from contracts/ by `python -m codegen`. Do not edit.
"""report.control"""

import pytest

from tests.support.contracts import check_bounds, check_example, examples

TOOL = 'report.control'

# Argument, value, whether the contract accepts it.
BOUNDS = [
    ('no_such_argument', 1, False),
    ('view', 'desks', True),
    ('view', 'none of them', False),
    ('html_path', 'x' * 4096, True),
    ('html_path', 'x' * 4097, False),
    ('as_of', 'x' * 41, False),
    ('limit', 1, True),
    ('limit', 0, False),
    ('limit', 1000, True),
    ('limit', 1001, False),
    ('cursor', 'x' * 200, True),
    ('cursor', 'x' * 201, False),
    ('concern_id', 'x' * 200, True),
    ('concern_id', 'x' * 201, False),
    ('account_id', 'x' * 200, True),
    ('account_id', 'x' * 201, False),
    ('market_symbol', 'x' * 200, True),
    ('market_symbol', 'x' * 201, False),
]


@pytest.mark.parametrize("example", examples(TOOL), ids=lambda example: example["description"])
def test_example_gives_one_reply_on_every_surface(example, tmp_path, monkeypatch):
    check_example(TOOL, example, tmp_path, monkeypatch)


def test_each_bound_is_enforced():
    check_bounds(TOOL, BOUNDS)
