"""Every secret here is made up, and put together from pieces so that no scanner flags this file."""

import re

import pytest

from tests.core.secrets.made_up import ENGLISH, cases, fill, value_of
from trade_trace.core.errors import TradeTraceError
from trade_trace.core.secrets import kind_of_secret, refuse_secrets, seeds

MIXED = "a1B2c3D4" * 5
HEX = "4c0883a6" * 8
WORDS = "legal winner thank year wave sausage worth useful " + "legal winner thank yellow"

SECRETS = [
    ("API key", "sk" + "-" + MIXED),
    ("API key", "sk" + "-ant-" + "api03-" + MIXED),
    ("API key", "sk" + "-proj-" + MIXED),
    ("API key", "sk" + "_live_" + MIXED),
    ("API key", "AK" + "IA" + "ABCD2345" * 2),
    ("API key", "AI" + "za" + MIXED[:35]),
    ("API key", "gh" + "p_" + MIXED[:36]),
    ("API key", "xo" + "xb-" + "1234567890-" + MIXED),
    ("API key", "KALSHI_API_KEY=" + "4c0883a6-" * 3),
    ("API key", '{"client_secret": "' + MIXED + '"}'),
    ("API key", "https://example.org/v1?apikey=" + MIXED),
    ("bearer token", "Authorization: Bear" + "er " + MIXED),
    ("bearer token", "ey" + "J" + MIXED + ".ey" + "J" + MIXED + "." + MIXED),
    ("PEM block", "-----BEG" + "IN RSA PRIVATE KEY-----\n" + MIXED),
    ("private key", "private key: 0x" + HEX),
    ("private key", "my Private Key is " + HEX),
    ("private key", "private key of the hot wallet: 0x" + HEX),
    ("private key", "POLYGON_PK=0x" + HEX),
    ("seed phrase", "seed phrase: " + WORDS),
    ("seed phrase", "Mnemonic " + WORDS.replace(" ", ", ")),
    ("password", "password: " + "hunter" + "2"),
    ("password", "PASSWORD=" + "swordfish"),
    ("password in a URL", "postgres://bot:" + "swordfish" + "@db.example.org/trades"),
    ("API key in a URL", "https://polygon-mainnet.g.alchemy.com/v2/" + MIXED),
]

ORDINARY = [
    "condition id 0x" + HEX,
    "Funds moved after the private key leak, see tx 0x" + HEX,
    "token: " + "7320747709" * 7 + "1234567",
    "token_id=" + "7320747709" * 7 + "1234567",
    "polymarket:sk-hynix-q3-2026-earnings-above-consensus",
    "risk-adjusted-return-over-the-last-90-days",
    "The party's standard-bearer underperformed-by-12-points in 2018",
    "The secret: patience. The key is liquidity.",
    "Netflix password: sharing crackdown lifts subscribers",
    "A seed phrase was stolen from the fund and the price fell over ten points that same day",
    "https://example.org:8443/markets?by=ada@example.org",
    "KXHIGHNY-26NOV21-B62.5",
]

LEAKS, INNOCENTS = cases("tuning.txt")


def refusal(value, field=""):
    with pytest.raises(TradeTraceError) as caught:
        refuse_secrets(value, field)
    assert caught.value.code == "SECRET_DETECTED"
    return caught.value


@pytest.mark.parametrize(("kind", "secret"), SECRETS, ids=range(len(SECRETS)))
def test_a_secret_in_text_is_located_and_not_echoed(kind, secret):
    error = refusal({"evidence": {"notes": ["fine", f"Used {secret} today."]}})
    assert (error.details["field"], error.details["kind"]) == ("evidence.notes[1]", kind)
    assert len("Used ") < error.details["character"] < len(f"Used {secret}")
    assert secret[-8:] not in error.message


@pytest.mark.parametrize("text", ORDINARY)
def test_ordinary_text_passes(text):
    assert kind_of_secret(text) is None


@pytest.mark.parametrize("key", ["api_key", "apiKey", "X-API-KEY", "PRIVATE_KEY", "db password 2"])
def test_a_credential_named_key_is_refused_at_any_depth(key):
    error = refusal({"quant": [{key: "abc"}]}, "evidence")
    assert error.details == {"field": f"evidence.quant[0].{key}", "kind": "credential-named key"}


def test_keys_that_only_resemble_credentials_pass():
    value = {"token_id": "1", "token": "BTC", "seed": 7, "key": "k", "idempotency_key": "k"}
    assert refuse_secrets({**value, "secretary": "Rubio", "needs_password": True}) is None


def test_a_secret_used_as_a_key_stays_out_of_the_path():
    error = refusal({"evidence": {"sk" + "-" + MIXED: 1}})
    assert error.details["field"] == "evidence"
    assert MIXED not in error.message


@pytest.mark.parametrize("case", LEAKS)
def test_a_leak_is_refused_and_no_piece_of_it_is_echoed(case):
    for seed in range(5):
        error = refusal({"evidence": value_of(case, seed)})
        said = f"{error.message} {error.details}"
        assert not [
            piece for piece in re.findall(r"[^\W_]{16,}", fill(case, seed)) if piece in said
        ]


@pytest.mark.parametrize("case", INNOCENTS)
def test_what_only_resembles_a_leak_passes(case):
    for seed in range(5):
        assert refuse_secrets({"evidence": value_of(case, seed)}) is None


def test_the_refusal_gives_the_character_and_the_line(journal, home):
    rationale = f"Łódź ↓\nlog: a\\nb\nPK=0x{HEX}"  # 7 and 10 characters, and then 3
    error = journal.refused(
        "SECRET_DETECTED", "forecast.add", market_id="m", probability=0.5, rationale=rationale
    )
    assert error["details"] == {"field": "rationale", "kind": "private key", "character": 21}
    assert "at character 21, on line 3." in error["message"]
    assert not home.exists()


def test_a_member_is_located_within_its_own_text():
    assert refusal({"headers": {"Authorization": f"Token {MIXED}"}}).details["character"] == 7


@pytest.mark.parametrize("length", [12, 15, 18, 21, 24])
def test_the_checksum_decides_as_the_library_does(length):
    words = fill(f"«words {length}»").split()
    assert kind_of_secret(" ".join(words)) == "seed phrase"
    phrases = [" ".join([*words[:11], last]) for last in ENGLISH.wordlist[:200]]
    assert [bool(kind_of_secret(p)) for p in phrases] == [ENGLISH.check(p) for p in phrases]


def test_the_standards_own_sample_is_refused():
    assert kind_of_secret("abandon " * 11 + "about") == "seed phrase"


def test_no_word_that_breaks_up_prose_is_on_the_list():
    assert not {word.decode() for word in seeds._UNLISTED} & set(ENGLISH.wordlist)


def test_a_series_of_small_numbers_is_no_key_pair():
    assert refuse_secrets({"volume": list(range(0, 256, 4))}) is None
