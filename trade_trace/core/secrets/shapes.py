"""Secrets that their own shape gives away: a vendor's prefix, an address, a line of a config."""

from __future__ import annotations

import re
from collections.abc import Collection
from itertools import pairwise
from typing import Any

Find = tuple[str, int]  # the kind of secret, and the index at which it starts

BASE58 = "[1-9A-HJ-NP-Za-km-z]"
# What stands where a secret was taken out, or is yet to be put in.
BLANK = (
    r"(?i:[<\[{(*•…]|\$[{(]|%[(s]|\.\.\.|x{4}|your[\W_]|redacted|removed|hidden|masked|unset"
    r"|(?:none|null|nil|true|false|yes|no|n/a|not set|missing|required|unknown|str)(?![\w@-])"
    r"|(?:os|env|process|self|config|settings|args)[.\[]|get_?(?:env|pass))|\$[A-Z_]{2,60}\b"
)

# Words joined by hyphens are a market's slug. A key has one long piece, or mixes its cases.
_KEY = r"(?=[\w-]{0,40}?(?:[A-Za-z0-9]{20}|[a-z][A-Z][\w-]{0,20}?[a-z\d][A-Z]))(?!x{8})[\w-]{20}"

# The kind, the prefixes, and what must follow one of them.
_PREFIXED = (
    ("API key", "sk- sk_ rk_live_ rk_test_ whsec_ csk- xai- gsk_ pplx- tvly- nvapi- lsv2_", _KEY),
    ("API key", "sk-ant- sk-proj- sk-or-v1- sk-svcacct- sk_live_", r"(?!.{0,9}x{8})[\w-]{16}"),
    ("API key", "ghp_ gho_ ghs_ ghu_ ghr_ github_pat_ glpat- npm_ pypi-Ag dckr_pat_ dop_v1_", _KEY),
    ("API key", "hf_ r8_ pcsk_ jina_ tgp_v1_ sb_secret_ sbp_ ntn_ lin_api_ apify_api_ hvs.", _KEY),
    ("API key", "GOCSPX- ya29. shpat_", _KEY),
    ("API key", "fc-", r"[0-9a-f]{32}\b"),
    ("API key", "xoxa- xoxb- xoxe- xoxp- xoxr- xoxs- xapp-", r"\d[A-Za-z0-9-]{9}"),
    ("API key", "AIza", r"[\w-]{35}"),
    ("API key", "SG.", r"[\w-]{22}\.[\w-]{43}"),
    ("API key", "AKIA", r"[A-Z0-9]{16}\b"),
    ("API key", "ASIA", r"(?=[A-Z]{0,13}\d{1,13}[A-Z]{1,13}\d)[A-Z2-7]{16}\b"),  # not ASIACUP26...
    ("API key", "MT Mj Mz ND NT Nj Nz OD OT", r"\w{22,26}\.[\w-]{6}\.[\w-]{27}"),  # Discord
    ("bearer token", "eyJ", r"[\w-]{8,2000}\.eyJ[\w-]{8}"),
    ("private key", "xprv yprv zprv tprv suiprivkey1 nsec1 edsk AGE-SECRET-KEY-1", r"[^\W_]{50}"),
    ("private key", "ed25519-priv- secp256k1-priv-", r"\w{64}"),
    ("private key", "5H 5J 5K Kw Kx Ky Kz L1 L2 L3 L4 L5", BASE58 + r"{49,50}(?![\w+/=-])"),  # WIF
    ("private key", "SA SB SC SD", r"[A-Z2-7]{54}\b"),  # Stellar
    ("private key", "sEd", BASE58 + r"{28}\b"),  # XRP
    # A PEM block without its header, and a whole one in base64.
    ("private key", "MII", r"[\w+/]{3}IBA(?:AK|DAN)"),
    ("private key", "b3BlbnNzaC1rZXk", ""),
    ("PEM block", "LS0tLS1CRUdJTiB", "(?:QUklW|SU0EgUFJJ|FQyBQUklW|PUEVOU1NI)"),
)  # fmt: skip
_BY_PREFIX = [(one, kind, rest) for kind, prefixes, rest in _PREFIXED for one in prefixes.split()]
_PREFIXES = tuple(prefix for prefix, _, _ in _BY_PREFIX)

# Hosts whose addresses hold the key in their path.
_HOSTS = (
    "alchemy.com", "alchemyapi.io", "infura.io", "quiknode.pro", "rpc.ankr.com", "chainstack.com",
    "p2pify.com", "getblock.io", "getblock.us", "blastapi.io", "nodereal.io", "hooks.slack.com",
    "discord.com", "discordapp.com",
)  # fmt: skip
_KEY_IN_PATH = rf"(?!0x|\d{{16}})(?:{_KEY}|[0-9a-f-]{{36}})"
_TELEGRAM = r"\d{8}:(?=.*[a-z])(?=.*[A-Z])[\w-]{35}"

_IS = r"""["'`*\] ]{0,4}(?:[:=]|(?<= )(?:is|was):? )[ \t"'`*]{0,8}"""
_PASSWORD = (
    r'(?i:pass(?:word|wd|phrase)|(?<![a-z])pwd|(?<=")pw(?=")|(?:db|sql|smtp|mail|proxy|rpc)_pass)'
)
_VALUE = rf"(?P<secret>)(?!{BLANK}|[/~]|[A-Z]:\\)"
# Letters with a digit or a sign, which no word of a sentence has. A year ends a slug.
_MIXED = r"(?![\w-]{0,40}-20\d\d\b)(?=[^\s\"',;]{0,40}(?:[A-Za-z][\d@#$%^&]|[!@#$%^&][A-Za-z\d]))"

