"""All that the server sends on a socket.

`python -m tests.unity.generate` makes the C# models and the docs' table from these classes, so
their docstrings and descriptions are written for the authors of clients.
"""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Raw, Struct, UnsetType, json

from paizhuo.game import Long
from paizhuo.server.errors import ElsewhereError, RefusedError, Value

encode = json.Encoder().encode
Assisted = Annotated[bool, Meta(description="hints or autoplay keep its score off the boards")]


class Message(Struct, tag=str.lower, tag_field="type", gc=False):
    pass


class Ok(Message):
    id: int


class Welcome(Ok, tag="ok"):
    """The answer to hello."""

    user_id: int
    name: str
    code: Annotated[str, Meta(description="the room that holds your seat, or empty")]


class Created(Ok, tag="ok"):
    code: str


class Hints(Ok, tag="ok"):
    actions: list[str]


class Returned(Ok, tag="ok"):
    result: dict[str, Any] | Raw


class Pong(Ok, tag="ok"):
    time: float


class Error(Message):
    id: int
    code: str
    message: str
    url: str | UnsetType = UNSET
    reason: str = ""
    values: list[Value] = []

    @classmethod
    def of(cls, request_id: int, refusal: RefusedError) -> "Error":
        url = refusal.url if isinstance(refusal, ElsewhereError) else UNSET
        values = refusal.listed_values()
        return cls(request_id, refusal.code, refusal.message, url, refusal.reason, values)


class Seat(Struct, gc=False):
    user_id: Annotated[int, Meta(description="0 for an empty seat")] = 0
    name: str = ""
    coins: int = 0
    rating: int = 0
    bot: bool = False
    ready: bool = False
    online: bool = False
    autoplay: bool = False
    left: bool = False
    assisted: Assisted = False


class OptionValue(Struct, gc=False):
    """An option of a room."""

    name: str
    value: Annotated[str, Meta(description="as text, which `create` also takes")]


# What all seats share is encoded once, and comes here as Raw.
class State(Message):
    """The whole room, as you may see it."""

    code: str
    game: str
    seq: Long
    phase: Literal["waiting", "playing"]
    seats: Sequence[Seat] | Raw
    you: Annotated[int, Meta(description="your seat, or -1 for a spectator")]
    turn: int
    to_act: Sequence[int]
    seconds_left: int
    view: Annotated[dict[str, Any] | Raw, Meta(description="the game as you may see it")]
    events: Annotated[
        Sequence[dict[str, Any]] | Raw, Meta(description="what happened since the last state")
    ]
    tier: Annotated[str, Meta(description="empty for the open one")]
    base: Annotated[int, Meta(description="coins a point, or 0 if the room moves none")]
    preset: Annotated[str, Meta(description="the one that its rules are, or empty")] = ""
    options: Annotated[
        Sequence[OptionValue] | Raw, Meta(description="those that are not at their defaults")
    ] = ()
    private: Annotated[bool, Meta(description="it was opened with `create`")] = False


class Tick(Message):
    """Comes each second while a clock runs."""

    seconds_left: int


class Chat(Message):
    """A line said in your room or in the lobby."""

    channel: str
    name: str
    text: str
    user_id: int
    time: Annotated[float, Meta(description="seconds since 1970")]
    earlier: Annotated[bool, Meta(description="it was said before you came or came back")] = False


class Reveal(Message):
    """What each seat held at the end."""

    hands: Sequence[str]
    match: int
    missed: Annotated[bool, Meta(description="the match ended while you were away")]


class SeatResult(Struct):
    """How a seat fared."""

    user_id: int
    name: str
    deserted: bool
    score: int
    coins: Annotated[int, Meta(description="the change")]
    rating: Annotated[int, Meta(description="the change")]
    fine: Annotated[int, Meta(description="how many of the coins lost were a fine")]
    reason: Annotated[str, Meta(description="how it was deserted: `left`, `away` or empty")]
    assisted: Assisted


class Result(Message):
    """How the match ended."""

    match: int
    rated: bool
    seats: Sequence[SeatResult]
    game: str
    code: str
    missed: Annotated[bool, Meta(description="the match ended while you were away")]


class SetState(Message, tag="set"):
    """With `sets`, in a room that plays them: how its set stands. A state always follows."""

    code: str
    set: Annotated[int, Meta(description="0 until the first deal")]
    rounds: int
    round: Annotated[int, Meta(description="the one being played, or the next")]
    totals: Annotated[Sequence[Long], Meta(description="by seat, of the rounds before it")]
    host: Annotated[int, Meta(description="the seat of the player who opened the room, or -1")]
    dissolvable: bool
    proposer: Annotated[int, Meta(description="the seat that started the running vote, or -1")]
    agreed: Annotated[Sequence[int], Meta(description="the seats that count as a yes")]
    refuser: Annotated[int, Meta(description="the seat whose no has just ended a vote, or -1")]
    vote_seconds: Annotated[
        int, Meta(description="until the vote passes, or after a no until the next may start")
    ]


class Standing(Struct):
    """A line of a set's final table."""

    user_id: int
    name: str
    total: Long
    place: Annotated[int, Meta(description="from 1; equal totals share one")]
    left: bool


class SetResult(Message, tag="set_result"):
    """With `sets`: a set's final table."""

    set: int
    game: str
    code: str
    rounds: Annotated[int, Meta(description="as planned")]
    reason: Literal["complete", "dissolved", "abandoned", "operator", "game_failed"]
    seats: Sequence[Standing]
    matches: Annotated[Sequence[int], Meta(description="the rounds that count, in order")]
    missed: Annotated[bool, Meta(description="the set ended while you were away")]


class Closed(Message):
    """You are no longer in that room."""

    code: str
    reason: Literal["not_ready", "empty", "game_failed", "coins", "operator", "dissolved"]


class Moved(Message):
    """The queue has found a room on another node."""

    url: str


class Mail(Message, tag="message"):
    """From the studio's code. It waits until you connect, and rarely comes twice."""

    message: Annotated[Long, Meta(description="the same if it comes again")]
    kind: str
    data: dict[str, Any] | Raw
    time: Annotated[float, Meta(description="seconds since 1970")]


class Announcement(Message):
    """The operator's words to everyone who is connected."""

    text: str
    time: Annotated[float, Meta(description="seconds since 1970")]
