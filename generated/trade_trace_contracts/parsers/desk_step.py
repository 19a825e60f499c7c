# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of desk.step."""

from argparse import ArgumentParser

DESCRIPTION = "Give a desk its next bars, as a list or a file, or its settlement, or both. Bars that it has are skipped. It fills working orders on paper, runs the strategies and writes journal entries. One bad bar refuses the whole call. An order fills only on a bar later than itself. On a journal clock the strategies are called on the last new bar alone; the earlier ones are history, and a file's last bar is left out while it is still forming."
EXAMPLE = 'Two ticks.\n  tt desk step --bars \'[{"ts": "2026-01-01T00:01:00Z", "close": 0.5}, {"ts": "2026-01-01T00:02:00Z", "close": 0.52, "bid": 0.51, "ask": 0.53}]\''


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--bars', dest='bars', metavar='JSON', help='Oldest first. One equal to a stored bar is skipped. (repeat for more; keys: ts, close, open, high, low, volume, bid, ask, book, event_at, evidence; up to 1000 items)', action='append')
    parser.add_argument('--path', dest='path', metavar='TEXT', help='A table, in any order, with ts (or start) and close, and any of open, high, low, volume, bid, ask, event_at. (up to 4096 characters)')
    parser.add_argument('--bar-s', dest='bar_s', metavar='N', help="A bar's length in seconds. Needed when the file has start, the opening time, and no ts. (at least 1; at most 3.1536e+08)")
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
    parser.add_argument('--encoding', dest='encoding', metavar='TEXT', help='Default utf-8. Excel writes cp1252 for CSV and utf-16 for Unicode text. (up to 40 characters)')
    parser.add_argument('--decimal', dest='decimal', metavar='TEXT', help='The decimal mark, where the file leaves 2.000 open. (one of point, comma)')
    parser.add_argument('--date-order', dest='date_order', metavar='TEXT', help='The order of day, month and year, where the file leaves 03/02/2027 open. (one of dmy, mdy, ymd)')
