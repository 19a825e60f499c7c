"""What the readers of statements share. A staged amount is exact, and so is text."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from functools import partial
from typing import Any

from trade_trace.core.money import ZERO, to_decimal, to_text
from trade_trace.core.paging import clip, first_few
from trade_trace.core.tables.cells import Column
from trade_trace.core.tables.reader import Row
from trade_trace.core.tables.sources import fold
from trade_trace.files.batches.batch import Batch

CURRENCY = "USD"
SETTLEMENT = {"type": "SETTLEMENT", "decision": "settle"}  # a row that is no entry
_LARGEST = Decimal("1e15")
_TRANSFERS = ("deposit", "withdraw", "transfer")
_REWARDS = ("reward", "rebate", "credit", "yield", "interest", "referral")

needed = partial(Column, required=True, may_be_empty=True)  # a transfer leaves most cells empty


def of_kinds(batch: Batch, columns: Sequence[Column], kinds: Sequence[str]) -> Iterator[Row]:
    """The rows whose `kind`, folded, is one of these. The others are counted, or named too."""
    unknown: Counter[str] = Counter()
    rewards = ZERO
    for row in batch.read(columns):
        word = row.values.get("kind", "")
        row.values["kind"] = kind = fold(word)
        if kind in kinds:
            yield row
        elif kind == "order":
            batch.left_out["order"] += 1
        elif kind.startswith(_TRANSFERS):
            batch.left_out["transfer"] += 1
        elif any(name in kind for name in _REWARDS):
            batch.left_out["reward"] += 1
            rewards += to_decimal(row.values.get("cash", ZERO))
        else:
            batch.left_out["unknown_type"] += 1
            unknown[repr(clip(word, 40)) if len(unknown) < 100 else "others"] += 1
    if rewards:
        batch.session.warn(
            f"Rewards, rebates and credits of {rewards:,.2f} {CURRENCY} belong to no trade, so "
            "they are no part of P&L."
        )
    if unknown:
        named = first_few([f"{word} ({count})" for word, count in unknown.most_common()], 5)
        batch.session.warn(
            f"Rows of an unknown type were left out: {named}. If they moved shares or money, "
            "P&L differs from the venue's."
        )


def cell(batch: Batch, row: Row, name: str) -> Any:
    if name not in row.values:
        raise batch.refuse(row.number, name, f"It is empty, and a {row.values['kind']} needs it.")
    return row.values[name]


def amount(
    batch: Batch, row: Row, name: str, least: Decimal = ZERO, most: Decimal = _LARGEST
) -> Decimal:
    """To six places, which is all that either venue keeps: more is float noise."""
    value = to_decimal(cell(batch, row, name))
    if not least <= value <= most:
        problem = f"{value:g} is not from {least:g} to {most:g}. Was the file changed?"
        raise batch.refuse(row.number, name, problem)
    return round(value, 6)


def signed(batch: Batch, row: Row, name: str) -> Decimal:
    return amount(batch, row, name, -_LARGEST)


def trade(*, selling: bool, **amounts: Decimal) -> dict[str, Any]:
    type_, decision = ("EXIT", "reduce") if selling else ("EXECUTED", "buy")
    texts = {name: to_text(value) for name, value in amounts.items()}
    return {"type": type_, "decision": decision, "mode": "actual", **texts}


def settles(values: Mapping[str, Any]) -> bool:
    return bool(values["type"] == SETTLEMENT["type"])
