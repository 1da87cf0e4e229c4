"""Open WebSockets. Each is a watcher on the loop and a few buffers, with no greenlet."""

import itertools
import socket
from collections.abc import Callable
from typing import Any

import gevent
from gevent.event import Event

from paizhuo.server.loop import Loop, Timer
from paizhuo.server.wire import frames
from paizhuo.server.wire.frames import CLOSE, PING, PONG, TEXT, FrameError, FrameReader
from paizhuo.server.wire.peer import CloseCode, Listener

LARGEST_BACKLOG = 256 * 1024
PING_SECONDS = 15.0
CLOSE_SECONDS = 2.0
_MOST_UNCONFIRMED = 20
_READABLE, _WRITABLE = 1, 2
_UNNAMED = (CloseCode.PROTOCOL_ERROR, CloseCode.NOT_UTF8)


class Sockets:
    def __init__(self, loop: Loop, listen: Callable[["Connection"], Listener]) -> None:
        self.loop = loop
        self.open: set[Connection] = set()
        self._listen = listen
        self.unflushed: list[Connection] = []
        self.marks = itertools.count()
        self._going_away = False
        self._all_closed = Event()

    def add(self, stream: socket.SocketType) -> None:
        connection = Connection(self, stream, self._listen)
        self.open.add(connection)
        if self._going_away:
            connection.close(CloseCode.GOING_AWAY)

    def remove(self, connection: "Connection") -> None:
        self.open.discard(connection)
        if self._going_away and not self.open:
            self._all_closed.set()

    def close_all(self) -> None:
        """Tell every peer that the server is going away, and wait until each has had its time."""
        self._going_away = True
        for connection in self.loop.paced(list(self.open)):
            connection.close(CloseCode.GOING_AWAY)
            connection.flush()
        if self.open:
            self._all_closed.wait(2 * CLOSE_SECONDS)

    def flush(self) -> None:
        connections, self.unflushed = self.unflushed, []
        for connection in connections:
            connection.flush()


class Connection:
    __slots__ = (
        "__weakref__",
        "_closing",
        "_frames",
        "_heard_at",
        "_listener",
        "_output",
        "_reader",
        "_sockets",
        "_stream",
        "_timer",
        "_unconfirmed",
        "_writer",
        "close_code",
    )

    def __init__(
        self,
        sockets: Sockets,
        stream: socket.SocketType,
        listen: Callable[["Connection"], Listener],
    ) -> None:
        stream.setblocking(False)
        self._sockets = sockets
        self._stream = stream
        self._frames: FrameReader | None = FrameReader()  # None once input is only discarded
        self._output = bytearray()
        self._closing = False
        self.close_code: int | None = None
        self._unconfirmed: list[tuple[bytes, Callable[[], None]]] | None = None
        self._heard_at = sockets.loop.now()
        self._timer: Timer = sockets.loop.call_later(PING_SECONDS, self._check_silence)
        self._writer: Any = None  # while the peer is too slow to take our output
        self._reader: Any = gevent.get_hub().loop.io(stream.fileno(), _READABLE)
        self._reader.start(self._read)
        self._listener: Listener = listen(self)

    def send(self, message: bytes, opcode: int = TEXT) -> None:
        if self._closing:
            return
        output, size = self._output, len(message)
        if not output:
            sockets = self._sockets
            if not sockets.unflushed:
                sockets.loop.soon(sockets.flush)
            sockets.unflushed.append(self)
        elif len(output) + size > LARGEST_BACKLOG and opcode != CLOSE:
            self.abort()
            return
        output += frames.head(opcode, size)
        output += message

    def confirm(self, arrived: Callable[[], None]) -> None:
        """The pong to a ping says so, whatever the client."""
        mark = next(self._sockets.marks).to_bytes(8)
        self._unconfirmed = [*(self._unconfirmed or ())[-_MOST_UNCONFIRMED:], (mark, arrived)]
        self.send(mark, PING)

    def flush(self) -> None:
        if not self._output:
            return
        try:
            del self._output[: self._stream.send(self._output)]
        except BlockingIOError:
            pass
        except OSError:
            self.abort()
        if self._output and self._writer is None:
            self._writer = gevent.get_hub().loop.io(self._stream.fileno(), _WRITABLE)
            self._writer.start(self.flush)
        elif self._writer and not self._output:
            self._stop_writing()

    def set_reading(self, reading: bool) -> None:
        if self._reader and reading:
            self._reader.start(self._read)
        elif self._reader:
            self._reader.stop()

    def close(self, code: CloseCode) -> None:
        self._say_goodbye(code, "" if code in _UNNAMED else code.name.lower())

    def _read(self) -> None:
        """Read a little, and come back in the loop's next turn, so that a flood starves nobody."""
        try:
            data = self._stream.recv(frames.LARGEST_MESSAGE)
        except BlockingIOError:
            return
        except OSError:
            data = b""
        if not data:
            self._finish()
        elif self._frames:
            self._heard_at = self._sockets.loop.now()
            try:
                self._handle(self._frames, data)
            except FrameError as error:
                self._frames = None
                self.close(error.code)

    def _handle(self, reader: FrameReader, data: bytes) -> None:
        for opcode, payload in reader.feed(data):
            if opcode == CLOSE:
                self._say_goodbye(frames.close_code_of(payload), "")
                self._frames = None
                self.flush()
                if not self._output:
                    self._finish()
                return
            if opcode == PONG and self._note_pong(bytes(payload)):
                continue
            if self._closing:
                continue
            if opcode == TEXT:
                self._listener.receive(frames.text_of(payload))
            elif self._listener.charge() and opcode == PING:
                self.send(payload, PONG)

    def _note_pong(self, mark: bytes) -> bool:
        """A peer may answer only the last of several pings."""
        unconfirmed = self._unconfirmed or []
        for count, (awaited, _) in enumerate(unconfirmed, 1):
            if awaited == mark:
                self._unconfirmed = unconfirmed[count:] or None
                for _, arrived in unconfirmed[:count]:
                    arrived()
                return True
        return False

    def _check_silence(self) -> None:
        left = self._heard_at + PING_SECONDS - self._sockets.loop.now()
        if left > 0:
            self._set_timer(left, self._check_silence)
        elif left > -PING_SECONDS:
            self._set_timer(PING_SECONDS, self._check_silence)
            self.send(b"", PING)
        else:
            self.close(CloseCode.SILENT)
            self._set_timer(0, self._finish)

    def _say_goodbye(self, code: int, reason: str) -> None:
        """Send a close frame. The socket stays open for the peer's, which .NET insists on."""
        if not self._closing:
            self._set_timer(CLOSE_SECONDS, self._finish)
            self.send(code.to_bytes(2) + reason.encode(), CLOSE)
            self._closing, self.close_code = True, code

    def abort(self) -> None:
        """Give up on the peer. The listener hears of it later, as its caller may be the sender."""
        self._closing = True
        self._output.clear()
        self._set_timer(0, self._finish)

    def _set_timer(self, seconds: float, callback: Callable[[], None]) -> None:
        self._timer.cancel()
        self._timer = self._sockets.loop.call_later(seconds, callback)

    def _stop_writing(self) -> None:
        if self._writer:
            self._writer.close()
        self._writer = None

    def _finish(self) -> None:
        self.flush()
        self._closing = True
        self._output.clear()
        self._timer.cancel()
        self._stop_writing()
        self._reader.close()
        self._reader = None
        self._stream.close()
        self._sockets.remove(self)
        listener = self._listener
        del self._listener  # it refers back to us
        listener.end()
