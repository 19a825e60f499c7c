# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of report.risk."""

from argparse import ArgumentParser

DESCRIPTION = 'What open positions could lose: worst case, concentration by event, size against a bankroll. Losses are measured from cost. YES and NO on one market offset each other, as only one can lose. A long can lose its cost, and a short any amount. Markets of one event are added, though they may not all be able to lose. It covers one mode and one currency, and lists the others under elsewhere. Replayed desks count only with concern_id or filter.origin replay.'
EXAMPLE = 'One bet against a bankroll of 1,000.\n  tt report risk --bankroll 1000'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--bankroll', dest='bankroll', metavar='NUMBER', help='Your capital. (at least 1e-06; at most 1e+15)')
    parser.add_argument('--mode', dest='mode', metavar='TEXT', help='Which trades. (one of paper, actual; default "paper")')
    parser.add_argument('--currency', dest='currency', metavar='TEXT', help='Which money. (up to 16 characters; default "USD")')
    parser.add_argument('--concern-id', dest='concern_id', metavar='TEXT', help="One desk's book. (up to 32 characters)")
    parser.add_argument('--filter', dest='filter', metavar='JSON', help='Which records count. All given keys must match. (keys: since, until, market_id, source, profile, strategy_id, tags, actor_id, model_id, variant, run_id, origin)')
    parser.add_argument('--as-of', dest='as_of', metavar='TIME', help='Answer as of this time.')
    parser.add_argument('--limit', dest='limit', metavar='N', help='Most items to return. (at least 1; at most 1000)')
    parser.add_argument('--cursor', dest='cursor', metavar='TEXT', help="The last page's next_cursor. (up to 200 characters)")
