"""Why a request is refused, apart from how any one protocol says so."""

import re
from collections.abc import Mapping
from enum import StrEnum, auto

from msgspec import Struct

from paizhuo import CardError, RuleError, quote

_SNAKE_CASE = re.compile("[a-z0-9_]{1,64}")
_LONGEST_VALUE = 400


class Code(StrEnum):
    """The values are the error codes of /v1, so they may never change."""

    MALFORMED = auto()
    TOO_LARGE = auto()
    NO_ROUTE = auto()
    WRONG_METHOD = auto()
    RATE_LIMITED = auto()
    STORAGE_DOWN = auto()
    WRONG_NODE = auto()
    ROOM_MOVING = auto()
    INTERNAL = auto()

    NAME_TAKEN = auto()
    STUDENT_NUMBER_TAKEN = auto()
    BAD_TOKEN = auto()
    BAD_LOGIN = auto()
    NO_PLAYER = auto()
    BAD_PROOF = auto()
    UNKNOWN_PROVIDER = auto()
    PROVIDER_DOWN = auto()
    IDENTITY_TAKEN = auto()
    LAST_IDENTITY = auto()
    BAD_NAME = auto()
    BANNED = auto()
    MUTED = auto()
    TOO_MANY_BLOCKS = auto()

    NO_SAVE = auto()
    STALE_VERSION = auto()
    READ_ONLY = auto()
    TOO_MANY_SAVES = auto()

    UNKNOWN_FUNCTION = auto()
    TIMED_OUT = auto()
    CONFLICT = auto()
    NO_REPORT = auto()
    REFUSED = auto()

    NO_RELIEF = auto()
    TOO_FEW_COINS = auto()
    TOO_MANY_COINS = auto()

    TOO_MANY_GAMES = auto()
    NOT_DEALT = auto()
    ROWS_OUT_OF_ORDER = auto()
    NO_OPEN_SEAT = auto()
    TOO_LATE = auto()
    NO_RESULT = auto()
    PRIVATE_REPLAY = auto()
    REPLAY_PRUNED = auto()

    BAD_CARDS = auto()
    FORBIDDEN_ORIGIN = auto()
    UNKNOWN_TYPE = auto()
    HELLO_FIRST = auto()
    ALREADY_HELLO = auto()
    UNKNOWN_GAME = auto()
    BAD_OPTION = auto()
    NO_ROOM = auto()
    ROOM_FULL = auto()
    ALREADY_IN_ROOM = auto()
    NOT_IN_ROOM = auto()
    TOO_MANY_ROOMS = auto()
    SERVER_FULL = auto()
    ALREADY_PLAYING = auto()
    NOT_PLAYING = auto()
    STALE_TURN = auto()
    NOT_YOUR_TURN = auto()
    ILLEGAL_ACTION = auto()
    CANNOT_DISSOLVE = auto()
    NO_VOTE = auto()
    TOO_SOON = auto()
    PUBLIC_ROOM = auto()


class Value(Struct, gc=False):
    """Something that the words for a refusal may mention."""

    name: str
    value: str


class RefusedError(Exception):
    """A request that is turned down. docs/errors.md lists the reasons and their values."""

    def __init__(
        self,
        kind: Code,
        message: str,
        /,
        retry_after: int | None = None,
        *,
        reason: str = "",
        **values: object,
    ) -> None:
        super().__init__(message)
        self.kind = kind
        self.code: str = kind  # they differ only where a studio names its own
        self.message = message
        self.retry_after = retry_after
        self.reason = reason or str(kind)
        self.values = as_text(values)

    @staticmethod
    def of(kind: Code, error: CardError | RuleError, **values: object) -> "RefusedError":
        """Pass an engine's error on. The value `game` tells whose reason it is."""
        # A game's own error may use these names otherwise, even for secrets.
        reasoned = isinstance(error.reason, str) and _SNAKE_CASE.fullmatch(error.reason)
        own = error.values if reasoned and isinstance(error.values, Mapping) else {}
        refusal = RefusedError(kind, str(error), reason=error.reason if reasoned else "")
        refusal.values = as_text({**own, **values})
        return refusal

    def listed_values(self) -> list[Value]:
        return [Value(*pair) for pair in self.values.items()]


def as_text(values: Mapping[str, object]) -> dict[str, str]:
    return {_text(name): _text(value) for name, value in values.items()}


def _text(value: object) -> str:
    if isinstance(value, list | tuple):
        value = " ".join(map(_text, value))
    elif isinstance(value, int) and value.bit_length() > 64:
        value = quote(value)  # str() refuses the largest
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return text[:_LONGEST_VALUE].encode(errors="replace").decode()  # JSON has no half emoji


class AppRefusalError(RefusedError):
    """The studio's code has refused, with a code of its own."""

    def __init__(self, code: str, message: str, reason: str = "") -> None:
        super().__init__(Code.REFUSED, message, reason=reason or code)
        self.code = code


class ElsewhereError(RefusedError):
    """The request is for another node."""

    def __init__(self, url: str) -> None:
        super().__init__(Code.WRONG_NODE, f"that room is at {url}: connect there and ask again")
        self.url = url


class MovingError(RefusedError):
    def __init__(self) -> None:
        super().__init__(Code.ROOM_MOVING, "rooms are moving between nodes: try again", 1)


class StorageDownError(RefusedError):
    """After a write, this leaves open whether it happened."""

    def __init__(self, cause: str) -> None:
        super().__init__(Code.STORAGE_DOWN, f"storage failed ({cause}): try again", 1)


class StartupError(Exception):
    """The server cannot start, or a command cannot run. The message is for the operator."""

    @classmethod
    def lacking_extra(cls, service: str) -> "StartupError":
        return cls(f'{service} needs the extra "cluster": in a clone, pip install ".[cluster]"')
