"""Any OpenID Connect issuer."""

from dataclasses import dataclass
from typing import ClassVar

from paizhuo.server.players.providers.checks import check_urls, check_words, is_safe_url
from paizhuo.server.players.providers.clients import Clients
from paizhuo.server.players.providers.keys import Keys
from paizhuo.server.players.providers.line import Line
from paizhuo.server.players.providers.provider import Identity, Proof, Provider
from paizhuo.server.players.providers.tokens import Tokens

_ALGORITHMS = ("RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "EdDSA")


@dataclass(kw_only=True)
class OpenId(Clients, Provider):
    kind: ClassVar[str] = "oidc"

    issuer: str
    algorithms: tuple[str, ...] = ("RS256",)
    keys_url: str = ""
    authorize_url: str = ""

    def __post_init__(self) -> None:
        super().__post_init__()
        check_words(issuer=self.issuer)
        check_urls(**{"keys_url": self.keys_url} if self.keys_url else {"issuer": self.issuer})
        if bool(self.web_client_id) != bool(self.authorize_url):
            raise ValueError("a web page needs both web_client_id and authorize_url")
        if self.authorize_url:
            check_urls(authorize_url=self.authorize_url)
        if not self.algorithms or not set(self.algorithms) <= set(_ALGORITHMS):
            raise ValueError(f"algorithms must be some of {', '.join(_ALGORITHMS)}")
        self._tokens = Tokens([self.issuer], Keys(self._find_keys), self.algorithms)

    def web_url(self) -> str:
        return self._web_url(self.authorize_url, response_type="id_token", scope="openid")

    def verify(self, proof: Proof, line: Line) -> Identity:
        return Identity([self._tokens.subject(self._tokens.claims(proof, self.audiences(), line))])

    def _find_keys(self, line: Line) -> str:
        if self.keys_url:
            return self.keys_url
        found = line.get(f"{self.issuer.rstrip('/')}/.well-known/openid-configuration")
        if found.get("issuer") != self.issuer:
            raise line.down("its discovery document spells the issuer differently")
        if not is_safe_url(url := found.get("jwks_uri")):
            raise line.down("its discovery document has no https:// jwks_uri")
        return url
