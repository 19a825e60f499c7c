"""What a release wrote opens here, and reads as it did there. `record.py` made the archives.

A reply may gain fields. To correct a result or reword a sentence on purpose, add a file named for
your topic to the last release's folder in `exceptions/`. It holds for that release and earlier
ones. Say the same in the upgrade notes if a value changed:

    [[exception]]
    tools = ["report.edge", "report.calibration*"]
    fields = ["summary", "rows[].late"]
    when = { which = "last" }  # optional: only calls with these arguments
    reason = "A forecast made after a provisional outcome is now late."

A failure prints each field as it is to be written here. `[]` is any item of a list, `*` is any
text, and a field covers all that is inside it. `rows#` is the length of `rows` alone: the items
that both lists have are still compared. `items = { kind = "x" }` leaves the items that have those
values out of both replies' lists, so that the others still line up.
"""

import json
import re
import shutil
import tarfile
import tomllib
from pathlib import Path

import pytest

from tests.support.clock import Clock
from tests.support.storage import head
from trade_trace import Journal
from trade_trace_contracts.index import TOOLS

HERE = Path(__file__).parent


def exceptions_since(version):
    return [
        exception
        for path in sorted(HERE.glob("exceptions/**/*.toml"))
        if path.parent.name == "exceptions" or int(path.parent.name[1:]) >= version
        for exception in tomllib.loads(path.read_text(encoding="utf-8"))["exception"]
    ]


class Release:
    def __init__(self, archive, folder):
        with tarfile.open(archive) as tar:
            tar.extractall(folder, filter="data")
        self.folder = folder
        self.exceptions = exceptions_since(int(archive.name[1:].partition(".")[0]))
        self.said = json.loads((folder / "said.json").read_text())
        manifest = json.loads((folder / "backup/manifest.json").read_text())
        self.head = manifest["event_count"], manifest["head_hash"]

    def open(self, home):
        return Journal(home, self.said["actor"], Clock(self.said["now"]))


@pytest.fixture(scope="module", params=sorted(path.name for path in HERE.glob("v*.tar.xz")))
def release(request, tmp_path_factory):
    release = Release(HERE / request.param, tmp_path_factory.mktemp("release"))
    upgraded = shutil.copytree(release.folder / "home", release.folder / "upgraded")
    with release.open(upgraded) as journal:
        journal.journal.init()
    return release


@pytest.fixture
def journal(release, home):
    with release.open(shutil.copytree(release.folder / "upgraded", home)) as opened:
        yield opened


def differences(then, now, field=""):
    if isinstance(then, dict) and isinstance(now, dict):
        for name, value in then.items():
            yield from differences(value, now.get(name, "(absent)"), f"{field}.{name}".lstrip("."))
    elif isinstance(then, list) and isinstance(now, list):
        if len(then) != len(now):
            yield f"{field}#", len(then), len(now)
        for pair in zip(then, now, strict=False):
            yield from differences(*pair, f"{field}[]")
    elif now != then and not (isinstance(then, float) and now == pytest.approx(then, rel=1e-9)):
        yield field, then, now


def matches(patterns, name, inside=""):
    choices = "|".join(re.escape(pattern).replace(r"\*", ".*") for pattern in patterns)
    return re.fullmatch(f"({choices}){inside}", name)


def is_excepted(exceptions, call, field):
    return any(
        matches(exception["tools"], call["tool"])
        and matches(exception["fields"], field, inside=r"([.\[#].*)?")
        and exception.get("when", {}).items() <= call["arguments"].items()
        for exception in exceptions
    )


def without_items(gone, value):
    if isinstance(value, dict):
        return {name: without_items(gone, one) for name, one in value.items()}
    if not isinstance(value, list):
        return value
    kept = (v for v in value if not (isinstance(v, dict) and any(g <= v.items() for g in gone)))
    return [without_items(gone, one) for one in kept]


def assert_same_answers(release, journal, calls):
    changed, exceptions = {}, release.exceptions
    for call in calls:
        envelope = journal.call(call["tool"], call["arguments"])
        assert envelope["ok"], (call["arguments"], envelope["error"])
        own = (one for one in exceptions if "items" in one and matches(one["tools"], call["tool"]))
        gone = [one["items"].items() for one in own]
        replies = (without_items(gone, one["data"]) for one in (call, envelope))
        for field, then, now in differences(*replies):
            if not is_excepted(exceptions, call, field):
                shown = f"was {then!r:.200}, is {now!r:.200}, with {call['arguments']!r:.200}"
                changed.setdefault(f"{call['tool']} {field}", shown)
    if changed:
        pytest.fail("\n".join(f"{key}: {shown}" for key, shown in changed.items()), pytrace=False)


@pytest.mark.parametrize("tool", [name for name, tool in TOOLS.items() if tool.effect == "read"])
def test_a_read_gives_what_it_gave(release, journal, tool):
    assert_same_answers(
        release, journal, [call for call in release.said["reads"] if call["tool"] == tool]
    )


@pytest.mark.parametrize("source", ["home", "events.jsonl", "backup"])
def test_it_opens_whole_and_its_keyed_calls_replay(release, home, tmp_path, source):
    path = str(release.folder / source)
    with release.open(shutil.copytree(path, home) if source == "home" else home) as journal:
        if source == "backup":
            journal.journal.restore(src=path, _confirm=True)
        elif source == "events.jsonl":
            assert journal.call("import.commit", {"path": path})["ok"]
        for call in release.said["keyed"]:
            envelope = journal.call(call["tool"], call["arguments"])
            assert envelope["meta"].get("idempotent_replay"), (call, envelope)
            assert not list(differences(call["data"], envelope["data"]))
        assert head(journal) == release.head
        assert_same_answers(
            release, journal, [c for c in release.said["reads"] if not c["arguments"]]
        )
        journal.export.drain(dest=str(tmp_path / "again.jsonl"))
    assert (tmp_path / "again.jsonl").read_bytes() == (release.folder / "events.jsonl").read_bytes()


def test_its_own_tables_verify(release):
    """A table that is worked out in another way says so in its CREATE TABLE: `-- version 2`."""
    with release.open(release.folder / "home") as journal:
        envelope = journal.call("journal.verify")
    assert envelope["ok"], (test_its_own_tables_verify.__doc__, envelope["error"])


def test_every_exception_names_a_tool_and_gives_a_reason():
    for exception in exceptions_since(1):
        assert exception.keys() - {"when", "items"} == {"tools", "fields", "reason"}, exception
        assert all(any(matches([one], name) for name in TOOLS) for one in exception["tools"])


def test_an_added_field_passes_and_any_other_change_is_seen():
    then = {"rows": [{"n": 1, "x": 0.5}], "gone": None}
    now = {"rows": [{"n": 2, "x": 0.5, "new": 1}, {}]}
    assert list(differences(then, now)) == [
        ("rows#", 1, 2),
        ("rows[].n", 1, 2),
        ("gone", None, "(absent)"),
    ]
