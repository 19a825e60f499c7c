"""What a caller is told when SQLite or the file system fails."""

import errno
import sqlite3
import sys

from trade_trace.core.errors import TradeTraceError

BUSY_CODES = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)

_RESTORE = "Check the path, or restore a backup with `tt journal restore`."
_PERMISSIONS = "Check the permissions of the file and of its folder."
if sys.platform == "win32":  # where a file that is open, as in Excel, cannot be replaced
    _PERMISSIONS = f"If another program has it open, close it there. {_PERMISSIONS}"
_SPACE = "Free some disk space and call again."
_SYSTEM_CURES: dict[int | None, str] = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), _SPACE),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), _PERMISSIONS),
}
_CURES = {
    sqlite3.SQLITE_FULL: _SPACE,
    sqlite3.SQLITE_IOERR: "Check that the disk has space and works.",
    sqlite3.SQLITE_READONLY: _PERMISSIONS,
    sqlite3.SQLITE_CANTOPEN: _PERMISSIONS,
    sqlite3.SQLITE_PERM: _PERMISSIONS,
    sqlite3.SQLITE_CORRUPT: _RESTORE,
    sqlite3.SQLITE_NOTADB: _RESTORE,
}


def is_corrupt(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_busy(error: Exception) -> bool:
    return _code(error) in BUSY_CODES


def is_undecodable(error: Exception) -> bool:
    """Python gives this failure no code."""
    return isinstance(error, sqlite3.OperationalError) and "Could not decode" in str(error)


def damaged_event(seq: int) -> TradeTraceError:
    message = f"Event {seq} is missing or damaged. Run `tt journal verify`, and restore a backup."
    return TradeTraceError("STORAGE_ERROR", message, cause="damaged event")


def storage_error(error: Exception, path: str) -> TradeTraceError | None:
    """None when the fault is not the storage's."""
    if isinstance(error, TradeTraceError):
        return error if error.code == "STORAGE_BUSY" else None
    if isinstance(error, OSError):
        where = str(error.filename2 or error.filename or path)
        cause = error.strerror or type(error).__name__
        cure = _SYSTEM_CURES.get(error.errno, "")
        message = f"Cannot use {where}: {cause}. Nothing was written. {cure}".rstrip()
        return TradeTraceError("STORAGE_ERROR", message, path=where, cause=cause)
    if cause := _damage(error):
        message = f"{path} is damaged ({cause}). `tt journal verify` says where, and what mends it."
        return TradeTraceError("STORAGE_ERROR", message, path=path, cause=cause)
    code = _code(error)
    if code in BUSY_CODES:
        message = f"Another program is holding {path}. Nothing was written; call again shortly."
        return TradeTraceError("STORAGE_BUSY", message, path=path)
    if code in _CURES:
        message = f"Cannot use {path}: {error}. Nothing was written. {_CURES[code]}"
        return TradeTraceError("STORAGE_ERROR", message, path=path, cause=str(error))
    return None


def _damage(error: Exception) -> str:
    if is_undecodable(error):
        return "text is not UTF-8"
    lost_table = isinstance(error, sqlite3.Error) and str(error).startswith("no such table")
    return str(error) if lost_table else ""


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
