"""Stored text must not be able to redraw a terminal, or turn its lines around."""

import re

_CONTROLS = r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]"


def plain(text: str) -> str:
    """With each control spelled out."""
    return re.sub(_CONTROLS, lambda found: ascii(found[0])[1:-1], text.replace("\r\n", "\n"))


def plain_json(line: bytes) -> bytes:
    """The same value, with an escape for each control that JSON lets stand."""
    if line.isascii():
        return line
    return re.sub(_CONTROLS, lambda found: f"\\u{ord(found[0]):04x}", line.decode()).encode()
