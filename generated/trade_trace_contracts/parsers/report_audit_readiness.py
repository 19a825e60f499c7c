# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of report.audit_readiness."""

from argparse import ArgumentParser

DESCRIPTION = 'What would an auditor doubt? Typed prices and outcomes, imported times, missing rules, a broken chain; each with the call that mends it. Checks: broken_chain, cut_log, edited_table, overridden_outcome and missing_outcome are high; clock_repaired, retracted_import, contradicted_outcome, price_mismatch, beyond_approval, stale_price, caller_outcome, late_forecast, no_price, no_deadline, no_frozen_deadline and imported_time are medium; caller_price, self_reported_verdict and no_rule are low. The chain, and the rows that the verdict reads, are checked whatever the filter; journal.verify checks every table.'
EXAMPLE = 'A forecast with a typed price, on a market with no rule.\n  tt report audit-readiness'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--check', dest='check', metavar='TEXT', help='Only this key of counts. (up to 64 characters)')
    parser.add_argument('--filter', dest='filter', metavar='JSON', help='Which records count. All given keys must match. (keys: since, until, market_id, source, profile, strategy_id, tags, actor_id, model_id, variant, run_id, origin)')
    parser.add_argument('--as-of', dest='as_of', metavar='TIME', help='Answer as of this time.')
    parser.add_argument('--limit', dest='limit', metavar='N', help='Most items to return. (at least 1; at most 1000)')
    parser.add_argument('--cursor', dest='cursor', metavar='TEXT', help="The last page's next_cursor. (up to 200 characters)")
