# Generated from contracts/ by `python -m codegen`. Do not edit.
"""record.list"""

import pytest

from tests.support.contracts import check_bounds, check_example, examples

TOOL = 'record.list'

# Argument, value, whether the contract accepts it.
BOUNDS = [
    ('no_such_argument', 1, False),
    ('kind', None, False),
    ('kind', 'strategy', True),
    ('kind', 'none of them', False),
    ('type', ['x'] * 11, False),
    ('symbol', 'x' * 500, True),
    ('symbol', 'x' * 501, False),
    ('profile', 'x' * 200, True),
    ('profile', 'x' * 201, False),
    ('governance', 'HUMAN', True),
    ('governance', 'none of them', False),
    ('concern_id', 'x' * 500, True),
    ('concern_id', 'x' * 501, False),
    ('order', 'oldest', True),
    ('order', 'none of them', False),
    ('limit', 1, True),
    ('limit', 0, False),
    ('limit', 1000, True),
    ('limit', 1001, False),
    ('cursor', 'x' * 200, True),
    ('cursor', 'x' * 201, False),
    ('as_of', 'x' * 41, False),
]


@pytest.mark.parametrize("example", examples(TOOL), ids=lambda example: example["description"])
def test_example_gives_one_reply_on_every_surface(example, tmp_path, monkeypatch):
    check_example(TOOL, example, tmp_path, monkeypatch)


def test_each_bound_is_enforced():
    check_bounds(TOOL, BOUNDS)
