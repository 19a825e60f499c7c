"""Sentences to unit vectors, on this machine's CPU. Needs the `embeddings` extra."""

from __future__ import annotations

import os
from collections.abc import Sequence
from functools import lru_cache
from typing import TYPE_CHECKING

from trade_trace.core import shell
from trade_trace.memory.embeddings import model_files
from trade_trace.memory.embeddings.model_files import ModelFiles, ModelUnavailableError

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

DIMENSIONS = 384
_MAX_TOKENS = 256
_MAX_CHARS = 16 * _MAX_TOKENS  # spares the tokenizer text that would be cut off anyway


class MissingExtraError(ModelUnavailableError):
    """The libraries that run the model are not installed."""


class Embedder:
    def __init__(self, files: ModelFiles) -> None:
        # Read once, at import: without it recent builds of onnxruntime report their use.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        try:
            import onnxruntime
            from tokenizers import Tokenizer, Truncation
        except ImportError as error:
            raise MissingExtraError(
                f"The embeddings extra is not installed ({error}). In the checkout, run: "
                f"{shell.install_extra('embeddings')}."
            ) from error
        options = onnxruntime.SessionOptions()
        options.log_severity_level = 3
        options.intra_op_num_threads = 1  # a note is too short to share out among threads
        self.sha256 = files.sha256
        self._tokenizer = Tokenizer.from_file(files.tokenizer).compile()
        self._truncation = Truncation(_MAX_TOKENS)
        self._session = onnxruntime.InferenceSession(
            str(files.weights), options, providers=["CPUExecutionProvider"]
        )

    def embed(self, text: str) -> NDArray[np.float32]:
        """The mean of the token vectors, scaled to length one."""
        import numpy as np

        ids = self._tokenizer.encode(
            text[:_MAX_CHARS], padding=None, truncation=self._truncation, encode_special_tokens=True
        ).ids
        tokens = np.array([ids], dtype=np.int64)
        inputs = {
            "input_ids": tokens,
            "attention_mask": np.ones_like(tokens),
            "token_type_ids": np.zeros_like(tokens),
        }
        mean = self._session.run(None, inputs)[0][0].mean(axis=0)
        return np.asarray(mean / np.linalg.norm(mean), dtype=np.float32)


def load(files: ModelFiles) -> Embedder:
    """The model, checked and loaded once in a process unless its files change."""
    stamps = tuple((status.st_size, status.st_mtime_ns) for status in map(os.stat, files))
    return _load(files, stamps)


@lru_cache(maxsize=1)
def _load(files: ModelFiles, _stamps: Sequence[tuple[int, int]]) -> Embedder:
    model_files.check(files)
    return Embedder(files)


def can_read(text: str) -> bool:
    """The model knows English. To it, any two texts in another script look alike."""
    letters = [char for char in text[:_MAX_CHARS] if char.isalpha()]
    return 2 * sum(char.isascii() for char in letters) > len(letters)
