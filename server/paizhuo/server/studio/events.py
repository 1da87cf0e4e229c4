"""What a hook is told, and how it says no."""

import re
from collections.abc import Mapping
from types import MappingProxyType

from msgspec import Struct

from paizhuo.server.errors import as_text


class Refused(Exception):  # noqa: N818
    """Raise it to turn a request down. The client gets the code, the message and the values."""

    code = message = "refused"
    reason = ""
    values: Mapping[str, str] = MappingProxyType({})

    def __init__(self, code: str, message: str = "", *, reason: str = "", **values: object) -> None:
        for what, name in (("code", code), ("reason", reason or code)):
            if not re.fullmatch("[a-z0-9_]{1,64}", name):
                raise ValueError(f"a refusal's {what} is 1 to 64 of a-z, 0-9 and _, got {name!r}")
        super().__init__(code, message)
        self.code = code
        self.message = str(message)[:1000] or code
        self.reason = reason
        self.values = as_text(values)


class SignIn(Struct, frozen=True):
    """Someone has proved who they are, or is about to be made a player."""

    method: str
    """password, guest, device, or a provider's name."""
    address: str
    name: str
    """With a password, the name that goes with it."""


class Join(Struct, frozen=True):
    how: str
    """match, create, join or watch."""
    game: str
    tier: str
    code: str
    """The room's, or empty if there is none yet."""


class Chat(Struct, frozen=True):
    text: str
    channel: str
    """room or lobby."""


class SignUp(Struct, frozen=True):
    method: str


class Seat(Struct, frozen=True):
    """`coins` and `rating` are the match's changes."""

    user_id: int
    bot: bool
    deserted: bool
    score: int
    coins: int
    rating: int
    assisted: bool = False
    """Hints or autoplay kept its score off the game's boards."""


class Match(Struct, frozen=True):
    id: int
    game: str
    tier: str
    private: bool
    rated: bool
    seats: list[Seat]
    you: int
    """The player's place in `seats`."""


BEFORE: dict[str, type[Struct]] = {"sign_in": SignIn, "join": Join, "chat": Chat}
AFTER: dict[str, type[Struct]] = {"sign_up": SignUp, "match": Match}
