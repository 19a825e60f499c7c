"""An event changes by a new version, and what was written before reads in the new shape."""

import json
import shutil
from pathlib import Path

import pytest

from codegen import catalog, versions
from codegen.emit import validators
from tests.support.journal import TestJournal
from tests.support.storage import fill
from tests.support.surfaces import tt
from trade_trace.store import events
from trade_trace_contracts.index import EVENTS

CONTRACTS = Path(__file__).parents[2] / "contracts"
FIELD = {"mood": {"description": "How it felt.", "type": "string"}}


def changed(tmp_path, payload, **contract):
    """The catalog, once `call.recorded` has a new field."""
    contracts = shutil.copytree(CONTRACTS, tmp_path / "contracts")
    path = contracts / "v1/events/call.recorded.json"
    before = json.loads(path.read_text())
    payload = before["payload"] | {"properties": FIELD} | payload
    path.write_text(json.dumps(before | contract | {"payload": payload}))
    event = next(one for one in catalog.load(contracts).events if one.type == "call.recorded")
    return catalog.Catalog([], [event], {}, {}, {})


@pytest.mark.parametrize(
    ("payload", "contract", "complaint"),
    [
        ({}, {}, 'set "version": 2'),
        ({}, {"version": 3}, 'set "version": 2'),
        ({}, {"version": 2}, None),
        ({"required": ["mood"]}, {"version": 2}, 'needs "upcasts"'),
        ({"required": ["mood"]}, {"version": 2, "upcasts": {"2": "trade_trace.a:b"}}, None),
    ],
)
def test_what_a_change_needs(tmp_path, payload, contract, complaint):
    problems = list(versions.problems(*changed(tmp_path, payload, **contract).events))
    assert [complaint in problem for problem in problems] == [True] * bool(complaint)


def test_each_version_keeps_its_own_schema(tmp_path):
    contracts = changed(
        tmp_path, {"required": ["mood"]}, version=2, upcasts={"2": "trade_trace.a:b"}
    )
    files = {Path(name).stem: code for name, code in validators.emit(contracts)}
    for version, good, bad in ((1, {}, {"mood": "calm"}), (2, {"mood": "calm"}, {})):
        module = {}
        exec(files[f"call_recorded_v{version}"], module)
        module["validate"](good)
        with pytest.raises(ValueError, match="data"):
            module["validate"](bad)


def halve(payload):
    return payload | {"probability": payload["probability"] / 2}


def test_projectors_and_readers_see_only_the_newest_shape(journal, tmp_path, clock, monkeypatch):
    fill(journal)
    export = journal.export.drain(dest=str(tmp_path / "events.jsonl"))
    facts = EVENTS["forecast.recorded"]
    upcasts = facts.upcasts | {str(facts.version + 2): "upcast"}
    later = facts._replace(version=facts.version + 3, upcasts=upcasts)
    load = events.load_function
    monkeypatch.setitem(EVENTS, "forecast.recorded", later)
    monkeypatch.setattr(
        events, "load_function", lambda ref: halve if ref == "upcast" else load(ref)
    )
    with TestJournal(tmp_path / "later", clock=clock) as other:
        assert other.call("import.commit", {"path": export["path"]})["ok"]
        assert other.journal.verify()["head_hash"] == export["head_hash"]
        forecast = other.record.get(id="fc_2")
        assert forecast["probability"] == 0.3
        assert forecast["outcome"]["brier"] == pytest.approx(0.49)


def test_an_event_that_breaks_its_schema_is_never_written(home):
    _, envelope = tt("market", "bind", "--external-id", "m", "--source", "İ" * 200)
    assert envelope["error"]["code"] == "VALIDATION_ERROR"
    assert envelope["error"]["message"].startswith("source: must have at most 200 characters")
    assert not home.exists()


def test_such_an_event_from_format_1_still_imports(journal):
    path = Path(__file__).parents[1] / "fixtures/v1/lengthened.jsonl"
    assert journal.call("import.commit", {"path": str(path)})["data"]["imported"] == 2
    assert journal.journal.verify()["valid"]
