"""A token bucket, cheap enough to charge for every frame."""


class Allowance:
    __slots__ = ("_burst", "_left", "_rate", "_since")

    def __init__(self, per_second: float, burst: float, now: float) -> None:
        self._rate = per_second
        self._burst = self._left = burst
        self._since = now

    def take(self, now: float) -> bool:
        left, self._since = self._left + (now - self._since) * self._rate, now
        if left > self._burst:
            left = self._burst
        self._left = left - 1 if left >= 1 else left
        return left >= 1

    def give_back(self, tokens: float) -> None:
        self._left += tokens
