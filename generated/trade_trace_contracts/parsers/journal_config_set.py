# Generated from contracts/ by `python -m codegen`. Do not edit.
"""The flags of journal.config_set."""

from argparse import ArgumentParser

DESCRIPTION = 'Change one setting. Settings live in config.json beside the journal, so no import or restore changes them.'
EXAMPLE = 'Turn an adapter on.\n  tt journal config-set --key network.manifold.enabled --value true --confirm'


def add_flags(parser: ArgumentParser) -> None:
    parser.add_argument('--key', dest='key', metavar='TEXT', help='The setting. (required; one of network.polymarket.enabled, network.polymarket.gamma_base_url, network.polymarket.clob_base_url, network.kalshi.enabled, network.kalshi.base_url, network.manifold.enabled, network.manifold.base_url, network.timestamp.enabled, network.timestamp.url, network.timeout_seconds, embeddings.provider)')
    parser.add_argument('--value', dest='value', metavar='TEXT', help='true or false for enabled, an https address for a url, 0.1 to 120 for timeout_seconds, none or local for the provider. (required; up to 2000 characters)')
