"""What holds for every tool that uses the network."""

import copy
import json
import logging
import shlex
import socket

import pytest

from tests.support.surfaces import run_cli
from tests.venues import made_up
from tests.venues.stand_in import Answer
from trade_trace.store import settings

TOOLS = ("market.refresh", "snapshot.fetch", "snapshot.fetch_series", "resolution.fetch")
PATHS = {
    "polymarket:71": "/markets/71",
    "kalshi:RAIN-26FEB-T1": "/markets/RAIN-26FEB-T1",
    "manifold:aB3x": "/v0/market/aB3x",
}


@pytest.fixture
def no_sockets(monkeypatch, venue):  # the stand-in binds its socket first
    def refuse(*_, **__):
        pytest.fail("the network was touched")

    monkeypatch.setattr(socket.socket, "__init__", refuse)
    monkeypatch.setattr(socket, "getaddrinfo", refuse)


@pytest.mark.usefixtures("no_sockets")
def test_with_the_adapters_off_no_socket_is_opened(journal, home):
    for tool in TOOLS:
        for name in PATHS:
            journal.refused("ADAPTER_DISABLED", tool, market_id=name)
    journal.refused("ADAPTER_DISABLED", "resolution.fetch", due=True)
    assert not home.exists()


@pytest.mark.usefixtures("no_sockets")
def test_the_errors_give_commands_that_run(journal, home):
    error = journal.refused("ADAPTER_DISABLED", "market.refresh", market_id="kalshi:A")
    enable, address = error["details"]["commands"]
    assert enable in error["message"]
    code, printed = run_cli(*shlex.split(enable)[1:])
    assert (code, json.dumps(address)[1:-1] in printed) == (0, True)
    error = journal.refused("CONFIG_REQUIRED", "market.refresh", market_id="kalshi:A")
    assert error["details"]["commands"] == [address]
    assert run_cli(*shlex.split(address)[1:])[0] == 0
    assert set(settings.load(home)) == {"network.kalshi.enabled", "network.kalshi.base_url"}


@pytest.mark.usefixtures("no_sockets")
@pytest.mark.parametrize(
    ("key", "value"),
    [
        ("network.kalshi.base_url", "http://venue.example"),
        ("network.kalshi.base_url", "https://venue.example?a=1"),
        ("network.kalshi.base_url", 5),
        ("network.timeout_seconds", "nan"),
        ("network.timeout_seconds", 0),
    ],
)
def test_a_bad_setting_is_refused_when_set_and_when_edited_in(online, home, key, value):
    online.refused("VALIDATION_ERROR", "journal.config_set", key=key, value=value, _confirm=True)
    settings.save(home, settings.load(home) | {key: value})
    error = online.refused("CONFIG_REQUIRED", "market.refresh", market_id="kalshi:A")
    assert error["details"]["key"] == key


@pytest.mark.parametrize(
    ("answer", "code"),
    [
        (Answer(status=404), "NOT_FOUND"),
        (Answer(status=429), "ADAPTER_RATE_LIMITED"),
        (Answer(status=500), "ADAPTER_PROTOCOL_ERROR"),
        (Answer(b"<!doctype html><title>Just a moment</title>"), "ADAPTER_PROTOCOL_ERROR"),
        (Answer([]), "ADAPTER_PROTOCOL_ERROR"),
        (Answer(None), "ADAPTER_PROTOCOL_ERROR"),
        (Answer({"id": "72", "market": {"ticker": "OTHER"}}), "ADAPTER_PROTOCOL_ERROR"),
    ],
)
def test_each_failure_has_its_code_and_writes_nothing(online, venue, answer, code):
    for name, path in PATHS.items():
        venue.serve(path, answer)
        for tool in TOOLS:
            online.refused(code, tool, market_id=name)
    assert not online.journal.status()["initialized"]


def test_a_hang_times_out(online, venue):
    online.journal.config_set(key="network.timeout_seconds", value=0.1, _confirm=True)
    venue.serve("/markets/71", Answer(hang=True))
    online.refused("ADAPTER_TIMEOUT", "resolution.fetch", market_id="polymarket:71")


@pytest.mark.parametrize("tool", TOOLS)
def test_a_non_binary_market_is_refused(online, venue, tool):
    venue.serve("/v0/market/aB3x", made_up.manifold_resolved("2", outcomeType="MULTIPLE_CHOICE"))
    online.refused("UNSUPPORTED_CAPABILITY", tool, market_id="manifold:aB3x")


@pytest.mark.parametrize("odd", [None, True, -1, 1e308, float("nan"), "\ud800" * 600, [[]], {}])
def test_no_odd_field_is_an_internal_error(online, venue, odd):
    """The suite fails any reply or event that breaks its contract."""
    markets = {
        "polymarket:71": made_up.gamma_closed(),
        "kalshi:RAIN-26FEB-T1": made_up.kalshi_settled(),
        "manifold:aB3x": made_up.manifold_resolved("MKT"),
    }
    for name, market in markets.items():
        for field in market.get("market", market):
            changed = copy.deepcopy(market)
            changed.get("market", changed)[field] = odd
            venue.serve(PATHS[name], changed)
            reply = online.call("resolution.fetch", {"market_id": name, "_dry_run": True})
            assert reply["ok"] or reply["error"]["code"] != "VALIDATION_ERROR", field


def test_the_rpc_address_appears_nowhere(online, venue, home, tmp_path, monkeypatch, caplog, capfd):
    caplog.set_level(logging.DEBUG)
    address = f"{venue.url}/v2/hush-hush"
    venue.serve("/markets/71", made_up.gamma_closed(("0", "0"), None))
    replies = []
    for url, answer in [
        (address, Answer(address.encode(), 500)),
        (address, Answer(status=429)),
        (address, Answer(status=307, headers={"Location": address})),
        (address, {"error": {"code": 1, "message": f"bad key in {address}"}}),
        (address, {"result": address}),
        (address.replace("http", "ftp"), None),
        (address, made_up.polygon_v1(1, 1)),
    ]:
        monkeypatch.setenv("TRADE_TRACE_POLYGON_RPC_URL", url)
        venue.serve("/v2/hush-hush", answer)
        replies.append(online.call("resolution.fetch", {"market_id": "polymarket:71"}))
    assert [reply["ok"] for reply in replies] == [False] * 6 + [True]
    replies.append(online.journal.status())
    replies.append(online.export.drain(dest=str(tmp_path / "export.jsonl")))
    replies.append(online.journal.backup(dest=str(tmp_path / "backup")))
    assert "hush" not in repr(replies) + caplog.text + "".join(capfd.readouterr())
    files = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert {home, tmp_path, tmp_path / "backup"} <= {path.parent for path in files}
    assert not [path for path in files if b"hush" in path.read_bytes()]
