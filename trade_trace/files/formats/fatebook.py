"""Fatebook's account export: one row a forecast, other people's included, and no ids."""

from __future__ import annotations

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from trade_trace.core import canonical
from trade_trace.core.paging import clip
from trade_trace.core.tables.cells import Column
from trade_trace.core.tables.reader import Row
from trade_trace.core.times import MINUTE
from trade_trace.files.batches import binding, forecasters, labels, outcomes
from trade_trace.files.batches.batch import Batch
from trade_trace.files.batches.forecasters import NAMELESS
from trade_trace.files.formats import beliefs, fatebook_choices, forecasts

COLUMNS = (
    Column("title", required=True, header="Question title"),
    Column("option", header="Multiple choice option"),
    Column("forecaster", header="Forecast created by", longest=labels.LONGEST),
    Column(
        "probability",
        "probability",
        header="Forecast (scale = 0-1)",
        may_be_empty=True,
        required=True,
    ),
    Column("forecast_at", "time", header="Forecast created at", may_be_empty=True, required=True),
    Column("author", header="Question created by"),
    Column("asked_at", "time", required=True, header="Question created at"),
    Column("close_at", "time", header="Question resolve by"),
    Column("outcome", "choice", choices=outcomes.CHOICES, header="Resolution"),
    Column("resolved_at", "time", header="Resolved at"),
    Column("own_score", header="Your Brier score for this question"),
    Column("notes", header="Question notes"),
    Column("tags", "list", longest=labels.LONGEST, header="Question tags"),
)
_KEPT = ("probability", "forecast_at", "close_at", "outcome", "resolved_at", "tags")

write = forecasts.write


@dataclass
class _Question:
    """What its rows show together."""

    forecasters: set[str] = field(default_factory=set)
    is_scored: bool = False
    all_options_lost: bool = True


def read(batch: Batch) -> None:
    rows_by_name: Counter[str] = Counter()
    questions: dict[str, _Question] = defaultdict(_Question)
    for _, values in batch.read(COLUMNS):
        question = questions[_question(values)]
        question.is_scored |= "own_score" in values
        question.all_options_lost &= "option" in values and values.get("outcome") == "no"
        if "probability" in values:
            rows_by_name[name := values.get("forecaster", NAMELESS)] += 1
            question.forecasters.add(name)
    owner = _owner(questions.values())
    forecaster = forecasters.choose(batch, rows_by_name, owner)
    cancelled = _cancelled(batch, questions, owner or forecaster)
    rows = _forecasts_by(batch, forecaster, cancelled)
    if batch.request.get("as_choice"):
        rows = fatebook_choices.gather(batch, rows)
    forecasts.stage(batch, (beliefs.check(batch, row) for row in rows))


def _owner(questions: Iterable[_Question]) -> str | None:
    """Only the exporting user is sure to have forecast every question that shows their score."""
    scored = [one.forecasters for one in questions if one.is_scored and one.forecasters]
    owners = set.intersection(*scored) if scored else set()
    return owners.pop() if len(owners) == 1 else None


def _cancelled(batch: Batch, questions: Mapping[str, _Question], owner: str | None) -> set[str]:
    """Each option of an ambiguous choice says NO, as when another wins. Only that has a score."""
    found = {
        name
        for name, one in questions.items()
        if one.all_options_lost and not one.is_scored and owner in one.forecasters
        if "own_score" in batch.table.found
    }
    if found:
        batch.session.warn(
            "Multiple choices whose options all say NO, with no Brier score, were cancelled and "
            f"are void: {len(found)} here."
        )
    return found


def _forecasts_by(batch: Batch, forecaster: str | None, cancelled: set[str]) -> Iterator[Row]:
    for number, values in batch.read(COLUMNS):
        if "probability" not in values:
            batch.left_out["hidden"] += 1
        elif values.get("forecaster", NAMELESS) != forecaster:
            batch.left_out["other_forecaster"] += 1
        elif "forecast_at" not in values:
            raise batch.refuse(number, "forecast_at", "The forecast has no time. Fill it in.")
        else:
            if cancelled and _question(values) in cancelled:
                values["outcome"] = "void"
            yield Row(number, _as_forecast(values))


def _question(values: Mapping[str, Any]) -> str:
    asked = values["asked_at"] // MINUTE  # a spreadsheet drops the seconds
    key = [unicodedata.normalize("NFKC", values["title"]), values.get("author"), asked]
    return f"fatebook:{canonical.digest(key)[:16]}"


def _as_forecast(values: Mapping[str, Any]) -> dict[str, Any]:
    """Each option of a multiple-choice question is a market, and the question their event."""
    market, title = _question(values), values["title"]
    row = {name: values[name] for name in _KEPT if name in values}
    if option := values.get("option"):
        row |= {
            "event_id": market,
            "option": option,
            "question": clip(title, binding.TITLE.longest),
        }
        market, title = f"{market}:{canonical.digest(option)[:8]}", f"{title} ({option})"
    if "notes" in values and values.get("author") == values.get("forecaster"):
        row["rationale"] = values["notes"]
    title = clip(title, binding.TITLE.longest)
    return {"market_id": market, "market_source": "fatebook", "title": title} | row
