"""Holds every reply and every event of every test to its contract."""

from functools import cache, wraps

import orjson
import pytest
from jsonschema import Draft202012Validator

from trade_trace import pipeline
from trade_trace.store import events
from trade_trace.store.context import WriteContext
from trade_trace_contracts import schemas
from trade_trace_contracts.index import EVENTS, TOOLS


def watch(patch):
    call, emit = pipeline.Pipeline.call, WriteContext.emit

    @wraps(call)
    def checked_call(self, name, arguments, actor):
        envelope = call(self, name, arguments, actor)
        check_envelope(envelope)
        return envelope

    def checked_emit(self, event_type, payload, **options):
        _check_payload(event_type, orjson.loads(orjson.dumps(payload)))
        return emit(self, event_type, payload, **options)

    def reraise(error):
        raise error

    patch.setattr(pipeline.Pipeline, "call", checked_call)
    patch.setattr(WriteContext, "emit", checked_emit)
    patch.setattr(pipeline, "internal_error", reraise)  # a bug fails the test, with its traceback


def check_envelope(envelope):
    assert orjson.loads(orjson.dumps(envelope)) == envelope, "not plain JSON (a NaN or a tuple?)"
    _validator("envelope").validate(envelope)
    tool = envelope["meta"]["tool"]
    if envelope["ok"]:
        _validator(f"tools/{tool}", "output_schema").validate(envelope["data"])
        return
    code = envelope["error"]["code"]
    assert code != "INTERNAL_ERROR", envelope["error"]
    details = _validator("errors", code, "details")
    details.validate(envelope["error"]["details"])
    # The schema is open, so that a later release can add a detail; this one's must be in it.
    undeclared = envelope["error"]["details"].keys() - details.schema["properties"].keys()
    assert not undeclared, f"{code} does not declare the details {undeclared}"
    if tool in TOOLS:
        assert code in schemas.load(f"tools/{tool}")["errors"], f"{tool} does not declare {code}"


def _check_payload(event_type, payload):
    """The product refuses such an event, which a test of refusals would take for a right answer."""
    if not events.fits(event_type, EVENTS[event_type].version, payload):
        errors = _validator(f"events/{event_type}", "payload").iter_errors(payload)
        pytest.fail(f"{event_type}: {[(e.json_path, e.message) for e in errors]}")


@cache
def _validator(name, *path):
    schema = schemas.load(name)
    for step in path:
        schema = schema[step]
    return Draft202012Validator(schema)
