# Generated from contracts/ by `python -m codegen`. Do not edit.
"""report.compare"""

import pytest

from tests.support.contracts import check_bounds, check_example, examples

TOOL = 'report.compare'

# Argument, value, whether the contract accepts it.
BOUNDS = [
    ('no_such_argument', 1, False),
    ('group_by', None, False),
    ('group_by', 'final_score', True),
    ('group_by', 'none of them', False),
    ('field', 'x' * 500, True),
    ('field', 'x' * 501, False),
    ('horizon_s', 1, True),
    ('horizon_s', 0, False),
    ('horizon_s', 315360000, True),
    ('horizon_s', 315360001, False),
    ('max_loss', 0.0001, True),
    ('max_loss', 9.999999999999999e-05, False),
    ('max_loss', 100, True),
    ('max_loss', 100.00000000000001, False),
    ('of', 'entries', True),
    ('of', 'none of them', False),
    ('key', 'x' * 500, True),
    ('key', 'x' * 501, False),
    ('mode', 'actual', True),
    ('mode', 'none of them', False),
    ('currency', 'x' * 16, True),
    ('currency', 'x' * 17, False),
    ('as_of', 'x' * 41, False),
    ('limit', 1, True),
    ('limit', 0, False),
    ('limit', 1000, True),
    ('limit', 1001, False),
    ('cursor', 'x' * 200, True),
    ('cursor', 'x' * 201, False),
]


@pytest.mark.parametrize("example", examples(TOOL), ids=lambda example: example["description"])
def test_example_gives_one_reply_on_every_surface(example, tmp_path, monkeypatch):
    check_example(TOOL, example, tmp_path, monkeypatch)


def test_each_bound_is_enforced():
    check_bounds(TOOL, BOUNDS)
