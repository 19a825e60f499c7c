"""The leaderboard's rows, added up from some markets at a time."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from math import inf
from operator import methodcaller
from typing import Any, Literal

from trade_trace.journal.forecasting import forecast_rows
from trade_trace.reports.common.verdicts import rival_fields
from trade_trace.reports.rivals import costs, entrants, kinds
from trade_trace.reports.rivals.entrants import Entrants
from trade_trace.scoring.forecasts import Forecast, Forecaster
from trade_trace.scoring.rivals.contest import Contest
from trade_trace.scoring.rivals.field import field_gains, guest_gains
from trade_trace.scoring.rivals.meetings import is_ranked, ranked_figures
from trade_trace.scoring.rivals.ranking import Ranked
from trade_trace.scoring.slices import Thresholds
from trade_trace.scoring.sums import Mean
from trade_trace.store.context import ReadContext

_LOG_SCORE = methodcaller("log_score")
_ALWAYS_COUNTED = ("revision", "superseded", "late", "void", "unresolved", "not_due")


@dataclass(slots=True)
class Entrant:
    forecasters: set[Forecaster] = field(default_factory=set)
    log_score: Mean = field(default_factory=Mean)
    market_gain: Mean = field(default_factory=Mean)
    spent: costs.Spending = field(default_factory=costs.Spending)
    against_field: Contest = field(default_factory=Contest)
    against_crowd: Contest = field(default_factory=Contest)
    no_crowd: int = 0


class Board:
    """After `finish`, `rows` are the reply's items, best first."""

    def __init__(
        self, ctx: ReadContext, by: str, which: Literal["first", "last"] = "first"
    ) -> None:
        self._ctx, self.by, self._which = ctx, by, which
        self.entries = defaultdict[str, Entrant](Entrant)
        self.kinds = kinds.Kinds()
        self.rows: list[dict[str, Any]] = []
        self.excluded = Counter(dict.fromkeys(_ALWAYS_COUNTED, 0))
        self.imported = self.no_deadline = self.groups = 0
        self.has_crowd = False
        self.alone = self.in_company = 0  # answers with no rival's beside them, and the rest
        self._crowd = Entrant()

    def add(self, forecasts: Sequence[Forecast]) -> Entrants:
        """Whole markets and events."""
        now = self._ctx.now
        part = entrants.gather(self._ctx, forecasts, self.by, self._which)
        self.kinds.add(part, now)
        spent = costs.by_seq(self._ctx, forecasts, so_far=self._which == "last")
        over_field, over_crowd = field_gains(part.met), guest_gains(part.met, part.crowd)
        for key, answers in part.answers.items():
            entry = self.entries[key]
            entry.forecasters.update(part.forecasters[key])
            entry.log_score.add(ranked_figures(answers, _LOG_SCORE, now))
            if any(one.q is not None for one in answers):
                entry.market_gain.add(ranked_figures(answers, _market_gain, now))
            entry.spent.add([*answers, *part.unbounded[key]], spent)
            entry.against_field.add(over_field[key], now)
            entry.against_crowd.add(over_crowd[key], now)
            entry.no_crowd += len({one.market for one in answers}) - len(over_crowd[key])
        self._crowd.log_score.add(ranked_figures([*part.crowd.values()], _LOG_SCORE, now))
        self._count(part)
        return part

    def _count(self, part: Entrants) -> None:
        answers, unbounded = _joined(part.answers.values()), _joined(part.unbounded.values())
        waiting = [one.y is None for one in answers if not is_ranked(one, self._ctx.now)]
        self.excluded.update(part.excluded)
        self.excluded.update(unresolved=sum(waiting), not_due=len(waiting) - sum(waiting))
        self.excluded.update(["no_range"] * len(unbounded))
        self.imported += forecast_rows.count_imported(answers + unbounded)
        self.no_deadline += sum([one.y is not None and not one.has_deadline for one in answers])
        self.has_crowd |= bool(part.crowd)
        sizes = [len(meeting.keys) for meeting in part.met]
        self.alone += sizes.count(1)
        self.in_company += sum(sizes) - sizes.count(1)

    def finish(self) -> None:
        table = self.kinds.rank(self.entries, with_crowd=self.has_crowd)
        self.groups = len({one.group or key for key in self.entries if (one := table[key]).n})
        fields = judged_together({key: one.against_field for key, one in self.entries.items()})
        crowds = judged_together({key: one.against_crowd for key, one in self.entries.items()})
        for standing in sorted(table.values(), key=Ranked.order):
            key = standing.key
            entry = self.entries.get(key, self._crowd)
            row = self._row(standing, entry, fields.get(key))
            if entry is self._crowd:
                row["frozen"] = False
            elif self.has_crowd:
                row["against_crowd"] = crowds[key] | {"no_crowd": entry.no_crowd}
            self.rows.append(row)
        self.rows.sort(key=lambda row: 0 if row["n"] else row.get("relative_wis", inf))

    def _row(self, standing: Ranked, entry: Entrant, field: Any) -> dict[str, Any]:
        row = {
            "key": standing.key,
            **kinds.figures(standing),
            "log_score": entry.log_score.value,
            "field": field,
            "market_gain": entry.market_gain.value,
            "n_priced": entry.market_gain.n,
            **entry.spent.per_question(),
        }
        if self.groups > 1:
            row["group"] = standing.group
        if len(entry.forecasters) > 1:
            row["forecasters"] = len(entry.forecasters)
        return row | self.kinds.of(standing.key)

    @property
    def forecasters(self) -> list[Forecaster]:
        return [who for entry in self.entries.values() for who in entry.forecasters]

    @property
    def labels(self) -> list[str]:
        applies = {
            "imported": self.imported,
            "no_deadline": self.no_deadline,
            "unlinked": self.groups > 1,
            "crowd_not_frozen": self.has_crowd,
        }
        return [label for label, holds in applies.items() if holds]


def judged_together(contests: Mapping[str, Contest]) -> dict[str, dict[str, Any]]:
    """One of many will look good by chance, so the bar allows for them all."""
    bar = Thresholds.for_family([one.judgement for one in contests.values() if one.judgement.n])
    return {
        key: rival_fields(one.judgement, bar) | {"missing": one.missing}
        for key, one in contests.items()
    }


def _market_gain(forecast: Forecast) -> float | None:
    return None if forecast.q is None else forecast.gain()[0]


def _joined(answers: Iterable[Sequence[Forecast]]) -> list[Forecast]:
    return [one for own in answers for one in own]
