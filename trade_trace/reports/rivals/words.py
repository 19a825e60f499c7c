"""A ranking in words, which claim no more than its table does."""

from collections.abc import Iterator, Mapping, Sequence
from math import isclose
from typing import Any

from trade_trace.core.paging import clip, first_few
from trade_trace.reports.common.figures import plural, reasons
from trade_trace.reports.rivals.board import Board
from trade_trace.reports.rivals.entrants import CROWD, telling_apart

LIMITS = [
    "The order is no verdict: field and pair say what is more than luck. Choose a pair before "
    "looking, as only field allows for the search among many.",
    "fixed_sample holds for one look at a study of planned size, and is too narrow on long shots.",
    "Questions that share a cause can make one lucky call look like many: give them one event_id. "
    "The verdicts also assume that voiding does not depend on who was winning.",
]
CROWD_LIMIT = (
    "The crowd was attached afterwards, not frozen at the time. It may have seen later news, and "
    "attaching only some crowds can bias the result."
)
_FINDINGS = (
    ("field", "better", "Better than the rivals it met"),
    ("field", "worse", "Worse than the rivals it met"),
    ("against_crowd", "better", "Better than the crowd"),
    ("against_crowd", "worse", "Worse than the crowd"),
)
_NAMED = 3
_KEY_CHARS = 60


def _short(key: str) -> str:
    return clip(key, _KEY_CHARS)


def _verdict(row: Mapping[str, Any], test: str) -> str | None:
    return (row.get(test) or {}).get("verdict")


def findings(rows: Sequence[Mapping[str, Any]]) -> Iterator[str]:
    for test, verdict, finding in _FINDINGS:
        if keys := [_short(row["key"]) for row in rows if _verdict(row, test) == verdict]:
            yield f"{finding}, by more than luck explains: {first_few(keys, _NAMED)}."


def is_set_apart(row: Mapping[str, Any]) -> bool:
    """The crowd, where the others' skill is over several kinds of question."""
    return "frozen" in row and row["skill"] is None


def is_tied(compared: Sequence[Mapping[str, Any]]) -> bool:
    """For first place, among rows that have a skill on one scale."""
    return len(compared) > 1 and compared[0]["skill"] == compared[1]["skill"]


def is_ahead(top: Mapping[str, Any], rows: Sequence[Mapping[str, Any]]) -> bool:
    """Whether any verdict bears out the first row's place."""
    if "frozen" in top:
        return any(_verdict(row, "against_crowd") == "worse" for row in rows)
    return "better" in (_verdict(top, "field"), _verdict(top, "against_crowd"))


def of_board(board: Board) -> str:
    by_wis = _by_wis(board)
    if by_wis and not any(row["n"] for row in board.rows):
        return by_wis
    leaders = [f"{kind}, {_short(key)}" for kind, key in board.kinds.leaders().items()]
    by_kind = f"First in each kind, which is no verdict: {'; '.join(leaders)}." * bool(leaders)
    return " ".join(filter(None, (_by_skill(board), by_kind, by_wis)))


def _by_wis(board: Board) -> str | None:
    if not (rows := [row for row in board.rows if "relative_wis" in row]):
        return None
    top, second, *_ = sorted(rows, key=lambda row: row["relative_wis"])
    has = "ties for" if isclose(top["relative_wis"], second["relative_wis"]) else "has"
    return (
        f"On stated quantiles {_short(top['key'])} {has} the lowest relative WIS of {len(rows)}, "
        f"{top['relative_wis']:.3g} over {plural(top['n_wis'], 'question')} (1 is average). "
        "Those with no range enter no skill and no verdict."
    )


