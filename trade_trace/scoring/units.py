"""Which forecasts the verdict counts, and the units that they form.

Every rule closes a way to look skilled without being so: revising once the answer is plain,
counting one event many times, scoring early winners before the losers are due, or leaving losers
unresolved.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal, get_args

from trade_trace.core.times import HOUR, Instant
from trade_trace.scoring.forecasts import Forecast

Status = Literal[
    "revision",
    "late",
    "no_price",
    "no_deadline",
    "added_later",
    "not_due",
    "void",
    "missing",
    "counted",
]

LEFT_OUT: tuple[Status, ...] = get_args(Status)[:-2]
UNIT_STAYS_OPEN = HOUR


@dataclass(slots=True)
class Unit:
    """The markets of one event, which are judged as one observation."""

    markets: list[Forecast]
    due: Instant
    first_known: Forecast
    opener: Forecast
    voids: Sequence[Forecast] = ()  # taken out of `markets` once the unit is whole

    def is_open_to(self, forecast: Forecast) -> bool:
        """Were a unit to stay open, going back to a losing event would dilute the loss."""
        if forecast.at >= self.opener.at + UNIT_STAYS_OPEN:
            return False
        return not self.first_known.outcome_known_to(forecast)

    def add(self, forecast: Forecast, deadline: Instant) -> None:
        self.markets.append(forecast)
        self.due = max(self.due, deadline)
        self.first_known = min(self.first_known, forecast, key=_when_known)


def _when_known(forecast: Forecast) -> tuple[float, int]:
    return (float("inf") if forecast.known is None else forecast.known, forecast.known_seq)


class Grouping:
    """Forms units of forecasts that come in time order."""

    def __init__(self) -> None:
        self.units: list[Unit] = []
        self._latest_of_event: dict[str | None, Unit] = {}

    def place(self, forecast: Forecast, deadline: Instant) -> bool:
        """False if its event has a unit that is closed but not yet due."""
        unit = self._latest_of_event.get(forecast.event)
        if unit and unit.is_open_to(forecast):
            unit.add(forecast, deadline)
        elif unit and forecast.at < unit.due:
            return False
        else:
            self.units.append(Unit([forecast], deadline, forecast, forecast))
            if forecast.event is not None:
                self._latest_of_event[forecast.event] = self.units[-1]
        return True

    def opener(self, event: str | None) -> Forecast:
        return self._latest_of_event[event].opener


@dataclass(frozen=True, slots=True)
class Selection:
    by_status: dict[Status, list[Forecast]]
    units: list[Unit]
    due: list[Unit]  # like `not_due`, without those that are wholly void
    not_due: list[Unit]
    # Live forecasts that lost their place to one imported afterwards, with an earlier date.
    displaced: list[Forecast]

    @property
    def judged(self) -> list[Forecast]:
        """The forecasts that the verdict rests on."""
        return self.by_status["counted"] + self.by_status["missing"]

    @property
    def excluded(self) -> dict[str, int]:
        """How many others there are, by status."""
        return {status: len(self.by_status[status]) for status in LEFT_OUT}


def select(forecasts: Iterable[Forecast], as_of: Instant) -> Selection:
    """Give each forecast the first status that fits it. Units come in the order they opened."""
    by_status: dict[Status, list[Forecast]] = {status: [] for status in get_args(Status)}
    due, not_due = [], []
    displaced: list[Forecast] = []
    units = _form_units(forecasts, by_status, displaced)
    for unit in units:
        if unit.due > as_of:
            by_status["not_due"] += unit.markets
            not_due.append(unit)
            continue
        due.append(unit)
        for forecast in unit.markets:
            if forecast.y is not None:
                by_status["counted"].append(forecast)
            else:
                by_status["void" if forecast.void else "missing"].append(forecast)
    return Selection(by_status, units, _without_voids(due), _without_voids(not_due), displaced)


def _form_units(
    forecasts: Iterable[Forecast], left_out: dict[Status, list[Forecast]], displaced: list[Forecast]
) -> list[Unit]:
    grouping = Grouping()
    taken: dict[str, int] = {}  # by market, the lowest seq so far of a forecast that could count
    for forecast in forecasts:
        revised = taken.get(forecast.market)
        deadline = forecast.deadline if forecast.has_deadline else None
        could_count = forecast.q is not None and deadline is not None
        is_first_recorded = could_count and (revised is None or forecast.seq < revised)
        if is_first_recorded:
            taken[forecast.market] = forecast.seq

        if not forecast.selected:
            continue
        if revised is not None:
            left_out["revision"].append(forecast)
            if (
                is_first_recorded
                and not forecast.imported
                and (forecast.caller_late or not forecast.late)
            ):
                displaced.append(forecast)
        elif forecast.late:
            left_out["late"].append(forecast)
        elif forecast.q is None:
            left_out["no_price"].append(forecast)
        elif deadline is None:
            left_out["no_deadline"].append(forecast)
        elif not grouping.place(forecast, deadline):
            left_out["added_later"].append(forecast)
            if not forecast.imported and grouping.opener(forecast.event).seq > forecast.seq:
                displaced.append(forecast)
    return grouping.units


def _without_voids(units: list[Unit]) -> list[Unit]:
    for unit in units:
        for forecast in unit.markets:
            if forecast.void:
                unit.voids = [market for market in unit.markets if market.void]
                unit.markets = [market for market in unit.markets if not market.void]
                break
    return [unit for unit in units if unit.markets]


def by_event(forecasts: Iterable[Forecast]) -> list[list[Forecast]]:
    """One group for each event, whenever its markets were forecast and whenever they are due."""
    groups: dict[str | int, list[Forecast]] = {}
    for forecast in forecasts:
        key = forecast.seq if forecast.event is None else forecast.event
        groups.setdefault(key, []).append(forecast)
    return list(groups.values())
