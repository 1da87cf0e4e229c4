"""Keeps a result that takes a pass over all players, for a time that grows with their number."""

from collections.abc import Callable
from typing import Generic, TypeVar

from gevent.lock import Semaphore

_Value = TypeVar("_Value")
FRESH_BELOW = 1000  # players; for fewer, nothing is kept
SECONDS_A_PLAYER = 0.0003  # about a hundred times what it takes to make


class Snapshot(Generic[_Value]):
    def __init__(self, make: Callable[[], tuple[_Value, int]], clock: Callable[[], float]) -> None:
        """`make` gives the value and the number of players."""
        self._make = make
        self._clock = clock
        self._kept: _Value | None = None
        self._made_at = self._life = 0.0
        self._making = Semaphore()

    def get(self) -> _Value:
        if self._kept is not None and self._making.locked() and self._is_within(lives=2):
            return self._kept  # rather than wait for the next
        with self._making:
            if self._kept is None or not self._is_within(lives=1):
                self._kept, players = self._make()
                self._life = 0 if players < FRESH_BELOW else players * SECONDS_A_PLAYER
                self._made_at = self._clock()
            return self._kept

    def _is_within(self, lives: int) -> bool:
        return 0 <= self._clock() - self._made_at < lives * self._life
