"""What the generated contract tests run."""

import json
import re

from tests.support.callers import SURFACES
from tests.support.clock import Clock
from trade_trace import Journal, TradeTraceError
from trade_trace.core.requests.prepare import prepare
from trade_trace_contracts import schemas

ACTOR = "agent:example"


def examples(tool):
    return schemas.load(f"tools/{tool}")["examples"]


def check_example(tool, example, tmp_path, monkeypatch):
    replies = []
    for number, surface in enumerate(SURFACES):
        folder = tmp_path / f"surface{number}"
        folder.mkdir()
        monkeypatch.chdir(folder)
        set_up(example, folder)
        reply = surface(folder / "home", ACTOR, Clock(), tool, example["arguments"])
        replies.append((folder, reply))
    first = replies[0][1]
    assert first.get("error", {}).get("code") == example.get("error"), first
    for field, value in example.get("result", {}).items():
        assert first["data"][field] == value, field
    python, cli, mcp = (_masked(reply, folder) for folder, reply in replies)
    assert python == cli
    assert python == mcp


def set_up(example, folder):
    """Writes the example's files, and makes its `given` calls in `folder/home`."""
    for name, text in example.get("files", {}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    with Journal(folder / "home", ACTOR, Clock()) as journal:
        for call in example.get("given", ()):
            envelope = journal.call(call["tool"], call["arguments"])
            assert envelope["ok"], envelope


def check_bounds(tool, cases):
    arguments = examples(tool)[0]["arguments"]
    for name, value, accepted in cases:
        try:
            prepare(tool, arguments | {name: value})
            faulty = []
        except TradeTraceError as error:
            faulty = [fault["field"] for fault in error.details["faults"]]
        assert (name not in faulty) == accepted, (name, str(value)[:80], faulty)


def _masked(envelope, folder):
    """Each surface has its own folder, so paths differ, and hashes of what holds them."""
    text = json.dumps(envelope | {"meta": envelope["meta"] | {"request_id": ""}})
    return json.loads(re.sub(r"\b[0-9a-f]{64}\b", "HASH", text.replace(folder.name, "")))
