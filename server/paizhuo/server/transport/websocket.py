"""WebSockets: flask-sock routes and simple-websocket shakes hands, and the rest happens here.

simple-websocket's reader thread is never started. The request's own greenlet reads, and handles
each message before reading on, so there is no input queue to bound and no second file descriptor.
All output goes through one ordered buffer, which no sender ever waits on.
"""

import contextlib
import socket
import struct
from collections.abc import Callable, Collection
from typing import Any, Protocol
from urllib.parse import urlsplit

import gevent
from flask import Flask, request
from flask_sock import Sock
from wsproto import events
from wsproto.utilities import ProtocolError

from paizhuo.server.errors import Reason, RefusedError
from paizhuo.server.rooms.ports import CloseCode, Peer
from paizhuo.server.transport.http import TAKE_SOCKET
from paizhuo.server.transport.loop import LoopClock

LARGEST_MESSAGE = 4096  # bytes
LARGEST_BACKLOG = 256 * 1024
PING_SECONDS = 15.0
CLOSE_SECONDS = 2.0
_TEXT, _CLOSE, _PING, _PONG = 0x81, 0x88, 0x89, 0x8A  # a frame's first byte
_LOOPBACK = ("localhost", "127.0.0.1", "::1")


class Listener(Protocol):
    def receive(self, text: str) -> None: ...

    def charge(self) -> bool:
        """Count a frame that is not a whole message against the rate limit."""

    def end(self) -> None: ...


class Connection:
    def __init__(self, stream: Any, parser: Any) -> None:
        self._stream = stream
        self._parser = parser
        self._output = bytearray()
        self._writing = False
        self._closing = False
        self._message = ""
        self._close_timer: Any = None

    def send(self, message: bytes) -> None:
        self._queue(_TEXT, message)

    def close(self, code: CloseCode) -> None:
        self._say_goodbye(code, code.name.lower())

    def serve(self, listener: Listener) -> None:
        """Read until the socket is finished with."""
        self._stream.settimeout(PING_SECONDS)
        try:
            with contextlib.suppress(OSError, ProtocolError):
                self._read(listener)
        finally:
            listener.end()
            self._finish()

    def _read(self, listener: Listener) -> None:
        pinged = False
        while True:
            try:
                data = self._stream.recv(LARGEST_MESSAGE)
            except TimeoutError:
                if pinged:
                    self.close(CloseCode.SILENT)
                    return
                pinged = True
                self._queue(_PING, b"")
                continue
            if not data:
                return
            pinged = False
            self._parser.receive_data(data)
            for event in self._parser.events():
                if isinstance(event, events.CloseConnection):
                    # 1005 stands for no code at all, and may not be sent.
                    self._say_goodbye(1000 if event.code == 1005 else event.code, "")
                    return
                if not self._closing:
                    self._handle(event, listener)
            if len(data) == LARGEST_MESSAGE:  # more is ready, and reading on would starve others
                gevent.sleep(0.001)

    def _handle(self, event: events.Event, listener: Listener) -> None:
        if isinstance(event, events.TextMessage):
            self._message += event.data
            if len(self._message) * 4 > LARGEST_MESSAGE < len(self._message.encode()):
                self.close(CloseCode.TOO_BIG)
            elif event.message_finished:
                text, self._message = self._message, ""
                listener.receive(text)
            elif event.frame_finished:
                listener.charge()
        elif isinstance(event, events.BytesMessage):
            self.close(CloseCode.NOT_TEXT)
        elif listener.charge() and isinstance(event, events.Ping):
            self._queue(_PONG, bytes(event.payload))

    def _say_goodbye(self, code: int, reason: str) -> None:
        """Send a close frame. The socket stays open for the peer's, which .NET insists on."""
        if not self._closing:
            self._queue(_CLOSE, struct.pack("!H", code) + reason.encode())
            self._closing = True
            self._close_timer = LoopClock().call_later(CLOSE_SECONDS, self._abort)

    def _queue(self, first_byte: int, payload: bytes) -> None:
        """A server's frames are not masked, so a frame is only a length before its payload."""
        if self._closing:
            return
        size = len(payload)
        if len(self._output) + size > LARGEST_BACKLOG:
            self._abort()
            return
        if size < 126:
            self._output += bytes((first_byte, size))
        elif size < 1 << 16:
            self._output += struct.pack("!BBH", first_byte, 126, size)
        else:
            self._output += struct.pack("!BBQ", first_byte, 127, size)
        self._output += payload
        if not self._writing:  # later, so that an answer and its state leave together
            self._writing = True
            gevent.get_hub().loop.run_callback(self._write_at_once)

    def _write_at_once(self) -> None:
        try:
            del self._output[: self._stream.send(self._output, 0, 0.0)]
        except BlockingIOError:
            pass
        except OSError:
            self._abort()
        if self._output:
            gevent.spawn(self._write_slowly)
        else:
            self._writing = False

    def _write_slowly(self) -> None:
        try:
            while self._output:
                sent = self._stream.send(bytes(self._output[: 1 << 16]))
                del self._output[:sent]
        except OSError:
            self._abort()
        self._writing = False

    def _abort(self) -> None:
        """Give up on the peer. Shutting the socket down wakes the reader, which cleans up."""
        self._closing = True
        self._output.clear()
        with contextlib.suppress(OSError):
            self._stream.shutdown(socket.SHUT_RDWR)

    def _finish(self) -> None:
        self._closing = True
        with contextlib.suppress(TimeoutError), gevent.Timeout(CLOSE_SECONDS, TimeoutError):
            while self._writing:
                gevent.sleep(0.001)
        if self._close_timer:
            self._close_timer.cancel()
        self._abort()


