"""Rate limits."""

import math
import time

from limits import parse
from limits.storage import MemoryStorage, RedisStorage
from limits.strategies import MovingWindowRateLimiter

from paizhuo.server.errors import Reason, RefusedError
from paizhuo.server.store.redis import Redis


class Throttle:
    """One limit, such as "10 per minute", counted apart for each key.

    With Redis, the nodes count together. Each also counts alone, which holds while Redis does not.
    """

    def __init__(self, what: str, rate: str, redis: Redis | None = None) -> None:
        self._what = what
        self._rate = parse(rate)
        self._redis = redis
        self._own = self._shared = MovingWindowRateLimiter(MemoryStorage())
        if redis:
            pool = redis.client.connection_pool
            storage = RedisStorage("redis://", connection_pool=pool, key_prefix="paizhuo:limits")
            self._shared = MovingWindowRateLimiter(storage)

    def take(self, *key: str) -> None:
        self.check(*key)
        self.count(*key)

    def check(self, *key: str) -> None:
        if refusal := self.refusal(*key):
            raise refusal

    def refusal(self, *key: str) -> RefusedError | None:
        def free_at(limiter: MovingWindowRateLimiter) -> float:
            if limiter.test(self._rate, self._what, *key):
                return 0
            return limiter.get_window_stats(self._rate, self._what, *key).reset_time

        shared = self._redis.call(lambda _: free_at(self._shared), 0.0) if self._redis else 0
        if when := shared or free_at(self._own):  # last, so that no wait parts it from `count`
            wait = max(1, math.ceil(when - time.time()))
            return RefusedError(
                Reason.RATE_LIMITED, f"too many {self._what}: try again in {wait} s", wait
            )
        return None

    def count(self, *key: str) -> None:
        self._own.hit(self._rate, self._what, *key)
        if self._redis:
            self._redis.call(lambda _: self._shared.hit(self._rate, self._what, *key), False)
