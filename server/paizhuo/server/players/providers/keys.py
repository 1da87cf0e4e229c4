"""An issuer's signing keys.

PyJWT's client fetches and reads them, but its cache is not used: that forgets the keys in an
outage, and makes everyone wait behind each failing fetch.
"""

from collections.abc import Callable
from math import inf
from time import monotonic
from urllib.error import HTTPError

import gevent
import jwt

from paizhuo.server import logs
from paizhuo.server.errors import RefusedError
from paizhuo.server.players.providers.line import (
    CALL_SECONDS,
    HEADERS,
    RETRY_SECONDS,
    Line,
    NoAnswerError,
    tls,
)
from paizhuo.server.players.providers.provider import BadProofError

_PAUSE_SECONDS = 30  # between fetches, since anyone can make up a key id
_FRESH_SECONDS = 600
_STALE_SECONDS = 24 * 3600  # the longest outage that they are trusted through


class Keys:
    def __init__(self, find_url: Callable[[Line], str]) -> None:
        self._find_url = find_url
        self._keys: list[jwt.PyJWK] = []
        self._fetched = self._next_fetch = -inf
        self._failure: RefusedError | None = None
        self._fetching: gevent.Greenlet[[Line], None] | None = None

    def get(self, key_id: str, line: Line) -> jwt.PyJWK:
        key = self._cached(key_id)
        if key is None or monotonic() > self._fetched + _FRESH_SECONDS:
            if self._fetching is None and monotonic() >= self._next_fetch:
                self._fetching = gevent.spawn(self._fetch, line)
            # Once an outage is known, whoever can do with the old keys does not wait.
            if self._fetching is not None and (key is None or self._failure is None):
                self._fetching.join()
                key = self._cached(key_id)
        if key is not None:
            return key
        if failure := self._failure:
            raise RefusedError(failure.kind, failure.message, failure.retry_after)
        raise BadProofError("the token's key is not one that the provider publishes")

    def _cached(self, key_id: str) -> jwt.PyJWK | None:
        if monotonic() > self._fetched + _STALE_SECONDS:
            return None
        return jwt.PyJWKClient.match_kid(self._keys, key_id)

    def _fetch(self, line: Line) -> None:
        try:
            url = self._find_url(line)
            self._keys = line.call(lambda: _download(url))
            self._fetched, self._failure = monotonic(), None
        except RefusedError as error:
            self._failure = error
        except Exception as error:  # gevent would print it, and tell those who wait nothing
            logs.failure("fetching keys failed", error)
            self._failure = line.down("its keys could not be fetched")
        self._next_fetch = monotonic() + (RETRY_SECONDS if self._failure else _PAUSE_SECONDS)
        self._fetching = None


def _download(url: str) -> list[jwt.PyJWK]:
    client = jwt.PyJWKClient(
        url, cache_jwk_set=False, headers=HEADERS, timeout=CALL_SECONDS, ssl_context=tls()
    )
    try:
        return client.get_signing_keys()
    except (jwt.PyJWKClientConnectionError, OSError) as error:
        if isinstance(error.__cause__, HTTPError):
            raise NoAnswerError(f"HTTP {error.__cause__.code}") from None
        raise NoAnswerError.from_fault(error) from None
    except (jwt.PyJWTError, ValueError):
        raise NoAnswerError("its answer holds no signing key") from None
