"""Tokens, requests and pushes."""

import socket
import time
from collections import deque
from typing import Any, NamedTuple, Self
from urllib.error import HTTPError
from urllib.request import Request, urlopen

import msgspec

from paizhuo.client._socket import ClosedError, Dial, WebSocket

__all__ = ["Client", "ClosedError", "RequestError", "Session", "guest", "sign_in", "sign_up"]


class RequestError(Exception):
    """The server refused a request. `code` is the error's stable code."""

    __module__ = "paizhuo.client"

    def __init__(self, code: str, message: str) -> None:
        super().__init__(f"{code}: {message}")
        self.code = code


class Session(NamedTuple):
    user_id: int
    token: str


def guest(url: str) -> Session:
    """Make a new player with no password."""
    return _session(url, "guests", {})


def sign_up(url: str, name: str, password: str) -> Session:
    """Make an account."""
    return _session(url, "users", {"name": name, "password": password})


def sign_in(url: str, name: str, password: str) -> Session:
    """Get a token for an account."""
    return _session(url, "sessions", {"name": name, "password": password})


class Client:
    """One socket, for one thread. Making it connects and says hello.

    It answers the server's pings only inside its calls, so make one at least every 15 seconds. To
    come back after a ClosedError, make a new Client with the same token.
    """

    def __init__(
        self,
        url: str,
        token: str,
        *,
        ticks: bool = False,
        timeout: float = 90,
        dial: Dial = socket.create_connection,
    ) -> None:
        """`timeout` bounds each wait. `dial` opens the socket; pass gevent's for greenlets."""
        self._timeout = timeout
        self._pushes: deque[dict[str, Any]] = deque()
        self._last_id = 0
        self._socket = WebSocket(_address(url, "ws"), timeout, dial)
        try:
            self.hello = self.request("hello", token=token, ticks=ticks)
            """The answer to hello: `user_id`, `name`, and the `code` of the player's room."""
        except BaseException:
            self._socket.abort()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def request(self, kind: str, /, **fields: object) -> dict[str, Any]:
        """Send a request and return its `ok`, or raise RequestError. Pushes wait for `receive`."""
        self._last_id += 1
        self._socket.send(
            msgspec.json.encode({"type": kind, "id": self._last_id, **fields}).decode()
        )
        deadline = time.monotonic() + self._timeout
        while (message := self._next(deadline)).get("id") != self._last_id:
            if "id" not in message:  # one with another id answers a request that timed out
                self._pushes.append(message)
        if message["type"] == "error":
            raise RequestError(message["code"], message["message"])
        return message

    def receive(self, timeout: float | None = None) -> dict[str, Any]:
        """Return the next push, or raise TimeoutError."""
        deadline = time.monotonic() + (self._timeout if timeout is None else timeout)
        while not self._pushes:
            if "id" not in (message := self._next(deadline)):
                return message
        return self._pushes.popleft()

    def close(self) -> None:
        """Close the socket. A seat is kept, as after any drop; `leave` gives it up."""
        self._socket.close()

    def _next(self, deadline: float) -> dict[str, Any]:
        message: dict[str, Any] = msgspec.json.decode(self._socket.receive(deadline))
        return message


def _address(url: str, route: str) -> str:
    if not url.startswith(("http://", "https://")):
        raise ValueError(f"the server's URL must look like http://127.0.0.1:8000, got {url!r}")
    return f"{url.rstrip('/')}/v1/{route}"


def _session(url: str, route: str, fields: dict[str, str]) -> Session:
    headers = {"Content-Type": "application/json"}
    request = Request(_address(url, route), msgspec.json.encode(fields), headers)
    try:
        try:
            with urlopen(request, timeout=30) as response:
                return Session(**msgspec.json.decode(response.read()))
        except HTTPError as error:
            with error:
                raise RequestError(**msgspec.json.decode(error.read())) from None
    except (msgspec.DecodeError, TypeError):
        raise ConnectionError(f"{url} is not a paizhuo server") from None
