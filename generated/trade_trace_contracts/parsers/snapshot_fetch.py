# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of snapshot.fetch."""

from argparse import ArgumentParser

DESCRIPTION = "Fetch and record an open market's price from its venue, for the next forecast. Uses the network. It binds an unknown market, as market.refresh does. The price is the mid of the order book, or Manifold's probability; a book with an empty side gives none. A choice question has prices, one for each option. A closed market is STATE_CONFLICT, as its quotes are stale."
EXAMPLE = 'Fetch a price. An adapter that is on also needs its address.\n  tt snapshot fetch --market-id kalshi:KXFED-27MAR-T3.00'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--market-id', dest='market_id', metavar='TEXT', help='As for market.refresh. (required; up to 500 characters)')
    parser.add_argument('--tags', dest='tags', metavar='TEXT', help='Labels to slice by. (repeat for more; up to 50 items)', action='append')
    parser.add_argument('--strategy-id', dest='strategy_id', metavar='TEXT', help='Strategy slug or id. (up to 200 characters)')
    parser.add_argument('--run-id', dest='run_id', metavar='TEXT', help='Your run. (up to 200 characters)')
    parser.add_argument('--model-id', dest='model_id', metavar='TEXT', help='Your model. (up to 200 characters)')
