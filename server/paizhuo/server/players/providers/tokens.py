"""Checks the signed tokens of one issuer."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import jwt

from paizhuo.server.players.providers.checks import is_word
from paizhuo.server.players.providers.keys import Keys
from paizhuo.server.players.providers.line import Line
from paizhuo.server.players.providers.provider import BadProofError, Proof

_LEEWAY_SECONDS = 60
_LONGEST = 16 * 1024
_CAUSES: dict[type[Exception], str] = {
    jwt.ExpiredSignatureError: "the token has expired",
    jwt.ImmatureSignatureError: "the token is not valid yet: a clock is wrong",
    jwt.InvalidAlgorithmError: "the token's algorithm is not that of its key",
    jwt.InvalidAudienceError: "the token has the wrong audience: it is for another app",
    jwt.InvalidIssuerError: "the token has the wrong issuer",
    jwt.InvalidSignatureError: "the token's signature is wrong",
}


class Tokens:
    """The first of `issuers` is the name, and the rest are other spellings of it."""

    def __init__(
        self, issuers: list[str], keys: Keys, algorithms: Sequence[str] = ("RS256",)
    ) -> None:
        self._issuers = issuers
        self._keys = keys
        self._algorithms = algorithms

    def claims(self, proof: Proof, audiences: list[str] | None, line: Line) -> dict[str, Any]:
        """With no audiences, the caller must check whom the token is for."""
        token = proof.proof.strip()
        key = self._keys.get(self._key_id(token), line)
        claims = line.compute(partial(self._decode, token, key, audiences))
        if (claims.get("nonce") or "") != proof.nonce:
            raise BadProofError("the nonce is not the one in the token")
        subject = claims["sub"]
        if not (isinstance(subject, str) and 0 < len(subject) <= 255 and subject.isprintable()):
            raise BadProofError("the token's sub is not 1 to 255 printable characters")
        return claims

    def subject(self, claims: dict[str, Any]) -> str:
        return f"oidc {self._issuers[0]} {claims['sub']}"

    def _key_id(self, token: str) -> str:
        try:
            header = jwt.get_unverified_header(token) if is_word(token, _LONGEST) else None
        except (jwt.PyJWTError, RecursionError):
            header = None
        if header is None:
            raise BadProofError("the proof is not an ID token")
        if header.get("alg") not in self._algorithms:
            raise BadProofError(f"the token's algorithm must be {' or '.join(self._algorithms)}")
        if not isinstance(key_id := header.get("kid"), str):
            raise BadProofError("the token names no key")
        return key_id

    def _decode(self, token: str, key: jwt.PyJWK, audiences: list[str] | None) -> dict[str, Any]:
        try:
            return jwt.decode(
                token,
                key,
                self._algorithms,
                {"require": ["exp", "iss", "sub"], "verify_aud": audiences is not None},
                audience=audiences,
                issuer=self._issuers,
                leeway=_LEEWAY_SECONDS,
            )
        except jwt.MissingRequiredClaimError as error:
            raise BadProofError(f"the token has no {error.claim}") from None
        except jwt.PyJWTError as error:
            raise BadProofError(_CAUSES.get(type(error), "the token is malformed")) from None
