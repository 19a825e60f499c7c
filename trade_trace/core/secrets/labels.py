"""A random value is a secret when the words beside it, or its column's heading, say so."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from trade_trace.core.secrets import vocabulary
from trade_trace.core.secrets.shapes import BASE58, BLANK, Find

REACH = 80  # how far before a value its label may start
_TABLE_REACH = 800

_WORD = r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+"
_SHAPE = bytes.maketrans(
    b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789",
    b"a" * 26 + b"A" * 26 + b"0" * 10,
)
_UNBROKEN = "A" * 24
_NEVER_SECRET = r"[\d._-]+|0x[0-9a-fA-F]{40}|0x0+|.*(?:xxxx|XXXX|\.\.\.).*"
_SOLANA_KEY = BASE58 + "{86,88}"
_WALLET_KEY = "(?:0[xX])?(?:[0-9a-fA-F]{64}){1,2}|" + _SOLANA_KEY
_ASSET = rf"0x[0-9a-fA-F]+|{BASE58}{{43,44}}|T{BASE58}{{33}}|bc1[a-z0-9]+"
_ADDRESS = rf"[0-9a-fA-F]{{40}}|bc1[a-z0-9]+|[13]{BASE58}{{32,33}}|.{{1,27}}"
_WALLET_VARIABLE = r"(?i:\b(?:p?key|pk|priv|private|wif)\b)|\b(?:sk|secret|keys)\b"
# The rest of a name, as in PRIVATE_KEY_DEPLOYER, or of a phrase: `the private key of the bot:`.
_WHOSE = (
    r"(?:s?_\w{1,30}[\"']?| (?:\(|(?:of|for|to|from|on|used|that|I|we) )[^\n:=.,;]{1,45})"
    r"[:=]?[\s\"'`*]*$"
)
_WALLET_PHRASE = rf"(?i)(?:private|secret|signing|wallet)[ _]key{_WHOSE}|\bsigner\W*$"
# Code that takes a wallet's key, and `private key` in other languages.
_WALLET_LEAD = (
    r"(?i)(?:keypair\.|(?:wallet|from_?key|keytoaccount|toecdsa|clobclient|sign_?transaction)\()"
    r"[^)=\n]*[\"'`]$|\baccounts: \[\s*[\"']$|\bsign(?:s|ing)? with $|(?-i:, pk) $"
    r"|\b(?:my|our) [\w' ]{0,20}private key\b[^.:\n]{0,50} is $"
    r"|(?:(?:clave|chave) privada|chiave privata|clé privée|privater? schlüssel|приватный ключ"
    r"|私钥|秘密鍵|개인 ?키)"
    r"(?: (?:es|é|est|ist))?[\W是]{0,5}$"
)
# A name that follows its value, as in `... is my API key`. It must end there: not `... key leak`.
_NAMED_AFTER = (
    r"(?i)[\"'`]?(?: (?:is|as) (?:the|my|our|your)(?: [\w']+){0,2} | \(| +# )"
    r"(?:api[ _](?:key|token|secret)|access token|(?P<wallet>(?:private|secret) key)|password)"
    r"(?:[.,;)\n\"]|$| (?:for|of|to) )"
)
_API_PHRASE = rf"(?i)(?:api[ _](?:key|token|secret)|access[ _]token|password){_WHOSE}"


def has_clue(lowered: str) -> bool:
    for clue in vocabulary.CLUES:  # noqa: SIM110  (twice as quick as `any`)
        if clue in lowered:
            return True
    return False


def names_a_credential(key: str) -> bool:
    letters = "".join(filter(str.isalpha, key.lower()))
    if letters.startswith(vocabulary.NEWS):
        return False
    return letters.removesuffix("hex").removesuffix("s").endswith(vocabulary.NAMES)


def is_filled(value: object) -> bool:
    """Not so for a flag, a count or a placeholder."""
    if isinstance(value, str):
        return bool(value) and not re.match(BLANK, value)
    if isinstance(value, list | tuple | dict):
        return any(map(is_filled, value.values() if isinstance(value, dict) else value))
    return isinstance(value, int | float) and value >= 1000


def find_labelled(text: str, start: int, word: str) -> Find | None:
    value = word.rstrip(".")
    if not _is_random(value):
        return None
    after = text[start + len(word) : start + len(word) + REACH]
    named = has_clue(after.lower()) and re.match(_NAMED_AFTER, after)
    if named and not re.fullmatch(_NEVER_SECRET, value):
        return "private key" if named["wallet"] else "API key", start
    for before in _leads(text, start):
        if not has_clue(before.lower()) or re.fullmatch(_NEVER_SECRET, value):
            continue
        if re.fullmatch(_WALLET_KEY, value) and re.search(_WALLET_LEAD, before):
            return "private key", start
        if (label := _read(before)) and (kind := _kind(label, value)):
            return kind, start
    return None


def _leads(text: str, start: int) -> Iterator[str]:
    """The text before a value, and the cells above it if it may be in a table."""
    yield text[max(start - REACH, 0) : start]
    if not text[max(start - 4, 0) : start].strip(" \"'`").endswith(("|", "\t", ",", ";", "\n")):
        return
    *above, row = text[max(start - _TABLE_REACH, 0) : start].rsplit("\n", 4)[-4:]
    for mark in "|\t,;":
        column = row.count(mark)
        if row.rpartition(mark)[2].strip(" \"'`"):
            continue
        for line in above:
            cells = line.split(mark)
            is_heading = len(cells) > max(column, 1) and not re.search(r"[:=]|\d{3}", line)
            if is_heading and len(cells[column]) <= REACH:
                yield cells[column] + ":"


def _is_random(value: str) -> bool:
    """Not so for words, slugs, tickers or paths, which seldom change between kinds of character."""
    shape = value.encode().translate(_SHAPE).decode()
    changes = shape.count("0a") + shape.count("0A") + shape.count("aA")
    if changes >= max(3, len(value) / (10 if "0" in shape else 4)):
        return True
    return _is_uuid(value) or _UNBROKEN in shape.upper().replace("0", "A")


def _is_uuid(value: str) -> bool:
    return len(value) == 36 and value[8:24:5] == "----"


class _Label(NamedTuple):
    """The words that lead up to a value, such as `export KALSHI_API_KEY=`."""

    text: str
    last: str  # key
    owner: str  # api
    ending: str  # exportkalshiapikey
    is_compound: bool  # its last two words are parts of one name
    is_capitals: bool
    gives_value: bool  # by a sign, a quote, `is`, or as a flag


def _read(text: str) -> _Label | None:
    words = list(re.finditer(_WORD, text))
    while words and words[-1][0].lower() in vocabulary.FILLERS:
        words.pop()
    if not words or re.search(r"[.!?]\s", text[words[-1].end() :]):  # another sentence's end
        return None
    last = words[-1]
    joint = text[words[-2].end() : last.start()].lstrip("0123456789") if words[1:] else "\n"
    sign = re.search(r"[:=|\t\"'`>→]|\b(?:is|was)\b", text[last.end() :])
    return _Label(
        text=text,
        last=vocabulary.SINGULAR.get(last[0], last[0].lower()),
        owner=words[-2][0].lower() if joint in ("", "_", "-", " ", ".") else "",
        ending="".join(word[0] for word in words[-4:]).lower().removesuffix("s"),
        is_compound=joint in ("", "_", "-"),
        is_capitals=last[0].isupper(),
        gives_value=bool(sign) or text.endswith("--", 0, last.start()),
    )


def _kind(label: _Label, value: str) -> str | None:
    """The kind of secret that a random value is under this label."""
    is_wallet_key = bool(re.fullmatch(_WALLET_KEY, value))
    if label.ending.endswith(vocabulary.WALLET_NAMES):
        return None if re.fullmatch(_ADDRESS, value) else "private key"
    if label.ending.endswith(vocabulary.NAMES):
        return "private key" if is_wallet_key and "secretkey" in label.ending else "API key"
    if label.ending.endswith(vocabulary.HINTS) and not value.startswith("0x"):
        if label.last == "bearer":
            return "bearer token"
        return "API key" if label.gives_value else None
    if label.last in vocabulary.NOUNS:
        return _kind_by_owner(label, value, is_wallet_key)
    if label.last in ("wallet", "keypair") and re.fullmatch(_SOLANA_KEY, value):
        return "private key"
    if not label.gives_value or label.last in vocabulary.NOT_THE_KEY:
        return None
    if is_wallet_key and re.search(_WALLET_PHRASE, label.text):
        return "private key"
    return "API key" if re.search(_API_PHRASE, label.text) else None


def _kind_by_owner(label: _Label, value: str, is_wallet_key: bool) -> str | None:
    """For a word such as `key` or `token`, which names a credential only in some company."""
    noun, is_asset = label.last, bool(re.fullmatch(_ASSET, value))
    is_owned = label.owner in vocabulary.OWNERS or (label.is_compound and label.is_capitals)
    is_owned |= noun in ("key", "token") and "authorization" in label.ending
    is_next = label.text.lower().endswith((" token ", "(key ", ", key "))
    if label.owner in vocabulary.PUBLIC or not (is_owned or label.gives_value or is_next):
        return None
    if noun == "token":
        is_id = not is_owned and (label.is_compound or is_next) and _is_uuid(value)
        return None if is_asset or is_id else "API key"
    # Ids here are digits, hex or addresses, so any other mix of cases is likely to be a key.
    is_mixed = not is_asset and value not in (value.lower(), value.upper())
    if is_wallet_key:
        is_code = not label.is_compound and re.search(_WALLET_VARIABLE, label.text)
        return "private key" if is_owned or is_code else None
    if noun in ("auth", "jwt", "dkey", "appid", "sessionid"):
        return None if is_asset else "API key"
    is_argument = noun == "key" and not label.is_compound and label.text.rstrip("\"'")[-1] == "="
    is_key = is_argument or (is_owned and not is_asset) or (is_mixed and noun in ("key", "seed"))
    return "API key" if is_key else None
