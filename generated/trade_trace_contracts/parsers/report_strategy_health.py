# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of report.strategy_health."""

from argparse import ArgumentParser

DESCRIPTION = "Each strategy's results, recent against earlier, sample size and neglect; the gravest concerns first. The figures and verdicts are those of report.compare by strategy, so they are corrected for the search. A trend is a hint at one look: it needs 10 results on each side and a change of over two standard errors."
EXAMPLE = 'A strategy that has not been used for two months.\n  tt report strategy-health --as-of 2027-03-01'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--window-days', dest='window_days', metavar='N', help='What counts as recent. (at least 1; at most 3650; default 30)')
    parser.add_argument('--mode', dest='mode', metavar='TEXT', help='Of entries. (one of paper, actual; default "paper")')
    parser.add_argument('--currency', dest='currency', metavar='TEXT', help='Of entries. (up to 16 characters; default "USD")')
    parser.add_argument('--filter', dest='filter', metavar='JSON', help='Which records count. All given keys must match. (keys: since, until, market_id, source, profile, strategy_id, tags, actor_id, model_id, variant, run_id, origin)')
    parser.add_argument('--as-of', dest='as_of', metavar='TIME', help='Answer as of this time.')
    parser.add_argument('--limit', dest='limit', metavar='N', help='Most items to return. (at least 1; at most 1000)')
    parser.add_argument('--cursor', dest='cursor', metavar='TEXT', help="The last page's next_cursor. (up to 200 characters)")
