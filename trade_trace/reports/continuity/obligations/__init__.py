"""What an agent owes its journal.

Each module here is one kind of obligation, and its name is the kind's. It has an `URGENCY`, where
lower comes first, and `find(ctx, chosen)`, which yields an `Obligation` for each thing owed at
`ctx.now` on the records in the view `chosen`. It starts from what is open or recent, so that its
time does not grow with the journal.

The queue can always be emptied honestly, so every kind must have an honest way out.
"""

from __future__ import annotations

import pkgutil
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from operator import attrgetter
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

from trade_trace.core.times import Instant
from trade_trace.journal import filters
from trade_trace.journal.venue_names import is_enabled, parse_name
from trade_trace.reports.common.calls import Call
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import Filter


class Obligation(NamedTuple):
    record_id: str
    market_id: str | None
    since: Instant
    why: str
    call: Call
    otherwise: Call | None = None
    market_ids: Sequence[str] = ()  # where it stands for the same call on each of many


def can_fetch(settings: Mapping[str, Any], external_id: str) -> bool:
    """Whether the market's venue can be asked, so that the caller need not type the answer."""
    name = parse_name(external_id)
    return name is not None and is_enabled(settings, name.venue)


@cache
def kinds() -> dict[str, ModuleType]:
    """Most urgent first."""
    found = [import_module(f"{__name__}.{info.name}") for info in pkgutil.iter_modules(__path__)]
    found.sort(key=attrgetter("URGENCY"))
    return {module.__name__.rpartition(".")[2]: module for module in found}


def owed(ctx: ReadContext, chosen: Filter | None = None) -> dict[str, list[Obligation]]:
    """Each kind that has any, most urgent first, and within it the longest owed first."""
    matching = filters.matching(ctx, chosen, indexed=False)
    return {
        kind: obligations
        for kind, module in kinds().items()
        if (obligations := sorted(module.find(ctx, matching), key=attrgetter("since")))
    }
