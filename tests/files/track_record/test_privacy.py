"""Nothing private reaches the file or the public page."""

import re
from pathlib import Path

import pytest

from tests.support.busy import WRITERS, contract
from tests.support.contracts import ACTOR, examples, set_up
from tests.support.forecasting import DEADLINE, forecast, resolve, settled
from tests.support.journal import TestJournal
from tests.support.pages import Page
from tests.support.track_records import exported, read
from trade_trace_contracts import schemas
from trade_trace_contracts.index import PUBLIC, TOOLS

STATEMENTS = Path(__file__).parents[1] / "statements/made_up"
MARKER = re.compile(r"(?i)zq\d{4}|0\.\d{4}7319")
PUBLIC_FIELDS = {name for mask in PUBLIC.values() for name, part in mask.items() if part}
NAMES_OF_A_MARKET = {"market_id", "symbol", "market_symbol"}
PUBLIC_ARGUMENTS = PUBLIC_FIELDS | NAMES_OF_A_MARKET
WRITE_PUBLIC_EVENTS = {
    *("forecast.add", "forecast.add_choice", "forecast.add_numeric"),
    *("market.bind", "snapshot.add", "resolution.add", "import.commit"),
}


class Markers:
    """Each is told from the others, and leads back to the argument that it was put in."""

    def __init__(self):
        self.arguments = {}

    def make(self, schema, name):
        kind = schema["type"]
        if kind == "array":
            return [self.make(schema["items"], name)]
        if kind == "object" and "properties" in schema:
            return self.fill(schema, {}, name)
        number = len(self.arguments) + 1000
        marker = f"0.{number}7319" if kind == "number" else f"zq{number}"
        self.arguments[marker] = name
        if kind == "object":
            return {marker: marker if schema.get("additionalProperties", True) is True else 1}
        return f"https://example.com/{marker}" if name.endswith("url") else marker

    def fill(self, schema, given, name):
        fields = schema["properties"].items()
        return given | {key: self.make(field, name) for key, field in fields if is_prose(field)}

    def candidates(self, schema, given, name):
        """For an object or a list of them, first the example's own with its texts replaced."""
        if isinstance(given, dict) and "properties" in schema:
            yield self.fill(schema, given, name)
        if isinstance(given, list) and "properties" in schema["items"]:
            yield [self.fill(schema["items"], item, name) for item in given]
        yield self.make(schema, name)

    def found_in(self, path):
        return {self.arguments[one.lower()] for one in MARKER.findall(path.read_text("utf-8"))}


def is_prose(schema):
    is_text = schema["type"] == "string" and not schema.keys() & {"enum", "format", "pattern"}
    return is_text and schema["maxLength"] > 32  # no id


def marked(journal, tool, arguments, markers):
    """The arguments with a marker in each that will take one."""
    arguments = arguments | {"_confirm": True} if TOOLS[tool].confirm else arguments
    for name, schema in contract(tool)["input_schema"]["properties"].items():
        if schema["type"] != "boolean" and "enum" not in schema and name != "path":
            for value in markers.candidates(schema, arguments.get(name), name):
                if journal.call(tool, arguments | {name: value, "_dry_run": True})["ok"]:
                    arguments = arguments | {name: value}
                    break
    return arguments


@pytest.mark.parametrize("tool", sorted(WRITERS))
def test_a_marker_in_a_private_argument_stays_private(tool, clock, tmp_path, monkeypatch):
    stored, shown = set(), set()
    usable = (one for one in examples(tool) if one.get("error") in (None, "FORBIDDEN"))
    for number, example in enumerate(usable):
        (folder := tmp_path / str(number)).mkdir()
        monkeypatch.chdir(folder)
        set_up(example, folder)
        actor = "human:another" if "error" in example else ACTOR
        with TestJournal(folder / "home", actor, clock) as journal:
            journal.journal.init()
            markers = Markers()
            assert journal.call(tool, marked(journal, tool, example["arguments"], markers))["ok"]
            journal.export.drain(dest="all.jsonl")
            journal.report.render(dest="public.html", public=True, as_of="2041-01-01")
            stored |= markers.found_in(folder / "all.jsonl")
            shown |= markers.found_in(exported(journal, folder))
            shown |= markers.found_in(folder / "public.html")
    assert stored
    assert shown <= (PUBLIC_ARGUMENTS if tool in WRITE_PUBLIC_EVENTS else NAMES_OF_A_MARKET)


def test_the_public_page_lacks_what_the_usual_one_shows(journal, clock, tmp_path):
    journal.strategy.upsert(slug="secret-strategy")
    settled(journal, "plain", 0.6, "yes")
    forecast(journal, "rain", 0.8, tags=["secret-tag"], strategy_id="secret-strategy")
    trade = {"type": "EXECUTED", "decision": "buy", "side": "yes", "quantity": 1234, "price": 0.5}
    journal.decision.add(market_id="rain", reasoning="Cheap.", **trade)
    resolve(journal, "rain")
    journal.memory.reflect(target="rain", body="secret-lesson")
    clock.set(DEADLINE)
    for public in (False, True):
        journal.report.render(dest=tmp_path / "page.html", public=public)
        text = Page(tmp_path / "page.html").text
        for private in ("secret-tag", "secret-strategy", "secret-lesson", "617.00"):
            assert (private in text) != public


@pytest.mark.parametrize("event_type", PUBLIC)
def test_no_public_field_is_prose(event_type):
    """A long text is somebody's reasoning, whatever it is called."""
    fields = schemas.load(f"events/{event_type}")["payload"]["properties"]
    long = {name for name, field in fields.items() if field.get("maxLength", 0) > 2000}
    assert {name for name in long if PUBLIC[event_type].get(name)} <= {"cdf", "market_cdf", "token"}


def test_priced_assets_and_other_actors_are_left_out(journal, tmp_path):
    journal.market.bind(external_id="BTC", profile="crypto")
    journal.snapshot.add(market_id="BTC", price=70_000)
    forecast(journal, "rain", 0.8)
    _, market, made = read(exported(journal, tmp_path))
    assert (market["actor"], made["actor"]) == ("", "agent:test")


def test_a_market_that_was_only_traded_is_named_and_the_owner_is_told(journal, tmp_path):
    forecast(journal, "rain", 0.8, close_at=DEADLINE)
    journal.import_.commit(path=STATEMENTS / "kalshi-activity.csv")
    reply = journal.call("export.track_record", {"dest": str(tmp_path / "record.jsonl")})
    lines = read(tmp_path / "record.jsonl")[3:]
    markets = [line for line in lines if line["type"] == "market.bound"]
    assert f"{len(markets)} markets with no forecast" in reply["meta"]["warnings"][0]
    assert {line["type"] for line in lines} == {"market.bound", "resolution.recorded"}
    assert not any("stated_at" in line["payload"] for line in markets)  # a first trade's time
