"""Commands that a person can paste into the shell of this machine."""

import re
import shlex
import sys
from collections.abc import Iterable


def command(*words: str) -> str:
    return " ".join(map(_for_windows if sys.platform == "win32" else shlex.quote, words))


def in_turn(commands: Iterable[str]) -> str:
    """Windows PowerShell has no `&&`, and cmd has no `;`."""
    return (" and then " if sys.platform == "win32" else " && ").join(commands)


def install_extra(name: str) -> str:
    return command("python", "-m", "pip", "install", f".[{name}]")


def _for_windows(word: str) -> str:
    """Double quotes are read alike by cmd, PowerShell and Git Bash."""
    if re.fullmatch(r"[\w./:=+-]+", word):
        return word
    if re.search(r"\$[\w{(]|`", word):  # PowerShell, the default shell, would expand these
        return "'" + word.replace("'", "''") + "'"
    # A program reads the backslashes before a quote in pairs.
    return '"' + re.sub(r'(\\*)("|\Z)', _escaped, word) + '"'


def _escaped(found: re.Match[str]) -> str:
    return found[1] * 2 + ('\\"' if found[2] else "")
