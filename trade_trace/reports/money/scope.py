"""What a money report covers: one mode and one currency, so that unlike sums are never added."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import Decimal
from typing import Any, Literal, TypeVar

from trade_trace.core.limits import REPLY_BUDGET_BYTES
from trade_trace.core.money import to_text
from trade_trace.journal import filters, records
from trade_trace.journal.entries import positions
from trade_trace.journal.filters import Where
from trade_trace.journal.markets import Market
from trade_trace.reports.common import market_rows
from trade_trace.store.context import ReadContext

Row = TypeVar("Row")

_KINDS = {"positions": "position", "decisions": "decision"}
_ITEMS_BUDGET = REPLY_BUDGET_BYTES - 6000  # the rest is for a report's other fields


class Scope:
    """`where` is on `records r` and the table as `x`."""

    def __init__(
        self,
        ctx: ReadContext,
        request: Mapping[str, Any],
        table: Literal["positions", "decisions"],
        *,
        only_open: bool = False,
    ) -> None:
        self.ctx = ctx
        self.request = request
        self.table = table
        self.mode: str = request.get("mode", "paper")
        self.currency: str = request.get("currency", "USD").strip().upper()
        chosen = request.get("filter", {})
        self._matching = filters.where(ctx, chosen)
        if "concern_id" in request:
            desk = records.require(ctx, request["concern_id"], "concern_id", "desk")
            self._matching = self._matching.also("x.book = ?", desk.id)
        if only_open:
            self._matching = positions.being_open(ctx, self._matching)
        self._with_replays = "concern_id" in request or "origin" in chosen
        self.where = self._matching.also("x.mode = ? AND x.currency = ?", self.mode, self.currency)
        if not self._with_replays:
            self.where = self.where.also("r.origin != 'replay'")

    def rows(self, columns: str, where: Where | None = None, join: str = "") -> Iterable[Any]:
        where = where or self.where
        tables = f"{self.table} x JOIN records r USING (seq) {join}"
        return self.ctx.db.execute(
            f"SELECT {columns} FROM {tables} WHERE {where.sql}", where.params
        )

    def markets(self, where: Where | None = None) -> dict[str, Market]:
        where = where or self.where
        seqs = f"SELECT seq FROM {self.table} x JOIN records r USING (seq) WHERE {where.sql}"
        chosen = Where(f"r.seq IN ({seqs})", where.params)
        return market_rows.load(self.ctx, chosen, _KINDS[self.table])

    def labels(self, group_by: str) -> dict[int, list[str | None]]:
        """Each record's strategy, market or tags, by its seq."""
        if group_by == "tag":
            pairs = self.rows("x.seq, t.tag", join="LEFT JOIN record_tags t USING (seq)")
        elif group_by == "strategy":
            pairs = self.rows("x.seq, r.strategy_id")
        else:
            known = self.markets()
            pairs = ((seq, known[id_].external_id) for seq, id_ in self.rows("x.seq, x.market_id"))
        labels = defaultdict(list)
        for seq, label in pairs:
            labels[seq].append(label)
        return labels

    def money(self, amount: Decimal) -> str:
        """For a summary: to the cent, unless that would hide it."""
        shown = to_text(round(amount, 6)) if 0 < abs(amount) < Decimal("0.1") else f"{amount:,.2f}"
        return f"{shown} {self.currency}"

    def reply(
        self,
        summary: str,
        fields: Mapping[str, Any],
        rows: Sequence[Row],
        show: Callable[[Row], Any],
    ) -> Any:
        """A report's own fields, a page of its items, and what it does not cover."""
        items, cursor = self.ctx.page(rows, show, self.request, _ITEMS_BUDGET)
        if elsewhere := self.elsewhere():
            summary += " Other modes, currencies or replays are left out: see elsewhere."
        scope = {"summary": summary, "mode": self.mode, "currency": self.currency}
        paged = {"items": items, "total": len(rows), "next_cursor": cursor}
        return {**scope, **fields, **paged, "elsewhere": elsewhere}

    def elsewhere(self) -> list[dict[str, Any]]:
        others = self._matching.also(
            "(x.mode != ? OR x.currency != ? OR r.origin = 'replay' AND NOT ?)"
            " GROUP BY 1, 2, 3 ORDER BY 4 DESC, 1, 2, 3 LIMIT 10",
            *(self.mode, self.currency, self._with_replays),
        )
        rows = self.rows("x.mode, x.currency, r.origin = 'replay', count(*)", others)
        return [
            {"mode": mode, "currency": currency, "replay": bool(replay), "count": count}
            for mode, currency, replay, count in rows
        ]


def share(part: Decimal | int, whole: Decimal | int | None) -> float | None:
    return float(f"{Decimal(part) / whole:.9g}") + 0.0 if whole else None
