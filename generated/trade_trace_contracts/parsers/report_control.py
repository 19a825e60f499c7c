# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of report.control."""

from argparse import ArgumentParser

DESCRIPTION = "Show a desk in five views: what is running, why, what changed, each decision's checks, and execution quality. It can also write them, with a timeline of price, switches and fills, to one static HTML page. view: desks shows all desks."
EXAMPLE = 'Why is this strategy running?\n  tt report control --view why_active'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--view', dest='view', metavar='TEXT', help='One view, or all five. desks: a line for every desk, and name none. (one of current_strategy, why_active, recent_changes, decision_trace, execution_state, all, desks; default "all")')
    parser.add_argument('--html-path', dest='html_path', metavar='TEXT', help='Write the page to this file, which must end in .html. It replaces an earlier desk page, and no other file. (up to 4096 characters)')
    parser.add_argument('--as-of', dest='as_of', metavar='TIME', help="Show the desk as the journal had it at this time, on the journal's clock.")
    parser.add_argument('--limit', dest='limit', metavar='N', help='Items in each history, by default 20; or desks. Cut by default to keep the reply under 16 KB. (at least 1; at most 1000)')
    parser.add_argument('--cursor', dest='cursor', metavar='TEXT', help="The last page's next_cursor. (up to 200 characters)")
    parser.add_argument('--concern-id', dest='concern_id', metavar='TEXT', help="The desk's id. Or name account_id and market_symbol, or nothing if there is one desk. (up to 200 characters)")
    parser.add_argument('--account-id', dest='account_id', metavar='TEXT', help="The desk's account label. (up to 200 characters)")
    parser.add_argument('--market-symbol', dest='market_symbol', metavar='TEXT', help="The desk's market. (up to 200 characters)")
