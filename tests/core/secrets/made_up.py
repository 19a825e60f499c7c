"""Fills a case's `«slots»` with made-up values, so that no file holds what looks like a secret."""

import base64
import json
import random
import re
import string
import uuid
from pathlib import Path

from mnemonic import Mnemonic

LETTERS = string.ascii_letters + string.digits
ALPHABETS = {
    "hex": "0123456789abcdef",
    "digits": string.digits,
    "mixed": LETTERS,
    "lower": string.ascii_lowercase + string.digits,
    "upper": string.ascii_uppercase + string.digits,
    "url": LETTERS + "-_",
    "base64": LETTERS + "+/",
    "base58": re.sub("[0OIl]", "", LETTERS),
    "base32": string.ascii_uppercase + "234567",
}
ENGLISH = Mnemonic("english")
PHRASES = {
    "words": " ".join,
    "commas": ", ".join,
    "numbered": lambda words: " ".join(f"{n}. {word}" for n, word in enumerate(words, 1)),
    "lines": lambda words: "\n".join(f"{n}) {word.title()}" for n, word in enumerate(words, 1)),
    "list": json.dumps,
    "mistyped": lambda words: " ".join([*words[1:], words[0]]),
}


def fill(template, seed=0):
    """`«hex 64»` is 64 hex digits and `«words 12»` a seed phrase. `«»` only parts a prefix."""
    chance = random.Random(f"{template}{seed}")

    def value(slot):
        kind, _, size = slot[1].partition(" ")
        if kind in ALPHABETS:
            return "".join(chance.choices(ALPHABETS[kind], k=int(size)))
        if kind in PHRASES:
            return PHRASES[kind](ENGLISH.to_mnemonic(chance.randbytes(int(size) // 3 * 4)).split())
        return {
            "": "",
            "newline": "\n",
            "tab": "\t",
            "escape": "\x1b",
            "uuid": str(uuid.UUID(int=chance.getrandbits(128), version=4)),
            "bytes": json.dumps(list(chance.randbytes(64))),
            "basic": base64.b64encode(b"bot:" + chance.randbytes(6).hex().encode()).decode(),
            "password": chance.choice(["Maple", "tiger", "Oslo"]) + f"{chance.randrange(99)}!q",
        }[kind]

    return re.sub("«(.*?)»", value, template)


def cases(name):
    """A file's templates, by its `[secret]` and `[innocent]` headings."""
    text = Path(__file__).with_name(name).read_text("utf-8")
    _, secret, innocent = re.split(r"^\[\w+\]$", text, flags=re.M)
    return secret.strip().splitlines(), innocent.strip().splitlines()


def value_of(template, seed=0):
    """A case that starts with `json ` is an object, and any other is a text."""
    text = fill(template, seed)
    return json.loads(text[5:]) if text.startswith("json ") else text
