import copy
import dataclasses
import json
import shutil
import subprocess
from pathlib import Path

import pytest

from codegen import catalog, compat
from codegen.__main__ import main as codegen
from codegen.narrowing import accepts_less, promises_less

ROOT = Path(__file__).parents[2]
CONTRACTS = ROOT / "contracts"
TEXT, NUMBER, NULL = {"type": "string"}, {"type": "number"}, {"type": "null"}


def thing(required=(), **properties):
    return {"type": "object", "properties": properties, "required": list(required)}


@pytest.mark.parametrize(
    ("wide", "narrow"),
    [
        (NUMBER, {"type": "integer"}),
        ({"type": ["string", "null"]}, TEXT),
        (NUMBER | {"maximum": 1}, NUMBER | {"maximum": 0.9}),
        (NUMBER, NUMBER | {"minimum": 0}),
        (TEXT | {"minLength": 1}, TEXT | {"minLength": 2}),
        ({"maxItems": 5}, {"maxItems": 4}),
        ({}, {"maxItems": 4}),
        ({"minItems": 1}, {"minItems": 2}),
        ({"maxProperties": 5}, {"maxProperties": 4}),
        ({"exclusiveMinimum": 0}, {"exclusiveMinimum": 1}),
        ({"exclusiveMaximum": 1}, {"exclusiveMaximum": 0}),
        (TEXT, TEXT | {"format": "date-time"}),
        (TEXT, TEXT | {"const": "a"}),
        ({}, {"const": None}),
        (NUMBER, NUMBER | {"multipleOf": 0.01}),
        ({"additionalProperties": True}, {"additionalProperties": TEXT}),
        ({"anyOf": [TEXT, NULL]}, {"anyOf": [TEXT, NULL], "maxLength": 5}),
        (TEXT, TEXT | {"pattern": "^a"}),
        (TEXT, TEXT | {"enum": ["a"]}),
        (TEXT | {"enum": ["a", "b"]}, TEXT | {"enum": ["a"]}),
        (TEXT | {"maxLength": 3}, TEXT | {"enum": ["yes", "no"]}),
        (thing(a=TEXT, b=TEXT), thing(a=TEXT)),
        (thing(a=TEXT), thing(["a"], a=TEXT)),
        (thing(), thing() | {"additionalProperties": False}),
        ({"items": TEXT}, {"items": TEXT | {"maxLength": 5}}),
        ({"anyOf": [thing(a=TEXT), NULL]}, thing(a=TEXT)),
    ],
)
def test_an_input_may_widen_but_not_narrow(wide, narrow):
    assert list(accepts_less(wide, narrow, "x"))
    assert not list(accepts_less(narrow, wide, "x"))


@pytest.mark.parametrize(
    ("more", "less"),
    [
        (thing(a=TEXT, b=TEXT), thing(a=TEXT)),
        (thing(["a"], a=TEXT), thing(a=TEXT)),
        (NUMBER, {"type": ["number", "null"]}),
        (NUMBER | {"const": 1}, NUMBER),
        (NUMBER | {"multipleOf": 0.01}, NUMBER),
        (TEXT | {"enum": ["a", "b"]}, TEXT | {"enum": ["a"]}),
        ({"anyOf": [thing(a=TEXT), NULL]}, {"anyOf": [thing(), NULL]}),
    ],
)
def test_an_output_may_promise_more_but_not_less(more, less):
    assert list(promises_less(more, less, "x"))
    assert not list(promises_less(less, more, "x"))


@pytest.mark.parametrize(("old", "new"), [(5, 8), (None, 0), (0, None)])
def test_a_default_is_part_of_the_offer(old, new):
    before, after = (NUMBER | ({} if one is None else {"default": one}) for one in (old, new))
    assert list(accepts_less(before, after, "k")) == ["k has another default"]


def test_a_new_argument_may_have_a_default():
    assert not list(accepts_less(thing(), thing(k=NUMBER | {"default": 5}), "x"))


@pytest.mark.parametrize("compare", [accepts_less, promises_less])
def test_an_unknown_keyword_fails(compare):
    old, new = ({"anyOf": [thing(a=a), NULL]} for a in ({}, {"uniqueItems": True}))
    assert list(compare(old, new, "x")) == ["x.a uses uniqueItems, which this check cannot compare"]


@pytest.fixture(scope="module")
def today():
    return catalog.load(CONTRACTS)


def test_an_error_stays_as_retryable_as_it_was(today):
    busy = today.errors["STORAGE_BUSY"] | {"retryable": False}
    new = dataclasses.replace(today, errors=today.errors | {"STORAGE_BUSY": busy})
    assert list(compat.breaks(today, new, ROOT)) == ["STORAGE_BUSY: retryable changed"]


