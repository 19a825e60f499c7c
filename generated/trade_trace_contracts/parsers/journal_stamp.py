# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of journal.stamp."""

from argparse import ArgumentParser

DESCRIPTION = 'Get a signed timestamp for all that the journal holds from an RFC 3161 authority, and keep it. It proves to others that the forecasts so far came before their outcomes, and sends only a hash. It is off until network.timestamp.enabled and network.timestamp.url are set, and needs the stamps extra. If nothing was written since the last stamp, it asks for none. A dry run asks too, and keeps nothing.'
EXAMPLE = 'Stamp the journal. This is refused until an authority is set.\n  tt journal stamp'


def add_flags(parser: ArgumentParser) -> None:
    pass
