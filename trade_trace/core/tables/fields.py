"""One of our columns as a file has it: in which cells, under which words, in what unit and zone."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from typing import Any

from trade_trace.core.money import to_decimal
from trade_trace.core.tables import usual_names, zones
from trade_trace.core.tables.advice import typed
from trade_trace.core.tables.cells import BadCell, Spelling, loosely, plain, read_cell
from trade_trace.core.tables.dates import ToTheMinute, UnclearHour, shows_seconds, time_readings
from trade_trace.core.tables.matching import Match
from trade_trace.core.tables.numbers import is_bare, number_readings
from trade_trace.core.tables.sources import Record, quoted
from trade_trace.core.times import MINUTE, Instant

_TIMES_SAMPLED = 100


@dataclass(frozen=True)
class TableReading:
    """What the fields of one table share. `records` reads it again, to settle a doubt."""

    options: Mapping[str, Any]
    spelling: Spelling
    records: Callable[[], Iterator[Record]]
    warn: Callable[[str], None]


def field_of(match: Match, reading: TableReading) -> Field:
    given = reading.options.get("columns", {}).get(match.column.name)
    is_spread = match.column.each and isinstance(given, list | dict) and match.keys
    return Spread(match, reading) if is_spread else Field(match, reading)


class Field:
    def __init__(self, match: Match, reading: TableReading) -> None:
        self.column, self.keys, self.tentative, self.is_lent = match
        self.label = " + ".join(filter(None, self.keys))
        self._reading = reading
        renamed = reading.options.get("values", {}).get(self.column.name, {})
        self._renamed = {loosely(old): new for old, new in renamed.items()}
        self._is_plain = len(self.keys) == 1 and not renamed
        self._is_time = self.column.kind == "time"
        self._is_sum = self.column.kind == "number" and len(self.keys) > 1
        self._named_an_hour = False

    @cached_property
    def relaxed(self) -> Field:
        """As it is read in a row that has one of the column's `relaxed_by`."""
        kind = "text" if self.column.kind == "choice" else self.column.kind
        column = replace(self.column, kind=kind, required=False)
        return Field(Match(column, self.keys, self.tentative), self._reading)

    def cell(self, record: Mapping[str, Any]) -> Any:
        """As `columns` joins it and `values` renames it."""
        if self._is_plain:
            return record.get(self.keys[0])
        cells = [record.get(key) for key in self.keys]
        cell = cells[0] if len(cells) == 1 else self._joined(cells)
        return self._renamed.get(loosely(cell), cell) if self._renamed else cell

    def _joined(self, cells: list[Any]) -> Any:
        texts = [plain(cell) for cell in cells]
        if not any(texts):
            return None
        if self.column.kind in ("list", "json", "number"):
            return cells
        return " | ".join(texts) if self.column.kind == "id" else " ".join(filter(None, texts))

    def read(self, record: Mapping[str, Any]) -> Any:
        """The value, or None if the cell is empty. Raises BadCell."""
        cell = record.get(self.keys[0]) if self._is_plain else self.cell(record)
        if self._is_sum and isinstance(cell, list):
            parts = (
                read_cell(self.column, *one) for one in zip(cell, self._spellings, strict=True)
            )
            return float(sum(to_decimal(part or 0) for part in parts))
        value = read_cell(self.column, cell, self._spelling)
        if self._is_time and value is not None:
            if type(value) is UnclearHour:
                self._name_hour(cell, value)
            if value % MINUTE == 0 and (self._lost_its_seconds or not shows_seconds(str(cell))):
                return ToTheMinute(value)
        return value

    @cached_property
    def _spelling(self) -> Spelling:
        return self._in_zone() if self._is_time else self._in_unit(self.label)

    @cached_property
    def _spellings(self) -> list[Spelling]:
        return list(map(self._in_unit, self.keys))

    def _in_zone(self) -> Spelling:
        """An offset in the header holds; else `timezone`; else a place in the header."""
        spelling, words = self._reading.spelling, usual_names.words(self.label)
        zone = zones.offset_in(" ".join(self.keys)) or zones.offset_in(" ".join(words))
        if zone is None and "timezone" not in self._reading.options:
            zone = zones.place_in(self.label, words)
            if not zone and (likely := [z for w in words if (z := zones.LIKELY.get(w.upper()))]):
                self._reading.warn(
                    f"Times under {quoted(self.label)} that name no zone were taken as UTC. If "
                    f'they are local, give their zone, such as `timezone`: "{likely[0]}".'
                )
        return replace(spelling, zone=zone or spelling.zone)

    def _name_hour(self, cell: Any, hour: UnclearHour) -> None:
        before, after = hour.moment, hour.moment.replace(fold=1)
        often = "twice" if before.timestamp() < after.timestamp() else "never"
        problem = f"comes {often} in {before.tzinfo}, as the clocks change."
        option = typed(self._reading.options, "values", self.column.name, {cell: after.isoformat()})
        cure = f"Write its offset in the cell, or give it with {option}."
        if "timezone" in self._reading.options or zones.split_off(str(cell))[1]:
            raise BadCell(f"{problem} {cure}")
        if not self._named_an_hour:
            taken = f"It was taken as {before.isoformat()}."
            self._reading.warn(
                f"{quoted(cell)} under {quoted(self.label)} {problem} {taken} {cure}"
            )
        self._named_an_hour = True

    @cached_property
    def _lost_its_seconds(self) -> bool:
        """Several times, most on the whole minute, though a spreadsheet may print :00 again."""
        records = islice(self._reading.records(), _TIMES_SAMPLED)
        readings = (time_readings(str(self.cell(record))) for _, record in records)
        times: list[Instant] = [min(one.values()) for one in readings if one]
        return sum(1 if time % MINUTE == 0 else -1 for time in times) >= 3

    def _in_unit(self, key: str) -> Spelling:
        spelling, kind = self._reading.spelling, self.column.kind
        units = self._reading.options.get("units", {})
        if unit := units.get(self.column.name) or units.get(self.column.unit_of, self.column.unit):
            in_hundredths = unit in ("cents", "percent")
            return replace(spelling, in_hundredths=in_hundredths, negated=unit == "negative")
        noted = set(usual_names.words(key)) if kind in ("number", "probability") else set()
        if noted & usual_names.CENTS:
            return replace(spelling, in_hundredths=self._bears_out(key, "cents", "dollars"))
        if noted & usual_names.PERCENT and kind == "probability":
            return replace(spelling, in_hundredths=self._bears_out(key, "percent", "fraction"))
        return spelling

    def _bears_out(self, key: str, unit: str, other: str) -> bool:
        """Whether the cells are in the header's unit: people also write 0.62 under `Chance (%)`."""
        lead, largest, first = 0, 0.0, None
        for number, record in self._reading.records():
            text = plain(record.get(key))
            sizes = map(abs, number_readings(text).values()) if is_bare(text) else ()
            if size := min(sizes, default=0):
                lead, largest = lead + (1 if size >= 1 else -1), max(largest, size)
                first = first or f"{quoted(text)} in row {number}"
        holds = lead > 0 or (largest > 1 and self.column.kind == "number")
        if first and largest <= 1:
            taken, instead = (f"in {unit}", other) if holds else ("as it stands", unit)
            option = typed(self._reading.options, "units", self.column.name, instead)
            self._reading.warn(
                f"No cell under {quoted(key)} is above 1, so its unit is in doubt. The column was "
                f"read {taken}, from {first} on. If that is wrong, give {option}."
            )
        return holds


class Spread(Field):
    """One value from several columns, such as a probability for each option."""

    def __init__(self, match: Match, reading: TableReading) -> None:
        super().__init__(match, reading)
        given = reading.options["columns"][self.column.name]
        part = replace(self.column, kind=self.column.each or "text")
        labels = given if isinstance(given, dict) else self.keys
        self._parts = {
            label: Field(Match(part, (key,)), reading)
            for label, key in zip(labels, self.keys, strict=True)
            if key
        }

    def cell(self, record: Mapping[str, Any]) -> Any:
        return [part.cell(record) for part in self._parts.values()]

    def read(self, record: Mapping[str, Any]) -> Any:
        values = {}
        for label, part in self._parts.items():
            try:
                if (value := part.read(record)) is not None:
                    values[label] = value
            except BadCell as problem:
                at_fault = f"holds {quoted(part.cell(record))} under {quoted(part.label)}"
                raise BadCell(f"{at_fault}, which {problem}", problem.cure) from None
        return values or None
