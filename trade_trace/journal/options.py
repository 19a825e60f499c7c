"""The names of a choice question's options."""

import unicodedata
from collections.abc import Iterable

from trade_trace.core.errors import invalid
from trade_trace.core.paging import clip

MOST_OPTIONS = 1000
MOST_LISTED = 12
_LONGEST = 500
_MISSPELT = 0.8


def spelled(field: str, names: Iterable[str], known: Iterable[str]) -> list[str]:
    """Each as the question already spells it, if only case or spacing differs."""
    spellings = {folded(name): name for name in known}
    read: dict[str, str] = {}
    for name in names:
        key = folded(name)
        if not key or key == "void" or len(name) > _LONGEST:
            message = f"An option needs a name of 1 to {_LONGEST} characters, other than void."
            raise invalid(field, message, value=clip(name, 100))
        if key in read:
            raise invalid(field, f"names {read[key]!r} twice. Give each option once.", value=name)
        read[key] = spellings.get(key, name.strip())
    return list(read.values())


def find(name: str, known: Iterable[str]) -> str | None:
    return next((option for option in known if folded(option) == folded(name)), None)


def hint(name: str, known: Iterable[str]) -> str:
    """A sentence that offers the option which a name seems to misspell, or else nothing."""
    from difflib import get_close_matches

    spellings = {folded(option): option for option in known}
    near = get_close_matches(folded(name), spellings, n=1, cutoff=_MISSPELT)
    return f" Did you mean {spellings[near[0]]}?" if near else ""


def listed(names: Iterable[str]) -> str:
    every = list(names)
    words = ", ".join(clip(name, 60) for name in every[:MOST_LISTED]) or "none yet"
    return f"{words} and {len(every) - MOST_LISTED} more" if len(every) > MOST_LISTED else words


def folded(name: str) -> str:
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())
