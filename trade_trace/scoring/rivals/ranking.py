"""Each entrant's scores, and their order."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from math import fsum, inf

from trade_trace.core.times import Instant
from trade_trace.scoring.forecasts import Forecast
from trade_trace.scoring.rivals.meetings import Meeting, is_ranked
from trade_trace.scoring.rivals.skill import Company, skills
from trade_trace.scoring.sums import Mean, exact_sum, to_float


@dataclass(slots=True)
class Ranked:
    key: str
    n: int
    brier: float | None
    skill: float | None = None
    group: int | None = None  # from 1; skills are comparable only within one

    def order(self) -> tuple[float, float, float, str]:
        """Skill within each group, then the scores of those that met nobody."""
        lead = 0.0 if self.skill is None else round(self.skill, 12)
        return self.group or inf, -lead, inf if self.brier is None else self.brier, self.key


class Scoresheet:
    """The sums that a ranking is made from. A guest is placed in it, but moves nobody's skill."""

    def __init__(self) -> None:
        self.scores = defaultdict[str, Mean](Mean)
        self.leads = Counter[str]()
        self.companies = Counter[Company]()
        self._guest_scores = Mean()
        self._guest_leads = defaultdict[Company, Mean](Mean)

    def add(self, meetings: Iterable[Meeting], guest: Mapping[str, Forecast], now: Instant) -> None:
        """`guest` has its forecasts by market."""
        own, centres = defaultdict(list), defaultdict(list)
        for meeting in meetings:
            if meeting.happened is None:
                continue
            company, scores = meeting.keys, meeting.columns[meeting.happened]
            if not all(due := [is_ranked(one, now) for one in meeting.latest]):
                company, scores = tuple(compress(company, due)), list(compress(scores, due))
            if not company:
                continue
            self.companies[company] += 1
            centre = fsum(scores) / len(scores)
            for key, score in zip(company, scores, strict=True):
                own[key].append(score)
                centres[key].append(centre)
            if (theirs := guest.get(meeting.market)) and (loss := theirs.loss()) is not None:
                self._guest_scores.add([loss])
                self._guest_leads[company].add([centre - loss])
        for key, some in own.items():
            self.scores[key].add(some)
            self.leads[key] += exact_sum(centres[key]) - exact_sum(some)

    def guest(self, key: str) -> Ranked:
        return Ranked(key, self._guest_scores.n, self._guest_scores.value)

    def place(self, guest: Ranked, ranked: Mapping[str, Ranked]) -> None:
        """On the scale of the first group or, if none has met, of whoever answered most."""
        hosts = [one for one in ranked.values() if one.group == 1]
        hosts = hosts or [max(ranked.values(), key=lambda one: (one.n, one.key))]
        skill = {host.key: host.skill or 0.0 for host in hosts}
        met = {keys: lead for keys, lead in self._guest_leads.items() if keys[0] in skill}
        if not met:
            return
        totals = (
            to_float(lead.total) + lead.n * fsum(map(skill.__getitem__, keys)) / len(keys)
            for keys, lead in met.items()
        )
        guest.skill, guest.group = fsum(totals) / sum(lead.n for lead in met.values()), 1
        if len(hosts) == 1:
            hosts[0].skill, hosts[0].group = 0.0, 1


def standings(keys: Iterable[str], tables: Sequence[Scoresheet]) -> dict[str, Ranked]:
    """On the markets of all these tables together."""
    scores = {key: sum((one.scores[key] for one in tables), Mean()) for key in keys}
    ranked = {key: Ranked(key, own.n, own.value) for key, own in scores.items()}
    leads = {key: to_float(sum(one.leads[key] for one in tables)) for key in ranked}
    companies = sum((one.companies for one in tables), Counter[Company]())
    for number, group in enumerate(skills(leads, companies), 1):
        for key, skill in group.items():
            ranked[key].skill, ranked[key].group = skill, number
    return ranked
