"""A token bucket on the rooms' clock, cheap enough to charge for every frame."""

from paizhuo.server.rooms.ports import Clock


class Allowance:
    __slots__ = ("_burst", "_clock", "_left", "_rate", "_since")

    def __init__(self, clock: Clock, per_second: float, burst: float) -> None:
        self._clock = clock
        self._rate = per_second
        self._burst = self._left = burst
        self._since = clock.now()

    def take(self) -> bool:
        now = self._clock.now()
        self._left = min(self._burst, self._left + (now - self._since) * self._rate)
        self._since = now
        if self._left < 1:
            return False
        self._left -= 1
        return True

    def give_back(self, tokens: float) -> None:
        self._left += tokens
