# Generated from contracts/ by `python -m codegen`. Do not edit.
"""import.commit"""

import pytest

from tests.support.contracts import check_bounds, check_example, examples

TOOL = 'import.commit'

# Argument, value, whether the contract accepts it.
BOUNDS = [
    ('no_such_argument', 1, False),
    ('path', None, False),
    ('path', 'x' * 4096, True),
    ('path', 'x' * 4097, False),
    ('format', 'kalshi', True),
    ('format', 'none of them', False),
    ('forecaster', 'x' * 200, True),
    ('forecaster', 'x' * 201, False),
    ('bar_s', 1, True),
    ('bar_s', 0, False),
    ('bar_s', 315360000, True),
    ('bar_s', 315360001, False),
    ('variant', 'x' * 200, True),
    ('variant', 'x' * 201, False),
    ('members', ['x'] * 101, False),
    ('combine', 'mean', True),
    ('combine', 'none of them', False),
    ('timezone', 'x' * 100, True),
    ('timezone', 'x' * 101, False),
    ('encoding', 'x' * 40, True),
    ('encoding', 'x' * 41, False),
    ('decimal', 'comma', True),
    ('decimal', 'none of them', False),
    ('date_order', 'ymd', True),
    ('date_order', 'none of them', False),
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
