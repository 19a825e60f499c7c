"""RFC 3161 requests and tokens. Only this needs the `stamps` extra, and it opens no socket."""

from __future__ import annotations

from contextlib import suppress
from types import ModuleType
from typing import Any

from trade_trace.core import shell
from trade_trace.core.errors import TradeTraceError, invalid
from trade_trace.core.limits import KIB, MIB
from trade_trace.core.paging import clip
from trade_trace.core.tables.sources import file_source
from trade_trace.core.times import Instant, from_datetime

MAX_TOKEN_BYTES = 64 * KIB
_MAX_CERTIFICATE_BYTES = 4 * MIB
_GRANTED = 0


class BadToken(Exception):
    """`what` continues a sentence about the authority."""

    def __init__(self, reason: str, what: str) -> None:
        super().__init__(what)
        self.reason = reason


class Query:
    """A request for a stamp on a message. It holds the message's SHA-256 and a random nonce."""

    def __init__(self, message: bytes) -> None:
        library = _library()
        self._request = library.TimestampRequestBuilder(
            message, library.HashAlgorithm.SHA256
        ).build()

    def __bytes__(self) -> bytes:
        return bytes(self._request.as_bytes())

    def time_in(self, token: bytes) -> Instant:
        """The authority's time, if the token answers this very request."""
        if len(token) > MAX_TOKEN_BYTES:
            raise BadToken("too_large", f"sent more than {MAX_TOKEN_BYTES // KIB} KiB.")
        try:
            return self._time_in(_decoded(token))
        except ValueError:
            what = "did not answer with an RFC 3161 token. Check network.timestamp.url."
            raise BadToken("not_a_token", what) from None

    def _time_in(self, reply: Any) -> Instant:
        if reply.status != _GRANTED:
            cause = clip(" ".join(reply.status_string), 200)
            raise BadToken("refused", f"refused, with status {reply.status}: {cause!r}.")
        signed, asked = reply.tst_info.message_imprint, self._request.message_imprint
        if (signed.hash_algorithm, signed.message) != (asked.hash_algorithm, asked.message):
            raise BadToken("other_hash", "sent a token for another hash.")
        if reply.tst_info.nonce != self._request.nonce:
            raise BadToken("other_nonce", "sent a token for another request: its nonce differs.")
        if not reply.signed_data.certificates:
            raise BadToken("no_certificate", "left its certificate out, so nobody could check it.")
        return from_datetime(reply.tst_info.gen_time)


class Trust:
    """The root certificates in some PEM files."""

    def __init__(self, paths: list[str]) -> None:
        library = _library()
        roots = [root for path in paths for root in _certificates(path)]
        self._verifier = library.VerifierBuilder(roots=roots).build()

    def time_in(self, token: bytes, message: bytes) -> Instant | None:
        """The time at which a trusted authority signed the message, if the token shows that."""
        library = _library()
        try:
            reply = _decoded(token)
            self._verifier.verify_message(reply, message)
            return from_datetime(reply.tst_info.gen_time)
        except (ValueError, library.VerificationError):
            return None


def _decoded(token: bytes) -> Any:
    """Raises ValueError. An authority may list its certificates in any order, and OpenSSL's does,
    but the library reads only a sorted list. The list is not signed, so it may be sorted here.
    """
    from asn1crypto.tsp import TimeStampResp

    with suppress(KeyError, TypeError, ValueError):  # a refusal has none
        listed = TimeStampResp.load(token)["time_stamp_token"]["content"]["certificates"]
        each = [one.dump() for one in listed]
        token = token.replace(b"".join(each), b"".join(sorted(each)), 1)
    return _library().decode_timestamp_response(token)


def _certificates(path: str) -> list[Any]:
    from cryptography import x509

    source = file_source(path, "trust")
    if source.size > _MAX_CERTIFICATE_BYTES:
        raise invalid("trust", f"{source.name} is too large to be a file of certificates.")
    with source.open() as file:
        try:
            return x509.load_pem_x509_certificates(file.read())
        except (ValueError, x509.InvalidVersion):
            cure = "`openssl x509 -inform der` turns a DER file into one."
            raise invalid("trust", f"{source.name} holds no PEM certificate. {cure}") from None


def _library() -> ModuleType:
    try:
        import asn1crypto  # noqa: F401
        import rfc3161_client
    except ImportError as error:
        install = shell.install_extra("stamps")
        message = f"The stamps extra is not installed ({error}). In the checkout, run: {install}."
        raise TradeTraceError(
            "UNSUPPORTED_CAPABILITY", message, capability="stamps", commands=[install]
        ) from None
    return rfc3161_client
