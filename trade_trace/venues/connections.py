"""The adapters of one call: opened when first asked for, and closed with the call."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from functools import cache, partial

from trade_trace.store.context import Session
from trade_trace.venues.adapter import Adapter
from trade_trace.venues.chain import Chain
from trade_trace.venues.http import Client, Service
from trade_trace.venues.kalshi import Kalshi
from trade_trace.venues.manifold import Manifold
from trade_trace.venues.polymarket import Polymarket
from trade_trace.venues.setup import CLOB, GAMMA, KALSHI, MANIFOLD, Api, Setup, rpc_address

RPC_REQUESTS_PER_SECOND = 10


class Connections:
    def __init__(self, session: Session, clients: ExitStack) -> None:
        self.setup = Setup(session.home, session.settings())
        self._now = session.now
        self._clients = clients
        self._adapters: dict[str, Adapter] = {}

    def adapter(self, venue: str) -> Adapter:
        if venue not in self._adapters:
            self.setup.require_enabled(venue)
            self._adapters[venue] = self._open(venue)
        return self._adapters[venue]

    def _open(self, venue: str) -> Adapter:
        if venue == "kalshi":
            return Kalshi(self.client(KALSHI))
        if venue == "manifold":
            return Manifold(self.client(MANIFOLD), self._now)
        return Polymarket(self.client(GAMMA), cache(partial(self.client, CLOB)), cache(self._chain))

    def client(self, api: Api) -> Client:
        url, timeout = self.setup.address(api), self.setup.timeout(api.venue)
        return self._opened(Service(api.venue, api.name, url, api.requests_per_second, timeout))

    def _chain(self) -> Chain | None:
        url = rpc_address()
        if url is None:
            return None
        name, timeout = "The Polygon RPC endpoint", self.setup.timeout("polymarket")
        service = Service("polymarket", name, url, RPC_REQUESTS_PER_SECOND, timeout, secret=True)
        return Chain(self._opened(service))

    def _opened(self, service: Service) -> Client:
        return self._clients.enter_context(closing(Client(service)))


@contextmanager
def connect(session: Session) -> Iterator[Connections]:
    with ExitStack() as clients:
        yield Connections(session, clients)
