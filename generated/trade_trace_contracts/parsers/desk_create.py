# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of desk.create."""

from argparse import ArgumentParser

DESCRIPTION = 'Create a paper desk: one account label with one market, running one of seven strategies on the bars that you supply. desk.configure changes its config later.'
EXAMPLE = 'A live desk on a prediction market.\n  tt desk create --account-id paper-1 --market-symbol RATE-CUT-MARCH --price-kind probability'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--account-id', dest='account_id', metavar='TEXT', help='A label, unique with market_symbol among unsettled desks. It opens no account. (required; up to 200 characters)')
    parser.add_argument('--market-symbol', dest='market_symbol', metavar='TEXT', help='The market. It is bound under this external_id unless market_id is given. (required; up to 200 characters)')
    parser.add_argument('--price-kind', dest='price_kind', metavar='TEXT', help='probability: prices lie from 0 to 1. price: above 0. (required; one of probability, price)')
    parser.add_argument('--market-id', dest='market_id', metavar='TEXT', help='A market that is already bound. (up to 500 characters)')
    parser.add_argument('--clock', dest='clock', metavar='TEXT', help='journal: live, on the journal\'s clock. bar: a replay, where time is the latest bar\'s ts. (one of journal, bar; default "journal")')
    parser.add_argument('--start-at', dest='start_at', metavar='TIME', help='No bar may be earlier. Required with a bar clock.')
    parser.add_argument('--mode', dest='mode', metavar='TEXT', help='paper writes the whole chain of entries. shadow writes only observations. (one of paper, shadow; default "paper")')
    parser.add_argument('--strategy', dest='strategy', metavar='TEXT', help='The first active strategy. (one of idle, defensive, trend_following, mean_reversion, grid, breakout, event_driven; default "idle")')
    parser.add_argument('--risk-mode', dest='risk_mode', metavar='TEXT', help='Full size times 0.5, 1 or 1.5. (one of conservative, normal, aggressive; default "normal")')
    parser.add_argument('--governance', dest='governance', metavar='TEXT', help='HUMAN: each opening trade waits for approval.decide. (one of AUTO, HUMAN; default "AUTO")')
    parser.add_argument('--control-governance', dest='control_governance', metavar='TEXT', help='HUMAN: a supervisor\'s risky decisions wait for approval.decide. (one of AUTO, HUMAN; default "AUTO")')
    parser.add_argument('--profile', dest='profile', metavar='TEXT', help='The asset class, such as crypto. (up to 200 characters; default "general")')
    parser.add_argument('--modes', dest='modes', metavar='JSON', help='The mode of each strategy. The first is the default. (keys: idle, defensive, trend_following, mean_reversion, grid, breakout, event_driven)')
    parser.add_argument('--shadow', dest='shadow', metavar='TEXT', help='Strategies that also run on books of their own. By default the five that trade. (repeat for more; one of idle, defensive, trend_following, mean_reversion, grid, breakout, event_driven; up to 7 items)', action='append')
    parser.add_argument('--config', dest='config', metavar='JSON', help='Limits and costs. A full position is 100 units unless size or size_money is given. A figure in bps is of 1 on a probability desk (100 bps is a cent), else of the price. (keys: min_confidence, min_hold_s, hysteresis_s, hysteresis_confidence, approval_ttl_s, override_confidence, override_max, override_window_s, exec_window_s, exec_min_samples, degrade_below, recover_at, recover_hold_s, worst_slippage_bps, worst_latency_ms, event_window_s, event_ttl_s, thin_spread_bps, size, slippage_bps, fee_bps, participation, missed_per_day, size_money, long_only, max_loss, max_drawdown, stale_after_s, fixed_timers)')
