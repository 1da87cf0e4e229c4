"""Rate limits."""

import math
import time
from collections import OrderedDict

from limits import parse
from limits.storage import RedisStorage
from limits.strategies import MovingWindowRateLimiter

from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.store.redis import Redis

_Key = tuple[str, ...]


class Windows:
    """Each key's latest hits. The library's own keep every key, and sweep them all on a thread."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most, self._seconds = most, seconds
        self.hits: OrderedDict[_Key, list[float]] = OrderedDict()  # the longest idle first

    def wait(self, key: _Key, now: float) -> float:
        hits = self.hits.get(key, [])
        return max(0, hits[0] + self._seconds - now) if len(hits) >= self._most else 0

    def count(self, key: _Key, now: float) -> None:
        if not self.wait(key, now):
            hits = self.hits.setdefault(key, [])
            hits.append(now)
            del hits[: -self._most]
            self.hits.move_to_end(key)
            for _ in range(2):  # more than a hit can add
                if next(iter(self.hits.values()))[-1] + self._seconds <= now:
                    self.hits.popitem(last=False)


class Throttle:
    """One limit, such as "10 per minute", counted apart for each key.

    With Redis, the nodes count together. Each also counts alone, which holds while Redis does not.
    """

    def __init__(self, what: str, rate: str, redis: Redis | None = None) -> None:
        self._what = what
        self._rate = parse(rate)
        self._redis = redis
        self._own = Windows(self._rate.amount, self._rate.get_expiry())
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
        shared = self._redis.call(lambda _: self._shared_wait(key), 0.0) if self._redis else 0
        # Our own comes last, so that no wait parts it from `count`.
        if wait := math.ceil(shared or self._own.wait(key, time.monotonic())):
            return RefusedError(
                Code.RATE_LIMITED,
                f"too many {self._what}: try again in {wait} s",
                wait,
                reason="try_later",
                seconds=wait,
            )
        return None

    def count(self, *key: str) -> None:
        self._own.count(key, time.monotonic())
        if self._redis:
            self._redis.call(lambda _: self._shared.hit(self._rate, self._what, *key), False)

    def _shared_wait(self, key: _Key) -> float:
        if self._shared.test(self._rate, self._what, *key):
            return 0
        free_at = self._shared.get_window_stats(self._rate, self._what, *key).reset_time
        return max(1, free_at - time.time())
