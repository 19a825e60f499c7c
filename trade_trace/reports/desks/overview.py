"""Every desk at a glance. Equity is not added up, as desks differ in currency and clock."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING

from trade_trace.control import replies, storage
from trade_trace.control.addresses import all_desks
from trade_trace.reports.common.figures import plural
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import DeskSummary


def summaries(ctx: ReadContext) -> list[DeskSummary]:
    """Those that need attention first and the settled last, and otherwise the oldest first."""
    found = [replies.summary(storage.peek(ctx, desk_id)) for desk_id in all_desks(ctx.db)]
    return sorted(found, key=lambda desk: (desk["closed"], not troubles(desk)))


def troubles(desk: DeskSummary) -> list[str]:
    signs = {
        "halted": desk["halted"],
        "stale": desk["stale"],
        "degraded": desk["degraded"] and not desk["closed"],
        "awaiting approval": desk["awaiting_approval"],
    }
    return [name for name, shows in signs.items() if shows]


def sentence(desks: Sequence[DeskSummary]) -> str:
    if not desks:
        return "This journal has no desk. desk.create makes one."
    counts = Counter(trouble for desk in desks for trouble in troubles(desk))
    needs = ", ".join(f"{count} {name}" for name, count in counts.items())
    settled = sum(desk["closed"] for desk in desks)
    of_which = f" ({settled} settled)" if settled else ""
    return f"{plural(len(desks), 'desk')}{of_which}: {needs or 'none needs attention'}."
