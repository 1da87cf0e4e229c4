"""What rooms need from the world outside. Tests stand in for all of it."""

from collections.abc import Callable
from enum import IntEnum
from typing import Protocol


class CloseCode(IntEnum):
    NORMAL = 1000
    GOING_AWAY = 1001
    PROTOCOL_ERROR = 1002
    NOT_TEXT = 1003
    TOO_BIG = 1009
    REPLACED = 4000
    UNAUTHORIZED = 4001
    NO_HELLO = 4002
    SILENT = 4003
    FLOODING = 4008


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    def now(self) -> float:
        """Return seconds that never go back."""

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer: ...


class Thinkers(Protocol):
    """Threads for bots."""

    def busy(self) -> bool:
        """Say whether so much is waiting that a bot had better not think."""

    def run(self, work: Callable[[], str], done: Callable[[str | Exception], None]) -> None:
        """Do `work` elsewhere, and then call `done` here with its result."""


class Peer(Protocol):
    """A socket. Neither method blocks, raises, or calls back before it returns."""

    def send(self, message: bytes) -> None: ...

    def close(self, code: CloseCode) -> None: ...