class _FinishedError(Exception):
    """Skips flask-sock's ending, which sends a second close and leaves the socket in a cycle."""


class _NoThread:
    name = ""

    def __init__(self, target: object) -> None:
        pass

    def start(self) -> None:
        pass


def add_route(
    app: Flask,
    path: str,
    origins: Callable[[], Collection[str]],
    listen: Callable[[Peer], Listener],
) -> None:
    connections: set[Connection] = set()
    app.extensions[__name__] = connections
    app.config["SOCK_SERVER_OPTIONS"] = {"thread_class": _NoThread, "event_class": tuple}

    def converse(handshake: Any) -> None:
        connection = Connection(request.environ[TAKE_SOCKET](), handshake.ws)
        connections.add(connection)
        try:
            connection.serve(listen(connection))
        finally:
            connections.discard(connection)
        raise _FinishedError

    Sock(app).route(path, endpoint="socket")(converse)
    upgrade = app.view_functions["socket"]

    def check_and_upgrade() -> Any:
        _check_origin(origins())
        # Compression costs 91 KB a socket, for messages of under one.
        request.environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        try:
            upgrade()
        except _FinishedError:
            pass
        except (ProtocolError, UnicodeError):
            raise RefusedError(Reason.MALFORMED, "the WebSocket handshake is malformed") from None
        return ""

    app.view_functions["socket"] = check_and_upgrade


def close_all(app: Flask) -> None:
    """Tell every peer that the server is going away, and give them a moment to answer."""
    connections: set[Connection] = app.extensions[__name__]
    for connection in list(connections):
        connection.close(CloseCode.GOING_AWAY)
    with contextlib.suppress(TimeoutError), gevent.Timeout(CLOSE_SECONDS, TimeoutError):
        while connections:
            gevent.sleep(0.01)


def _check_origin(allowed: Collection[str]) -> None:
    """Let in programs, which send no Origin, and pages from here, from localhost or as allowed."""
    origin = request.headers.get("Origin")
    if origin is None or origin in allowed or "*" in allowed:
        return
    with contextlib.suppress(ValueError):
        parts = urlsplit(origin)
        if parts.netloc == request.host or parts.hostname in _LOOPBACK:
            return
    raise RefusedError(Reason.FORBIDDEN_ORIGIN, "the server needs --allow-origin for this page")
