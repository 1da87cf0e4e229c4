"""Rate limits."""

import math
import time

from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import MovingWindowRateLimiter

from paizhuo.server.errors import Reason, RefusedError


class Throttle:
    """One limit, such as "10 per minute", counted apart for each key."""

    def __init__(self, what: str, rate: str) -> None:
        self._what = what
        self._rate = parse(rate)
        self._limiter = MovingWindowRateLimiter(MemoryStorage())

    def check(self, *key: str) -> None:
        if not self._limiter.test(self._rate, *key):
            free_at = self._limiter.get_window_stats(self._rate, *key).reset_time
            wait = max(1, math.ceil(free_at - time.time()))
            raise RefusedError(
                Reason.RATE_LIMITED, f"too many {self._what}: try again in {wait} s", wait
            )

    def count(self, *key: str) -> None:
        self._limiter.hit(self._rate, *key)
