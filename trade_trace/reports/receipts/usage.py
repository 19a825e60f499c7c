"""Recalls, the records that cite them, and the use that each note has had."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from trade_trace.journal import filters, records
from trade_trace.journal.entries import decisions
from trade_trace.journal.forecasting import forecasts
from trade_trace.journal.records import Record
from trade_trace.memory import notes
from trade_trace.memory.receipts import RECALLED
from trade_trace.store import sql
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import Filter, NoteUsage

# An entry inherits its parent's recall_id, so a chain cites once, by its last entry that has it.
_CITATIONS = f"""
SELECT r.*, c.recall_id FROM (
    SELECT seq, recall_id FROM {forecasts.ALL} WHERE recall_id IS NOT NULL
    UNION ALL
    SELECT seq, recall_id FROM {decisions.VISIBLE} d WHERE recall_id IS NOT NULL AND NOT EXISTS (
        SELECT 1 FROM {decisions.VISIBLE} WHERE parent = d.seq AND +recall_id = d.recall_id)
) c JOIN {records.VISIBLE} r USING (seq)
"""
_RECALLS = f"SELECT r.*, r.id AS recall_id FROM {records.VISIBLE} r WHERE kind = 'recall'"
_WEIGHTIEST_FIRST = f"SELECT seq, ends_at FROM {notes.WRITTEN} ORDER BY importance DESC, seq DESC"
_WITH_CHOICE = "SELECT *, {} AS selected FROM ({}) r ORDER BY seq"


class _Choice(NamedTuple):
    recall_id: str
    selected: bool


@dataclass(slots=True)
class Recall:
    recall: Record
    cited_by: list[Record]


@dataclass(slots=True)
class NoteUse:
    note: int
    recalled: int = 0
    cited_by: list[Record] = field(default_factory=list)


def receipts(ctx: ReadContext, chosen: Filter | None) -> list[Recall]:
    """Newest first. A recall outside the filter stays for the citations that are inside it."""
    matching = filters.matching(ctx, chosen)

    def read(source: str) -> Iterator[tuple[Record, _Choice]]:
        query = _WITH_CHOICE.format(filters.includes(matching, "r.seq"), source)
        return sql.read_pairs(Record, _Choice, ctx.query(query, matching))

    citations = defaultdict(list)
    for record, choice in read(_CITATIONS):
        citations[choice.recall_id].append((record, choice.selected))
    found = []
    for recall, (_, selected) in read(_RECALLS):
        cited_by = [one for one, matches in citations.get(recall.id, ()) if selected or matches]
        if selected or cited_by:
            found.append(Recall(recall, cited_by))
    return found[::-1]


def by_usage(ctx: ReadContext, found: list[Recall]) -> dict[NoteUsage, list[NoteUse]]:
    """The most cited first, then the most recalled, the most important and the latest."""
    cited_by = {receipt.recall.id: receipt.cited_by for receipt in found}
    uses: dict[int, NoteUse] = {}
    for recall_id, note in ctx.query(f"SELECT recall_id, note FROM {RECALLED}"):
        if recall_id in cited_by:
            use = uses.setdefault(note, NoteUse(note))
            use.recalled += 1
            use.cited_by += cited_by[recall_id]
    recalled, never = [], []
    for note, ends_at in ctx.query(_WEIGHTIEST_FIRST):
        if note in uses:
            recalled.append(uses[note])
        elif ends_at > ctx.now:
            never.append(NoteUse(note))
    recalled.sort(key=lambda use: (-len(use.cited_by), -use.recalled))
    return {
        "cited": [use for use in recalled if use.cited_by],
        "uncited": [use for use in recalled if not use.cited_by],
        "never_recalled": never,
    }
