"""Sign in with Google."""

from dataclasses import dataclass
from typing import ClassVar

from paizhuo.server.players.providers.checks import check_urls
from paizhuo.server.players.providers.clients import Clients
from paizhuo.server.players.providers.keys import Keys
from paizhuo.server.players.providers.line import Line
from paizhuo.server.players.providers.provider import Identity, Proof, Provider
from paizhuo.server.players.providers.tokens import Tokens

_ISSUERS = ["https://accounts.google.com", "accounts.google.com"]


@dataclass(kw_only=True)
class Google(Clients, Provider):
    kind: ClassVar[str] = "google"

    keys_url: str = "https://www.googleapis.com/oauth2/v3/certs"
    authorize_url: str = "https://accounts.google.com/o/oauth2/v2/auth"

    def __post_init__(self) -> None:
        super().__post_init__()
        check_urls(keys_url=self.keys_url, authorize_url=self.authorize_url)
        self._tokens = Tokens(_ISSUERS, Keys(lambda _: self.keys_url))

    def web_url(self) -> str:
        return self._web_url(self.authorize_url, response_type="id_token", scope="openid")

    def verify(self, proof: Proof, line: Line) -> Identity:
        return Identity([self._tokens.subject(self._tokens.claims(proof, self.audiences(), line))])
