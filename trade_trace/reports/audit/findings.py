"""Checks, their findings, and the part of a reply that lists them."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING, Any, NamedTuple

from trade_trace.core import paging
from trade_trace.core.errors import did_you_mean, invalid
from trade_trace.core.limits import REPLY_BUDGET_BYTES
from trade_trace.journal import markets
from trade_trace.reports.common.calls import Call
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import AuditFinding, FindingSeverity

RELATED_SHOWN = 10
TITLE_CHARS = 80
_ROOM_FOR_ITEMS = REPLY_BUDGET_BYTES - 5000  # the rest is for the report's own figures


class Cure(NamedTuple):
    call: Call
    clears: bool = True


class Check(NamedTuple):
    """`cure` is asked only about the findings that are shown, so it may query."""

    name: str
    severity: FindingSeverity
    why: str
    cure: Callable[[ReadContext, Finding], Cure]


class Finding(NamedTuple):
    check: Check
    record_id: str
    market_id: str = ""
    related_ids: Sequence[str] = ()


def report(
    ctx: ReadContext, request: Mapping[str, Any], checks: Sequence[Check], found: Iterable[Finding]
) -> dict[str, Any]:
    """`checks` come gravest first, and each one's findings oldest first."""
    # No page can reach further into one check than this, so the older findings are only counted.
    reach = paging.reach(request.get("cursor"))
    by_check: dict[str, deque[Finding]] = {check.name: deque(maxlen=reach) for check in checks}
    totals: Counter[str] = Counter()
    wanted = request.get("check")
    if wanted not in (None, *by_check):
        message = f"must be one of {', '.join(by_check)}.{did_you_mean(str(wanted), by_check)}"
        raise invalid("check", message, value=wanted, allowed=list(by_check))
    for finding in found:
        by_check[finding.check.name].append(finding)
        totals[finding.check.name] += 1
    # Checks take turns, so that a thousand findings of one cannot hide the only one of another.
    turns = zip_longest(*(reversed(by_check[name]) for name in by_check if wanted in (None, name)))
    listed = (finding for turn in turns for finding in turn if finding)
    items, cursor = ctx.page(listed, lambda finding: _show(ctx, finding), request, _ROOM_FOR_ITEMS)
    counts = {name: totals[name] for name in by_check if totals[name]}
    return {"total": totals.total(), "counts": counts, "items": items, "next_cursor": cursor}


def _show(ctx: ReadContext, finding: Finding) -> AuditFinding:
    check = finding.check
    cure = check.cure(ctx, finding)
    item: AuditFinding = {
        "check": check.name,
        "severity": check.severity,
        "record_id": finding.record_id,
        "related_ids": list(finding.related_ids[-RELATED_SHOWN:]),
        "why": check.why,
        "call": cure.call.show(ctx),
        "clears": cure.clears,
    }
    if market := markets.get(ctx.db, finding.market_id, ctx.now):
        item["market_id"] = market.id
        item["title"] = paging.clip(market.display_name, TITLE_CHARS)
    return item


def explain(what: str, *, clears: bool = False) -> Callable[[ReadContext, Finding], Cure]:
    """A cure that sets a note beside the record."""
    return lambda _ctx, finding: Cure(
        Call("memory.reflect", {"target": finding.record_id}, {"body": what}), clears
    )


def attach(what: str, *, clears: bool = False) -> Callable[[ReadContext, Finding], Cure]:
    """A cure that sets a source beside the record."""
    fill = {"title": what, "url": "its address", "published_at": "when it was published"}
    return lambda _ctx, finding: Cure(
        Call("source.add", {"target": finding.record_id}, fill), clears
    )