_AUTHORIZATION = rf"(?i:authorization{_IS})"
_PASSWORDS = (
    ("password", rf"""{_PASSWORD}(?:=|["'\] ]{{0,4}}(?:=|(?<=["']):) {{0,4}}["']){_VALUE}"""
                 r"""(?!pass)[^\s"',)]{4}"""),
    ("password", rf"{_PASSWORD}(?:{_IS}| {{0,9}}\| {{0,9}}|>){_VALUE}{_MIXED}\S{{6}}"),
    ("password", rf"(?:--|\b(?:login|user) \S{{1,60}} |\b(?:with|using|my) ){_PASSWORD} "
                 rf"""["']?{_VALUE}{_MIXED}\S{{6}}"""),
)  # fmt: skip
_USER = r"\b(?:user|username|login)[:=] ?\S{1,60}[ ,/|\n]{1,4}"
_LOGINS = [
    ("password", rf"""(?:auth=|BasicAuth|login)\([^,()]{{1,80}}, ?["']{_VALUE}{_MIXED}\S{{6}}""")
]
_COOKIE = r"(?i:cookie\W{0,4}[:=][^\n]{0,200}?\b(?:sid|\w{0,12}(?:session|token|auth)\w{0,6}))"
_URL_USER = r':\\?/\\?/[^\s/?#:@"]{0,200}'
_API_NAME = r"""(?i:api[_ ]?key|secret_?key|[_"']secret)"""
_API_KEYS = [("API key", rf"""{_API_NAME}{_IS}{_VALUE}{_MIXED}[^\s"'*.…]{{10}}""")]

# A lower-case clue, and the kinds and patterns to try on a text that has it.
_FORMS_BY_CLUE = (
    ("-----begin ", [("PEM block", r"-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY")]),
    ("passw", _PASSWORDS),
    ("passphrase", _PASSWORDS),
    ("_pass", _PASSWORDS),
    ("pw", _PASSWORDS),
    ("api_key", _API_KEYS),
    ("apikey", _API_KEYS),
    ("api key", _API_KEYS),
    ("secret", _API_KEYS),
    ("authorization", [
        ("password", rf"{_AUTHORIZATION}(?i:basic) {_VALUE}(?=\S{{0,40}}[a-z\d][A-Z])[\w+/]{{8}}"),
        ("bearer token", rf"{_AUTHORIZATION}(?i:bearer|token|key|bot) {_VALUE}{_MIXED}\S{{8}}"),
    ]),
    ("pass", [("password", rf"{_USER}pass[:=] ?{_VALUE}\S{{4}}")]),
    ("auth=(", _LOGINS),
    ("auth(", _LOGINS),
    ("login(", _LOGINS),
    ("cookie", [("bearer token", rf"{_COOKIE}={_VALUE}{_MIXED}[\w%.-]{{20}}")]),
    ("curl ", [("password", rf""" (?:-u|--user)[ =]["']?[^\s:]{{1,80}}:{_VALUE}\S{{4}}""")]),
    ("@", [
        ("password in a URL", rf'{_URL_USER}:{_VALUE}(?!pass(?:word)?@)[^\s/?#@"]{{1,500}}@[\w\[]'),
        ("API key in a URL", r"://(?P<secret>)[A-Za-z0-9]{32,200}@"),
    ]),
)  # fmt: skip
_BYTE_LIST = r"\[(?:\s{0,12}\d{1,3},){63}\s{0,12}\d{1,3}\s{0,12}\]"


def find_in_word(text: str, start: int, word: str) -> Find | None:
    """`word` stands at `start` in the text. It may be a path, with a key for any of its parts."""
    at, is_keyed_host = start, False
    for part in word.split("/"):
        if part.startswith(_PREFIXES) and (kind := _kind_by_prefix(text, at)):
            return kind, at
        if is_keyed_host and re.match(_KEY_IN_PATH, part):
            return "API key in a URL", at
        if len(part) == 35 and at > 8 and re.match(_TELEGRAM, text[at - 9 : at + 35]):
            return "API key", at
        is_keyed_host = is_keyed_host or part.endswith(_HOSTS)
        at += len(part) + 1
    return None


def _kind_by_prefix(text: str, start: int) -> str | None:
    for prefix, kind, rest in _BY_PREFIX:
        if text.startswith(prefix, start) and re.compile(rest).match(text, start + len(prefix)):
            return kind
    return None


def find_by_form(text: str, lowered: str) -> Find | None:
    """Those that need not be long, as a password need not."""
    if "[" in text and text.count(",") >= 63:
        for numbers in re.finditer(_BYTE_LIST, text, re.ASCII):
            if is_key_pair([int(number) for number in numbers[0][1:-1].split(",")]):
                return "private key", numbers.start()
    for clue, forms in _FORMS_BY_CLUE:
        if clue in lowered:
            for kind, pattern in forms:
                if found := re.search(pattern, text):
                    return kind, found.start(found.lastgroup or 0)
    return None


def is_key_pair(numbers: Collection[Any]) -> bool:
    """Solana's key file is 64 random bytes, which are 85 apart on average. A series is smoother."""
    if len(numbers) != 64 or not all(type(n) is int and 0 <= n < 256 for n in numbers):
        return False
    return len(set(numbers)) > 44 and sum(abs(a - b) for a, b in pairwise(numbers)) > 63 * 55
