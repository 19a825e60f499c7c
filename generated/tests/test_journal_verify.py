# Generated from contracts/ by `python -m codegen`. Do not edit.
"""journal.verify"""

import pytest

from tests.support.contracts import check_bounds, check_example, examples

TOOL = 'journal.verify'

# Argument, value, whether the contract accepts it.
BOUNDS = [
    ('no_such_argument', 1, False),
    ('path', 'x' * 4096, True),
    ('path', 'x' * 4097, False),
    ('expect_head', 'x' * 65, False),
    ('trust', ['x'] * 21, False),
    ('as_of', 'x' * 41, False),
]


@pytest.mark.parametrize("example", examples(TOOL), ids=lambda example: example["description"])
def test_example_gives_one_reply_on_every_surface(example, tmp_path, monkeypatch):
    check_example(TOOL, example, tmp_path, monkeypatch)


def test_each_bound_is_enforced():
    check_bounds(TOOL, BOUNDS)
