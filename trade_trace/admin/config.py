"""`journal.config_set`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from trade_trace.core.errors import invalid
from trade_trace.store import settings
from trade_trace.store.context import Session
from trade_trace.venues import setup
from trade_trace.venues.addresses import base_url_fault

if TYPE_CHECKING:
    from trade_trace_contracts.models import JournalConfigSetInput, JournalConfigSetOutput

# By a key's last part: how each allowed value may be spelled.
_CHOICES: dict[str, dict[str, Any]] = {
    "enabled": {"true": True, "false": False, "1": True, "0": False},
    "provider": {"none": "none", "local": "local"},
}


def set_setting(request: JournalConfigSetInput, session: Session) -> JournalConfigSetOutput:
    key = request["key"]
    value = _read(key, str(request["value"]).strip())
    current = session.settings()
    if not session.dry_run:
        settings.save(session.home, current | {key: value})
    if key.startswith("network.") and value is True:
        for command in setup.Setup(session.home, current).address_commands(key.split(".")[1]):
            session.warn(f"The adapter also needs an address: {command}")
    return {"key": key, "value": value, "previous": current.get(key)}


def _read(key: str, text: str) -> Any:
    if key.endswith("url"):
        if fault := base_url_fault(text):
            raise invalid("value", fault)
        return text
    if key == setup.TIMEOUT_KEY:
        if seconds := setup.read_timeout(text):
            return seconds
        raise invalid("value", setup.TIMEOUT_RULE, value=text)
    choices = _CHOICES[key.rpartition(".")[2]]
    if text.lower() not in choices:
        raise invalid("value", f"must be one of {', '.join(choices)} for {key}.", value=text)
    return choices[text.lower()]
