# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of pause_strategy."""

from argparse import ArgumentParser

DESCRIPTION = 'Pause a desk as its operator. It keeps its position and its exits, and buys nothing. A supervisor can resume it; desk.halt prevents that.'
EXAMPLE = "Stop new buys.\n  tt pause-strategy --reason 'The feed looks wrong.'"


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--reason', dest='reason', metavar='TEXT', help='Why, in your own words; not blank. Frozen in the journal. (required; up to 2000 characters)')
    parser.add_argument('--decision-id', dest='decision_id', metavar='TEXT', help='Unique in the journal. A new one is made unless given. (up to 128 characters)')
    parser.add_argument('--confidence', dest='confidence', metavar='NUMBER', help='From 0 to 1. (at least 0; at most 1; default 1)')
    parser.add_argument('--concern-id', dest='concern_id', metavar='TEXT', help="The desk's id. Or name account_id and market_symbol, or nothing if there is one desk. (up to 200 characters)")
    parser.add_argument('--account-id', dest='account_id', metavar='TEXT', help="The desk's account label. (up to 200 characters)")
    parser.add_argument('--market-symbol', dest='market_symbol', metavar='TEXT', help="The desk's market. (up to 200 characters)")
    parser.add_argument('--expected-active-strategy-id', dest='expected_active_strategy_id', metavar='TEXT', help='Reject the decision unless this strategy is still active. (one of idle, defensive, trend_following, mean_reversion, grid, breakout, event_driven)')
    parser.add_argument('--override', dest='override', metavar='BOOL', help='In an emergency, pass the minimum hold and hysteresis. Needs high confidence and is rationed.', nargs='?', const='true')
    parser.add_argument('--requested-at', dest='requested_at', metavar='TIME', help='Your own time. Stored, and read by no rule.')
