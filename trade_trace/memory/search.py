"""Which notes answer a question: found by words, by the graph and by meaning, and fused."""

from __future__ import annotations

from collections import defaultdict
from typing import TYPE_CHECKING, Any

from trade_trace.journal.records import Record
from trade_trace.memory import index, neighbours, notes, ranking, words
from trade_trace.store.context import ReadContext

if TYPE_CHECKING:
    from trade_trace.memory.embeddings.vectors import Vectors
    from trade_trace_contracts.models import MemoryRecallInput, RecallReasons

# How many more than k each way of searching offers, since age and fusion reorder them.
_SPARE_CANDIDATES = 40


def best_notes(
    ctx: ReadContext, request: MemoryRecallInput, context: Record | None, vectors: Vectors | None
) -> dict[int, RecallReasons]:
    """In order, each with why it was found."""
    history = request.get("include_history", False)
    eligible = notes.eligible(request.get("node_types", ()), history=history)
    limit = request["k"] + _SPARE_CANDIDATES
    terms = words.search_terms(request["query"])
    reasons: defaultdict[int, Any] = defaultdict(dict)

    found = [index.search(ctx, words.any_of(terms), eligible, limit)]
    if context:
        near = neighbours.around(ctx, context, eligible, limit)
        found.append([neighbour.candidate for neighbour in near.values()])
        for note, neighbour in near.items():
            reasons[note]["context"] = neighbour.link
    exact = []
    if vectors:
        found.append(vectors.close_to(ctx, request["query"], eligible, limit))
        for close in found[-1]:
            reasons[close.note]["similarity"] = round(close.relevance, 2)
        # A note with every word of the question keeps its place, whatever the model makes of it.
        exact = ranking.rank(index.search(ctx, words.all_of(terms), eligible, limit), ctx.now)

    best = ranking.fuse([ranking.rank(some, ctx.now) for some in found], request["k"], exact)
    matched = index.matched_words(ctx, words.any_of(terms), best)
    return {note: matched.get(note, {}) | reasons[note] for note in best}
