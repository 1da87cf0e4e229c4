"""Wakes rooms for their ticks, many with one timer."""

from collections.abc import Callable
from functools import partial
from math import ceil

from paizhuo.server.loop import Loop
from paizhuo.server.rooms.presence import Presence

_SLOTS_A_SECOND = 200


class Ticker:
    def __init__(self, loop: Loop, presence: Presence) -> None:
        self._loop = loop
        self._presence = presence
        self._slots: dict[int, list[Callable[[float], None]]] = {}

    def call_at(self, when: float, tick: Callable[[float], None]) -> None:
        """`tick` gets the time, which may be a little late."""
        slot = ceil(when * _SLOTS_A_SECOND - 0.001)
        if slot not in self._slots:
            self._slots[slot] = []
            seconds = slot / _SLOTS_A_SECOND - self._loop.now()
            self._loop.call_later(seconds, partial(self._ring, slot))
        self._slots[slot].append(tick)

    def _ring(self, slot: int) -> None:
        now = self._loop.now()
        crowded = now < self._presence.kept_out_at + 1  # then letting players in matters more
        for tick in self._slots.pop(slot):
            if crowded:
                self.call_at(now + 1, tick)
            else:
                tick(now)
