"""`mcp.config`: how each MCP host is told to start the server."""

from __future__ import annotations

import json
import os
import shutil
import sys
import sysconfig
from pathlib import Path
from typing import TYPE_CHECKING, Any

from trade_trace.store.context import Session
from trade_trace.venues.setup import RPC_VARIABLE

if TYPE_CHECKING:
    from trade_trace_contracts.models import McpConfigInput, McpConfigOutput

SERVER_NAME = "trade-trace"

# What the adapters read. A host starts its servers with few of the user's variables.
_NETWORK_VARIABLES = (
    "HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY", "NO_PROXY", "SSL_CERT_FILE", "SSL_CERT_DIR",
    RPC_VARIABLE,
)  # fmt: skip

# How a host's file asks for a variable of the host's own. Codex lists them apart, in `env_vars`.
_REFERENCES = {"claude-code": "${%s:-}", "cursor": "${env:%s}", "vscode": "${env:%s}"}
_SERVER_KEYS = {"vscode": "servers", "codex": "mcp_servers"}


def configuration(request: McpConfigInput, session: Session) -> McpConfigOutput:
    host = request["host"]
    command, *args = _server_command()
    copied, private = _network_variables()
    environment = _environment(request, session) | copied
    server: dict[str, Any] = {"type": "stdio"} if host == "vscode" else {}
    server |= {"command": command, "args": args}
    if host != "codex":
        environment |= {name: _REFERENCES.get(host, "").replace("%s", name) for name in private}
    elif private:
        server["env_vars"] = private
    server["env"] = environment
    if private:
        cure = "Fill in the blanks yourself, and keep the file private."
        if host != "claude-desktop":
            cure = "The host passes on its own, so start it from a shell where they are set."
        session.warn(f"Values that may hold a secret were not copied: {', '.join(private)}. {cure}")
    key = _SERVER_KEYS.get(host, "mcpServers")
    config = {key: {SERVER_NAME: server}}
    text = _toml(key, server) if host == "codex" else _json(config, indent=2)
    return {"host": host, "file": _file(host), "config": config, "text": text}


def _file(host: str) -> str:
    if host == "claude-desktop":
        return str(_app_settings() / "Claude" / "claude_desktop_config.json")
    if host == "codex":
        return str(_folder("CODEX_HOME", "~/.codex") / "config.toml")
    if host == "cursor":
        return str(Path("~/.cursor/mcp.json").expanduser())
    return {"claude-code": ".mcp.json", "vscode": ".vscode/mcp.json"}[host]


def _app_settings() -> Path:
    """Where Claude Desktop finds its folder. As a Windows package, it has an AppData of its own."""
    if sys.platform == "win32":
        packages = _folder("LOCALAPPDATA", "~/AppData/Local") / "Packages"
        if package := min(packages.glob("Claude_*"), default=None):
            return package / "LocalCache" / "Roaming"
        return _folder("APPDATA", "~/AppData/Roaming")
    if sys.platform == "darwin":
        return Path("~/Library/Application Support").expanduser()
    return Path("~/.config").expanduser()


def _folder(variable: str, default: str) -> Path:
    return Path(os.path.abspath(os.path.expanduser(os.environ.get(variable) or default)))


def _network_variables() -> tuple[dict[str, str], list[str]]:
    """Those that are set here: the ones that can be copied, and the names of the others."""
    copied, private = {}, []
    for name, value in sorted(os.environ.items()):
        if value and name.upper() in _NETWORK_VARIABLES:
            is_path = name.startswith("SSL_")
            if name.upper() == RPC_VARIABLE or ("@" in value and not is_path):
                private.append(name)
            else:
                copied[name] = os.path.abspath(value) if is_path else value
    return copied, private


def _server_command() -> list[str]:
    """The script of this very installation, which need not be on anyone's PATH."""
    script = shutil.which("trade-trace-mcp", path=sysconfig.get_path("scripts"))
    return [script] if script else [sys.executable, "-m", "trade_trace.transports.mcp"]


def _environment(request: McpConfigInput, session: Session) -> dict[str, str]:
    environment = {
        "TRADE_TRACE_HOME": session.home,
        "MCP_ACTOR_ID": request.get("actor", f"agent:{request['host']}"),
        "MCP_TOOL_NAMES": "underscore",
    }
    if request.get("toolsets"):
        environment["MCP_TOOLSETS"] = ",".join(request["toolsets"])
    if request.get("read_only"):
        environment["MCP_READ_ONLY"] = "1"
    return environment


def _toml(key: str, server: dict[str, Any]) -> str:
    """JSON's strings and lists are TOML's too."""
    lines = [f"[{key}.{SERVER_NAME}]"]
    lines += [f"{name} = {_json(server[name])}" for name in server if name != "env"]
    lines += ["", f"[{key}.{SERVER_NAME}.env]"]
    lines += [f"{name} = {_json(value)}" for name, value in server["env"].items()]
    return "\n".join(lines)


def _json(value: Any, indent: int | None = None) -> str:
    return json.dumps(value, indent=indent, ensure_ascii=False)
