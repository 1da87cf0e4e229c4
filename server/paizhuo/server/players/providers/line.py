"""The way to one provider. Each has its own threads, so that an outage stalls no other."""

import json
import logging
import ssl
import threading
import time
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

import gevent
import httpx

from paizhuo.server import logs
from paizhuo.server.errors import Code, RefusedError, StartupError
from paizhuo.server.workers import Workers

_Result = TypeVar("_Result")
CALL_SECONDS = 4.0  # a sign-in makes at most two calls, and nginx waits ten seconds
RETRY_SECONDS = 5
HEADERS = {"User-Agent": "paizhuo", "Accept": "application/json"}
_THREADS = 8
_MOST_CALLS = 100
_LARGEST_ANSWER = 256 * 1024


class NoAnswerError(Exception):
    """Raised by a call's work. Its message is logged, so it may not hold a URL."""

    @classmethod
    def from_fault(cls, error: BaseException) -> "NoAnswerError":
        while inner := error.__cause__ or error.__context__:
            error = inner
        return cls(f"no answer: {type(error).__name__}")


@cache
def tls() -> ssl.SSLContext:
    return httpx.create_ssl_context()


def _holds_no_secret(record: logging.LogRecord) -> bool:
    return "secret=" not in record.getMessage()


class Line:
    def __init__(self, name: str) -> None:
        self._name = name
        try:
            self._http = httpx.Client(verify=tls(), timeout=CALL_SECONDS, headers=HEADERS)
        except (OSError, ImportError, ValueError, httpx.InvalidURL) as error:
            raise StartupError(
                f"sign-in providers cannot be called ({type(error).__name__}): "
                "check SSL_CERT_FILE, HTTPS_PROXY and ALL_PROXY"
            ) from None
        # httpx logs each URL at INFO, and WeChat's holds the app's secret.
        logging.getLogger("httpx").addFilter(_holds_no_secret)
        self._calling = Workers(_THREADS)
        self._computing = Workers()
        self._places = threading.Semaphore(_MOST_CALLS)

    def down(self, cause: str) -> RefusedError:
        """Tell the operator, and return what to tell the client."""
        logs.trouble("sign-in provider failed", f"{self._name}: {cause}")
        message = f"{self._name} cannot be asked now ({cause}): try again"
        return RefusedError(Code.PROVIDER_DOWN, message, RETRY_SECONDS)

    def compute(self, work: Callable[[], _Result]) -> _Result:
        return self._computing.run(work)

    def call(self, work: Callable[[], _Result]) -> _Result:
        """Do work that uses the network, and wait CALL_SECONDS at most, its queueing included."""
        if not self._places.acquire(blocking=False):
            raise self.down("too many calls are waiting")
        ends = time.monotonic() + CALL_SECONDS
        late = NoAnswerError("no answer in time")

        def work_unless_late() -> _Result:
            try:
                if time.monotonic() > ends:  # nobody waits, so spare the one-time code
                    raise late
                return work()
            finally:
                self._places.release()

        try:
            with gevent.Timeout(CALL_SECONDS, late):
                return self._calling.run(work_unless_late)
        except NoAnswerError as error:
            raise self.down(str(error)) from None

    def get(self, url: str, query: dict[str, str] | None = None) -> dict[str, Any]:
        status, answer = self.call(lambda: self._ask("GET", url, params=query))
        if status != 200:
            raise self.down(f"HTTP {status}")
        if not answer:
            raise self.down("its answer is not the JSON expected")
        return answer

    def post(self, url: str, form: dict[str, str]) -> tuple[int, dict[str, Any]]:
        """Return the status, and the answer if it is a JSON object."""
        return self.call(lambda: self._ask("POST", url, data=form))

    def close(self) -> None:
        self._calling.close()
        self._computing.close()
        self._http.close()

    def _ask(self, method: str, url: str, **fields: Any) -> tuple[int, dict[str, Any]]:
        ends, body = time.monotonic() + CALL_SECONDS, b""
        try:
            with self._http.stream(method, url, **fields) as response:
                for chunk in response.iter_bytes():
                    body += chunk
                    if len(body) > _LARGEST_ANSWER or time.monotonic() > ends:
                        raise NoAnswerError("its answer does not end")
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            raise NoAnswerError.from_fault(error) from None
        try:
            answer = json.loads(body)
        except (ValueError, RecursionError):
            answer = None
        return response.status_code, answer if isinstance(answer, dict) else {}
