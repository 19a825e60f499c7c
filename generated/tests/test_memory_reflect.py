# Generated from contracts/ by `python -m codegen`. Do not edit.
"""memory.reflect"""

import pytest

from tests.support.contracts import check_bounds, check_example, examples

TOOL = 'memory.reflect'

# Argument, value, whether the contract accepts it.
BOUNDS = [
    ('no_such_argument', 1, False),
    ('target', None, False),
    ('target', 'x' * 500, True),
    ('target', 'x' * 501, False),
    ('body', None, False),
    ('body', 'x' * 65536, True),
    ('body', 'x' * 65537, False),
    ('importance', 1, True),
    ('importance', 0, False),
    ('importance', 10, True),
    ('importance', 11, False),
    ('supersedes', 'x' * 32, True),
    ('supersedes', 'x' * 33, False),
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