def _by_skill(board: Board) -> str:
    ranked = [row for row in board.rows if row["n"] and not is_set_apart(row)]
    if not ranked:
        why = reasons(board.excluded)
        wait = "; one is due at its deadline, even if resolved" * bool(board.excluded["not_due"])
        return f"No forecast can be ranked yet ({why}){wait}." if why else "No forecast was found."
    top = ranked[0]
    name = _short(top["key"]) + " (not frozen at the time)" * ("frozen" in top)
    questions = plural(top["n"], "question")
    score = f"a {board.kinds.score(top['key'])} of {top['brier']:.4f} over {questions}"
    if len(ranked) == 1:
        by = telling_apart(board.forecasters)
        apart = f" Give by {by} to rank the forecasters within it." * ("forecasters" in top)
        return f"By {board.by} only {name} can be ranked, with {score}.{apart}"
    if top["skill"] is None:
        return f"No two of the {len(ranked)} by {board.by} share a question, so none ranks first."
    linked = sum(row.get("group") == top.get("group") for row in ranked)
    place = "ties for first" if is_tied(ranked[:linked]) else "ranks first"
    lead = f"{name} {place} of {linked} by {board.by}, with {score}"
    if linked < len(ranked):
        lead += f"; {len(ranked) - linked} more share no question with them"
    if found := list(findings(board.rows)):
        return " ".join([f"{lead}.", *found])
    if not any((row.get(test) or {}).get("n") for row in ranked for test, *_ in _FINDINGS):
        return f"{lead}. None answered within an hour of a rival, so only pair can test the gap."
    return f"{lead}. No lead over the others can be told from luck yet."


def of_pair(pair: Mapping[str, Any], board: Board) -> str:
    key, rival = _short(pair["key"]), _short(pair["rival"])
    if "no_crowd" in pair:
        key, rival = (f"{CROWD} (not frozen)" if one == CROWD else one for one in (key, rival))
    by_wis = ""
    if ratio := pair.get("wis_ratio"):
        by_wis = f" On stated quantiles the WIS of {key} is {ratio:.3g} times that of {rival}."
    if by_wis and not pair["shared"]:
        return f"Undecided, since quantiles with no range enter no verdict.{by_wis}"
    if not pair["n"]:
        shared = plural(pair["shared"], "question")
        return f"Undecided: {key} and {rival} share {shared}, none due.{by_wis}"
    score = board.kinds.score(CROWD if "no_crowd" in pair else pair["key"]).replace(" score", "")
    sentence = {
        "better": f"{key} beat {rival} by more than luck explains",
        "worse": f"{key} did worse than {rival} by more than luck explains",
        "undecided": f"Undecided: luck could explain the gap between {key} and {rival}",
    }[pair["verdict"]]
    sentence += (
        f", with a mean {score or 'Brier'} gain of {pair['mean_gain']:+.4f} over "
        f"{plural(pair['n'], 'event')} (90% interval {pair['low']:+.4f} to {pair['high']:+.4f}, "
        "valid at any look)"
    )
    if pair["missing"]:
        sentence += f"; {plural(pair['missing'], 'outcome')} overdue"
    if (together := pair.get("same_time", pair))["n"] < pair["n"]:
        close = "made within an hour of each other"
        alone = f"the {together['n']:,} {close} give {together['verdict']}"
        sentence += ". Later news favours the later answer: "
        sentence += alone if together["n"] else f"none were {close}"
    return f"{sentence}.{by_wis}"


def warnings(board: Board) -> Iterator[str]:
    if no_range := board.excluded.get("no_range"):
        yield (
            f"{plural(no_range, 'numeric forecast')} had no range, so only relative_wis compares "
            "them. With a range, an argument or a column, they have skill and verdicts too."
        )
    if mixed := [_short(row["key"]) for row in board.rows if "forecasters" in row]:
        yield (
            f"The figures of {first_few(mixed, _NAMED)} are a mean over several forecasters. "
            f"by {telling_apart(board.forecasters)} gives each a row."
        )
    if partial := [_short(row["key"]) for row in board.rows if board.kinds.lacks_some(row["key"])]:
        yield (
            f"Not ranked on every kind of question: {first_few(partial, _NAMED)}. Scores differ in "
            "size between kinds, so compare those by_kind, or give a question_type."
        )
    if (early := board.excluded["not_due"]) and any(row["n"] for row in board.rows):
        yield (
            "Left out until the deadline, because early outcomes lean to YES: "
            f"{plural(early, 'resolved forecast')}."
        )
    if board.no_deadline:
        yield (
            f"{plural(board.no_deadline, 'ranked forecast')} had no deadline ahead. A verdict on "
            "those trusts that every question is resolved, whoever is losing."
        )
    if missing := max((row["field"]["missing"] for row in board.rows if row["field"]), default=0):
        yield (
            f"At least {plural(missing, 'market')} past the deadline with no resolution: left out "
            "of the scores, and held at the worst case in the verdicts."
        )
