# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of journal.status."""

from argparse import ArgumentParser

DESCRIPTION = "The journal's path, contents, head hash and enabled adapters."
EXAMPLE = 'Check the connection.\n  tt journal status'


def add_flags(parser: ArgumentParser) -> None:
    pass
