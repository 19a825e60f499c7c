# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of external_receipt.import."""

from argparse import ArgumentParser

DESCRIPTION = "Keep what a venue reported: orders, fills, cancels, rejections and corrections, inline or from a file. All or nothing; a repeat adds nothing. A file's columns are a receipt's fields. An order needs order_id, market_id, side, action and quantity; a fill needs market_id, side, action, quantity and price; a cancel or rejection needs order_id; a correction needs corrects and a new quantity, price or fee. A priced asset needs no side. Within an account, a fill or correction is known again by its external_id, and the other types by their order_id. One with no id is known by its content, so that two equal rows of one import are two fills. They may come in any order."
EXAMPLE = 'An order and its first fill.\n  tt external-receipt import --receipts \'[{"type": "order", "order_id": "o-1", "market_id": "fed-march", "side": "yes", "action": "buy", "quantity": 100, "occurred_at": "2026-12-31T23:59:00Z"}, {"type": "fill", "external_id": "f-1", "order_id": "o-1", "market_id": "fed-march", "side": "yes", "action": "buy", "quantity": 80, "price": 0.56, "fee": 0.4, "occurred_at": "2026-12-31T23:59:02Z"}]\''


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--receipts', dest='receipts', metavar='JSON', help='The receipts, if there is no path. (repeat for more; keys: type, market_id, external_id, order_id, side, action, quantity, price, fee, corrects, occurred_at, intent_id, decision_id, concern_id, note, account; up to 1000 items)', action='append')
    parser.add_argument('--account', dest='account', metavar='TEXT', help='Your name for the account at the venue. (up to 200 characters; default "main")')
    parser.add_argument('--path', dest='path', metavar='TEXT', help='A table to read instead. (up to 4096 characters)')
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
