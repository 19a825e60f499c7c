# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of import.retract."""

from argparse import ArgumentParser

DESCRIPTION = 'Take a mistaken import out of every report, so that its file can be imported again. Refused if later records rest on it. No event is removed: one is added, and report.edge and report.audit_readiness say so. A report with an as_of between the import and its retraction still counts it. The tables are made again from the log, which takes as long as journal.rebuild.'
EXAMPLE = "Take back an import that read the market's price as the forecast.\n  tt import retract --import-id imp_2 --reason 'q is the price, not the forecast.' --confirm"


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--import-id', dest='import_id', metavar='TEXT', help='From import.commit or journal.status, such as imp_412. (required; up to 32 characters)')
    parser.add_argument('--reason', dest='reason', metavar='TEXT', help='What was wrong with it. (required; up to 2000 characters)')
