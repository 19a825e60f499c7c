"""Arguments as hosts really send them."""

from datetime import UTC, date, datetime
from decimal import Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from trade_trace import TradeTraceError
from trade_trace.core.lazy import load_function
from trade_trace.core.requests.prepare import prepare
from trade_trace_contracts import schemas
from trade_trace_contracts.index import TOOLS
from trade_trace_contracts.validators import Refused

FORECAST = {"market_id": "m", "probability": 0.62}


def faults(tool="forecast.add", **arguments):
    with pytest.raises(TradeTraceError) as refusal:
        prepare(tool, FORECAST | arguments if tool == "forecast.add" else arguments)
    assert refusal.value.code == "VALIDATION_ERROR"
    return {fault["field"]: fault for fault in refusal.value.details["faults"]}


@pytest.mark.parametrize(
    ("name", "sent", "read"),
    [
        ("probability", "0.62", 0.62),
        ("probability", " 6.2e-1 ", 0.62),
        ("probability", Decimal("0.62"), 0.62),
        ("probability", 1, 1.0),
        ("tags", '["rates", "fed"]', ["rates", "fed"]),
        ("tags", "rates", ["rates"]),
        ("tags", "[draft]", ["[draft]"]),
        ("tags", ("a", ""), ["a"]),
        ("rationale", "[1]", "[1]"),
        ("market_id", "007", "007"),
        ("_dry_run", "true", True),
        ("_dry_run", "False", False),
        ("close_at", "2027-03-02", "2027-03-02T00:00:00Z"),
        ("close_at", "2027-03-02 14:30", "2027-03-02T14:30:00Z"),
        ("close_at", "2027-03-02T14:30:00+02:00", "2027-03-02T12:30:00Z"),
        ("close_at", date(2027, 3, 2), "2027-03-02T00:00:00Z"),
        ("close_at", datetime(2027, 3, 2, 1, tzinfo=UTC), "2027-03-02T01:00:00Z"),
    ],
)
def test_a_value_is_read_as_its_schema_means_it(name, sent, read):
    assert prepare("forecast.add", FORECAST | {name: sent})[name] == read


@pytest.mark.parametrize("empty", [None, "", "  "])
def test_an_empty_value_is_not_given(empty):
    sent = FORECAST | {"idempotency_key": empty, "close_at": empty, "tags": empty}
    assert prepare("forecast.add", sent) == FORECAST


def test_objects_choices_and_defaults():
    request = prepare("record.list", '{"kind": "Forecast", "filter": "{\\"origin\\": \\"LIVE\\"}"}')
    assert request == {"kind": "forecast", "filter": {"origin": "live"}, "order": "newest"}


@pytest.mark.parametrize(
    ("name", "sent", "cure"),
    [
        ("probability", 70, "send 0.7"),
        ("probability", "62%", "must be a number"),
        ("probability", "0,62", "must be a number"),
        ("probability", True, "must be a number"),
        ("probability", "NaN", "must be a number"),
        ("probability", float("nan"), "finite"),
        ("probability", "1e999", "finite"),
        ("probability", 10**400, "64 bits"),
        ("probability", None, "is required"),
        ("_dry_run", "maybe", "true or false"),
        ("market_id", 7, "must be a string"),
        ("close_at", "03/02/2027", "ISO 8601"),
        ("close_at", "0001-01-01T00:00:00+05:00", "range of years from 1900 to 8999"),
        ("close_at", "9999-12-31", "range of years from 1900 to 8999"),
        ("rationale", "\ud800", "lone surrogate"),
        ("rationale", "é" * 33_000, "64 KiB"),
        ("rationale", b"bytes", "JSON value"),
        ("tags", ["x"] * 1001, "1,000"),
        ("rationle", "typo", "Did you mean rationale?"),
    ],
    ids=lambda value: ascii(value)[:20],
)
def test_nothing_is_guessed(name, sent, cure):
    assert cure in faults(**{name: sent})[name]["message"]


@pytest.mark.parametrize(
    ("tool", "name", "hint"),
    [
        ("forecast.add", "deadline", "Did you mean close_at?"),
        ("forecast.add", "prob", "Did you mean probability?"),
        ("forecast.add", "price", "Did you mean market_price?"),
        ("decision.add", "rationale", "Did you mean reasoning?"),
        ("decision.add", "size", "Did you mean quantity?"),
        ("decision.add", "title", "Known: type, decision"),
        ("memory.recall", "limit", "Did you mean k?"),
        ("record.list", "market_id", "It is a key of filter."),
    ],
)
def test_an_unknown_name_is_pointed_to_what_it_means_or_to_nothing(tool, name, hint):
    assert faults(tool, **{name: 1})[name]["message"].startswith(f"is not a known name. {hint}")


def test_the_known_names_are_listed_once():
    found = faults(colour=1, flavour=2, deadline=3)
    assert str(found).count("Known: market_id") == str(found).count("allowed") == 1


@pytest.mark.parametrize(
    ("tool", "name", "sent", "shape"),
    [
        ("decision.add", "human_verdict", "approve", "(keys: verdict, reason)"),
        ("memory.reflect", "importance", 0.8, "a whole number from 1 to 10"),
        ("forecast.add", "close_at", 1830000000, "ISO 8601"),
    ],
)
def test_a_value_of_the_wrong_type_is_told_the_right_shape(tool, name, sent, shape):
    assert shape in faults(tool, **{name: sent})[name]["message"]


def test_all_faults_come_together():
    found = faults(probability=-1, close_at="soon", tags=["ok", 3], colour="red")
    assert set(found) == {"probability", "close_at", "tags[1]", "colour"}
    assert found["probability"]["value"] == -1


def test_a_refused_choice_lists_the_others():
    found = faults("resolution.add", market_id="m", outcome="yes", status="maybe")
    assert found["status"]["allowed"] == ["final", "provisional", "disputed"]


def test_depth_and_size_have_limits():
    nested = {}
    nested["self"] = nested
    assert "32 levels" in faults("snapshot.add", indicators=nested)["indicators"]["message"]
    wide = {str(key): "x" * 60_000 for key in range(18)}
    assert "1 MiB" in faults("snapshot.add", indicators=wide)["indicators"]["message"]


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-3, 2000) | st.floats(-2, 2) | st.text(max_size=40),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=4,
)


@given(st.data())
def test_the_compiled_validator_agrees_with_jsonschema(data):
    for tool in data.draw(st.lists(st.sampled_from(list(TOOLS)), min_size=5, max_size=5)):
        contract = schemas.load(f"tools/{tool}")
        schema = contract["input_schema"]
        name = data.draw(st.sampled_from([*schema["properties"], "unknown"]))
        request = contract["examples"][0]["arguments"] | {name: data.draw(JSON)}
        module = tool.replace(".", "_")
        try:
            load_function(f"trade_trace_contracts.validators.{module}:validate")(request)
            accepted = True
        except Refused:
            accepted = False
        assert accepted == Draft202012Validator(schema).is_valid(request)
