# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of account_snapshot.import."""

from argparse import ArgumentParser

DESCRIPTION = 'Keep what a venue says an account held: its cash and positions at one time, or at many from a file. All or nothing; a repeat adds nothing. A file has the columns captured_at, account, currency, balance, transfers, and either market_id, side and quantity (one row a position) or positions (JSON). Rows of the same account, currency and time make one snapshot. The balance and the positions of one time may come in separate calls.'
EXAMPLE = 'Cash and one position.\n  tt account-snapshot import --captured-at 2026-12-31T23:59:30Z --balance 954.8 --positions \'[{"market_id": "fed-march", "side": "yes", "quantity": 80}]\''


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--account', dest='account', metavar='TEXT', help='Your name for the account at the venue. (up to 200 characters; default "main")')
    parser.add_argument('--currency', dest='currency', metavar='TEXT', help='Of the balance and the markets. (up to 16 characters; default "USD")')
    parser.add_argument('--captured-at', dest='captured_at', metavar='TIME', help='When it held. Required, unless the file has it.')
    parser.add_argument('--balance', dest='balance', metavar='NUMBER', help='Cash, with any that open orders reserve. (at least -1e+15; at most 1e+15)')
    parser.add_argument('--transfers', dest='transfers', metavar='NUMBER', help='Deposits less withdrawals since the snapshot before. (at least -1e+15; at most 1e+15)')
    parser.add_argument('--positions', dest='positions', metavar='JSON', help='All that it held; [] for nothing. (repeat for more; keys: market_id, side, quantity; up to 1000 items)', action='append')
    parser.add_argument('--replace', dest='replace', metavar='BOOL', help='Correct an earlier snapshot of the same time.', nargs='?', const='true')
    parser.add_argument('--path', dest='path', metavar='TEXT', help='A CSV or JSONL file to read instead. (up to 4096 characters)')
    parser.add_argument('--columns', dest='columns', metavar='JSON', help='Our name for a column, then the file\'s header, a.dotted.path, position from 1, or a list of those: {"probability": "p"}.')
    parser.add_argument('--values', dest='values', metavar='JSON', help='Renames cells, by our column: {"outcome": {"-1": "void"}}.')
    parser.add_argument('--where', dest='where', metavar='JSON', help='Keeps rows with one of these cells, by the file\'s column: {"kind": ["binary"]}.')
    parser.add_argument('--units', dest='units', metavar='JSON', help='By our column: {"price": "cents"}.')
    parser.add_argument('--timezone', dest='timezone', metavar='TEXT', help='IANA name, for times with no zone. Default UTC. (up to 100 characters)')
    parser.add_argument('--join', dest='join', metavar='JSON', help='A second table whose columns each row gains. (keys: path, on)')
    parser.add_argument('--defaults', dest='defaults', metavar='JSON', help='Text to read where a column is missing or empty, by our name: {"mode": "actual"}.')
    parser.add_argument('--encoding', dest='encoding', metavar='TEXT', help='Default utf-8. Excel writes cp1252 for CSV and utf-16 for Unicode text. (up to 40 characters)')
    parser.add_argument('--decimal', dest='decimal', metavar='TEXT', help='The decimal mark, where the file leaves 2.000 open. (one of point, comma)')
    parser.add_argument('--date-order', dest='date_order', metavar='TEXT', help='The order of day, month and year, where the file leaves 03/02/2027 open. (one of dmy, mdy, ymd)')
    parser.add_argument('--tags', dest='tags', metavar='TEXT', help='Labels to slice by. (repeat for more; up to 50 items)', action='append')
    parser.add_argument('--strategy-id', dest='strategy_id', metavar='TEXT', help='Strategy slug or id. (up to 200 characters)')
    parser.add_argument('--run-id', dest='run_id', metavar='TEXT', help='Your run. (up to 200 characters)')
    parser.add_argument('--model-id', dest='model_id', metavar='TEXT', help='Your model. (up to 200 characters)')
