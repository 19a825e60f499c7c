"""The files of Metaculus's forecasting-tools: a list of reports, or benchmark runs that hold some.

Each report is flattened to a row of the `forecasts` format, which is then read as any table is.
"""

from __future__ import annotations

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from io import BytesIO
from typing import Any

from trade_trace.core.errors import invalid
from trade_trace.core.limits import MAX_TEXT_BYTES, MIB
from trade_trace.core.tables.cells import Column
from trade_trace.core.tables.reader import Row
from trade_trace.core.tables.sources import Source, open_lines
from trade_trace.core.times import HOUR, LATEST, SECOND, format_time
from trade_trace.files.batches.batch import Batch
from trade_trace.files.formats import forecasts, metaculus_kinds
from trade_trace.store import given_tables

# A run is one line, however many reports it has, so the file is read whole.
_MOST_BYTES = 256 * MIB
_SIGN = re.compile(rb'"forecast_bot_config"\s*:|"question"\s*:\s*\{[^{}]*?"question_text"\s*:')
_SPACE = re.compile(r"[\s\ufeff]*")
_ZONELESS = re.compile(r".*T[\d:.]+")
_RANGE = {
    "low": "lower_bound",
    "high": "upper_bound",
    "open_low": "open_lower_bound",
    "open_high": "open_upper_bound",
    "zero_point": "zero_point",
}
_USUAL_CDF_SIZE = 201

_COLUMNS = (
    *(replace(one, required=one.required and one.kind != "time") for one in forecasts.COLUMNS),
    Column("market_url", longest=2000),
    Column("run_at", "time"),
)

write = forecasts.write


def is_export(start: bytes) -> bool:
    return start.lstrip(b"\xef\xbb\xbf \t\r\n").startswith((b"[", b"{")) and bool(
        _SIGN.search(start)
    )


def read(batch: Batch) -> None:
    if "columns" in batch.request:
        raise invalid("columns", "does not apply to forecasting_tools, whose fields are fixed.")
    source = given_tables.source_at(batch.session, batch.request["path"])
    lines = []
    for number, (run, report) in enumerate(_reports(source, batch.request), 1):
        if not isinstance(_at(report, "question", "question_text"), str):
            raise source.refuse("This is no report: it has no question.question_text.", number)
        belief = _belief(report)
        if belief is None:
            batch.left_out["other_type"] += 1
        row = belief and _market(report["question"]) | _making(run, report) | belief
        kept = {name: one for name, one in (row or {}).items() if name not in batch.request}
        lines.append(json.dumps(kept) if row else "")  # a row's line is its report's place
    flat = "\n".join(lines).encode()
    rows = batch.read(_COLUMNS, Source(source.name, len(flat), lambda: BytesIO(flat or b"[]")))
    checked = (
        metaculus_kinds.first_readable(batch, row.number, partial(_dated, batch, row))
        for row in rows
    )
    forecasts.stage(batch, filter(None, checked))


def _reports(source: Source, request: Mapping[str, Any]) -> Iterator[tuple[Any, Any]]:
    """Each report, after its run if it has one."""
    if source.size > _MOST_BYTES:
        raise source.refuse(f"The file passes the limit of {_MOST_BYTES // MIB} MiB. Split it.")
    with open_lines(source, request.get("encoding", "utf-8")) as file:
        text = file.read(source.size)
    decoder, place = json.JSONDecoder(), 0
    while (space := _SPACE.match(text, place)) and space.end() < len(text):
        try:
            value, place = decoder.raw_decode(text, space.end())
        except (ValueError, RecursionError) as error:
            raise source.refuse(f"This is not JSON ({error}).") from None
        for item in value if isinstance(value, list) else [value]:
            if isinstance(reports := _at(item, "forecast_reports"), list):
                yield from ((item, report) for report in reports)
            else:
                yield None, item


def _at(value: Any, *path: str | int) -> Any:
    """None where the path leads nowhere."""
    try:
        for step in path:
            value = value[step]
    except (LookupError, TypeError):
        return None
    return value


