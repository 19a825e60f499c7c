"""The words by which `labels` tells the name of a credential from that of a public id."""

# Names that mean a credential whatever the value is.
WALLET_NAMES = ("privatekey", "privkey", "signingkey")
NAMES = (
    *WALLET_NAMES, "accesskey", "accesstoken", "apikey", "apisecret", "apitoken", "appsecret",
    "authtoken", "bearertoken", "bottoken", "clientsecret", "mnemonic", "passphrase", "passwd",
    "password", "recoveryphrase", "refreshtoken", "secretkey", "secretphrase", "seedphrase",
    "seedword", "sessiontoken",
)  # fmt: skip
NEWS = ("leaked", "stolen", "compromised", "exposed", "num")  # as in `leaked_passwords: 9000`
# Names that mean one when the value is random.
HINTS = ("secret", "credential", "authorization", "accesskeyid", "cookie", "bearer")


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# `key`, `token` and their like name many public things, so the word before them decides.
NOUNS = _words(
    "key token secret private priv pk pkey sk auth pat seed wif jwt dkey appid sessionid"
)
_SERVICES = _words(
    "alchemy alpaca anthropic asknews azure betfair binance brave bybit claude clob cohere coinbase"
    " deepseek discord etherscan exa fred gemini github google groq hf hyperliquid infura kalshi"
    " kraken manifold metaculus mistral newsapi openai openrouter perplexity poly polymarket serper"
    " slack tavily telegram together twitter ai"
)
OWNERS = _SERVICES | _words(
    "account admin agent api app auth authorization bot burner consumer deployer encryption eoa eth"
    " evm funder hot master oauth operator owner polygon proxy relayer rpc secret security service"
    " signer sol solana subscription trader trading wallet"
    " feed hmac llm news odds search totp weather"
    " my our using with invalid expired"
)
PUBLIC = _words(
    "a asset base by cache collateral com condition continuation cursor dedup dedupe edu event"
    " foreign gov group idempotency index is join lookup map market net next no object on order org"
    " outcome page pagination partition position primary pub public publishable query question"
    " quote random record request rng routing row run series site slot sort storage trade unique"
    " resume sync via winning yes"
)
# Words that may stand between a label and its value.
FILLERS = _SERVICES | _words(
    "b backup base below bs bytes decode dev ed follows from fromhex here hex is it live main"
    " mainnet new now old prod production raw set str string test testnet to value was"
    " given provided"
)
# After one of these comes something about a key, such as its id or where it was stolen.
NOT_THE_KEY = _words(
    "address attack block breach compromised condition contract drained env exploit exposed file"
    " fingerprint hack hacked hash id leak leaked market name path proof see signature stolen theft"
    " transaction transfer tx txhash txid txn"
)

SINGULAR = {"keys": "key", "KEYS": "key", "tokens": "token"}  # but not the Florida Keys

# A text with none of these has no label, and is not read further.
CLUES = (
    "key", "token", "secret", "pk", "auth", "pass", "seed", "bearer", "cred", "cookie", "priv",
    "sign", "client(", "ecdsa(", "mnemonic", "phrase", "pw", "_pat", "_sk", '"sk"', "sk=", "wif",
    "jwt", "appid", "sessionid", "wallet", "accounts", "私钥", "秘密鍵", "개인", "ключ",
)  # fmt: skip
