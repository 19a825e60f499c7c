# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of desk.configure."""

from argparse import ArgumentParser

DESCRIPTION = "Change a desk's size, limits, costs or timers. Settings left out stay as they are, and the change is recorded in the desk's history. An open position keeps the size that it was opened with. A change of size or of long_only cancels an open proposal or opening order. A limit that is already passed halts the desk at once."
EXAMPLE = 'Stake 500 at a time, and stop at a loss of 200.\n  tt desk configure --config \'{"size_money": 500, "max_loss": 200}\' --reason \'A smaller trial.\''


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--config', dest='config', metavar='JSON', help='The settings to change, named as in desk.create. (keys: min_confidence, min_hold_s, hysteresis_s, hysteresis_confidence, approval_ttl_s, override_confidence, override_max, override_window_s, exec_window_s, exec_min_samples, degrade_below, recover_at, recover_hold_s, worst_slippage_bps, worst_latency_ms, event_window_s, event_ttl_s, thin_spread_bps, size, slippage_bps, fee_bps, participation, missed_per_day, size_money, long_only, max_loss, max_drawdown, stale_after_s, fixed_timers)')
    parser.add_argument('--unset', dest='unset', metavar='TEXT', help='Settings to remove. (repeat for more; one of size_money, max_loss, max_drawdown, stale_after_s; up to 4 items)', action='append')
    parser.add_argument('--reason', dest='reason', metavar='TEXT', help='Why, in your own words; not blank. Frozen in the journal. (up to 2000 characters)')
    parser.add_argument('--concern-id', dest='concern_id', metavar='TEXT', help="The desk's id. Or name account_id and market_symbol, or nothing if there is one desk. (up to 200 characters)")
    parser.add_argument('--account-id', dest='account_id', metavar='TEXT', help="The desk's account label. (up to 200 characters)")
    parser.add_argument('--market-symbol', dest='market_symbol', metavar='TEXT', help="The desk's market. (up to 200 characters)")
