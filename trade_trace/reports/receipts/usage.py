"""Recalls, the records that cite them, and the use that each note has had."""

from __future__ import annotations

from collections import defaultdict
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from trade_trace.journal import filters, records
from trade_trace.journal.records import Record
from trade_trace.memory import notes
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace_contracts.models import Filter, NoteUsage

# An entry inherits its parent's recall_id, so a chain cites once, by its last entry that has it.
_CITATIONS = """
SELECT seq, recall_id FROM forecasts WHERE recall_id IS NOT NULL
UNION ALL
SELECT seq, recall_id FROM decisions d WHERE recall_id IS NOT NULL AND NOT EXISTS (
    SELECT 1 FROM decisions WHERE parent = d.seq AND +recall_id = d.recall_id AND visible_at <= ?
)
"""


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
    matching = filters.where(ctx, chosen)
    columns = f"{records.COLUMNS}, ({matching.sql}) IS TRUE"
    citations = defaultdict(list)
    for *record, matches, recall_id in ctx.db.execute(
        f"SELECT {columns}, c.recall_id FROM ({_CITATIONS}) c JOIN records r USING (seq)"
        " WHERE r.visible_at <= ? ORDER BY r.seq",
        (*matching.params, ctx.now, ctx.now),
    ):
        citations[recall_id].append((Record(*record), matches))
    found = []
    for *record, selected in ctx.db.execute(
        f"SELECT {columns} FROM records r WHERE r.kind = 'recall' AND r.visible_at <= ?"
        " ORDER BY r.seq DESC",
        (*matching.params, ctx.now),
    ):
        recall = Record(*record)
        cited_by = [one for one, matches in citations.get(recall.id, ()) if selected or matches]
        if selected or cited_by:
            found.append(Recall(recall, cited_by))
    return found


def by_usage(ctx: ReadContext, found: list[Recall]) -> dict[NoteUsage, list[NoteUse]]:
    """The most cited first, then the most recalled, the most important and the latest."""
    cited_by = {receipt.recall.id: receipt.cited_by for receipt in found}
    written = notes.where(ctx, history=True)
    rows = ctx.db.execute(
        f"SELECT n.seq, n.ends_at FROM notes n WHERE {written.sql}"
        " ORDER BY n.importance DESC, n.seq DESC",
        written.params,
    ).fetchall()
    uses = {note: NoteUse(note) for note, _ in rows}
    for recall_id, note in ctx.db.execute("SELECT recall_id, note FROM recalled_notes"):
        if recall_id in cited_by and note in uses:
            uses[note].recalled += 1
            uses[note].cited_by += cited_by[recall_id]
    recalled = sorted(
        (use for use in uses.values() if use.recalled),
        key=lambda use: (-len(use.cited_by), -use.recalled),
    )
    current = (uses[note] for note, ends_at in rows if ends_at > ctx.now)
    return {
        "cited": [use for use in recalled if use.cited_by],
        "uncited": [use for use in recalled if not use.cited_by],
        "never_recalled": [use for use in current if not use.recalled],
    }
