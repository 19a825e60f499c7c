# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of report.recall_receipts."""

from argparse import ArgumentParser

DESCRIPTION = 'Which lessons were recalled, cited or never used, and how the forecasts and decisions that cited them went. A forecast or decision that passes a recall_id cites every note of that recall. The filter selects recalls, and also the citing records that match it, with their recalls. Every forecast counts, revisions too, and late ones are not scored. The figures are descriptive: they do not show that a lesson caused a result. report.compare with group_by lesson tests them.'
EXAMPLE = 'A forecast cites a recall.\n  tt report recall-receipts'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--usage', dest='usage', metavar='TEXT', help='Page through these lessons, not the recalls. (one of cited, uncited, never_recalled)')
    parser.add_argument('--filter', dest='filter', metavar='JSON', help='Which records count. All given keys must match. (keys: since, until, market_id, source, profile, strategy_id, tags, actor_id, model_id, variant, run_id, origin)')
    parser.add_argument('--as-of', dest='as_of', metavar='TIME', help='Answer as of this time.')
    parser.add_argument('--limit', dest='limit', metavar='N', help='Most items to return. (at least 1; at most 1000)')
    parser.add_argument('--cursor', dest='cursor', metavar='TEXT', help="The last page's next_cursor. (up to 200 characters)")
