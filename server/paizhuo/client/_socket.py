"""A WebSocket on a plain socket, with no thread, so that it suits greenlets too."""

import contextlib
import socket
import ssl
import time
from collections import deque
from collections.abc import Callable
from urllib.parse import urlsplit

from wsproto import ConnectionType, WSConnection, events
from wsproto.utilities import ProtocolError

Dial = Callable[[tuple[str, int], float], socket.socket]
_NO_CLOSE_FRAME = 1006
QUIET_SECONDS = 5.0  # before a ping, and then before giving up


class ClosedError(ConnectionError):
    """The socket has closed. `code` is its close code, or 1006 if it just died."""

    __module__ = "paizhuo.client"

    def __init__(self, code: int, reason: str = "") -> None:
        super().__init__(f"the socket closed with {code} {reason}".rstrip())
        self.code = code


class WebSocket:
    def __init__(self, url: str, timeout: float, dial: Dial) -> None:
        parts = urlsplit(url)
        secure = parts.scheme == "https"
        self._stream = dial((parts.hostname or "", parts.port or (443 if secure else 80)), timeout)
        self._parser = WSConnection(ConnectionType.CLIENT)
        self._messages: deque[str] = deque()
        self._part = ""
        self._accepted = False
        self._quiet_since = time.monotonic()
        self._pinged = False
        self._closed: ClosedError | None = None
        try:
            self._stream.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if secure:
                context = ssl.create_default_context()
                self._stream = context.wrap_socket(self._stream, server_hostname=parts.hostname)
            self._write(events.Request(parts.netloc, parts.path))
            deadline = time.monotonic() + timeout
            while not self._accepted:
                self._read(deadline)
        except BaseException:
            self._stream.close()
            raise

    def send(self, text: str) -> None:
        if self._closed:
            raise self._closed
        self._write(events.TextMessage(text))

    def receive(self, deadline: float) -> str:
        while not self._messages:
            try:
                self._read(min(deadline, self._quiet_since + QUIET_SECONDS))
            except TimeoutError:
                self._probe()
                if time.monotonic() >= deadline and not self._closed:
                    raise
            else:
                self._quiet_since, self._pinged = time.monotonic(), False
        return self._messages.popleft()

    def close(self) -> None:
        with contextlib.suppress(OSError, ProtocolError):
            self._write(events.CloseConnection(1000))
            deadline = time.monotonic() + 2
            while True:
                self._read(deadline)
        self.abort()

    def abort(self) -> None:
        self._closed = self._closed or ClosedError(_NO_CLOSE_FRAME)
        self._stream.close()

    def _probe(self) -> None:
        """A server that has frozen, or whose machine is gone, closes nothing."""
        if time.monotonic() < self._quiet_since + QUIET_SECONDS:
            return
        if self._pinged:
            self.abort()
        else:
            self._quiet_since, self._pinged = time.monotonic(), True
            self._write(events.Ping())

    def _write(self, event: events.Event) -> None:
        self._stream.sendall(self._parser.send(event))

    def _read(self, deadline: float) -> None:
        if self._closed:
            raise self._closed
        self._stream.settimeout(max(0.001, deadline - time.monotonic()))
        try:
            data = self._stream.recv(1 << 16)
        except ConnectionError:
            data = b""
        if not data:
            self._closed = ClosedError(_NO_CLOSE_FRAME)
            return
        try:
            self._parser.receive_data(data)
        except ProtocolError as error:
            raise ConnectionError(f"the server does not speak WebSocket: {error}") from None
        for event in self._parser.events():
            self._handle(event)

    def _handle(self, event: events.Event) -> None:
        if isinstance(event, events.TextMessage):
            self._part += event.data
            if event.message_finished:
                self._messages.append(self._part)
                self._part = ""
        elif isinstance(event, events.AcceptConnection):
            self._accepted = True
        elif isinstance(event, events.RejectConnection):
            raise ConnectionError(f"the server refused the socket with HTTP {event.status_code}")
        elif isinstance(event, events.Ping | events.CloseConnection):
            if isinstance(event, events.CloseConnection):
                self._closed = ClosedError(event.code, event.reason or "")
            with contextlib.suppress(OSError, ProtocolError):
                self._write(event.response())
