"""`model.import`: the only way that an embedding model enters a journal's home."""

from __future__ import annotations

import os
from pathlib import Path
from typing import TYPE_CHECKING

from trade_trace.core.errors import TradeTraceError, invalid
from trade_trace.memory import notes
from trade_trace.memory.embeddings import embedder, model_files
from trade_trace.memory.embeddings.model_files import MODEL_NAME, ModelFiles, ModelUnavailableError
from trade_trace.memory.embeddings.vectors import Vectors
from trade_trace.store.context import Session

if TYPE_CHECKING:
    from trade_trace_contracts.models import ModelImportInput, ModelImportOutput

# Each batch is its own transaction: other writers get their turn, and an interruption loses little.
_BATCH = 200


def import_model(request: ModelImportInput, session: Session) -> ModelImportOutput:
    files, vectors = _load(request["src"])
    folder = model_files.installed_folder(session.home)
    provider = str(session.settings().get("embeddings.provider", "none"))
    with session.read() as ctx:
        missing = vectors.unindexed(ctx, notes.WRITTEN)
    if not session.dry_run:
        os.makedirs(session.home, mode=0o700, exist_ok=True)
        model_files.install(files, folder)
        _index(session, vectors, missing)
    if provider != "local":
        session.warn(
            "Recall stays on BM25 until you run: "
            "tt --confirm journal config-set --key embeddings.provider --value local"
        )
    return {
        "model": MODEL_NAME,
        "sha256": files.sha256,
        "path": str(folder),
        "indexed": len(missing),
        "provider": provider,
    }


def _load(src: str) -> tuple[ModelFiles, Vectors]:
    try:
        files = model_files.locate(Path(os.path.expanduser(src)))
        return files, Vectors(embedder.load(files))
    except embedder.MissingExtraError as error:
        raise TradeTraceError(
            "UNSUPPORTED_CAPABILITY", str(error), capability="embeddings"
        ) from None
    except ModelUnavailableError as error:
        cure = f"Give the folder that holds onnx/model.onnx and tokenizer.json of {MODEL_NAME}."
        raise invalid("src", f"{error} {cure}", value=src) from None


def _index(session: Session, vectors: Vectors, missing: list[tuple[int, str]]) -> None:
    if not missing:
        return
    with session.progress("Indexing notes", len(missing)) as advance:
        for start in range(0, len(missing), _BATCH):
            with session.read() as reading:
                batch = missing[start : start + _BATCH]
                texts = {digest: notes.body(reading, note) for note, digest in batch}
            for digest, text in texts.items():
                vectors.add(digest, text)
                advance(1)
            with session.write() as writing:
                vectors.save(writing.db)
    with session.write() as writing:
        vectors.forget_other_models(writing.db)
