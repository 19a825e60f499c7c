# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of desk.halt."""

from argparse import ArgumentParser

DESCRIPTION = 'Halt a desk, or all desks, or lift the halt. A halted desk opens nothing and rejects every risky decision with HALTED, and no supervisor can undo it. Exits still go through. A halt cancels the open proposal, the opening order and the pending decision. Lifting it leaves a pause as it was, and starts the drawdown afresh.'
EXAMPLE = "Stop the only desk.\n  tt desk halt --reason 'The feed looks wrong.'"


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--reason', dest='reason', metavar='TEXT', help='Why, in your own words; not blank. Frozen in the journal. (required; up to 2000 characters)')
    parser.add_argument('--flatten', dest='flatten', metavar='BOOL', help='Also close the position, from the next bar.', nargs='?', const='true')
    parser.add_argument('--lift', dest='lift', metavar='BOOL', help='End the halt.', nargs='?', const='true')
    parser.add_argument('--all', dest='all', metavar='BOOL', help='Do the same to every unsettled desk, and name none.', nargs='?', const='true')
    parser.add_argument('--concern-id', dest='concern_id', metavar='TEXT', help="The desk's id. Or name account_id and market_symbol, or nothing if there is one desk. (up to 200 characters)")
    parser.add_argument('--account-id', dest='account_id', metavar='TEXT', help="The desk's account label. (up to 200 characters)")
    parser.add_argument('--market-symbol', dest='market_symbol', metavar='TEXT', help="The desk's market. (up to 200 characters)")
