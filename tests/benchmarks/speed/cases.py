"""A call to every tool that runs offline, made from the examples in the contracts."""

from typing import NamedTuple

from tests.benchmarks.speed.journals import ACTOR, STRATEGIES, WORDS
from tests.support.busy import contract
from trade_trace_contracts.index import TOOLS

# It needs a model's files, and its time is the model's.
LEFT_OUT = {"model.import"}
READ_IT_ALL = {
    "export.drain",
    "export.track_record",
    "import.retract",
    "journal.backup",
    "journal.rebuild",
    "journal.restore",
    "journal.verify",
    "reconcile_state",
    "reconciliation.run",
}
# These keep running totals, for the whole journal and for each actor.
FROM_TOTALS = ("report.bootstrap", "report.work_queue", "report.edge", "report.pnl")
KINDS = ("market", "snapshot", "forecast", "decision", "position", "resolution", "memory", "link")
SIMULATED = {"kind": KINDS, "mode": ["paper"]}
RARE_LABELS = {"actor_id": "agent:rare", "origin": "imported", "source": "rare", "profile": "rare"}
# The last few match little or nothing, so only an index can spare them a walk through the journal.
PAGES = {
    **{kind: {"kind": kind} for kind in KINDS},
    "oldest": {"kind": "forecast", "order": "oldest"},
    "strategy": {"kind": "forecast", "filter": {"strategy_id": STRATEGIES[0]}},
    "common tag": {"kind": "forecast", "filter": {"tags": WORDS[:1]}},
    "skips": {"kind": "decision", "type": ["SHADOW_OBSERVATION"]},
    "one market": {"kind": "forecast", "filter": {"market_id": "mkt_6"}},
    "one market of a strategy": {
        "kind": "forecast",
        "filter": {"market_id": "mkt_6", "strategy_id": STRATEGIES[0]},
    },
    "rare tag": {"kind": "forecast", "filter": {"tags": ["rare"]}},
    "one run": {"kind": "forecast", "filter": {"run_id": "rare"}},
    "last hour": {"kind": "resolution", "filter": {"since": "2026-12-31T23:00:00Z"}},
    "long ago": {"kind": "forecast", "filter": {"until": "2000-01-01"}},
    "rare model": {"kind": "forecast", "filter": {"model_id": "rare"}},
    **{
        f"rare {label}": {"kind": "forecast", "filter": {label: value}}
        for label, value in RARE_LABELS.items()
    },
    "open positions": {"kind": "position", "open": True},
    "open since long ago": {"kind": "position", "open": True, "filter": {"since": "2000-01-01"}},
}
# The contract's example would be skipped as known from the second round on.
NEW_TABLE = "market_id,p,forecast_at,outcome\nnew-$SERIAL,0.7,2026-03-01,yes\n"


class Case(NamedTuple):
    """`given` comes first, and is not timed. Ids are as they would be in an empty journal."""

    name: str
    tool: str
    arguments: dict
    given: tuple = ()
    files: tuple = ()
    as_it_stands: bool = False  # its ids and names are those of the simulated journal

    @property
    def scans(self):
        """Whether it reads the whole journal."""
        is_report = "filter" in takes(self.tool) and self.tool != "record.list"
        return is_report or self.tool in READ_IT_ALL

    @property
    def limit(self):
        is_single = TOOLS[self.tool].effect == "journal" or self.tool.startswith("record.")
        has_totals = self.tool in FROM_TOTALS and self.arguments.keys() <= {"filter"}
        return 1.5 if has_totals or (is_single and not self.scans) else 12


def every_case():
    """Reads come first, while the journal is as it was built."""
    offline = [name for name, tool in TOOLS.items() if not tool.network and name not in LEFT_OUT]
    cases = [case for tool in offline for case in _cases_of(tool)]
    return sorted([*_pages(), *cases], key=lambda case: TOOLS[case.tool].effect != "read")


def _cases_of(tool):
    """A report runs on the whole journal, plainly and with each choice that can find anything."""
    # An example is forbidden when one actor plays both parts. Here the last call is another's.
    example = next(e for e in contract(tool)["examples"] if e.get("error") in (None, "FORBIDDEN"))
    given = tuple((call["tool"], call["arguments"]) for call in example.get("given", ()))
    case = Case(tool, tool, example["arguments"], given, tuple(example.get("files", {}).items()))
    if tool == "import.commit":
        return [case._replace(files=((case.arguments["path"], NEW_TABLE),))]
    if "filter" not in takes(tool) or not case.scans:
        return [case]
    required = {n: case.arguments[n] for n in contract(tool)["input_schema"].get("required", ())}
    plain = case._replace(arguments=required)
    own = plain._replace(name=f"{tool} of one actor", arguments={"filter": {"actor_id": ACTOR}})
    return [plain, *[own] * (tool in FROM_TOTALS)] + [
        plain._replace(name=f"{tool} {name}={value}", arguments=required | {name: value})
        for name, schema in takes(tool).items()
        for value in schema.get("enum", ())
        if value not in (schema.get("default"), required.get(name))
        and value in SIMULATED.get(name, [value])
    ]


def _pages():
    for name, arguments in PAGES.items():
        yield Case(f"record.list ({name})", "record.list", arguments, as_it_stands=True)
    for name in ("str_1", "mkt_6", "fc_8"):
        yield Case(f"record.get ({name})", "record.get", {"id": name}, as_it_stands=True)


def takes(tool):
    return contract(tool)["input_schema"]["properties"]
