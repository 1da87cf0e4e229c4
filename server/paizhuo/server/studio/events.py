"""What a hook is told, and how it says no."""

import re

from msgspec import Struct


class Refused(Exception):  # noqa: N818
    """Raise it to turn a request down. The client gets the code and the message."""

    code = message = "refused"

    def __init__(self, code: str, message: str = "") -> None:
        if not re.fullmatch("[a-z0-9_]{1,64}", code):
            raise ValueError(f"a refusal's code is 1 to 64 of a-z, 0-9 and _, got {code!r}")
        super().__init__(code, message)
        self.code = code
        self.message = str(message)[:1000] or code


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
