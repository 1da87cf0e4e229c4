"""The two ends of a socket, as they see each other."""

from collections.abc import Callable
from enum import IntEnum
from typing import Protocol


class CloseCode(IntEnum):
    NORMAL = 1000
    GOING_AWAY = 1001
    PROTOCOL_ERROR = 1002
    NOT_TEXT = 1003
    NOT_UTF8 = 1007
    TOO_BIG = 1009
    REPLACED = 4000
    UNAUTHORIZED = 4001
    NO_HELLO = 4002
    SILENT = 4003
    BANNED = 4004
    FLOODING = 4008


class Peer(Protocol):
    """A socket. No method waits, raises, or calls back before it returns."""

    def send(self, message: bytes) -> None:
        """It leaves at the end of the loop's turn, so that an answer and its state go together."""

    def confirm(self, arrived: Callable[[], None]) -> None:
        """Call back once all that was sent has arrived. Over a dead line, that is never."""

    def set_reading(self, reading: bool) -> None: ...

    def close(self, code: CloseCode) -> None: ...


class Listener(Protocol):
    def receive(self, text: str) -> None: ...

    def charge(self) -> bool:
        """Count a frame that is not a whole message against the rate limit."""

    def end(self) -> None: ...
