"""Skill, adjusted for the questions that each answered.

The least squares fit of `score = the market's difficulty - the entrant's skill`. It ranks, and
gives no verdict.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from math import fsum
from operator import mul

_SETTLED = 1e-13
_MAX_ROUNDS = 10_000

# The entrants that answered one market.
Company = tuple[str, ...]


def skills(leads: Mapping[str, float], companies: Counter[Company]) -> list[dict[str, float]]:
    """For each group that shared markets link, largest first, its skills centred on 0.

    An entrant's lead is the sum, over its markets, of the company's mean score less its own. No
    method can compare two groups. An entrant that met nobody is in none.
    """
    links = _links(companies)
    return sorted((_solve(group, leads, links) for group in _groups(links)), key=len, reverse=True)


def _links(companies: Counter[Company]) -> dict[str, dict[str, float]]:
    """How much each two have met: a market with `n` answers counts `1/n`."""
    links: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for keys, count in sorted(companies.items()):
        weight = count / len(keys)
        for key in keys:
            own = links[key]
            for rival in keys:
                own[rival] += weight
    for key, own in links.items():
        del own[key]
    return {key: own for key, own in links.items() if own}


def _groups(links: Mapping[str, Mapping[str, float]]) -> list[list[str]]:
    groups, seen = [], set()
    for first in sorted(links):
        if first not in seen:
            seen.add(first)
            group = [first]
            for key in group:
                new = links[key].keys() - seen
                seen |= new
                group += new
            groups.append(sorted(group))
    return groups


def _solve(
    group: Sequence[str], lead: Mapping[str, float], links: Mapping[str, Mapping[str, float]]
) -> dict[str, float]:
    """By the Gauss-Seidel method."""
    skill = dict.fromkeys(group, 0.0)
    weight = {key: fsum(links[key].values()) for key in group}
    for _ in range(_MAX_ROUNDS):
        moved = 0.0
        for key in group:
            rivals = fsum(map(mul, links[key].values(), map(skill.__getitem__, links[key])))
            new = (lead[key] + rivals) / weight[key]
            moved = max(moved, abs(new - skill[key]))
            skill[key] = new
        if moved < _SETTLED:
            break
    centre = fsum(skill.values()) / len(skill)
    return {key: value - centre for key, value in skill.items()}
