"""Keep credentials out of the journal, where nothing can ever be deleted.

Prediction markets are full of long random ids (condition ids, transaction hashes, token ids), so
randomness alone proves nothing. A text is refused for a shape that only a secret has (`shapes`),
for a value that stands under a credential's name (`labels`), or for a seed phrase (`seeds`).

A rule runs only once a cheap test has passed, so ordinary text compiles and runs almost none of
them. Each looks a bounded way around its find, so a scan is linear in the text.
"""

from __future__ import annotations

import re
from collections.abc import Collection
from functools import lru_cache
from typing import Any

from trade_trace.core.errors import TradeTraceError
from trade_trace.core.secrets import labels, seeds, shapes
from trade_trace.core.secrets.shapes import Find

_SHORTEST_SECRET = 9
_SCALARS = frozenset({int, float, bool, type(None)})
# Every key has a run of 16 word characters, and prose has none.
_ALPHANUMERIC = b"abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
_MARK_WORDS = bytes(byte in _ALPHANUMERIC + b"_+/.~-" for byte in range(256))
_LONG_WORD = b"\1" * 16
# A key in lower case has 12 letters and digits in one piece, even if it is a UUID.
_MARK_PIECES = bytes(byte in _ALPHANUMERIC for byte in range(256))
_LONG_PIECE = b"\1" * 12
_SCHEMES = ("https:", "polymarket:", "manifold:")
_ESCAPE = r"\\(?:u001b|x1b)\[[\d;]{0,12}m|\x1b\[[\d;]{0,12}m|\\u00[0-7][\da-fA-F]|\\[nrt\"'\\]"
_ESCAPE += r"|%(?:2[02C]|3[ADF]|26|0A)|&quot;"


def refuse_secrets(value: object, field: str = "", label: str = "") -> None:
    """Raise SECRET_DETECTED if any key or text in a JSON value looks like a credential.

    `field` is the path of `value` itself, and `label` the name that it stands under, if that could
    be a credential's. The error gives the place and never the secret.
    """
    if isinstance(value, str):
        if found := _find_under(label, value) if label else _find(value):
            raise _refusal(field, found[0], value[: max(found[1], 0)])
    elif isinstance(value, dict):
        _refuse_members(value, field, label)
    elif isinstance(value, list | tuple):
        if len(value) >= seeds.FEWEST_WORDS:
            _refuse_in_pieces(value, field, label)
        own = label
        for index, item in enumerate(value):
            refuse_secrets(item, f"{field}[{index}]", own)
            # A name may come before its value: in a pair, or as a flag among a command's words.
            may_name = isinstance(item, str) and (len(value) == 2 or item.startswith("--"))
            own = item if may_name and _is_label(item) else label


def kind_of_secret(text: str) -> str | None:
    """What the text seems to hold, such as "API key", or None for ordinary text."""
    found = _find(text)
    return found[0] if found else None


def _find(text: str) -> Find | None:
    if len(text) < _SHORTEST_SECRET:
        return None
    if "\\" in text or "%" in text or "&" in text or "\x1b" in text:
        text = _without_escapes(text)
    # A byte for each character, so that a place in the one is the same place in the other.
    plain = text.encode("ascii", "replace")
    marks = plain.translate(_MARK_WORDS)
    end = 0
    while (start := marks.find(_LONG_WORD, end)) >= 0:
        end = marks.find(0, start) % (len(marks) + 1)  # or the text's end
        word = text[start:end]
        is_slug = word.islower() and plain[start:end].translate(_MARK_PIECES).find(_LONG_PIECE) < 0
        if not is_slug:
            found = shapes.find_in_word(text, start, word)
            if found := found or (
                labels.find_labelled(text, start, word) if word != text else None
            ):
                return found
        if end == len(text) and (not start or (is_slug and text[:start] in _SCHEMES)):
            return None  # nothing but an id or an address
    lowered = plain.lower().decode()
    return shapes.find_by_form(text, lowered) or seeds.find_phrase(lowered)


def _without_escapes(text: str) -> str:
    """JSON within JSON, an encoded URL or coloured output as it reads, and at the same length."""
    if "\\" in text or "%2" in text or "%3" in text or "&quot;" in text or "\x1b" in text:
        return re.sub(_ESCAPE, _unescaped, text)
    return text


def _unescaped(escape: re.Match[str]) -> str:
    text = escape[0]
    if text[0] == "%" or (text[1] == "u" and len(text) == 6):
        meant = chr(int(text[-2:], 16))
    else:
        meant = {"\\n": "\n", "\\t": "\t", '\\"': '"', "\\'": "'", "&quot;": '"'}.get(text, "")
    return meant.rjust(len(text))


def _find_under(label: str, text: str) -> Find | None:
    """A member of an object is read as it would be if the object were printed."""
    lead = f'"{label}": "'
    found = _find(f'{lead}{text}"')
    return found and (found[0], found[1] - len(lead))


def _refuse_members(members: dict[Any, Any], field: str, outer: str) -> None:
    if len(members) >= seeds.FEWEST_WORDS:
        _refuse_in_pieces(members.values(), field, outer)
    for key, item in members.items():
        kind, label, names_a_credential = _judge_key(key, outer)
        if kind:
            raise _refusal(field, kind)  # the key itself is the secret, so the path stops above it
        if key == "value":  # as in a list of variables or headers
            label = next(filter(_is_label, map(members.get, ("name", "key", "label"))), "") or label
        if not (label or names_a_credential) and (
            not _find(item) if type(item) is str else type(item) in _SCALARS
        ):
            continue  # the usual case, which needs no path
        path = f"{field}.{key}" if field else str(key)
        if names_a_credential and labels.is_filled(item):
            raise _refusal(path, "credential-named key")
        refuse_secrets(item, path, label)


@lru_cache(maxsize=256)
def _judge_key(name: object, outer: str) -> tuple[str | None, str, bool]:
    """The kind of secret that a key is, the label that it gives, and whether that is enough."""
    key = str(name)
    label = (f"{outer}.{key}" if outer else key)[-labels.REACH :]
    is_label = _is_label(label) and not label.endswith("token_id")
    return kind_of_secret(key), label if is_label else "", labels.names_a_credential(key)


def _is_label(text: object) -> bool:
    return (
        isinstance(text, str) and len(text) <= labels.REACH and labels.has_clue(f'"{text}"'.lower())
    )


def _refuse_in_pieces(items: Collection[Any], field: str, label: str) -> None:
    """A seed phrase may come word by word, and a key byte by byte."""
    if all(isinstance(item, str) and len(item) < 16 for item in items):
        if seeds.find_phrase(f"{label} {' '.join(items)}".lower()):
            raise _refusal(field, "seed phrase")
    elif shapes.is_key_pair(items):
        raise _refusal(field, "private key")


def _refusal(field: str, kind: str, before: str | None = None) -> TradeTraceError:
    """`before` is the text ahead of the find, when it is within one text."""
    place, details = "", {}
    if before is not None:
        details = {"character": len(before) + 1}
        line = before.count("\n") + 1
        place = f" at character {len(before) + 1:,}" + (f", on line {line:,}" if line > 1 else "")
    return TradeTraceError(
        "SECRET_DETECTED",
        f"{field or 'The input'} seems to hold a secret ({kind}){place}. The journal can never "
        "forget, so nothing was stored. Take the secret out and send the rest again.",
        field=field,
        kind=kind,
        **details,
    )
