"""The verdict's test, on gains over a rival in place of gains over the price."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from operator import attrgetter

from trade_trace.core.times import Instant
from trade_trace.scoring.forecasts import Forecast, Gain
from trade_trace.scoring.units import Grouping
from trade_trace.scoring.verdict import Gains, Judgement, Weighing


class Contest:
    def __init__(self) -> None:
        self._weighing = Weighing()
        self.missing = 0  # markets that are due with no outcome, and held at the worst case

    @classmethod
    def of(cls, gained: Sequence[tuple[Forecast, Gain]], as_of: Instant) -> "Contest":
        contest = cls()
        contest.add(gained, as_of)
        return contest

    @property
    def judgement(self) -> Judgement:
        return self._weighing.judgement()

    def add(self, gained: Sequence[tuple[Forecast, Gain]], as_of: Instant) -> None:
        """Whole events. Each gain is beside the forecast that dates it. None is late or void."""
        alone: list[Gain] = []
        of_events: dict[int, Gain] = {}
        waiting = []
        sizes = Counter([forecast.event for forecast, _ in gained])
        sizes[None] = 1
        for forecast, gain in gained:
            if sizes[forecast.event] > 1:
                of_events[forecast.seq] = gain
                waiting.append(forecast)
            elif (due := _due(forecast)) is not None and due <= as_of:
                alone.append(gain)
        grouping = Grouping()
        for forecast in sorted(waiting, key=attrgetter("at", "seq")):
            if (due := _due(forecast)) is not None:
                grouping.place(forecast, due)
        due_units = (unit for unit in grouping.units if unit.due <= as_of)
        units = [[of_events[one.seq] for one in unit.markets] for unit in due_units]
        self.missing += [gain[0] for gain in chain(alone, *units)].count(None)
        for gains in Gains.of_markets(alone), Gains.of_gains(units):
            if gains.gain:
                self._weighing.add(gains.terms())


def _due(forecast: Forecast) -> Instant | None:
    """With no deadline, a forecast falls due when it resolves, and can never be missing."""
    if forecast.has_deadline:
        return forecast.deadline
    return None if forecast.y is None else max(forecast.known or 0, forecast.deadline or 0)
