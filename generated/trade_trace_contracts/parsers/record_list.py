# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of record.list."""

from argparse import ArgumentParser

DESCRIPTION = 'List records of one kind, with their outcomes. Without limit, a page is at most 20 records and 16 KB. The command line prints one envelope for each record, and a last one with the count and cursor.'
EXAMPLE = 'List the forecasts with a tag.\n  tt record list --kind forecast --filter \'{"tags": ["rates"]}\''


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--kind', dest='kind', metavar='TEXT', help='What to list. (required; one of account_snapshot, anchor, autonomous_incident, autonomous_run, clock_repair, control_decision, decision, desk, external_receipt, forecast, link, market, memory, mismatch, playbook, position, pretrade_intent, recall, reconciliation, resolution, retraction, risk_check, risk_policy, risk_waiver, snapshot, source, strategy)')
    parser.add_argument('--type', dest='type', metavar='TEXT', help='Of entries or notes. MISSED only if named. (repeat for more; one of SHADOW_OBSERVATION, PROPOSED, APPROVED, EXECUTED, REJECTED, MISSED, EXIT, observation, reflection, playbook_rule; up to 10 items)', action='append')
    parser.add_argument('--symbol', dest='symbol', metavar='TEXT', help='One asset or market. (up to 500 characters)')
    parser.add_argument('--profile', dest='profile', metavar='TEXT', help='Such as crypto. (up to 200 characters)')
    parser.add_argument('--governance', dest='governance', metavar='TEXT', help='Of entries. (one of AUTO, HUMAN)')
    parser.add_argument('--concern-id', dest='concern_id', metavar='TEXT', help="One desk's. (up to 500 characters)")
    parser.add_argument('--open', dest='open', metavar='BOOL', help='Of positions.', nargs='?', const='true')
    parser.add_argument('--filter', dest='filter', metavar='JSON', help='Which records count. All given keys must match. (keys: since, until, market_id, source, profile, strategy_id, tags, actor_id, model_id, variant, run_id, origin)')
    parser.add_argument('--order', dest='order', metavar='TEXT', help='Which come first. (one of newest, oldest; default "newest")')
    parser.add_argument('--limit', dest='limit', metavar='N', help='Most items to return. (at least 1; at most 1000)')
    parser.add_argument('--cursor', dest='cursor', metavar='TEXT', help="The last page's next_cursor. (up to 200 characters)")
    parser.add_argument('--as-of', dest='as_of', metavar='TIME', help='Answer as of this time.')
