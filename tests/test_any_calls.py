"""What holds after any sequence of calls. They are drawn from the contracts, so new tools join in.

An agent acts out the examples. Around each of its calls come variations of it, and of other tools'
examples, drawn from the schemas. Every reply is held to its contract, which rules out
INTERNAL_ERROR. TRADE_TRACE_SEEDS=0:100 runs more sequences.
"""

import os
from contextlib import chdir
from pathlib import Path
from random import Random

import orjson
import pytest

from tests.support.busy import ID, BusyAgent, contract
from tests.support.drawing import Drawer
from tests.support.journal import TestJournal
from tests.support.storage import connect, files_in, head
from tests.support.track_records import assert_same_verdict
from trade_trace_contracts.index import KINDS, TOOLS

SEEDS = range(*map(int, os.environ.get("TRADE_TRACE_SEEDS", "0:1").split(":")))
# The demo is slow and has its own journal; a restore would undo what the agent remembers.
CALLABLE = [
    name
    for name, tool in TOOLS.items()
    if not tool.network and name not in ("journal.demo", "journal.restore")
]
WRITES_A_RECEIPT = "memory.recall"


class Fuzzer:
    """Stands between the agent and its journal."""

    def __init__(self, journal, watcher, drawer):
        self.journal, self.watcher, self.drawer, self.rng = journal, watcher, drawer, drawer.rng
        self.accepted = set()

    def call(self, tool, arguments):
        envelope = self.checked(tool, arguments)
        self.varied(tool, arguments)
        self.rng.choice([self.checked, self.varied, self.varied])(*self.any_example())
        return envelope

    def any_example(self):
        tool = self.rng.choice(CALLABLE)
        example = self.rng.choice(contract(tool)["examples"])
        for name, text in example.get("files", {}).items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_text(text, encoding="utf-8")
        return tool, {
            key: self.drawer.like(key, value) for key, value in example["arguments"].items()
        }

    def varied(self, tool, arguments):
        self.checked(tool, self.drawer.vary(arguments, contract(tool)["input_schema"]))

    def checked(self, tool, arguments):
        print(tool, ascii(arguments))  # shown when the test fails
        if TOOLS[tool].effect == "read":
            call = self.journal.call if tool == WRITES_A_RECEIPT else self.without_change
            envelope = call(tool, arguments)
        else:
            envelope = self.write(tool, arguments)
        if envelope["ok"]:
            self.remember(tool, arguments, envelope["data"])
        return envelope

    def write(self, tool, arguments):
        facts = TOOLS[tool]
        if facts.effect == "journal" and not (facts.auto_key and self.rng.random() < 0.5):
            arguments = arguments | {"idempotency_key": f"key {self.rng.random()}"}
        files = files_in(".")
        preview = self.without_change(tool, arguments | {"_dry_run": True})
        assert files_in(".") == files
        before = self.version()
        envelope = self.journal.call(tool, arguments)
        if not envelope["ok"]:
            assert self.version() == before, "a refused call wrote something"
        elif facts.effect == "journal":
            assert preview["ok"], "the dry run was refused"
            retry = self.without_change(tool, arguments)
            assert retry["data"] == envelope["data"]
        return envelope

    def without_change(self, tool, arguments):
        before = self.version()
        envelope = self.journal.call(tool, arguments)
        assert self.version() == before, "a read, a dry run or a retry wrote something"
        return envelope

    def version(self):
        """It moves whenever another connection commits a change."""
        return self.watcher.execute("PRAGMA data_version").fetchone()

    def remember(self, tool, arguments, data):
        self.accepted.add(tool)
        if TOOLS[tool].effect == "journal":
            self.drawer.ids += [match[0] for match in ID.finditer(orjson.dumps(data).decode())][:3]
        for name, value in arguments.items():
            if isinstance(value, str):
                self.drawer.seen.setdefault(name, []).append(value)


def reports(journal):
    """Each report that needs no argument, and the first page of each kind of record."""
    plain = [name for name in CALLABLE if not contract(name)["input_schema"].get("required")]
    replies = {name: journal.call(name) for name in plain if name.startswith("report.")}
    replies |= {kind: journal.call("record.list", {"kind": kind}) for kind in KINDS}
    return {name: reply.get("data") or reply["error"] for name, reply in replies.items()}


@pytest.mark.parametrize("seed", SEEDS)
def test_any_sequence_of_calls(seed, journal, home, clock, tmp_path):
    rng = Random(seed)
    journal.journal.init()
    (tmp_path / "files").mkdir()
    with connect(home) as watcher, chdir(tmp_path / "files"):
        fuzzer = Fuzzer(journal, watcher, Drawer(rng, clock))
        BusyAgent(fuzzer, clock, rng).round([0, 1])
    assert len(fuzzer.accepted) > len(CALLABLE) / 2
    for record_id in set(fuzzer.drawer.ids):
        journal.call("record.get", {"id": record_id})
    clock.advance(days=rng.choice([0, 30]))

    (home / "config.json").unlink(missing_ok=True)  # settings are no part of a copy
    live = head(journal), reports(journal)
    assert "projections" in journal.journal.verify()["checks"]
    journal.journal.rebuild()
    assert (head(journal), reports(journal)) == live

    assert_same_verdict(journal, tmp_path, as_of=clock.iso(days=400))

    export = journal.export.drain(dest=str(tmp_path / "events.jsonl"))["path"]
    with TestJournal(tmp_path / "copy", clock=clock) as copy:
        assert copy.call("import.commit", {"path": export})["ok"]
        assert (head(copy), reports(copy)) == live
