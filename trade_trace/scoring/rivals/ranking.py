"""Each entrant's scores, and their order."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import compress
from math import fsum, inf

from trade_trace.core.times import Instant
from trade_trace.scoring.calibration import mean
from trade_trace.scoring.forecasts import Forecast
from trade_trace.scoring.rivals.meetings import Meeting, is_ranked
from trade_trace.scoring.rivals.skill import Scores, skills


@dataclass(slots=True)
class Ranked:
    key: str
    scores: dict[str, float] = field(default_factory=dict)  # by market, of those that are ranked
    skill: float | None = None
    group: int | None = None  # from 1; skills are comparable only within one

    @property
    def brier(self) -> float | None:
        return mean(list(self.scores.values()))

    def order(self) -> tuple[float, float, float, str]:
        """Skill within each group, then the scores of those that met nobody."""
        brier = self.brier
        lead = 0.0 if self.skill is None else round(self.skill, 12)
        return self.group or inf, -lead, inf if brier is None else brier, self.key


def standings(
    keys: Iterable[str], meetings: Iterable[Meeting], as_of: Instant
) -> dict[str, Ranked]:
    table = {key: Ranked(key) for key in keys}
    ranked: list[Scores] = []
    for meeting in meetings:
        if meeting.happened is None:
            continue
        present, scores = meeting.keys, meeting.columns[meeting.happened]
        if not all(due := [is_ranked(one, as_of) for one in meeting.latest]):
            present, scores = tuple(compress(present, due)), list(compress(scores, due))
        ranked.append((present, scores))
        market = meeting.latest[0].market
        for key, score in zip(present, scores, strict=True):
            table[key].scores[market] = score
    for number, group in enumerate(skills(ranked), 1):
        for key, skill in group.items():
            table[key].skill, table[key].group = skill, number
    return table


def place_guest(guest: Ranked, table: Mapping[str, Ranked]) -> None:
    """Gives a skill, on the first group's scale, to one who must not move the others'."""
    hosts = [one for one in table.values() if one.group == 1]
    hosts = hosts or [max(table.values(), key=lambda one: (len(one.scores), one.key))]
    difficulties = defaultdict(list)
    for host in hosts:
        lead = 0.0 if host.skill is None else host.skill
        for market in host.scores.keys() & guest.scores.keys():
            difficulties[market].append(host.scores[market] + lead)
    leads = [fsum(some) / len(some) - guest.scores[market] for market, some in difficulties.items()]
    if leads:
        guest.skill, guest.group = mean(leads), 1
        if len(hosts) == 1:
            hosts[0].skill, hosts[0].group = 0.0, 1


def by_question(answers: Sequence[Forecast], figures: Iterable[float | None]) -> list[float]:
    """Of a figure for each answer, the mean on each market that has any."""
    on_market = defaultdict(list)
    for answer, value in zip(answers, figures, strict=True):
        if value is not None:
            on_market[answer.market].append(value)
    return [fsum(values) / len(values) for values in on_market.values()]
