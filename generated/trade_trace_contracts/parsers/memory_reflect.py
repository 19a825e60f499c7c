# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of memory.reflect."""

from argparse import ArgumentParser

DESCRIPTION = 'Keep a lesson about a forecast, trade or other record, for later runs. It is memory.retain for a reflection, with a link to the target. The same lesson about another record is the same note with one more link.'
EXAMPLE = "Draw a lesson from a forecast.\n  tt memory reflect --target fc_2 --body 'One soft inflation print is not a trend.' --importance 8"


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--target', dest='target', metavar='TEXT', help="That record's id. If none, use memory.retain. (required; up to 500 characters)")
    parser.add_argument('--body', dest='body', metavar='TEXT', help='What to do differently, and why. (required; up to 65536 characters)')
    parser.add_argument('--importance', dest='importance', metavar='N', help='1 to 10; default 5. (at least 1; at most 10)')
    parser.add_argument('--supersedes', dest='supersedes', metavar='TEXT', help='The note it replaces. (up to 32 characters)')
    parser.add_argument('--tags', dest='tags', metavar='TEXT', help='Labels to slice by. (repeat for more; up to 50 items)', action='append')
    parser.add_argument('--strategy-id', dest='strategy_id', metavar='TEXT', help='Strategy slug or id. (up to 200 characters)')
    parser.add_argument('--run-id', dest='run_id', metavar='TEXT', help='Your run. (up to 200 characters)')
    parser.add_argument('--model-id', dest='model_id', metavar='TEXT', help='Your model. (up to 200 characters)')
