# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of journal.repair_clock."""

from argparse import ArgumentParser

DESCRIPTION = "Set a journal that is ahead back to the machine's clock, which must be right. Records stamped in the future count from now, in their order. No event or hash changes, and report.audit_readiness lists the repair. Only a restore undoes it, so preview it with _dry_run."
EXAMPLE = 'A journal whose clock is right is left alone.\n  tt journal repair-clock --confirm'


def add_flags(parser: ArgumentParser) -> None:
    pass
