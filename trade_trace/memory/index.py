"""The full-text index of notes: keeping it up to date, and searching it with BM25."""

from __future__ import annotations

import re
import sqlite3
from collections.abc import Iterator, Sequence

from trade_trace.core.ids import seq_of
from trade_trace.core.times import LATEST, Instant
from trade_trace.journal import records, strategies
from trade_trace.memory import ranking, subjects, words
from trade_trace.memory.ranking import Candidate
from trade_trace.store import sql
from trade_trace.store.context import ReadContext
from trade_trace.store.events import Event
from trade_trace.store.sql import IS_IN_FORCE, View

_SUBJECTS_INDEXED = 50
ABOUT_WEIGHT = 0.5  # a word of the note itself counts double
_WORDS_SHOWN = 8
_MARKED = re.compile(r"\[(.*?)\]")
_BY_ROOT = re.compile(r"(?<!\S)\[?(\w+)\]? \[\.\w+\]")  # a root stands after its word
_WORD_ROWS = View("note_word_rows", IS_IN_FORCE)

# CROSS JOIN keeps the index as the outer loop.
_SEARCH = f"""
SELECT n.seq AS note, -bm25(note_words, 1, {ABOUT_WEIGHT}) AS relevance, n.importance, n.visible_at
FROM note_words
CROSS JOIN {_WORD_ROWS} w ON w.id = note_words.rowid
CROSS JOIN {{eligible}} n ON n.seq = w.note
WHERE note_words MATCH :match
ORDER BY relevance * {ranking.BY_IMPORTANCE_SQL} DESC, n.seq DESC LIMIT :limit
"""
# One more pass over the matches, which the plus asks for, costs less than a search for each note.
_HIGHLIGHTS = """
SELECT w.note, highlight(note_words, 0, '[', ']'), highlight(note_words, 1, '[', ']')
FROM note_words CROSS JOIN note_word_rows w ON w.id = note_words.rowid
WHERE +note_words.rowid IN (SELECT id FROM {}) AND note_words MATCH :match
"""


def search(ctx: ReadContext, match: str, eligible: View, limit: int) -> list[Candidate]:
    """`match` comes from `words.any_of` or `words.all_of`, never from a user."""
    if not match:
        return []
    query = _SEARCH.format(eligible=eligible)
    return list(ctx.rows(Candidate, query, eligible, match=match, limit=limit))


def matched_words(
    ctx: ReadContext, match: str, notes: Sequence[int]
) -> dict[int, dict[str, list[str]]]:
    """For each of these notes that matches: its `words` that do, its `about_words`, or both."""
    return highlighted(ctx, _HIGHLIGHTS, _WORD_ROWS.where_in("note", list(notes)), match)


def highlighted(
    ctx: ReadContext, query: str, wanted: View, match: str
) -> dict[int, dict[str, list[str]]]:
    rows = ctx.query(query.format(wanted), wanted, match=match) if match else ()
    return {seq: _marked(words=body, about_words=about) for seq, body, about in rows}


def _marked(**highlighted: str) -> dict[str, list[str]]:
    return {
        column: [words.readable(word) for word in list(found)[:_WORDS_SHOWN]]
        for column, text in highlighted.items()
        if (found := dict.fromkeys(_MARKED.findall(_words_for_roots(text))))
    }


def _words_for_roots(text: str) -> str:
    return _BY_ROOT.sub(r"[\1]", text) if "[." in text else text


def project_note(db: sqlite3.Connection, event: Event) -> None:
    body = words.index_text(event.payload["body"])
    _add_row(db, event.seq, body, _about(db, event.seq), event.recorded_at)


def project_link(db: sqlite3.Connection, event: Event) -> None:
    if event.payload["edge_type"] in ("about", "derived_from"):
        _refresh(db, seq_of(event.payload["source_id"]) or 0, event.recorded_at)


def project_renaming(db: sqlite3.Connection, event: Event) -> None:
    """A market or a strategy was updated, perhaps with a new title or tag."""
    if event.payload.keys() & {"title", "name", "tags"}:
        for note in dict.fromkeys(_linked_to(db, event)):
            _refresh(db, note, event.recorded_at)


def _linked_to(db: sqlite3.Connection, event: Event) -> Iterator[int]:
    column, value = "market_id", event.payload.get("market_id")
    if "slug" in event.payload:
        (strategy,) = strategies.versions(db, event.payload["slug"], LATEST, 1)
        column, value = "target", seq_of(strategy.id)
    query = f"SELECT source FROM links WHERE {column} = :value ORDER BY seq"
    return (source for (source,) in db.execute(query, {"value": value}))


def _refresh(db: sqlite3.Connection, note: int, at: Instant) -> None:
    latest = db.execute(
        "SELECT w.id, w.visible_at, t.body, t.about FROM note_word_rows w"
        " CROSS JOIN note_words t ON t.rowid = w.id WHERE w.note = :note AND w.ends_at IS NULL",
        {"note": note},
    ).fetchone()
    if latest is None:  # the link's source is not a note
        return
    row, written_at, body, before = latest
    if (about := _about(db, note)) == before:
        return
    if written_at == at:
        update = "UPDATE note_words SET about = :about WHERE rowid = :row"
        db.execute(update, {"about": about, "row": row})
    else:
        sql.end_versions(db, "note_word_rows", at, note=note)
        _add_row(db, note, body, about, at)


def _add_row(db: sqlite3.Connection, note: int, body: str, about: str, at: Instant) -> None:
    row = sql.insert(db, "note_word_rows", {"note": note, "visible_at": at})
    sql.insert(db, "note_words", {"rowid": row, "body": body, "about": about})


def _about(db: sqlite3.Connection, note: int) -> str:
    targets = db.execute(
        "SELECT target FROM links WHERE source = :note AND edge_type IN ('about', 'derived_from')"
        f" ORDER BY seq DESC LIMIT {_SUBJECTS_INDEXED}",
        {"note": note},
    ).fetchall()
    labels = records.tags_of(db, note)
    for (target,) in targets:
        labels += subjects.labels(db, target)
    return words.index_text("\n".join(dict.fromkeys(labels)))
