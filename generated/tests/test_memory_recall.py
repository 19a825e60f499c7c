# Generated from contracts/ by `python -m codegen`. Do not edit.
"""memory.recall"""

import pytest

from tests.support.contracts import check_bounds, check_example, examples

TOOL = 'memory.recall'

# Argument, value, whether the contract accepts it.
BOUNDS = [
    ('no_such_argument', 1, False),
    ('query', None, False),
    ('query', 'x' * 65536, True),
    ('query', 'x' * 65537, False),
    ('k', 1, True),
    ('k', 0, False),
    ('k', 100, True),
    ('k', 101, False),
    ('kinds', ['x'] * 4, False),
    ('node_types', ['x'] * 11, False),
    ('context', 'x' * 500, True),
    ('context', 'x' * 501, False),
    ('max_chars', 100, True),
    ('max_chars', 99, False),
    ('max_chars', 1000000, True),
    ('max_chars', 1000001, False),
    ('as_of', 'x' * 41, False),
    ('run_id', 'x' * 200, True),
    ('run_id', 'x' * 201, False),
    ('model_id', 'x' * 200, True),
    ('model_id', 'x' * 201, False),
]


@pytest.mark.parametrize("example", examples(TOOL), ids=lambda example: example["description"])
def test_example_gives_one_reply_on_every_surface(example, tmp_path, monkeypatch):
    check_example(TOOL, example, tmp_path, monkeypatch)


def test_each_bound_is_enforced():
    check_bounds(TOOL, BOUNDS)
