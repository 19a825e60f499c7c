# Generated from contracts/ by `python -m codegen`. Do not edit.
"""report.edge"""

import pytest

from tests.support.contracts import check_bounds, check_example, examples

TOOL = 'report.edge'

# Argument, value, whether the contract accepts it.
BOUNDS = [
    ('no_such_argument', 1, False),
    ('as_of', 'x' * 41, False),
    ('limit', 1, True),
    ('limit', 0, False),
    ('limit', 1000, True),
    ('limit', 1001, False),
    ('fee', 0, True),
    ('fee', -5e-324, False),
    ('fee', 1, True),
    ('fee', 1.0000000000000002, False),
]


@pytest.mark.parametrize("example", examples(TOOL), ids=lambda example: example["description"])
def test_example_gives_one_reply_on_every_surface(example, tmp_path, monkeypatch):
    check_example(TOOL, example, tmp_path, monkeypatch)


def test_each_bound_is_enforced():
    check_bounds(TOOL, BOUNDS)
