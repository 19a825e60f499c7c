import json
import os
import sys
import tomllib

import pytest

from tests.support.journal import TestJournal
from trade_trace.admin import hosts

RPC = "TRADE_TRACE_POLYGON_RPC_URL"


@pytest.fixture
def proxied(monkeypatch):
    for name in list(os.environ):
        if name.upper().endswith("_PROXY"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HTTP_PROXY", "http://proxy.example:3128")
    monkeypatch.setenv("NO_PROXY", "localhost,.example")
    monkeypatch.setenv("HTTPS_PROXY", "ada:" + "swordfish" + "@proxy.example:3128")
    monkeypatch.setenv(RPC, "https://rpc.example/swordfish")


@pytest.mark.parametrize(
    ("host", "key", "parse"),
    [
        ("Claude Desktop", "mcpServers", json.loads),
        ("claude_code", "mcpServers", json.loads),
        ("cursor", "mcpServers", json.loads),
        ("VS Code", "servers", json.loads),
        ("codex", "mcp_servers", tomllib.loads),
    ],
)
def test_the_text_parses_and_names_a_server_that_exists(tmp_path, host, key, parse):
    home = tmp_path / 'my "journal" \\ 選挙 🎲'
    with TestJournal(home) as journal:
        printed = journal.mcp.config(host=host, read_only=True)
    assert parse(printed["text"]) == printed["config"]
    server = printed["config"][key]["trade-trace"]
    assert os.path.isabs(server["command"])
    assert os.access(server["command"], os.X_OK)
    assert (server["env"]["TRADE_TRACE_HOME"], server["env"]["MCP_READ_ONLY"]) == (str(home), "1")
    assert not home.exists()


@pytest.mark.usefixtures("proxied")
@pytest.mark.parametrize(
    ("host", "named"),
    [
        ("claude-code", "${HTTPS_PROXY:-}"),
        ("cursor", "${env:HTTPS_PROXY}"),
        ("vscode", "${env:HTTPS_PROXY}"),
        ("claude-desktop", ""),
    ],
)
def test_proxies_are_copied_and_secrets_only_named(journal, host, named):
    reply = journal.call("mcp.config", {"host": host})
    (servers,) = reply["data"]["config"].values()
    env = servers["trade-trace"]["env"]
    assert (env["HTTP_PROXY"], env["NO_PROXY"]) == (
        "http://proxy.example:3128",
        "localhost,.example",
    )
    assert (env["HTTPS_PROXY"], env[RPC]) == (named, named.replace("HTTPS_PROXY", RPC))
    assert f"HTTPS_PROXY, {RPC}" in reply["meta"]["warnings"][0]
    assert "swordfish" not in json.dumps(reply)


@pytest.mark.usefixtures("proxied")
def test_codex_has_its_own_home_and_list_of_variables(journal, tmp_path, monkeypatch):
    monkeypatch.setenv("CODEX_HOME", str(tmp_path))
    printed = journal.mcp.config(host="codex")
    server = tomllib.loads(printed["text"])["mcp_servers"]["trade-trace"]
    assert printed["file"] == str(tmp_path / "config.toml")
    assert (server["env_vars"], RPC in server["env"]) == (["HTTPS_PROXY", RPC], False)


def test_the_packaged_claude_desktop_has_its_own_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("APPDATA", str(tmp_path / "Roaming"))
    monkeypatch.setenv("LOCALAPPDATA", str(tmp_path))
    monkeypatch.setattr(sys, "platform", "win32")
    name = "Roaming/Claude/claude_desktop_config.json"
    assert hosts._file("claude-desktop") == str(tmp_path / name)
    package = tmp_path / "Packages" / "Claude_pzs8sxrjxfjjc"
    package.mkdir(parents=True)
    assert hosts._file("claude-desktop") == str(package / "LocalCache" / name)
