"""Finding notes by meaning. A note gets its vector from `model.import` or from the next recall."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from itertools import chain, islice

from trade_trace.memory import notes
from trade_trace.memory.embeddings import embedder, model_files
from trade_trace.memory.embeddings.embedder import DIMENSIONS, Embedder
from trade_trace.memory.embeddings.model_files import ModelUnavailableError
from trade_trace.memory.notes import Note
from trade_trace.memory.ranking import Candidate
from trade_trace.store import sql
from trade_trace.store.context import ReadContext, Session
from trade_trace.store.sql import View

# The cosine that most paraphrases of a lesson reach, and questions on other subjects do not.
CLOSE = 0.25
# A word or two that the model does not know can come that near to a ticker by accident.
CLOSE_TO_FEW_WORDS = 0.3
INDEXED_PER_RECALL = 200
IMPORT_COMMAND = "tt --confirm model import --src DIR"
_ROWS_AT_ONCE = 2000
_UNREADABLE = bytes(4 * DIMENSIONS)


class Vectors:
    """One call's use of the model. It holds the vectors that it makes until they are saved."""

    def __init__(self, model: Embedder) -> None:
        self._model = model
        self._name = model.sha256[:16]
        self._unsaved: dict[str, bytes] = {}

    @classmethod
    def installed(cls, session: Session) -> Vectors | None:
        try:
            files = model_files.locate(model_files.installed_folder(session.home))
            return cls(embedder.load(files))
        except embedder.MissingExtraError as error:
            session.warn(f"Recall used BM25 alone. {error}")
        except (ModelUnavailableError, OSError) as error:
            session.warn(
                f"Recall used BM25 alone, as the embedding model is missing or damaged: {error} "
                f"Run `{IMPORT_COMMAND}`, or set embeddings.provider to none."
            )
        return None

    def unindexed(self, ctx: ReadContext, eligible: View) -> list[tuple[int, str]]:
        """A note and the digest for each text that has no vector, the latest first."""
        query = (
            f"SELECT max(seq), digest FROM {eligible} WHERE digest IN"
            f" (SELECT digest FROM {notes.ALL} EXCEPT"
            "  SELECT digest FROM cache_vectors WHERE model = :model ORDER BY 1)"
            " GROUP BY digest ORDER BY 1 DESC"
        )
        return ctx.query(query, eligible, model=self._name).fetchall()

    def add(self, digest: str, text: str) -> None:
        readable = embedder.can_read(text)
        self._unsaved[digest] = self._model.embed(text).tobytes() if readable else _UNREADABLE

    def save(self, db: sqlite3.Connection) -> None:
        for digest, vector in self._unsaved.items():
            row = {"digest": digest, "model": self._name, "vector": vector}
            sql.insert(db, "cache_vectors", row, "INSERT OR IGNORE")
        self._unsaved.clear()

    def forget_other_models(self, db: sqlite3.Connection) -> None:
        db.execute("DELETE FROM cache_vectors WHERE model != :model", {"model": self._name})

    def close_to(
        self, ctx: ReadContext, question: str, eligible: View, limit: int
    ) -> list[Candidate]:
        if not embedder.can_read(question):
            return []
        self._catch_up(ctx, eligible)
        query = f"SELECT * FROM {eligible} WHERE digest = :digest"
        closest_first = (
            Candidate(note.seq, cosine, note.importance, note.visible_at)
            for cosine, digest in sorted(self._close_texts(ctx.db, question), reverse=True)
            for note in ctx.rows(Note, query, eligible, digest=digest)
        )
        return list(islice(closest_first, limit))

    def _catch_up(self, ctx: ReadContext, eligible: View) -> None:
        missing = self.unindexed(ctx, eligible)
        for note, digest in missing[:INDEXED_PER_RECALL]:
            self.add(digest, notes.body(ctx, note))
        if (left := len(missing) - INDEXED_PER_RECALL) > 0:
            ctx.warn(
                f"{left:,} older notes have no vector yet and were searched by words alone. "
                f"`{IMPORT_COMMAND}` indexes them all."
            )

    def _close_texts(self, db: sqlite3.Connection, question: str) -> Iterator[tuple[float, str]]:
        """The cosine and digest of each."""
        import numpy as np

        asked = self._model.embed(question)
        least = CLOSE if len(question.split()) > 2 else CLOSE_TO_FEW_WORDS
        query = "SELECT digest, vector FROM cache_vectors WHERE model = :model"
        saved = db.execute(query, {"model": self._name})
        every = chain(self._unsaved.items(), saved)
        while batch := list(islice(every, _ROWS_AT_ONCE)):
            digests, blobs = zip(*batch, strict=True)
            cosines = np.frombuffer(b"".join(blobs), np.float32).reshape(-1, DIMENSIONS) @ asked
            close = np.flatnonzero(cosines >= least)
            yield from ((float(cosines[at]), digests[at]) for at in close)
