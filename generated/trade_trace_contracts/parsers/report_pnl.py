# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of report.pnl."""

from argparse import ArgumentParser

DESCRIPTION = "Profit and loss from fills: realized, unrealized, drawdown, win rate, and whether it was luck. Never hypothetical. A position carries the labels of its first fill. filter.since and filter.until choose what was realized in that period, whenever the position was opened. A position with several tags is in each tag's item. It covers one mode and one currency, and lists the others under elsewhere. Replayed desks count only with concern_id or filter.origin replay."
EXAMPLE = '100 YES at 0.55, resolved YES.\n  tt report pnl'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--group-by', dest='group_by', metavar='TEXT', help='Adds items. (one of strategy, tag, market, day, week, month)')
    parser.add_argument('--mode', dest='mode', metavar='TEXT', help='Which trades. (one of paper, actual; default "paper")')
    parser.add_argument('--currency', dest='currency', metavar='TEXT', help='Which money. (up to 16 characters; default "USD")')
    parser.add_argument('--concern-id', dest='concern_id', metavar='TEXT', help="One desk's book. (up to 32 characters)")
    parser.add_argument('--filter', dest='filter', metavar='JSON', help='Which records count. All given keys must match. (keys: since, until, market_id, source, profile, strategy_id, tags, actor_id, model_id, variant, run_id, origin)')
    parser.add_argument('--as-of', dest='as_of', metavar='TIME', help='Answer as of this time.')
    parser.add_argument('--limit', dest='limit', metavar='N', help='Most items to return. (at least 1; at most 1000)')
    parser.add_argument('--cursor', dest='cursor', metavar='TEXT', help="The last page's next_cursor. (up to 200 characters)")
