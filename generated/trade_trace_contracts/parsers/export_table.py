# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of export.table."""

from argparse import ArgumentParser

DESCRIPTION = "Write the records of one kind as CSV for a spreadsheet or a data frame, oldest first, each with its outcome. It replaces only an earlier export of the same kind. Text that starts like a formula gets an apostrophe, which import.commit takes off again. market_id is the market's external_id. Tables of forecasts and of decisions import back; a whole journal moves with export.drain."
EXAMPLE = 'Export the forecasts with a tag.\n  tt export table --kind forecast --dest rates.csv --filter \'{"tags": ["rates"]}\''


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--kind', dest='kind', metavar='TEXT', help='What to export. (required; one of account_snapshot, anchor, autonomous_incident, autonomous_run, clock_repair, control_decision, decision, desk, external_receipt, forecast, link, market, memory, mismatch, playbook, position, pretrade_intent, recall, reconciliation, resolution, retraction, risk_check, risk_policy, risk_waiver, snapshot, source, strategy)')
    parser.add_argument('--dest', dest='dest', metavar='TEXT', help='The CSV file to write. (required; up to 4096 characters)')
    parser.add_argument('--filter', dest='filter', metavar='JSON', help='Which records count. All given keys must match. (keys: since, until, market_id, source, profile, strategy_id, tags, actor_id, model_id, variant, run_id, origin)')
    parser.add_argument('--as-of', dest='as_of', metavar='TIME', help='Export what was known at this time.')
