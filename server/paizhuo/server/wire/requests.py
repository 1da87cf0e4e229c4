"""The requests of the socket. Unknown fields are ignored: Unity sends all that a class has."""

import json
from typing import Annotated, Any, Literal, get_args

import msgspec
from msgspec import Meta

from paizhuo import quote
from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.unreadable import unreadable

LONGEST_CHAT = 200
Number = Annotated[int, Meta(ge=0, le=2**53)]
Short = Annotated[str, Meta(max_length=200)]
Action = Annotated[Short, Meta(pattern="^[^\x00]*$")]  # PostgreSQL cannot store a NUL
OptionValue = Annotated[int, Meta(ge=-(2**53), le=2**53)] | bool | Short


class Request(msgspec.Struct, tag=str.lower, tag_field="type", gc=False):
    id: Number


class Hello(Request):
    token: Short
    ticks: bool = True
    lobby_history: bool = False
    left_matches: bool = False
    sets: bool = False


class Match(Request):
    game: Short
    tier: Short = ""
    preset: Short = ""
    options: dict[str, OptionValue] | None = None  # only to be refused, and not ignored


class Create(Request):
    game: Short
    bots: Number = 0
    options: dict[str, OptionValue] | None = None
    tier: Short = ""
    preset: Short = ""


class Join(Request):
    code: Short


class Watch(Request):
    code: Short


class AddBot(Request, tag="add_bot"):
    pass


class Ready(Request):
    ready: bool = True


class Act(Request):
    turn: Number
    action: Action


class Draft(Request):
    turn: Number
    action: Action


class Hint(Request):
    pass


class Autoplay(Request):
    on: bool = True


class Chat(Request):
    text: Annotated[str, Meta(min_length=1, max_length=LONGEST_CHAT)]
    channel: Literal["room", "lobby", ""] = "room"


class Leave(Request):
    pass


class Dissolve(Request):
    set: Number = 0


class Vote(Request):
    agree: bool


class Ping(Request):
    pass


class Rpc(Request):
    name: Short
    body: msgspec.Raw = msgspec.Raw(b"{}")


SeatRequest = Act | Draft | Hint | AddBot | Ready | Autoplay | Leave | Dissolve | Vote
"""Those that a seated player's room answers."""
AnyRequest = Hello | Match | Create | Join | Watch | SeatRequest | Chat | Ping | Rpc
TYPES = [kind.__struct_config__.tag for kind in get_args(AnyRequest)]
_DECODER: msgspec.json.Decoder[Request] = msgspec.json.Decoder(AnyRequest)


class UnreadableError(RefusedError):
    def __init__(self, cause: RefusedError, request_id: int) -> None:
        super().__init__(cause.kind, cause.message, reason=cause.reason)
        self.values = cause.values
        self.request_id = request_id


def read_request(text: str) -> Request:
    try:
        return _DECODER.decode(text)
    except (msgspec.DecodeError, RecursionError) as error:
        cause = unreadable(error)
    fields = _loosely(text)
    given, kind = fields.get("id"), fields.get("type")
    request_id = given if type(given) is int and 0 <= given <= 2**53 else 0
    if isinstance(kind, str) and kind not in TYPES:
        cause = RefusedError(Code.UNKNOWN_TYPE, f"there is no request {quote(kind)}")
    raise UnreadableError(cause, request_id)


def _loosely(text: str) -> dict[str, Any]:
    """Find the id even beside half an emoji or a huge number, which json allows."""
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return {}
    return value if isinstance(value, dict) else {}
