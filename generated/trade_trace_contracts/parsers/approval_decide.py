# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of approval.decide."""

from argparse import ArgumentParser

DESCRIPTION = "Approve or reject a desk's pending decision, or any proposed trade. Approving a decision runs the policy's checks again. Whoever sent it cannot answer it."
EXAMPLE = "Whoever sent a decision cannot approve it.\n  tt approval decide --id h-0001 --verdict approve --reason 'The move is real.'"


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--id', dest='id', metavar='TEXT', help='A decision_id, or the id of a PROPOSED entry. (required; up to 128 characters)')
    parser.add_argument('--verdict', dest='verdict', metavar='TEXT', help='Your answer. (required; one of approve, reject)')
    parser.add_argument('--reason', dest='reason', metavar='TEXT', help='Why, in your own words; not blank. Frozen in the journal. (required; up to 2000 characters)')
    parser.add_argument('--concern-id', dest='concern_id', metavar='TEXT', help="The desk's id. Or name account_id and market_symbol, or nothing if there is one desk. (up to 200 characters)")
    parser.add_argument('--account-id', dest='account_id', metavar='TEXT', help="The desk's account label. (up to 200 characters)")
    parser.add_argument('--market-symbol', dest='market_symbol', metavar='TEXT', help="The desk's market. (up to 200 characters)")
