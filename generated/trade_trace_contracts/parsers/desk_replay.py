# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of desk.replay."""

from argparse import ArgumentParser

DESCRIPTION = 'Run a bar-clock desk through a file of up to 100,000 bars, with optional decisions along the way. All or nothing; the same file again adds nothing.'
EXAMPLE = 'Three daily bars, with a switch after the second.\n  tt desk replay --path bars.csv --bar-s 86400 --decisions \'[{"decision_id": "h-0001", "action": "switch", "target_strategy_id": "trend_following", "confidence": 0.7, "reason": "Price left its range after the jobs report.", "at": "2026-01-03"}]\''


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--path', dest='path', metavar='TEXT', help='A table, in any order, with ts (or start) and close, and any of open, high, low, volume, bid, ask, event_at. (required; up to 4096 characters)')
    parser.add_argument('--encoding', dest='encoding', metavar='TEXT', help='The file\'s text encoding. (up to 40 characters; default "utf-8")')
    parser.add_argument('--bar-s', dest='bar_s', metavar='N', help="A bar's length in seconds. Needed when the file has start, the opening time, and no ts. (at least 1; at most 3.1536e+08)")
    parser.add_argument('--decisions', dest='decisions', metavar='JSON', help='Supervisor decisions, each made just after a bar. (repeat for more; keys: at, dry_run, decision_id, action, reason, confidence, target_strategy_id, mode, risk_mode, concern_id, account_id, market_symbol, expected_active_strategy_id, override, requested_at; up to 1000 items)', action='append')
    parser.add_argument('--settlement', dest='settlement', metavar='NUMBER', help='The final price: 0 or 1 for a resolved binary market. After the bars, it closes every book and the desk, for good. (at least 0; at most 1e+15)')
    parser.add_argument('--concern-id', dest='concern_id', metavar='TEXT', help="The desk's id. Or name account_id and market_symbol, or nothing if there is one desk. (up to 200 characters)")
    parser.add_argument('--account-id', dest='account_id', metavar='TEXT', help="The desk's account label. (up to 200 characters)")
    parser.add_argument('--market-symbol', dest='market_symbol', metavar='TEXT', help="The desk's market. (up to 200 characters)")
    parser.add_argument('--columns', dest='columns', metavar='JSON', help='Our name for a column, then the file\'s header, a.dotted.path, position from 1, or a list of those: {"probability": "p"}.')
    parser.add_argument('--values', dest='values', metavar='JSON', help='Renames cells, by our column: {"outcome": {"-1": "void"}}.')
    parser.add_argument('--where', dest='where', metavar='JSON', help='Keeps rows with one of these cells, by the file\'s column: {"kind": ["binary"]}.')
    parser.add_argument('--units', dest='units', metavar='JSON', help='By our column: {"price": "cents"}.')
    parser.add_argument('--timezone', dest='timezone', metavar='TEXT', help='IANA name, for times with no zone. Default UTC. (up to 100 characters)')
    parser.add_argument('--join', dest='join', metavar='JSON', help='A second table whose columns each row gains. (keys: path, on)')
    parser.add_argument('--defaults', dest='defaults', metavar='JSON', help='Text to read where a column is missing or empty, by our name: {"mode": "actual"}.')
    parser.add_argument('--decimal', dest='decimal', metavar='TEXT', help='The decimal mark, where the file leaves 2.000 open. (one of point, comma)')
    parser.add_argument('--date-order', dest='date_order', metavar='TEXT', help='The order of day, month and year, where the file leaves 03/02/2027 open. (one of dmy, mdy, ymd)')
