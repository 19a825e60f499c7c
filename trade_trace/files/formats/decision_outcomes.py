"""A table of trades can give an outcome by a side's name, or as the row's own result."""

from __future__ import annotations

from typing import Any

from trade_trace.core.errors import TradeTraceError
from trade_trace.core.tables import advice
from trade_trace.core.tables.cells import Column
from trade_trace.core.tables.reader import Row, Table
from trade_trace.files.batches import outcomes
from trade_trace.files.batches.batch import Batch
from trade_trace.journal import markets, sides, stamps
from trade_trace.store.context import WriteContext

_RESULTS = {"won": "won", "win": "won", "lost": "lost", "loss": "lost"}
_AS_RESULT = {"yes": "won", "no": "lost"}
COLUMNS = (
    Column("market_outcome", "choice", choices=outcomes.CHOICES | _RESULTS, or_name=sides.is_name),
    Column(
        "own_result",
        "choice",
        choices={word: _AS_RESULT.get(it or "", it) for word, it in outcomes.CHOICES.items()},
        tentative=True,
    ),
    Column("resolved_at", "time"),
)

# Until its market's names are known, an outcome is staged as "won:" or "lost:" and a side.
_BY_NAME = """
SELECT market, outcome, min(number), max(at) FROM rows WHERE instr(outcome, ':')
GROUP BY market, outcome
"""


def take(table: Table, row: Row) -> dict[str, Any]:
    """The row's `outcome`, in place of its own columns."""
    values = row.values
    stated, result = values.pop("market_outcome", None), values.pop("own_result", None)
    side = values.get("side", "yes")
    if stated in _RESULTS:
        if side != "yes":
            _warn_of_whose_win(table, row)
        result, side = stated, "yes"
    elif stated:
        return {"outcome": stated if stated in sides.OUTCOMES else f"won:{stated}"}
    if result is None or side in ("long", "short"):
        return {}
    return {"outcome": f"{result}:{side}" if result in _RESULTS else result}


def _warn_of_whose_win(table: Table, row: Row) -> None:
    header = table.found.get("market_outcome", "market_outcome")
    given = {k: v for k, v in table.options.get("columns", {}).items() if k != "market_outcome"}
    table.warn_once(
        "own_result",
        f"Row {row.number} is on the side {row.values['side']!r}, and won or lost under {header!r} "
        "is read as the market's outcome, where won means YES. If it is the row's own result, "
        f"give {advice.spelled('columns', given | {'own_result': header})}.",
    )


def record(batch: Batch, ctx: WriteContext) -> None:
    """After the entries, from which the markets have learnt their names."""
    batch.db.execute("CREATE TABLE plain (market, staged, outcome, PRIMARY KEY (market, staged))")
    for name, staged, row, at in batch.db.execute(_BY_NAME):
        result, _, word = staged.partition(":")
        market, when = markets.require(ctx, name), stamps.stated("imported", at)
        try:
            side = sides.outcome(ctx, market, word, when)
        except TradeTraceError as error:
            problem = error.details["faults"][0]["message"]
            raise batch.refuse(row, "market_outcome", problem) from None
        outcome = side if result == "won" else "no" if side == "yes" else "yes"
        batch.db.execute("INSERT INTO plain VALUES (?, ?, ?)", (name, staged, outcome))
    batch.db.execute(
        "UPDATE rows SET outcome = (SELECT outcome FROM plain"
        " WHERE market = rows.market AND staged = rows.outcome) WHERE instr(outcome, ':')"
    )
    outcomes.check(batch, "own_result" if "own_result" in batch.table.found else "market_outcome")
    outcomes.record(batch, ctx)
