# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of import.commit."""

from argparse import ArgumentParser

DESCRIPTION = "Import a file into the journal, all or nothing. The same file again adds nothing; a newer copy adds its new rows and outcomes. The events format is what export.drain writes: its events are copied as they are, into an empty journal or onto the start of the same one. Tables are CSV, JSON, JSONL or .xlsx, zipped or not, and their records say origin: imported. The columns of forecasts are market_id, probability and forecast_at, and optionally market_price, bid, ask, title, close_at, resolve_by, event_id, outcome, resolved_at, crowd, rationale, members, cost_usd, tokens, latency_s, metadata, market_source, tags, strategy_id, model_id, variant and run_id. In place of probability, a choice has probabilities, or a row for each option with its probability; a number or date has quantiles or cdf, or a row for each quantile_level with its value. Those may have market_prices, market_quantiles, market_cdf, options, range and unit. Those of decisions are timestamp and the arguments of decision.add, and optionally id, title, close_at, event_id, stake, status, filled, exit_at, exit_price, market_outcome or own_result, and resolved_at. polymarket and kalshi are the venues' own downloads, booked as mode actual. Those of snapshots are market_id or symbol, captured_at and price, and optionally bid, ask, volume, liquidity, indicators and profile; a table of bars may have close, and start with bar_s. The arguments strategy_id, model_id and run_id fill the rows that have none, and tags are added to every row. A dry run shows the first rows as they were read, and totals."
EXAMPLE = 'Import forecasts with their outcomes, from a file that calls the probability p.\n  tt import commit --path forecasts.csv --format forecasts --columns \'{"probability": "p"}\''


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--path', dest='path', metavar='TEXT', help='The file. (required; up to 4096 characters)')
    parser.add_argument('--format', dest='format', metavar='TEXT', help="What the file holds. An export, a venue's statement, or a table with the columns of decisions, is recognised without this; any other file is taken for forecasts. (one of events, forecasts, decisions, snapshots, fatebook, metaculus, forecasting_tools, polymarket, kalshi)")
    parser.add_argument('--forecaster', dest='forecaster', metavar='TEXT', help="For fatebook and metaculus: whose forecasts to take, where the file has several people's. (up to 200 characters)")
    parser.add_argument('--bar-s', dest='bar_s', metavar='N', help="For snapshots: a bar's length in seconds, where the file has opening times. (at least 1; at most 3.1536e+08)")
    parser.add_argument('--as-choice', dest='as_choice', metavar='BOOL', help='For fatebook: makes each multiple choice one choice question, and not a yes/no market for each option.', nargs='?', const='true')
    parser.add_argument('--variant', dest='variant', metavar='TEXT', help='The prompt or setting of the forecasts that name none. (up to 200 characters)')
    parser.add_argument('--members', dest='members', metavar='TEXT', help="The columns that hold each forecast's samples or models. (repeat for more; up to 100 items)", action='append')
    parser.add_argument('--combine', dest='combine', metavar='TEXT', help="Makes one forecast of a forecaster's rows for a market within an hour, or of members where a row has no probability. (one of median, mean)")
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
