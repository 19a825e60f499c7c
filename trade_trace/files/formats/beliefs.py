"""What a row says of a choice, a number or a date, in the shape that the two tools take.

A checked row has a `question_type`, which a yes/no row never has.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from trade_trace.core.errors import TradeTraceError, invalid
from trade_trace.core.requests.prepare import prepare
from trade_trace.core.tables.cells import Column
from trade_trace.core.tables.reader import Row
from trade_trace.files.batches import outcomes
from trade_trace.files.batches.batch import Batch
from trade_trace.journal import markets, options
from trade_trace.journal.forecasting import kinds
from trade_trace.journal.forecasting.kinds import Stated
from trade_trace.store.context import ReadContext

# A row that has one of these needs no `probability`, and its outcome is no yes or no.
SIGNS = ("probabilities", "quantiles", "cdf", "option", "quantile_level")
_OWN = (
    Column("probabilities", "json", each="probability"),
    Column("market_prices", "json", each="probability"),
    Column("quantiles", "json", each="value"),
    Column("market_quantiles", "json", each="value"),
    Column("cdf", "json"),
    Column("market_cdf", "json"),
    Column("option"),
    Column("quantile_level", "probability"),
    Column("value", "value"),
)
_OF_THE_QUESTION = (
    Column("options", "json", tentative=True),
    Column("other", tentative=True),
    Column("range", "json", each="text", tentative=True),
    Column("unit", longest=200, tentative=True),
)
COLUMNS = (*(replace(one, tentative=True) for one in _OWN), *_OF_THE_QUESTION)

_ARGUMENTS = {
    "choice": ("probabilities", "market_prices"),
    "numeric": ("quantiles", "cdf", "market_quantiles", "market_cdf", "range", "unit"),
}
_ONLY_OF_YES_NO = ("probability", "market_price", "bid", "ask", "crowd", "members")
_OUTCOME = Column("outcome", "choice", choices=outcomes.CHOICES)
_FLAGS = replace(_OUTCOME, each="choice")


def without_probability(columns: Mapping[str, Column]) -> list[Column]:
    """For a table that has none, and so can have these columns for no other purpose."""
    sure = {**columns, **{one.name: one for one in _OWN}}
    return [
        replace(one, relaxed_by=(*SIGNS, "value")) if one.relaxed_by else one
        for one in sure.values()
    ]


def outcome_column(batch: Batch, column: Column) -> Column:
    """`columns` may give the outcome as a column of 1 or 0 for each option."""
    named = batch.request.get("columns", {})
    flags, shares = named.get("outcome"), named.get("probabilities")
    is_plain_list = isinstance(flags, list) and "outcome" not in batch.request.get("values", ())
    if is_plain_list and isinstance(shares, list | dict) and len(flags) == len(shares) > 1:
        flags = dict(zip(map(str, shares), flags, strict=True))
        batch.request = {**batch.request, "columns": {**named, "outcome": flags}}
    return _FLAGS if isinstance(flags, dict) else column


def check(batch: Batch, row: Row) -> Row:
    """Any row. One that has a `probability` is yes/no, unless `columns` says otherwise."""
    values = row.values
    if values.keys().isdisjoint(SIGNS) and not isinstance(values.get("outcome"), dict):
        return row
    named = batch.request.get("columns", {})
    stated = [name for name in ("probabilities", "quantiles", "cdf") if name in values]
    try:
        if not stated or ("probability" in values and named.keys().isdisjoint(stated)):
            _as_yes_no(batch, row)
        else:
            _as_other_kind(batch, row, "choice" if stated[0] == "probabilities" else "numeric")
    except TradeTraceError as error:
        raise batch.with_row(row.number, error) from None
    return row


def _as_yes_no(batch: Batch, row: Row) -> None:
    values = row.values
    if "probability" not in values:
        raise invalid("probability", "The row has none, and no probabilities or quantiles.")
    for name in (*(column.name for column in COLUMNS), "question"):
        values.pop(name, None)
    if outcome := batch.table.convert(_OUTCOME, values.pop("outcome", None)):
        values["outcome"] = outcome


def _as_other_kind(batch: Batch, row: Row, kind: str) -> None:
    values = row.values
    if "combine" in batch.request:
        raise invalid("combine", "is for yes/no forecasts. Leave it out, or keep those by `where`.")
    for name in _ONLY_OF_YES_NO:
        if values.pop(name, None) is not None and name != "probability":
            batch.table.warn_once(name, f"{name} is read for yes/no forecasts alone.")
    if not isinstance(values.get("range", {}), dict) and "range" not in batch.request.get(
        "columns", ()
    ):
        batch.table.warn_once("range", 'range was not read: it is no {"low": 0, "high": 9}.')
        del values["range"]
    levels = batch.request.get("columns", {}).get("quantiles")
    if isinstance(levels, dict) and 0 < len(values.get("quantiles", ())) < len(levels):
        problem = f"Row {row.number} lacks a quantile. Such rows are scored on the rest."
        batch.table.warn_once("quantiles", problem)
    for name in _ARGUMENTS["choice"]:
        if isinstance(values.get(name), list):
            values[name] = _by_option(name, values[name], values.get("options"))
    given = {name: values.pop(name) for name in _ARGUMENTS[kind] if name in values}
    values |= prepare(markets.FORECAST_TOOLS[kind], given | {"market_id": values["market_id"]})
    if "options" in values:
        values["options"] = _names(values["options"])
    values["question_type"] = read(values, kind).fields["question_type"]
    if outcome := _outcome(batch, values, values.pop("outcome", None)):
        values["outcome"] = outcome


def _names(listed: Any) -> list[str]:
    if not isinstance(listed, list) or not all(
        isinstance(one, str | int | float) for one in listed
    ):
        raise invalid("options", 'must be a list of names, such as ["Ann", "Bo"].')
    return list(map(str, listed))


def _by_option(field: str, shares: list[Any], listed: Any) -> dict[str, Any]:
    """An option that was not yet offered has null."""
    if listed is None or len(names := _names(listed)) != len(shares):
        raise invalid(field, 'is a list, so it needs as many options. Or write {"Ann": 0.6, ...}.')
    return dict(zip(options.spelled("options", names, ()), shares, strict=True))


def _outcome(batch: Batch, values: Mapping[str, Any], stated: Any) -> str | None:
    """Spelt alike in every row, so that rows can be compared. The journal judges the rest."""
    if isinstance(stated, dict):
        return _flagged(values, stated)
    if stated is None:
        return None
    known = [*values.get("options", ()), *values.get("probabilities", ())]
    if option := options.find(stated, known) or options.find(stated.removesuffix(".0"), known):
        return option
    meaning = outcomes.CHOICES.get(stated.lower(), stated)
    if meaning in (None, "void") or batch.table.convert(Column("outcome", "list"), stated) is None:
        return "void" if meaning == "void" else None
    if known or "bound" in stated.lower():
        return str(stated)
    return str(batch.table.convert(Column("outcome", "value"), stated)).removesuffix(".0")


def _flagged(values: Mapping[str, Any], flags: Mapping[str, str]) -> str | None:
    winners = [option for option, flag in flags.items() if flag == "yes"]
    if len(winners) > 1:
        raise invalid("outcome", f"Both {winners[0]!r} and {winners[1]!r} won. Only one can.")
    if winners:
        return winners[0]
    if set(flags.values()) == {"void"}:
        return "void"
    if "no" in flags.values() and len(flags) >= len(values.get("probabilities", ())):
        raise invalid("outcome", "Every option lost. Mark the winner, or add an Other that won.")
    return None


def read(values: Mapping[str, Any], question_type: str) -> Stated:
    """As if its question were new."""
    return kinds.of(question_type).read(values, {})


def read_on_market(ctx: ReadContext, values: Mapping[str, Any]) -> Stated:
    market = markets.find(ctx, values["market_id"])
    if market and market.source == "metaculus" and "range" in markets.facts(ctx, market):
        # Its download rounds the range that its other files give exactly.
        values = {name: one for name, one in values.items() if name != "range"}
    return kinds.read(ctx, market, values["question_type"], values)


def figures(frozen: Mapping[str, Any]) -> Any:
    """What tells one forecast from another, coarse enough to survive a spreadsheet."""
    stated = frozen.get("probabilities") or frozen.get("quantiles", {})
    rounded = (one if isinstance(one, str) else f"{one:.8g}" for one in stated.values())
    return frozen.get("cdf"), frozenset(zip(map(str.casefold, stated), rounded, strict=True))
