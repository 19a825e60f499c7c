"""Each entrant against the rivals that answered the same market within the hour.

Of two equals, the one that saw later news wins, so rivals from another time are not met.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from math import fsum

from trade_trace.scoring.forecasts import Forecast, Gain
from trade_trace.scoring.rivals.meetings import SAME_TIME, Meeting


def field_gains(meetings: Iterable[Meeting]) -> dict[str, list[tuple[Forecast, Gain]]]:
    gained = defaultdict(list)
    for meeting in meetings:
        for company, places in _companies([one.at for one in meeting.latest]):
            for place, gain in zip(company, _gains(meeting, company), strict=True):
                if place in places:
                    gained[meeting.keys[place]].append((meeting.latest[place], gain))
    return gained


def guest_gains(
    meetings: Iterable[Meeting], guest: Mapping[str, Forecast]
) -> dict[str, list[tuple[Forecast, Gain]]]:
    """Over one who has a yes/no forecast of some markets, from no known time."""
    gained = defaultdict(list)
    for meeting in meetings:
        if theirs := guest.get(meeting.market):
            gains = meeting.gains_over([score for (score,) in theirs.score_table([theirs])[0]])
            for key, one in zip(meeting.keys, zip(meeting.latest, gains, strict=True), strict=True):
                gained[key].append(one)
    return gained


def _companies(times: Sequence[int]) -> Iterator[tuple[Sequence[int], Sequence[int]]]:
    """Each set of places that is within the hour of some entrants, and those entrants' places."""
    everyone = range(len(times))
    if max(times) - min(times) <= SAME_TIME:
        if len(times) > 1:
            yield everyone, everyone
        return
    in_order, ordered_times = sorted(everyone, key=times.__getitem__), sorted(times)
    centres = defaultdict(list)
    for place, at in enumerate(times):
        start = bisect_left(ordered_times, at - SAME_TIME)
        centres[start, bisect_right(ordered_times, at + SAME_TIME)].append(place)
    for (start, end), places in centres.items():
        if end - start > 1:
            yield in_order[start:end], places


def _gains(meeting: Meeting, company: Sequence[int]) -> Iterator[Gain]:
    """For each of the company, the others' mean score less its own."""
    size, columns = len(company), []
    for column in meeting.columns:
        scores = [column[place] for place in company]
        total = fsum(scores)
        columns.append([(total - size * score) / (size - 1) for score in scores])
    return meeting.gains(columns)
