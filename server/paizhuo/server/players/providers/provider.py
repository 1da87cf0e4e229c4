"""What a client shows, what is learnt from it, and what every provider does."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from paizhuo.server.errors import Code, RefusedError

if TYPE_CHECKING:
    from paizhuo.server.players.providers.line import Line


class Proof(NamedTuple):
    proof: str  # an ID token, or WeChat's one-time code
    nonce: str = ""
    code: str = ""  # Apple's authorization code
    redirect_uri: str = ""


class Identity(NamedTuple):
    subjects: list[str]  # unique in the world, the most specific first; under 512 characters each
    kept: str = ""  # for revoking later


class BadProofError(RefusedError):
    def __init__(self, message: str) -> None:
        super().__init__(Code.BAD_PROOF, message)


class Provider(ABC):
    """Making one starts nothing, and a wrong setting is a ValueError that quotes no secret.

    Its methods run on greenlets, and do whatever waits or computes through the line.
    """

    kind: ClassVar[str]

    def web_url(self) -> str:
        """Where a page sends a player to sign in, or "" if it cannot."""
        return ""

    @abstractmethod
    def verify(self, proof: Proof, line: "Line") -> Identity: ...

    def revoke(self, kept: str, line: "Line") -> None:  # noqa: B027 (most keep nothing)
        """Give up the access that a sign-in granted."""
