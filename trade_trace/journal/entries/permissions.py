"""Trades that went beyond what was approved. They happened, so they are kept, and named."""

from __future__ import annotations

from collections.abc import Iterator
from decimal import Decimal
from typing import TYPE_CHECKING, NamedTuple

from trade_trace.core.ids import make_id
from trade_trace.core.money import to_text
from trade_trace.journal.entries import decisions
from trade_trace.store.context import ReadContext
from trade_trace.store.sql import View

if TYPE_CHECKING:
    from trade_trace_contracts.models import OverstepKind

# A desk keeps to its approvals by itself.
_GOVERNED = f"""
SELECT x.seq, x.market_id, x.side, x.quantity,
    a.seq AS approval, a.side AS approved_side, a.quantity AS approved_quantity,
    'HUMAN' IN (x.governance, a.governance, proposal.governance) AS needs_human,
    'approve' IN (x.verdict, a.verdict) AS has_human
FROM {{}} x
LEFT JOIN {decisions.VISIBLE} a ON a.seq = x.parent
LEFT JOIN {decisions.VISIBLE} proposal ON proposal.seq = a.parent
WHERE x.type = 'EXECUTED' AND x.book = '' AND (x.parent IS NOT NULL OR x.governance = 'HUMAN')
ORDER BY x.seq
"""


class Governed(NamedTuple):
    """A trade that had an approval, or needed one."""

    seq: int
    market_id: str
    side: str
    quantity: Decimal
    approval: int | None
    approved_side: str | None
    approved_quantity: Decimal | None
    needs_human: bool | None
    has_human: bool | None

    @property
    def id(self) -> str:
        return make_id("dec", self.seq)

    @property
    def approval_id(self) -> str | None:
        return make_id("dec", self.approval) if self.approval else None

    def oversteps(self) -> dict[OverstepKind, str]:
        """Each way in which it went too far, with a sentence that says so."""
        found: dict[OverstepKind, str] = {}
        approved = f"but {self.approval_id} approved"
        if self.approved_quantity is not None and self.quantity > self.approved_quantity:
            bought, allowed = to_text(self.quantity), to_text(self.approved_quantity)
            found["over_quantity"] = f"{self.id} bought {bought}, {approved} only {allowed}."
        if self.approved_side not in (None, self.side):
            found["other_side"] = (
                f"{self.id} took side {self.side}, {approved} {self.approved_side}."
            )
        if self.needs_human and not self.has_human:
            found["no_approval"] = f"{self.id} is under HUMAN governance, with no human's approval."
        return found


def governed(ctx: ReadContext, entries: View) -> Iterator[Governed]:
    """Oldest first. `entries` is a view of `decisions.VISIBLE`."""
    return ctx.rows(Governed, _GOVERNED.format(entries), entries)
