"""Unity Authentication."""

from dataclasses import dataclass
from typing import ClassVar

from paizhuo.server.players.providers.checks import check_urls, check_words
from paizhuo.server.players.providers.keys import Keys
from paizhuo.server.players.providers.line import Line
from paizhuo.server.players.providers.provider import BadProofError, Identity, Proof, Provider
from paizhuo.server.players.providers.tokens import Tokens

_ISSUER = "https://player-auth.services.api.unity.com"


@dataclass(kw_only=True)
class Unity(Provider):
    kind: ClassVar[str] = "unity"

    project_id: str
    environment: str = ""
    keys_url: str = f"{_ISSUER}/.well-known/jwks.json"

    def __post_init__(self) -> None:
        check_words(project_id=self.project_id)
        if self.environment:
            check_words(environment=self.environment)
        check_urls(keys_url=self.keys_url)
        self._tokens = Tokens([_ISSUER], Keys(lambda _: self.keys_url))

    def verify(self, proof: Proof, line: Line) -> Identity:
        # One key signs for every project, and all of them have an "envName:production".
        claims = self._tokens.claims(proof, None, line)
        audiences = claims["aud"] if isinstance(claims.get("aud"), list) else [claims.get("aud")]
        if "project_id" in claims:
            is_ours = claims["project_id"] == self.project_id
        else:
            is_ours = f"upid:{self.project_id}" in audiences
        if not is_ours:
            raise BadProofError("the token has the wrong audience: it is for another Unity project")
        if self.environment and f"envName:{self.environment}" not in audiences:
            raise BadProofError(f"the token is not for the Unity environment {self.environment}")
        return Identity([self._tokens.subject(claims)])
