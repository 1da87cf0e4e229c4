"""Redis. It holds only what can be rebuilt, so when it fails we carry on without it."""

import time
from collections.abc import Callable
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from paizhuo.server import logs
from paizhuo.server.errors import StartupError

if TYPE_CHECKING:
    from redis import Redis

_ANSWER_SECONDS = 0.25  # the event loop waits too
_REST_SECONDS = 1


class Cache:
    """With no URL, there is none, and every call gives its default."""

    def __init__(self, url: str | None, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._resting_until = 0.0
        self._up = True
        self.failures = 0
        self.client = None if url is None else _connect(url)

    def call(self, work: Callable[[Any], Any], default: Any) -> Any:
        if self.client is None or self._now() < self._resting_until:
            return default
        from redis import RedisError

        try:
            result = work(self.client)
        except RedisError as error:
            if self._up:
                logs.failure("redis failed", cause=type(error).__name__)
            self._up, self._resting_until = False, self._now() + _REST_SECONDS
            self.failures += 1
            return default
        self._up = True
        return result

    def close(self) -> None:
        if self.client:
            self.client.close()


def _connect(url: str) -> "Redis":
    try:
        from redis import Redis, RedisError
        from redis.backoff import NoBackoff
        from redis.retry import Retry
    except ImportError as error:
        raise StartupError.lacking_extra("Redis") from error
    try:
        if "@" in "".join(urlsplit(url)[2:]):
            raise ValueError
        client = Redis.from_url(
            url,
            socket_timeout=_ANSWER_SECONDS,
            socket_connect_timeout=_ANSWER_SECONDS,
            retry=Retry(NoBackoff(), 0),
        )
        client.ping()
    except RedisError as error:
        raise StartupError(f"cannot use Redis: {error}") from error
    except (ValueError, TypeError):  # their messages may quote a part of the password
        raise StartupError(
            "--redis must look like redis://:password@host:6379/0, the password percent-encoded"
        ) from None
    return client
