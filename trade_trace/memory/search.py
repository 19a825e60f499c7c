"""Which records answer a question: found by words, by the graph and by meaning, and fused."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING, Any

from trade_trace.journal.records import Record
from trade_trace.memory import index, neighbours, notes, ranking, reasonings, words
from trade_trace.memory.ranking import Candidate
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace.memory.embeddings.vectors import Vectors
    from trade_trace_contracts.models import MemoryRecallInput, RecallReasons

# How many more than k each way of searching offers, since age and fusion reorder them.
_SPARE_CANDIDATES = 40


def best(
    ctx: ReadContext, request: MemoryRecallInput, context: Record | None, vectors: Vectors | None
) -> dict[int, RecallReasons]:
    """In order, each with why it was found."""
    kinds, question = request.get("kinds") or ["memory"], request["query"]
    history = request.get("include_history", False)
    eligible = notes.eligible(request.get("node_types", ()), history=history)
    limit = request["k"] + _SPARE_CANDIDATES
    match = words.any_of(question)
    reasons: defaultdict[int, Any] = defaultdict(dict)

    found: list[list[Candidate]] = []
    exact = []
    if of_notes := "memory" in kinds:
        found.append(index.search(ctx, match, eligible, limit))
    if of_notes and context:
        near = neighbours.around(ctx, context, eligible, limit)
        found.append([neighbour.candidate for neighbour in near.values()])
        for note, neighbour in near.items():
            reasons[note]["context"] = neighbour.link
    if of_notes and vectors:
        found.append(vectors.close_to(ctx, question, eligible, limit))
        for close in found[-1]:
            reasons[close.note]["similarity"] = round(close.relevance, 2)
        # A note with every word of the question keeps its place, whatever the model makes of it.
        exact = ranking.rank(index.search(ctx, words.all_of(question), eligible, limit), ctx.now)
    reasoned = reasonings.search(ctx, match, [kind for kind in kinds if kind != "memory"], limit)

    rankings = [ranking.rank(some, ctx.now) for some in (*found, reasoned)]
    chosen = ranking.fuse(rankings, request["k"], exact)
    matched = index.matched_words(ctx, match, chosen) if of_notes else {}
    matched |= reasonings.matched_words(ctx, match, chosen) if reasoned else {}
    return {seq: matched.get(seq, {}) | reasons[seq] for seq in chosen}
