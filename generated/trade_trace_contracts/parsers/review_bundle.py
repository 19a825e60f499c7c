# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of review.bundle."""

from argparse import ArgumentParser

DESCRIPTION = "The most instructive cases for a retrospective, each with its reasoning, evidence, outcome and lessons. First forecasts are ranked by their Brier gain over the price, or over 0.5 where there is none; closed positions by P&L; breaches by cost. Each section's first case is shortened if it must be. Any other comes whole or is left out. One record can be in two sections."
EXAMPLE = 'Review a confident forecast that went wrong.\n  tt review bundle'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--sections', dest='sections', metavar='TEXT', help='Default all. (repeat for more; one of miss, best_call, breach, loss, win; up to 5 items)', action='append')
    parser.add_argument('--limit', dest='limit', metavar='N', help='Most cases a section. (at least 1; at most 1000; default 3)')
    parser.add_argument('--max-chars', dest='max_chars', metavar='N', help='Size budget. (at least 2000; at most 4e+06; default 15000)')
    parser.add_argument('--mode', dest='mode', metavar='TEXT', help='Of entries. (one of paper, actual; default "paper")')
    parser.add_argument('--currency', dest='currency', metavar='TEXT', help='Of entries. (up to 16 characters; default "USD")')
    parser.add_argument('--filter', dest='filter', metavar='JSON', help='Which records count. All given keys must match. (keys: since, until, market_id, source, profile, strategy_id, tags, actor_id, model_id, variant, run_id, origin)')
    parser.add_argument('--as-of', dest='as_of', metavar='TIME', help='Answer as of this time.')
