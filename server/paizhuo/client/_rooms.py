"""Requests and pushes."""

import random
import socket
import sys
import time
from collections import deque
from collections.abc import Mapping
from typing import Any, Self

import msgspec

from paizhuo.client._http import address_of, refusal_in
from paizhuo.client._socket import Dial, RefusedError, WebSocket

_MOST_HOPS = 4
_ELSEWHERE = ("wrong_node", "room_moving")
_FIRST_PAUSE_SECONDS = 0.25
_MOVING_SECONDS, _SEATED_SECONDS, _UNSEATED_SECONDS = 1, 4, 15  # the longest pauses
_GREETING_SECONDS = 3  # at first; a proxy may have picked a node that has frozen
_random = random.SystemRandom()  # programs that seed or fork must not all return at once


class Client:
    """One socket, for one thread. Making it connects and says hello. It follows a room to its node.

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
        seated: bool = False,
        lobby_history: bool = False,
        left_matches: bool = False,
        sets: bool = False,
    ) -> None:
        """`timeout` bounds each wait. `dial` opens the socket; pass gevent's for greenlets.

        Pass `seated` when coming back to a seat: a crowded server then lets you in first. Pass
        `sets` to be sent the totals, the vote and the final table of a set of rounds.
        """
        self._home, self._timeout, self._dial = url, timeout, dial
        self._greeting = {
            "token": token,
            "ticks": ticks,
            "lobby_history": lobby_history,
            "left_matches": left_matches,
            "sets": sets,
        }
        self._pushes: deque[dict[str, Any]] = deque()
        self._last_id = 0
        self._queued: dict[str, object] = {}  # the fields of the last `match`
        self._connect(url, seated)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def request(self, kind: str, /, **fields: object) -> dict[str, Any]:
        """Send a request and return its `ok`, or raise RequestError. Pushes wait for `receive`."""
        for _ in range(_MOST_HOPS):
            reply = self._ask(kind, fields, self._timeout)
            if "url" not in reply:
                break
            self._move(reply["url"])
        if reply["type"] == "error":
            raise refusal_in(reply)
        if kind in ("match", "leave"):
            self._queued = fields if kind == "match" else {}
        return reply

    def receive(self, timeout: float | None = None) -> dict[str, Any]:
        """Return the next push, or raise TimeoutError."""
        deadline = time.monotonic() + (self._timeout if timeout is None else timeout)
        while True:
            message = self._pushes.popleft() if self._pushes else self._next(deadline)
            if message["type"] == "moved":
                if self._queued:  # the queue has found a room on another node
                    self._move(message["url"])
                    self.request("match", **self._queued)
            elif "id" not in message:  # one with an id answers a request that timed out
                return message

    def close(self) -> None:
        """Close the socket. A seat is kept, as after any drop; `leave` gives it up."""
        self._socket.close()

    def _move(self, url: str) -> None:
        self._socket.close()
        self._connect(url)

    def _connect(self, url: str, seated: bool = False) -> None:
        """Say hello wherever we are sent. Wait out a crowded server, or a room that is moving."""
        deadline = time.monotonic() + self._timeout
        hops = silences = moves = failures = 0
        while True:
            try:
                reply = self._greet(url, seated, min(self._timeout, _GREETING_SECONDS + silences))
            except OSError as error:
                silent = isinstance(error, TimeoutError)
                busy = error if isinstance(error, RefusedError) and error.status == 503 else None
                if time.monotonic() >= deadline or (url == self._home and not (silent or busy)):
                    raise
                if url == self._home or silent or (busy and busy.crowded):
                    pause = _pause(failures, _SEATED_SECONDS if seated else _UNSEATED_SECONDS)
                    pause = max(pause, busy.retry_after * _random.uniform(1, 1.5) if busy else 0)
                    failures, silences = failures + 1, silences + silent
                else:  # that node is down, so its rooms are moving
                    pause, moves = _pause(moves, _MOVING_SECONDS), moves + 1
                url = self._home
            else:
                if reply["type"] == "ok":
                    self.hello = reply
                    """The answer to hello: `user_id`, `name`, and the `code` of the room."""
                    return
                if reply["code"] not in _ELSEWHERE or time.monotonic() >= deadline:
                    raise refusal_in(reply)
                seated = seated or "url" in reply  # only a seat sends a hello elsewhere
                url, hops = reply.get("url", self._home), hops + 1
                if "url" in reply and hops <= _MOST_HOPS:
                    continue
                pause, moves = _pause(moves, _MOVING_SECONDS), moves + 1
            self._sleep(max(0, min(pause, deadline - time.monotonic())))

    def _sleep(self, seconds: float) -> None:
        """With gevent's dial and nothing patched, time.sleep would stop every greenlet."""
        plain = self._dial is socket.create_connection
        (time if plain else sys.modules.get("gevent", time)).sleep(seconds)

    def _greet(self, url: str, seated: bool, timeout: float) -> dict[str, Any]:
        address = address_of(url, "ws?seated=1" if seated else "ws")
        self._socket = WebSocket(address, timeout, self._dial)
        try:
            reply = self._ask("hello", self._greeting, timeout)
        except BaseException:
            self._socket.abort()
            raise
        if reply["type"] != "ok":
            self._socket.abort()
        return reply

    def _ask(self, kind: str, fields: Mapping[str, object], timeout: float) -> dict[str, Any]:
        self._last_id += 1
        request = {"type": kind, "id": self._last_id, **fields}
        self._socket.send(msgspec.json.encode(request).decode())
        deadline = time.monotonic() + timeout
        while (message := self._next(deadline)).get("id") != self._last_id:
            if "id" not in message:
                self._pushes.append(message)
        return message

    def _next(self, deadline: float) -> dict[str, Any]:
        message: dict[str, Any] = msgspec.json.decode(self._socket.receive(deadline))
        return message


def _pause(failures: int, longest: float) -> float:
    return min(longest, _FIRST_PAUSE_SECONDS * 2.0 ** min(failures, 10)) * _random.uniform(0.25, 1)
