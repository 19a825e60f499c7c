"""The settings that an adapter needs, and the commands that supply those that are missing."""

from __future__ import annotations

import os
from collections.abc import Mapping
from typing import Any, NamedTuple

from trade_trace.core import shell
from trade_trace.core.errors import TradeTraceError
from trade_trace.journal import venue_names
from trade_trace.venues.addresses import address_fault, base_url_fault

RPC_VARIABLE = "TRADE_TRACE_POLYGON_RPC_URL"
TIMEOUT_KEY = "network.timeout_seconds"
TIMEOUT_RULE = "must be a number of seconds from 0.1 to 120."
DEFAULT_TIMEOUT_SECONDS = 10


class Api(NamedTuple):
    venue: str
    name: str
    key: str
    usual_url: str  # only ever suggested: nothing is asked until the user has set it
    requests_per_second: float  # below the limit that the venue publishes


GAMMA = Api(
    "polymarket",
    "Polymarket's Gamma API",
    "network.polymarket.gamma_base_url",
    "https://gamma-api.polymarket.com",
    20,
)
CLOB = Api(
    "polymarket",
    "Polymarket's CLOB",
    "network.polymarket.clob_base_url",
    "https://clob.polymarket.com",
    20,
)
KALSHI = Api(
    "kalshi",
    "Kalshi",
    "network.kalshi.base_url",
    "https://external-api.kalshi.com/trade-api/v2",
    10,
)
MANIFOLD = Api(
    "manifold", "Manifold", "network.manifold.base_url", "https://api.manifold.markets", 8
)
AUTHORITY = Api(
    "timestamp", "The timestamp authority", "network.timestamp.url", "https://freetsa.org/tsr", 1
)
APIS = (GAMMA, CLOB, KALSHI, MANIFOLD, AUTHORITY)


class Setup:
    """The settings as they are now. The file may have been edited, so each is checked again."""

    def __init__(self, home: str, settings: Mapping[str, Any]) -> None:
        self._home = home
        self._settings = settings

    def is_enabled(self, venue: str) -> bool:
        return venue_names.is_enabled(self._settings, venue)

    def require_enabled(self, venue: str) -> None:
        if self.is_enabled(venue):
            return
        key = venue_names.enabled_key(venue)
        commands = [self._command(key, "true"), *self.address_commands(venue)]
        by_hand = "market.bind, snapshot.add and resolution.add need none. "
        raise TradeTraceError(
            "ADAPTER_DISABLED",
            f"The {venue} adapter is off. {'' if venue == AUTHORITY.venue else by_hand}"
            f"The journal's owner can turn it on with: {shell.in_turn(commands)}",
            venue=venue,
            key=key,
            commands=commands,
        )

    def address_commands(self, venue: str) -> list[str]:
        """A command for each of the venue's addresses that is not set."""
        missing = [api for api in APIS if api.venue == venue and api.key not in self._settings]
        return [self._command(api.key, api.usual_url) for api in missing]

    def address(self, api: Api) -> str:
        url = str(self._settings.get(api.key, ""))
        if fault := base_url_fault(url) if url else "is not set.":
            raise self._config_required(api.venue, api.key, fault, api.usual_url)
        return url

    def timeout(self, venue: str) -> float:
        if seconds := read_timeout(str(self._settings.get(TIMEOUT_KEY, DEFAULT_TIMEOUT_SECONDS))):
            return seconds
        raise self._config_required(venue, TIMEOUT_KEY, TIMEOUT_RULE, str(DEFAULT_TIMEOUT_SECONDS))

    def _config_required(self, venue: str, key: str, fault: str, cure: str) -> TradeTraceError:
        command = self._command(key, cure)
        message = f"The setting {key} {fault} Set it with: {command}"
        return TradeTraceError("CONFIG_REQUIRED", message, venue=venue, key=key, commands=[command])

    def _command(self, key: str, value: str) -> str:
        flags = ("--key", key, "--value", value, "--confirm", "--home", self._home)
        return shell.command("tt", "journal", "config_set", *flags)


def read_timeout(text: str) -> float | None:
    try:
        seconds = float(text)
    except ValueError:
        return None
    return seconds if 0.1 <= seconds <= 120 else None


def rpc_address() -> str | None:
    """It may hold a key, so it lives only in the environment and is never repeated."""
    url = os.environ.get(RPC_VARIABLE, "").strip()
    if url and (fault := address_fault(url)):
        raise TradeTraceError(
            "CONFIG_REQUIRED", f"{RPC_VARIABLE} {fault}", venue="polymarket", key=RPC_VARIABLE
        )
    return url or None
