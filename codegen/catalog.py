"""Loads `contracts/` into the one model that every emitter reads."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from jsonschema import Draft202012Validator

from codegen import records
from codegen.resolve import ContractError, Resolver
from codegen.schemas import Schema, pascal, snake, walk

VERSION = "v1"
DEFAULT_TOOLSETS = ("core", "journal", "reports")
TOOLSETS = (*DEFAULT_TOOLSETS, "supervisor", "operator", "admin", "experimental")


@dataclass(frozen=True, kw_only=True)
class Tool:
    """A tool's contract, with self-contained schemas. `contracts/meta.json` explains each field."""

    name: str
    description: str
    notes: str = ""
    toolset: str
    also_in: list[str] = field(default_factory=list)
    tier: str
    effect: str
    handler: str
    staged: bool
    subject: str | None = None
    auto_key: bool
    idempotent: bool
    confirm: bool = False
    network: bool = False
    legacy_name: str | None = None
    errors: list[str] = field(default_factory=list)
    input: Schema
    output: Schema
    examples: list[dict[str, Any]]
    unhashed: dict[str, Any]  # by path, the defaults that a request's hash leaves out

    @property
    def toolsets(self) -> tuple[str, ...]:
        return (self.toolset, *self.also_in)

    @property
    def module(self) -> str:
        return snake(self.name)

    @property
    def summary(self) -> str:
        ends = [self.description.find(mark) for mark in (". ", "? ")]
        first = min((end for end in ends if end > 0), default=len(self.description))
        return self.description[: first + 1]


@dataclass(frozen=True, kw_only=True)
class Event:
    type: str
    description: str
    version: int
    projectors: list[str]
    payload: Schema
    record: dict[str, Any] | None = None
    upcasts: dict[str, str] = field(default_factory=dict)
    clock_times: list[str] = field(default_factory=list)
    public: list[str] = field(default_factory=list)
    released: dict[int, Schema] = field(default_factory=dict)  # the payload of each such version


@dataclass(frozen=True)
class Catalog:
    tools: list[Tool]
    events: list[Event]
    errors: dict[str, dict[str, Any]]
    envelope: Schema
    record: Schema


def load(contracts: Path) -> Catalog:
    return _Loader(contracts).load()


class _Loader:
    def __init__(self, contracts: Path) -> None:
        self.folder = contracts / VERSION
        self.resolver = Resolver()
        self.meta = self.resolver.document(contracts / "meta.json")
        self.releases = [self.resolver.document(p) for p in contracts.glob("released/v*.json")]
        hashed = contracts / "released/hashed_defaults.json"
        self.hashed = self.resolver.document(hashed) if hashed.exists() else {}

    def load(self) -> Catalog:
        events = [self._event(path) for path in sorted(self.folder.glob("events/*.json"))]
        self._define_records(events)
        tools = [self._tool(path) for path in self.folder.glob("tools/*/*.json")]
        tools.sort(key=lambda tool: (TOOLSETS.index(tool.toolset), tool.name))
        errors = self._errors()
        envelope: Schema = self._whole("envelope.json") | {"title": "Envelope"}
        envelope["properties"]["error"]["properties"]["code"]["enum"] = list(errors)
        return Catalog(tools, events, errors, envelope, self._whole("record.json"))

    def _whole(self, name: str) -> Schema:
        path = self.folder / name
        return self.resolver.inline(self.resolver.document(path), path)

    def _checked(self, path: Path, shape: str, name_field: str) -> dict[str, Any]:
        contract = dict(self.resolver.document(path))
        validator = Draft202012Validator(self.meta | {"$ref": f"#/$defs/{shape}"})
        for error in validator.iter_errors(contract):
            raise ContractError(f"{path}: {error.json_path}: {error.message}")
        if contract[name_field] != path.stem:
            raise ContractError(f"{path}: the file must be named {contract[name_field]}.json")
        contract.pop("$defs", None)
        return contract

    def _event(self, path: Path) -> Event:
        contract = self._checked(path, "event", "type")
        payload = self.resolver.inline(contract["payload"], path)
        contract["payload"] = payload | {"title": pascal(contract["type"])}
        if record := contract.get("record"):
            beside = self.resolver.inline({"properties": record.get("beside", {})}, path)
            contract["record"] = record | {"beside": beside["properties"]}
        kept = (one for release in self.releases for one in release.get(path.stem, {}).items())
        return Event(**contract, released={int(version): schema for version, schema in kept})

    def _define_records(self, events: list[Event]) -> None:
        shared = self._whole("record.json")
        kinds = {
            event.record["kind"]: records.shown(event.payload, shared, event.record["beside"])
            for event in events
            if event.record
        }
        definitions = self.resolver.document(self.folder / "common.json")["$defs"]
        definitions["record_kind"]["enum"] = sorted(kinds)
        definitions["record"] |= records.any_record(kinds)

    def _tool(self, path: Path) -> Tool:
        contract = self._checked(path, "tool", "name")
        for side in ("input", "output"):
            title = pascal(contract["name"]) + side.capitalize()
            contract[side] = self.resolver.inline(contract[side], path) | {"title": title}
        contract["input"]["properties"] = contract["input"]["properties"] | self._options(contract)
        contract["staged"] = contract.get("staged", False) or contract["effect"] == "file"
        contract.setdefault("idempotent", contract["effect"] != "journal")
        contract["auto_key"] = contract.get("auto_key", True) and contract["effect"] == "journal"
        unhashed = {
            place: schema["default"]
            for place, schema in walk(contract["input"])
            if "default" in schema and place not in self.hashed.get(path.stem, ())
        }
        return Tool(**contract, unhashed=unhashed if contract["effect"] == "journal" else {})

    def _options(self, contract: dict[str, Any]) -> dict[str, Schema]:
        common = self.resolver.document(self.folder / "common.json")
        options = common["$defs"]["write_options"]["properties"]
        names = [] if contract["effect"] == "read" else ["idempotency_key", "_dry_run"]
        names += ["_confirm"] if contract.get("confirm") else []
        return {name: options[name] for name in names}

    def _errors(self) -> dict[str, dict[str, Any]]:
        path = self.folder / "errors.json"
        return {
            code: error | {"details": self.resolver.inline(error["details"], path)}
            for code, error in self.resolver.document(path)["codes"].items()
        }
