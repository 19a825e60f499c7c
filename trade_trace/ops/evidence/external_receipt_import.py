"""`external_receipt.import`: keeps each receipt once, however often it comes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from trade_trace.core.errors import invalid
from trade_trace.core.times import parse_time
from trade_trace.journal import markets
from trade_trace.ops.evidence import desk_feed, receipt_rows
from trade_trace.ops.evidence.intake import Given, Intake
from trade_trace.store.context import WriteContext
from trade_trace.store.events import Event

if TYPE_CHECKING:
    from trade_trace_contracts.models import ExternalReceiptImportInput, ExternalReceiptImportOutput


def import_receipts(
    request: ExternalReceiptImportInput, ctx: WriteContext
) -> ExternalReceiptImportOutput:
    if ("receipts" in request) == ("path" in request):
        raise invalid("receipts", "give either receipts, or the path of a table.")
    batch, held = Intake(ctx, request), _Held(ctx, from_file="path" in request)
    for given in receipt_rows.rows(batch):
        receipt = receipt_rows.payload(batch, given)
        if earlier := held.claim(receipt):
            held.require_same(given, receipt, earlier)
            batch.skipped += 1
        else:
            batch.keep("external_receipt.imported", receipt, given.values["occurred_at"])
    reply: ExternalReceiptImportOutput = batch.tally()
    reply["desk_samples"] = desk_feed.feed(ctx, after_seq=held.last_seq)
    return reply


class _Held:
    """The receipts that the journal already holds."""

    def __init__(self, ctx: WriteContext, *, from_file: bool) -> None:
        self.ctx = ctx
        self._from_file = from_file
        self.last_seq = ctx.head.seq
        self._unclaimed: dict[tuple[str, str, str | None], list[Event]] = {}

    def claim(self, receipt: dict[str, Any]) -> Event | None:
        """The held one that this repeats. With no id, a held one matches one row at most."""
        if receipt_rows.id_field(receipt["type"]) in receipt:
            return next(iter(self._with_key(receipt)), None)
        market = self._market(receipt)
        content = (receipt["account"], receipt["key"], market)
        if content not in self._unclaimed:
            alike = self._with_key(receipt)
            self._unclaimed[content] = [one for one in alike if self._market(one.payload) == market]
        unclaimed = self._unclaimed[content]
        for place in reversed(range(len(unclaimed))):
            if self._same_time(receipt, unclaimed[place].payload):
                return unclaimed.pop(place)
        return None

    def require_same(self, given: Given, receipt: dict[str, Any], earlier: Event) -> None:
        def differing(names: tuple[str, ...]) -> list[str]:
            return [name for name in names if receipt.get(name) != earlier.payload.get(name)]

        moved = ["symbol"] if self._market(receipt) != self._market(earlier.payload) else []
        retimed = [] if self._same_time(receipt, earlier.payload) else ["occurred_at"]
        if names := moved + retimed + differing(receipt_rows.FACTS):
            field = receipt_rows.id_field(receipt["type"])
            stored = earlier.id if earlier.seq <= self.last_seq else None
            was = ", ".join(f"{name} {earlier.payload.get(name, 'empty')}" for name in names)
            problem = (
                f"{receipt['type']} {receipt[field]} has come before, with {was} "
                f"({stored or 'in this import'}). To change a fill, import a correction."
            )
            raise given.conflict(field, problem, stored)
        for name in differing(receipt_rows.LINKS):
            if name in receipt:
                self.ctx.warn(f"A receipt that was already held keeps its {name} as first given.")

    def _same_time(self, receipt: dict[str, Any], held: dict[str, Any]) -> bool:
        """A file may have been through a spreadsheet, which drops the seconds."""
        if receipt["occurred_at"] == held["occurred_at"]:
            return True
        at = parse_time(receipt["occurred_at"])
        return self._from_file and at == receipt_rows.minute_of(held)

    def _with_key(self, receipt: dict[str, Any]) -> list[Event]:
        query = "SELECT seq FROM external_receipts WHERE account = :account AND key = :key"
        rows = self.ctx.db.execute(query, receipt).fetchall()
        return [self.ctx.event(seq) for (seq,) in rows]

    def _market(self, receipt: dict[str, Any]) -> str | None:
        """Its market's id, which may have been bound since; else the name as it was given."""
        if "market_id" in receipt or "symbol" not in receipt:
            return receipt.get("market_id")
        market = markets.find(self.ctx, receipt["symbol"])
        return market.id if market else str(receipt["symbol"])
