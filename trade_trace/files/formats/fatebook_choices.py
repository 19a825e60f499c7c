"""With `as_choice`: a Fatebook multiple choice as one question, not a market for each option."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from typing import Any

from trade_trace.core.money import to_decimal
from trade_trace.core.tables.reader import Row
from trade_trace.core.times import HOUR
from trade_trace.files.batches.batch import Batch
from trade_trace.scoring.choice import OTHER, other_of

_ROUNDING = Decimal("0.01")
_OF_ONE_OPTION = ("option", "question", "probability", "outcome")


def gather(batch: Batch, rows: Iterable[Row]) -> Iterator[Row]:
    """An option's row also has `option`, and `question`: the title without it."""
    by_question = defaultdict(list)
    for row in rows:
        if "option" in row.values:
            by_question[row.values["event_id"]].append(row)
        else:
            yield row
    for own in by_question.values():
        own.sort(key=lambda row: row.values["forecast_at"])
        if whole := _as_one_question(own):
            batch.combined += len(own) - len(whole)
            yield from whole
        else:
            batch.table.warn_once(
                "as_choice",
                f"The options of some questions, such as that of row {own[0].number}, sum to more "
                "than 1 or have two winners. They stay yes/no markets.",
            )
            yield from own


def _as_one_question(rows: Sequence[Row]) -> list[Row] | None:
    """Options are set one at a time, so a forecast is where they all stood after a sitting."""
    results = {row.values["option"]: row.values.get("outcome") for row in rows}
    winners = [option for option, result in results.items() if result == "yes"]
    other = other_of(results) or OTHER
    outcome: dict[str, Any] = {}
    if winners or set(results.values()) in ({"no"}, {"void"}):
        outcome["outcome"] = next(iter(winners), "void" if "void" in results.values() else other)
    needs_other = outcome.get("outcome") == other
    standing: dict[str, Decimal] = {}
    whole = []
    for row, following in zip(rows, [*rows[1:], None], strict=True):
        values = row.values
        standing[values["option"]] = to_decimal(values["probability"])
        if following and following.values["forecast_at"] < values["forecast_at"] + HOUR:
            continue
        shares, rest = dict(standing), 1 - sum(standing.values())
        if rest < -_ROUNDING or len(winners) > 1:
            return None
        if rest > _ROUNDING or len(shares) == 1:
            shares[other] = shares.get(other, Decimal(0)) + max(rest, Decimal(0))
        asked = {
            "market_id": values["event_id"],
            "title": values["question"],
            "options": list(dict.fromkeys([*results, *[other] * needs_other])),
            "probabilities": {option: float(share) for option, share in shares.items()},
        }
        kept = {name: one for name, one in values.items() if name not in _OF_ONE_OPTION}
        whole.append(Row(row.number, kept | asked | outcome))
    return whole