FIRST, SECOND = thing(a=TEXT), thing(a=TEXT, b=TEXT)
EVENT = catalog.Event(
    type="a.b",
    description="",
    version=2,
    projectors=["m:f", "m:g"],
    payload=SECOND,
    released={1: FIRST, 2: SECOND},
    upcasts={"2": "m:up"},
)


def event_breaks(today, root=ROOT, **changes):
    events = (EVENT, dataclasses.replace(EVENT, **changes))
    catalogs = (dataclasses.replace(today, tools=[], events=[event]) for event in events)
    return list(compat.breaks(*catalogs, root))


@pytest.mark.parametrize(
    ("defined", "listed", "dropped"),
    [
        ("f g", "m:f m:g m:more", ""),
        ("f", "m:f elsewhere:g", ""),
        ("", "n:one n:two", ""),
        ("f", "m:f", "m:g"),
        ("f g", "m:f m:more", "m:g"),
        ("", "n:one", "m:f m:g"),
    ],
)
def test_a_projector_may_move_but_not_go(today, tmp_path, defined, listed, dropped):
    (tmp_path / "m.py").write_text("".join(f"\ndef {name}(): ..." for name in defined.split()))
    found = event_breaks(today, tmp_path, projectors=listed.split())
    assert found == [f"a.b: {name} is dropped" for name in dropped.split()]


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"payload": SECOND | {"description": "Reworded."}}, None),
        ({"payload": thing(["c"], c=TEXT), "version": 3}, None),
        ({"payload": thing(a=TEXT, b=TEXT, c=TEXT)}, "released version 2 was changed"),
        ({"released": {1: SECOND, 2: SECOND}}, "released version 1 was changed"),
        ({"released": {1: FIRST}, "version": 3}, "released version 2 was changed or lost"),
        ({"upcasts": {"2": "moved:up"}}, None),
        ({"upcasts": {}}, "the upcast to version 2 is gone"),
    ],
)
def test_a_released_event_changes_only_by_a_new_version(today, changes, complaint):
    found = event_breaks(today, **changes)
    assert [complaint in line for line in found] == ([True] if complaint else [])


def test_tools_and_events_keep_their_names_and_places():
    old = catalog.load(CONTRACTS)
    changes = {
        "forecast.add": {"name": "forecast.make", "legacy_name": "forecast.add"},
        "resolution.add": {"legacy_name": None},
        "market.bind": {"toolset": "admin", "confirm": True},
    }
    new = dataclasses.replace(
        old,
        tools=[dataclasses.replace(tool, **changes.get(tool.name, {})) for tool in old.tools],
        events=[event for event in old.events if event.type != "market.updated"],
        envelope=copy.deepcopy(old.envelope),
    )
    new.envelope["properties"]["error"]["properties"]["code"]["enum"].remove("FORBIDDEN")
    assert list(compat.breaks(old, new, ROOT)) == [
        "market.bind: it left the core toolset",
        "market.bind: it now needs confirm",
        "outcome.add: the tool is gone",
        "market.updated: the event is gone",
        "envelope.error.code lost a value",
    ]


@pytest.mark.skipif(not shutil.which("git"), reason="git is absent")
def test_the_command_compares_with_a_git_ref(tmp_path, capsys):
    shutil.copytree(CONTRACTS, tmp_path / "contracts")
    git = ["git", "-C", tmp_path, "-c", "user.name=test", "-c", "user.email=test@example.com"]
    for command in ("init -q", "add .", "commit -qm contracts --no-gpg-sign"):
        subprocess.run([*git, *command.split()], check=True)
    assert codegen(["--root", str(tmp_path), "--compat", "HEAD"]) == 0
    event = tmp_path / "contracts/v1/events/forecast.recorded.json"
    event.write_text(event.read_text("utf-8").replace('"rationale"', '"why"'), "utf-8")
    assert codegen(["--root", str(tmp_path), "--compat", "HEAD"]) == 1
    complaints = capsys.readouterr().err
    assert "forecast.recorded: released version" in complaints
    assert "record.get: output.rationale is gone" in complaints

    def passes_declaring(changes):
        release = json.dumps({"commit": "HEAD", "changes": changes})
        (tmp_path / "contracts/release.json").write_text(release)
        return codegen(["--root", str(tmp_path), "--compat"]) == 0

    lines = [line.strip() for line in complaints.splitlines()[1:]]
    assert not passes_declaring(dict.fromkeys(lines, ""))
    assert passes_declaring(dict.fromkeys(lines, "A reason."))
    assert not passes_declaring(dict.fromkeys([*lines, "stale"], "A reason."))
    assert "declared, but not so: stale" in capsys.readouterr().err
    assert codegen(["--root", str(tmp_path), "--compat", "v99"]) == 1
    assert "Cannot read contracts/ at v99" in capsys.readouterr().err
