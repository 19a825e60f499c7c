"""The tags, strategy, model, variant and run of an imported row."""

from collections.abc import Mapping
from typing import Any

from trade_trace.core.tables.cells import Column
from trade_trace.journal import strategies
from trade_trace.journal.stamps import Stamp
from trade_trace.store.context import WriteContext

LONGEST = 200
MOST_TAGS = 50

_SINGLE = ("strategy_id", "model_id", "run_id")
COLUMNS = (
    Column("tags", "list", longest=LONGEST),
    *(Column(name, "id", longest=LONGEST) for name in _SINGLE),
)


def fill(values: dict[str, Any], request: Mapping[str, Any]) -> dict[str, Any]:
    """Gives a row the call's tags, and the call's other labels where it has none."""
    for name in (*_SINGLE, "variant"):
        if name in request:
            values.setdefault(name, request[name])
    if request.get("tags"):
        values["tags"] = list(dict.fromkeys([*values.get("tags", ()), *request["tags"]]))
    return values


def problem(values: Mapping[str, Any]) -> str | None:
    if len(values.get("tags", ())) > MOST_TAGS:
        return f"A record takes at most {MOST_TAGS} tags. Remove some."
    return None


def create_strategy(ctx: WriteContext, values: Mapping[str, Any], when: Stamp) -> None:
    """The row's, if the journal has none of that name."""
    slug = values.get("strategy_id")
    if slug and slug not in strategies.RESERVED_SLUGS and not strategies.find(ctx, slug):
        strategies.create(ctx, {"slug": slug} | when)
