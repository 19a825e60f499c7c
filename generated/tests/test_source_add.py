# Generated from contracts/ by `python -m codegen`. Do not edit.
"""source.add"""

import pytest

from tests.support.contracts import check_bounds, check_example, examples

TOOL = 'source.add'

# Argument, value, whether the contract accepts it.
BOUNDS = [
    ('no_such_argument', 1, False),
    ('title', None, False),
    ('title', 'x' * 2000, True),
    ('title', 'x' * 2001, False),
    ('url', 'x' * 2000, True),
    ('url', 'x' * 2001, False),
    ('kind', 'x' * 200, True),
    ('kind', 'x' * 201, False),
    ('excerpt', 'x' * 65536, True),
    ('excerpt', 'x' * 65537, False),
    ('published_at', 'x' * 41, False),
    ('stance', 'neutral', True),
    ('stance', 'none of them', False),
    ('target', 'x' * 500, True),
    ('target', 'x' * 501, False),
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