def _belief(report: Mapping[str, Any]) -> dict[str, Any] | None:
    """What was forecast and what came of it, or None for a type such as a conditional pair."""
    question = report["question"]
    prediction = report.get("prediction", report.get("prediction_in_decimal"))
    api = _at(question, "api_json", "question")
    outcome = {"outcome": question.get("resolution_string") or _at(api, "resolution")}
    if isinstance(listed := _at(prediction, "predicted_options"), list):
        shares = {str(_at(one, "option_name")): _at(one, "probability") for one in listed}
        return {"probabilities": shares, "options": question.get("options")} | outcome
    if isinstance(_at(prediction, "declared_percentiles"), list):
        return _distribution(question, prediction) | outcome
    if isinstance(prediction, dict):
        return None
    crowd = question.get("community_prediction_at_access_time")
    if crowd is None:
        crowd = _at(api, "aggregations", "recency_weighted", "latest", "centers", 0)
    return {"probability": prediction, "crowd": crowd} | outcome


def _distribution(question: Mapping[str, Any], prediction: Mapping[str, Any]) -> dict[str, Any]:
    """Its points are a whole CDF if there is one for each edge, and otherwise quantiles."""
    is_date = isinstance(question.get("lower_bound"), str) or prediction.get("is_date")

    def value(given: Any) -> Any:
        is_unix_time = is_date and isinstance(given, int | float) and abs(given) < LATEST / SECOND
        return format_time(round(given) * SECOND) if is_unix_time else given

    span = {
        ours: value(one) if "open" not in ours else one
        for ours, theirs in _RANGE.items()
        if (one := question.get(theirs, prediction.get(theirs))) is not None
    }
    size = question.get("cdf_size") or prediction.get("cdf_size") or _USUAL_CDF_SIZE
    points = [(_at(p, "percentile"), _at(p, "value")) for p in prediction["declared_percentiles"]]
    spans_the_range = points and value(points[0][1]) == span.get("low")
    stated = {"range": span, "unit": question.get("unit_of_measure")}
    if len(points) == size and (spans_the_range or size == _USUAL_CDF_SIZE):
        return stated | {"cdf": [level for level, _ in points]}
    span["bins"] = size - 1 if isinstance(size, int) else size
    return stated | {"quantiles": {str(level): value(one) for level, one in points}}


def _market(question: Mapping[str, Any]) -> dict[str, Any]:
    """Named as the `metaculus` format names it, whose outcomes then find these forecasts."""
    post = question.get("id_of_post") or question.get("question_id")
    api = _at(question, "api_json", "question")
    own = question.get("id_of_question") or _at(api, "id") or post
    return {
        "market_id": f"metaculus:{own}" if own else question["question_text"][:500],
        "market_source": "metaculus" if own else None,
        "market_url": question.get("page_url"),
        "event_id": f"metaculus:post:{post}" if post else None,
        "title": question["question_text"],
        # The actual close moves with the outcome, so it is no deadline.
        "close_at": _in_utc(_at(api, "scheduled_close_time") or question.get("close_time")),
        "resolve_by": _in_utc(question.get("scheduled_resolution_time")),
        "resolved_at": _in_utc(question.get("actual_resolution_time")),
    }


def _in_utc(time: Any) -> Any:
    """The venue's times are UTC. Only those of the bot's own clock are in `timezone`."""
    return f"{time}Z" if isinstance(time, str) and _ZONELESS.fullmatch(time) else time


def _making(run: Any, report: Mapping[str, Any]) -> dict[str, Any]:
    model = _at(run, "forecast_bot_config", "llms", "default")
    minutes, explanation = report.get("minutes_taken"), report.get("explanation")
    if isinstance(explanation, str):
        explanation = explanation.encode(errors="ignore")[:MAX_TEXT_BYTES].decode(errors="ignore")
    return {
        "forecast_at": report["question"].get("date_accessed"),
        "run_at": _at(run, "timestamp"),
        "rationale": explanation,
        "model_id": model.get("model") if isinstance(model, dict) else model,
        "variant": _at(run, "explicit_name") or _at(run, "forecast_bot_class_name"),
        "cost_usd": report.get("price_estimate"),
        "latency_s": 60 * minutes if isinstance(minutes, int | float) else None,
    }


def _dated(batch: Batch, row: Row) -> Row:
    """A report has no time of its own. A run can also ask questions that it saved long before."""
    values, run_at = row.values, row.values.pop("run_at", None)
    if run_at is not None and run_at > values.setdefault("forecast_at", run_at) + HOUR:
        values["forecast_at"] = run_at
    if "forecast_at" not in values:
        values |= {"forecast_at": batch.session.now(), forecasts.UNDATED: True}
        batch.table.warn_once(
            "undated",
            f"Reports with no time, such as number {row.number}, are dated now. To date them, "
            'give `defaults`: {"forecast_at": "2024-07-01"}.',
        )
    return row
