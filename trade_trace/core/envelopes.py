"""Wrapping a refusal as a reply, and unwrapping a reply."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING, Any, cast

from trade_trace.core.errors import TradeTraceError
from trade_trace_contracts.index import CONTRACT_VERSION, RETRYABLE

if TYPE_CHECKING:
    from trade_trace_contracts.models import Envelope, Meta

_LONGEST_NAME = 200


def new_meta(tool: str = "", actor: str = "") -> Meta:
    return {
        "tool": tool,
        "actor_id": actor,
        "request_id": os.urandom(8).hex(),
        "contract_version": CONTRACT_VERSION,
    }


class _Bug(dict[str, Any]):
    """The envelope of an INTERNAL_ERROR. Its `cause` is for Python, and is never printed."""

    cause: BaseException | None


def failure(error: TradeTraceError, meta: Meta) -> Envelope:
    envelope: Any = {
        "ok": False,
        "error": {
            "code": error.code,
            "message": _encodable(error.message),
            "details": _encodable(error.details),
            "retryable": RETRYABLE[error.code],
        },
        "meta": meta,
    }
    if error.code == "INTERNAL_ERROR":
        envelope = _Bug(envelope)
        envelope.cause = error.__cause__
    return cast("Envelope", envelope)


def unwrap(envelope: Envelope) -> Any:
    """Its data, or its refusal raised again."""
    if not envelope["ok"]:
        error, cause = envelope["error"], getattr(envelope, "cause", None)
        raise TradeTraceError(error["code"], error["message"], **error["details"]) from cause
    return envelope["data"]


def internal_error(error: Exception) -> TradeTraceError:
    """Says where it happened but not the exception's text, which could quote a credential."""
    import traceback

    frames = traceback.extract_tb(error.__traceback__)
    own = [frame for frame in frames if "trade_trace" in frame.filename] or frames
    where = f"{os.path.basename(own[-1].filename)}:{own[-1].lineno}"
    name = type(error).__name__
    message = f"A bug in Trade Trace: {name} at {where}. Nothing was written. Please report it."
    refusal = TradeTraceError("INTERNAL_ERROR", message, exception=name, where=where)
    refusal.__cause__ = error
    return refusal


def printable(name: object) -> str:
    return str(_encodable(str(name)[:_LONGEST_NAME]))


def _encodable(value: Any) -> Any:
    """An error may quote a path or an argument with a lone surrogate, which JSON cannot carry."""
    if isinstance(value, str):
        return value.encode(errors="backslashreplace").decode()
    if isinstance(value, dict):
        return {key: _encodable(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_encodable(item) for item in value]
    return value
