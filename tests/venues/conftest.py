import time
from contextlib import ExitStack, closing
from types import SimpleNamespace

import pytest

from tests.venues.stand_in import StandIn
from trade_trace.core.times import parse_time
from trade_trace.store.settings import save as save_settings
from trade_trace.venues import http
from trade_trace.venues.kalshi import Kalshi
from trade_trace.venues.manifold import Manifold
from trade_trace.venues.polymarket import Polymarket


@pytest.fixture
def venue():
    with StandIn() as server:
        yield server


@pytest.fixture(autouse=True)
def waits(monkeypatch):
    """The client's pauses, which move its clock on in place of being slept."""
    slept = []
    clock = SimpleNamespace(sleep=slept.append, monotonic=lambda: time.monotonic() + sum(slept))
    monkeypatch.setattr(http, "time", clock)
    return slept


@pytest.fixture
def connect(venue):
    with ExitStack() as stack:

        def client(path="", per_second=1e6, timeout=5, secret=False):
            url = venue.url + path
            service = http.Service("polymarket", "The venue", url, per_second, timeout, secret)
            return stack.enter_context(closing(http.Client(service)))

        yield client


@pytest.fixture
def online(journal, venue):
    """A journal with every adapter on, and pointed at the stand-in."""
    settings = {f"network.{name}.enabled": True for name in ("polymarket", "kalshi", "manifold")}
    settings |= {
        "network.polymarket.gamma_base_url": venue.url,
        "network.polymarket.clob_base_url": f"{venue.url}/clob",
        "network.kalshi.base_url": venue.url,
        "network.manifold.base_url": venue.url,
    }
    save_settings(journal.journal.status()["home"], settings)
    return journal


@pytest.fixture
def polymarket(connect):
    clob = connect("/clob")
    return Polymarket(connect(), lambda: clob, lambda: None)


@pytest.fixture
def kalshi(connect):
    return Kalshi(connect())


@pytest.fixture
def manifold(connect):
    return Manifold(connect(), lambda: parse_time("2026-01-10"))
