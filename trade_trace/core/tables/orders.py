"""A file of fills may list orders too. Only what was filled is a trade."""

from __future__ import annotations

import math

from trade_trace.core.tables import advice
from trade_trace.core.tables.cells import Column
from trade_trace.core.tables.reader import Row, Table
from trade_trace.core.tables.sources import fold, quoted

COLUMNS = (
    Column("status", tentative=True),
    Column(
        "filled",
        "number",
        choices={"false": 0.0, "no": 0.0, "true": None, "yes": None},
        tentative=True,
    ),
)
_NOT_FILLED = (
    *("cancel", "reject", "expire", "fail", "unfill", "notfill", "nofill", "unmatch", "error"),
    *("resting", "skipped", "killed"),
)
_FILLED = (
    *("fill", "fullyfill", "executed", "matched", "complete", "done", "success", "confirmed"),
    *("closed", "settled", "resolved", "sold"),
)
_RESULTS = ("won", "win", "lost", "loss")


def was_filled(table: Table, row: Row, *, is_fill: bool) -> bool:
    """Takes these columns out of the row, and cuts its quantity to what was filled."""
    word, filled = row.values.pop("status", ""), row.values.pop("filled", None)
    if not is_fill or (not word and filled is None):
        return True
    status, ordered = fold(word), row.values.get("quantity")
    was_stopped = status.startswith(_NOT_FILLED)
    # A 1 may mean yes, unless the status says that only a part was filled.
    is_flag = filled == 1 and ordered != 1 and not (was_stopped or status.startswith("part"))
    if filled is None or is_flag:
        if status in _RESULTS:
            _warn_of_result(table, row, word)
        elif not was_stopped and not status.startswith(_FILLED):
            _warn(table, row, word)
        filled = 0 if was_stopped else None
    if filled == 0:
        table.left_out["not_filled"] += 1
        return False
    if filled is not None and 0 < filled < abs(ordered or math.inf):
        row.values["quantity"] = math.copysign(filled, ordered or 1)
    return True


def _warn(table: Table, row: Row, word: str) -> None:
    header = table.found["status" if word else "filled"]
    where = advice.typed(table.options, "where", header, ["filled"])
    table.warn_once(
        "status",
        f"Row {row.number} has {quoted(word or 1)} under {header!r}, and counts as filled in "
        f"full. To keep only some rows, list their words, as in {where}.",
    )


def _warn_of_result(table: Table, row: Row, word: str) -> None:
    if table.takes("own_result") and "market_outcome" not in table.found:
        option = advice.typed(table.options, "columns", "own_result", table.found["status"])
        table.warn_once(
            "own_result",
            f"Row {row.number} has the status {quoted(word)}, which settles nothing. To read it as "
            f"the row's own result, give {option}.",
        )
