"""Redis. It holds only what can be rebuilt, so when it fails we carry on without it."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar
from urllib.parse import urlsplit

from paizhuo.server import logs
from paizhuo.server.errors import StartupError
from paizhuo.server.workers import Workers

_Result = TypeVar("_Result")
_ANSWER_SECONDS = 0.25
_QUEUE_SECONDS = 0.5  # a call that has waited so long for a slow Redis does without it
_REST_SECONDS = 1
_OLDEST = (6, 2)  # for GETDEL


class Redis:
    def __init__(self, url: str, now: Callable[[], float] = time.monotonic) -> None:
        try:
            import redis
        except ImportError as error:
            raise StartupError.lacking_extra("Redis") from error
        self._library = redis
        self._now = now
        self._resting_until = 0.0
        self._checked = False
        self.failures = 0
        self.client = _client_for(url)
        try:
            self._check_version()
        except redis.RedisError as error:
            absent = isinstance(error, redis.ConnectionError | redis.TimeoutError)
            if not absent or isinstance(error, redis.AuthenticationError):
                raise StartupError(f"cannot use Redis: {error}") from error
            self._fail(type(error).__name__)
        self._thread = Workers()

    def call(self, work: Callable[[Any], _Result], default: _Result) -> _Result:
        """Run `work` with the client on Redis's thread, or else give the default."""
        if self._now() < self._resting_until:
            return default
        return self._thread.run(partial(self._do, work, default, time.monotonic()))

    def close(self) -> None:
        self._resting_until = float("inf")
        self._thread.run(self.client.close)
        self._thread.close()

    def _do(self, work: Callable[[Any], _Result], default: _Result, asked: float) -> _Result:
        if self._now() < self._resting_until:
            return default
        if time.monotonic() - asked > _QUEUE_SECONDS:
            self._fail("too slow")
            return default
        try:
            self._check_version()
            return work(self.client)
        except self._library.RedisError as error:
            self._fail(type(error).__name__)
        except StartupError as error:  # it was down when we started
            self._fail(str(error))
        return default

    def _check_version(self) -> None:
        if not self._checked:
            version = str(self.client.info("server")["redis_version"])
            if tuple(map(int, version.split(".")[:2])) < _OLDEST:
                raise StartupError(f"Redis 6.2 or newer is needed, and this is {version}")
            self._checked = True

    def _fail(self, cause: str) -> None:
        logs.trouble("redis failed", cause)
        self._resting_until = max(self._resting_until, self._now() + _REST_SECONDS)
        self.failures += 1


def _client_for(url: str) -> Any:
    import redis
    from redis.backoff import NoBackoff
    from redis.retry import Retry

    try:
        if "@" in "".join(urlsplit(url)[2:]):
            raise ValueError
        client = redis.Redis.from_url(
            url,
            socket_timeout=_ANSWER_SECONDS,
            socket_connect_timeout=_ANSWER_SECONDS,
            retry=Retry(NoBackoff(), 0),
        )
        client.connection_pool.make_connection()  # it refuses unknown options
    except (ValueError, TypeError):  # their messages may quote a part of the password
        raise StartupError(
            "--redis must look like redis://:password@host:6379/0, the password percent-encoded"
        ) from None
    return client
