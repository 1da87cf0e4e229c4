"""Rate limits."""

import math
import time

from limits import parse
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import MovingWindowRateLimiter

from paizhuo.server.errors import Reason, RefusedError
from paizhuo.server.store.cache import Cache


class Throttle:
    """One limit, such as "10 per minute", counted apart for each key.

    The nodes count together in Redis. Each also counts alone, which holds while Redis does not.
    """

    def __init__(self, what: str, rate: str, cache: Cache) -> None:
        self._what = what
        self._rate = parse(rate)
        self._cache = cache
        self._own = self._shared = MovingWindowRateLimiter(MemoryStorage())
        if cache.client:
            pool = cache.client.connection_pool
            storage = RedisStorage("redis://", connection_pool=pool, key_prefix="paizhuo:limits")
            self._shared = MovingWindowRateLimiter(storage)

    def check(self, *key: str) -> None:
        def free_at(limiter: MovingWindowRateLimiter) -> float:
            if limiter.test(self._rate, self._what, *key):
                return 0
            return limiter.get_window_stats(self._rate, self._what, *key).reset_time

        if when := free_at(self._own) or self._cache.call(lambda _: free_at(self._shared), 0.0):
            wait = max(1, math.ceil(when - time.time()))
            raise RefusedError(
                Reason.RATE_LIMITED, f"too many {self._what}: try again in {wait} s", wait
            )

    def count(self, *key: str) -> None:
        self._own.hit(self._rate, self._what, *key)
        self._cache.call(lambda _: self._shared.hit(self._rate, self._what, *key), False)
