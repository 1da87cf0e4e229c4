"""Sign in with Apple, which asks that a deleted account's access be revoked."""

import time
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any, ClassVar

import jwt
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.asymmetric.ec import SECP256R1, EllipticCurvePrivateKey
from cryptography.hazmat.primitives.serialization import load_pem_private_key

from paizhuo.server.errors import RefusedError
from paizhuo.server.players.providers.checks import check_urls, check_words, is_word
from paizhuo.server.players.providers.clients import Clients
from paizhuo.server.players.providers.keys import Keys
from paizhuo.server.players.providers.line import Line
from paizhuo.server.players.providers.provider import Identity, Proof, Provider
from paizhuo.server.players.providers.tokens import Tokens

_ISSUER = "https://appleid.apple.com"
_SECRET_SECONDS = 300
_CAUSES = {
    "invalid_client": "check team_id, key_id and the private key",
    "invalid_grant": "it was used, is too old, or is of another client or redirect_uri",
}


@dataclass(kw_only=True)
class Apple(Clients, Provider):
    kind: ClassVar[str] = "apple"

    team_id: str = ""
    key_id: str = ""
    private_key: str = field(default="", repr=False)
    keys_url: str = f"{_ISSUER}/auth/keys"
    authorize_url: str = f"{_ISSUER}/auth/authorize"
    token_url: str = f"{_ISSUER}/auth/token"
    revoke_url: str = f"{_ISSUER}/auth/revoke"

    def __post_init__(self) -> None:
        super().__post_init__()
        check_urls(
            keys_url=self.keys_url,
            authorize_url=self.authorize_url,
            token_url=self.token_url,
            revoke_url=self.revoke_url,
        )
        if self.team_id or self.key_id or self.private_key:
            if not (self.team_id and self.key_id and self.private_key):
                raise ValueError("revoking needs all of team_id, key_id and the private key")
            check_words(team_id=self.team_id, key_id=self.key_id)
            self._signing_key = _read_key(self.private_key)
        self._tokens = Tokens([_ISSUER], Keys(lambda _: self.keys_url))

    def web_url(self) -> str:
        # Apple gives no ID token without a code, and with any scope it would POST the answer.
        return self._web_url(
            self.authorize_url, response_type="code id_token", response_mode="fragment"
        )

    def verify(self, proof: Proof, line: Line) -> Identity:
        claims, kept = self._tokens.claims(proof, self.audiences(), line), ""
        if self.private_key and is_word(proof.code, 2000):
            with suppress(RefusedError):  # it is logged, and the ID token is proof enough
                kept = self._trade(proof, claims, line)
        return Identity([self._tokens.subject(claims)], kept)

    def revoke(self, kept: str, line: Line) -> None:
        if not self.private_key:
            raise line.down("a token was not revoked, since no private key is configured")
        client_id, _, token = kept.partition(" ")
        form = {"token": token, "token_type_hint": "refresh_token"}
        self._post("revoking a token", self.revoke_url, client_id, form, line)

    def _trade(self, proof: Proof, claims: dict[str, Any], line: Line) -> str:
        named = [claims["aud"]] if isinstance(claims["aud"], str) else claims["aud"]
        client_id = next(each for each in self.audiences() if each in named)
        form = {"grant_type": "authorization_code", "code": proof.code}
        if proof.redirect_uri and proof.redirect_uri.isprintable():
            form["redirect_uri"] = proof.redirect_uri
        answer = self._post("trading a code", self.token_url, client_id, form, line)
        if not is_word(token := answer.get("refresh_token"), 2000):
            raise line.down("trading a code gave no refresh token")
        if _subject_in(answer.get("id_token")) != claims["sub"]:
            raise line.down("a code was not of the user who signed in")
        return f"{client_id} {token}"

    def _post(
        self, doing: str, url: str, client_id: str, form: dict[str, str], line: Line
    ) -> dict[str, Any]:
        secret = line.compute(partial(self._client_secret, client_id))
        status, answer = line.post(url, form | {"client_id": client_id, "client_secret": secret})
        if status != 200:
            cause = _CAUSES.get(str(answer.get("error")), f"HTTP {status}")
            raise line.down(f"{doing} failed: {cause}")
        return answer

    def _client_secret(self, client_id: str) -> str:
        now = int(time.time())
        claims = {"iss": self.team_id, "sub": client_id, "aud": _ISSUER}
        times = {"iat": now, "exp": now + _SECRET_SECONDS}
        return jwt.encode(claims | times, self._signing_key, "ES256", {"kid": self.key_id})


def _read_key(pem: str) -> EllipticCurvePrivateKey:
    with suppress(ValueError, TypeError, UnsupportedAlgorithm):
        key = load_pem_private_key(pem.encode(), None)
        if isinstance(key, EllipticCurvePrivateKey) and isinstance(key.curve, SECP256R1):
            return key
    raise ValueError("the private key must be the whole text of Apple's .p8 file (P-256, as PEM)")


def _subject_in(id_token: object) -> object:
    """It came straight from Apple over TLS, so its signature would add nothing."""
    with suppress(jwt.PyJWTError):
        if is_word(id_token, 16 * 1024):
            return jwt.decode(id_token, options={"verify_signature": False}).get("sub")
    return None
