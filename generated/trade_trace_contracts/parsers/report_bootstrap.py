# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of report.bootstrap."""

from argparse import ArgumentParser

DESCRIPTION = 'Call first in every run: what you owe (with the calls to make), hold and await, your rules and lessons, and the edge verdict. Each list has its most urgent items, and totals has its true length. A tight max_chars shortens the lists and their texts, but never empties one. The rest is in report.work_queue, report.exposure, report.lifecycle and memory.recall. Rules are not filtered.'
EXAMPLE = 'The first run.\n  tt report bootstrap'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--max-chars', dest='max_chars', metavar='N', help="Size of the reply's JSON. (at least 100; at most 200000; default 7500)")
    parser.add_argument('--filter', dest='filter', metavar='JSON', help='Which records count. All given keys must match. (keys: since, until, market_id, source, profile, strategy_id, tags, actor_id, model_id, variant, run_id, origin)')
    parser.add_argument('--as-of', dest='as_of', metavar='TIME', help='Answer as of this time.')
