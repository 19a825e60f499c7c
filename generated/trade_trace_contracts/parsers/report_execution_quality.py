# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of report.execution_quality."""

from argparse import ArgumentParser

DESCRIPTION = 'How well orders were carried out, by the imported receipts: slippage against the frozen price, latency, and fill, partial and rejection rates. The frozen price is that of the intent that a receipt names, else that of the entry it names. Latency runs from the order to its first fill or its rejection. An order that is still working counts as it stands. An order counts if any of its receipts matches the filter.'
EXAMPLE = 'An order was filled in part and then cancelled.\n  tt report execution-quality'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--account', dest='account', metavar='TEXT', help='Only this account. (up to 200 characters)')
    parser.add_argument('--concern-id', dest='concern_id', metavar='TEXT', help='Only orders that name this desk. (up to 200 characters)')
    parser.add_argument('--currency', dest='currency', metavar='TEXT', help='Only markets in this currency. (up to 16 characters; default "USD")')
    parser.add_argument('--filter', dest='filter', metavar='JSON', help='Which records count. All given keys must match. (keys: since, until, market_id, source, profile, strategy_id, tags, actor_id, model_id, variant, run_id, origin)')
    parser.add_argument('--as-of', dest='as_of', metavar='TIME', help='Answer as of this time.')
    parser.add_argument('--limit', dest='limit', metavar='N', help='Most items to return. (at least 1; at most 1000)')
    parser.add_argument('--cursor', dest='cursor', metavar='TEXT', help="The last page's next_cursor. (up to 200 characters)")
