# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of apply_control_decision."""

from argparse import ArgumentParser

DESCRIPTION = "Switch a paper desk's strategy, pause or resume it, set its risk mode, or enable, disable or set the mode of a strategy. The switching policy checks it, and the result is recorded: read status, as a rejection is also ok: true. No order is ever placed. A decision is risky if it enters or enables a trading strategy, lifts a pause, raises risk or sets any mode but flatten. A halted or stale desk rejects those. Any other is a move toward safety and passes at any confidence. A switch to a trading strategy also lifts a pause, and disabling the active one switches to idle."
EXAMPLE = "Enter a trading strategy.\n  tt apply-control-decision --decision-id h-0001 --action switch --target-strategy-id trend_following --confidence 0.7 --reason 'Price left its range after the jobs report.'"


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--decision-id', dest='decision_id', metavar='TEXT', help='Unique in the journal. Sending it again returns its latest result; retry a rejection under a new one. (required; up to 128 characters)')
    parser.add_argument('--action', dest='action', metavar='TEXT', help="keep is not sent; record it on the supervisor's side. (required; one of switch, pause, resume, set_risk_mode, enable, disable, set_mode)")
    parser.add_argument('--reason', dest='reason', metavar='TEXT', help='Why, in your own words; not blank. Frozen in the journal. (required; up to 2000 characters)')
    parser.add_argument('--confidence', dest='confidence', metavar='NUMBER', help='From 0 to 1. Taking on risk needs 0.65 by default; a move toward safety needs none. (required; at least 0; at most 1)')
    parser.add_argument('--target-strategy-id', dest='target_strategy_id', metavar='TEXT', help='Required with switch, enable, disable and set_mode, and refused otherwise. (one of idle, defensive, trend_following, mean_reversion, grid, breakout, event_driven)')
    parser.add_argument('--mode', dest='mode', metavar='TEXT', help="Required with set_mode: one of the target's modes. (one of standard, taper, flatten, strict, deep, wide, confirmed, follow, fade)")
    parser.add_argument('--risk-mode', dest='risk_mode', metavar='TEXT', help='Full size times 0.5, 1 or 1.5. Required with set_risk_mode, optional with switch. (one of conservative, normal, aggressive)')
    parser.add_argument('--concern-id', dest='concern_id', metavar='TEXT', help="The desk's id. Or name account_id and market_symbol, or nothing if there is one desk. (up to 200 characters)")
    parser.add_argument('--account-id', dest='account_id', metavar='TEXT', help="The desk's account label. (up to 200 characters)")
    parser.add_argument('--market-symbol', dest='market_symbol', metavar='TEXT', help="The desk's market. (up to 200 characters)")
    parser.add_argument('--expected-active-strategy-id', dest='expected_active_strategy_id', metavar='TEXT', help='Reject the decision unless this strategy is still active. (one of idle, defensive, trend_following, mean_reversion, grid, breakout, event_driven)')
    parser.add_argument('--override', dest='override', metavar='BOOL', help='In an emergency, pass the minimum hold and hysteresis. Needs high confidence and is rationed.', nargs='?', const='true')
    parser.add_argument('--requested-at', dest='requested_at', metavar='TIME', help='Your own time. Stored, and read by no rule.')
