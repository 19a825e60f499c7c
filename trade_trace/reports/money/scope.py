"""What a money report covers: one mode and one currency, so that unlike sums are never added."""

from __future__ import annotations

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from decimal import Decimal
from functools import cached_property
from typing import Any, TypeVar

from trade_trace.core.limits import REPLY_BUDGET_BYTES
from trade_trace.core.money import to_text
from trade_trace.journal import filters, markets, records
from trade_trace.journal.markets import Market
from trade_trace.store.context import ReadContext
from trade_trace.store.sql import View

Row = TypeVar("Row")

_ITEMS_BUDGET = REPLY_BUDGET_BYTES - 6000  # the rest is for a report's other fields
_LABELS = {
    "tag": f"SELECT seq, tag AS label FROM {{}} LEFT JOIN {records.TAGS} USING (seq)",
    "strategy": "SELECT seq, strategy_id AS label FROM {}",
    "market": "SELECT x.seq, external_id AS label"
    f" FROM {{}} x JOIN {markets.IN_FORCE} USING (market_id)",
}


class Scope:
    """`rows` are the positions or entries that it covers, with their records' labels."""

    def __init__(self, ctx: ReadContext, request: Mapping[str, Any], rows: View) -> None:
        self.ctx = ctx
        self.request = request
        self.mode: str = request.get("mode", "paper")
        self.currency: str = request.get("currency", "USD").strip().upper()
        chosen = request.get("filter", {})
        matching = records.labelled(rows, filters.matching(ctx, chosen))
        if "concern_id" in request:
            desk = records.require(ctx, request["concern_id"], "concern_id", "desk")
            matching = matching.where("book = :desk", desk=desk.id)
        covered = "mode = :mode AND currency = :currency"
        if not ("concern_id" in request or "origin" in chosen):
            covered += " AND origin != 'replay'"
        self.rows = matching.where(covered, mode=self.mode, currency=self.currency)
        self._others = matching.where(f"NOT ({covered})", mode=self.mode, currency=self.currency)

    def query(self, query: str) -> sqlite3.Cursor:
        """`{}` stands for the rows."""
        return self.ctx.query(query.format(self.rows), self.rows)

    def count(self, condition: str) -> int:
        ((count,),) = self.query(f"SELECT count(*) FROM {{}} WHERE {condition}")
        return int(count)

    def markets(self) -> dict[str, Market]:
        return markets.of_rows(self.ctx, self.rows)

    def labels(self, group_by: str, rows: View | None = None) -> dict[int, list[str | None]]:
        """Each record's strategy, market or tags, by its seq: of all its rows, or of these."""
        rows = rows or self.rows
        labels = defaultdict(list)
        for seq, label in self.ctx.query(_LABELS[group_by].format(rows), rows):
            labels[seq].append(label)
        return labels

    def count_labels(self, group_by: str, rows: View) -> int:
        """Having none counts as one."""
        each = f"SELECT DISTINCT label FROM ({_LABELS[group_by].format(rows)})"
        return int(self.ctx.query(f"SELECT count(*) FROM ({each})", rows).fetchone()[0])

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

    @cached_property
    def others(self) -> Counter[tuple[str, str, bool]]:
        """The matching rows that it does not cover, by mode, currency and whether replayed."""
        query = "SELECT mode, currency, origin = 'replay', count(*) FROM {} GROUP BY 1, 2, 3"
        rows = self.ctx.query(query.format(self._others), self._others)
        return Counter({(mode, currency, replay): n for mode, currency, replay, n in rows})

    def covered(self) -> dict[str, Any]:
        """The fields by which a reply says what it covers and leaves out."""
        return {"mode": self.mode, "currency": self.currency, "elsewhere": self.elsewhere()}

    def elsewhere(self) -> list[dict[str, Any]]:
        largest = sorted(self.others.items(), key=lambda pair: (-pair[1], pair[0]))[:10]
        return [
            {"mode": mode, "currency": currency, "replay": bool(replay), "count": count}
            for (mode, currency, replay), count in largest
        ]


def share(part: Decimal | int, whole: Decimal | int | None) -> float | None:
    return float(f"{Decimal(part) / whole:.9g}") + 0.0 if whole else None
