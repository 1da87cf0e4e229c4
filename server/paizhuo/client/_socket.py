"""websockets' protocol on a plain socket, with no thread, so that it suits greenlets too."""

import functools
import socket
import ssl
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from websockets.client import ClientProtocol
from websockets.exceptions import InvalidState, InvalidStatus, InvalidURI
from websockets.frames import CloseCode, Frame, Opcode
from websockets.http11 import Response
from websockets.protocol import State
from websockets.uri import parse_uri

Dial = Callable[[tuple[str, int], float], socket.socket]
_NO_CLOSE_FRAME = 1006
QUIET_SECONDS = 5.0  # before a ping, and then before giving up
tls_context = functools.cache(ssl.create_default_context)  # it reads every root certificate


class ClosedError(ConnectionError):
    """The socket has closed. `code` is its close code, or 1006 if it just died."""

    __module__ = "paizhuo.client"

    def __init__(self, code: int, reason: str = "") -> None:
        super().__init__(f"the socket closed with {code} {reason}".rstrip())
        self.code = code


class RefusedError(ConnectionError):
    """The handshake got an HTTP error."""

    def __init__(self, response: Response) -> None:
        super().__init__(f"the server refused the socket with HTTP {response.status_code}")
        self.status = response.status_code
        self.crowded = b'"server_full"' in (response.body or b"")
        seconds = "".join(response.headers.get_all("Retry-After")[:1])
        self.retry_after = float(seconds) if seconds.isdecimal() else 0.0


class WebSocket:
    def __init__(self, url: str, timeout: float, dial: Dial) -> None:
        try:
            uri = parse_uri(url.replace("http", "ws", 1))
        except InvalidURI as error:
            raise ValueError(str(error)) from None
        self._protocol = protocol = ClientProtocol(uri, max_size=None)
        self._messages: deque[str] = deque()
        self._part = b""
        self._quiet_since, self._pinged = time.monotonic(), False
        self._closed: ClosedError | None = None
        self._stream = dial((uri.host, uri.port), timeout)
        try:
            self._stream.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            if uri.secure:
                self._stream = tls_context().wrap_socket(self._stream, server_hostname=uri.host)
            protocol.send_request(protocol.connect())
            self._flush()
            deadline = time.monotonic() + timeout
            while protocol.state is State.CONNECTING and not protocol.handshake_exc:
                self._read(deadline)
            if isinstance(refusal := protocol.handshake_exc, InvalidStatus):
                raise RefusedError(refusal.response)
            if refusal:
                raise self._closed or ConnectionError(f"no WebSocket at {url}: {refusal}")
        except BaseException:
            self._stream.close()
            raise

    def send(self, text: str) -> None:
        if self._closed:
            raise self._closed
        self._protocol.send_text(text.encode())
        self._flush()

    def receive(self, deadline: float) -> str:
        while not self._messages:
            try:
                self._read(min(deadline, self._quiet_since + QUIET_SECONDS))
            except TimeoutError:
                self._probe()
                if time.monotonic() >= deadline and not self._closed:
                    raise
        return self._messages.popleft()

    def close(self) -> None:
        with suppress(OSError, InvalidState):
            self._protocol.send_close(CloseCode.NORMAL_CLOSURE)
            self._flush()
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
            self._protocol.send_ping(b"")
            self._flush()

    def _flush(self) -> None:
        if data := b"".join(self._protocol.data_to_send()):
            self._stream.sendall(data)

    def _read(self, deadline: float) -> None:
        if self._closed:
            raise self._closed
        protocol, data = self._protocol, b""
        self._stream.settimeout(max(0.001, deadline - time.monotonic()))
        with suppress(ConnectionError):
            data = self._stream.recv(1 << 16)
        self._quiet_since, self._pinged = time.monotonic(), False
        if data:
            protocol.receive_data(data)
        else:
            protocol.receive_eof()
            self._closed = ClosedError(_NO_CLOSE_FRAME)
        for frame in protocol.events_received():
            if isinstance(frame, Frame) and frame.opcode in (Opcode.TEXT, Opcode.CONT):
                self._part += frame.data
                if frame.fin:
                    self._messages.append(self._part.decode(errors="replace"))
                    self._part = b""
        if close := protocol.close_rcvd or (protocol.parser_exc and protocol.close_sent):
            self._closed = ClosedError(int(close.code), close.reason)
        with suppress(OSError):
            self._flush()  # the answer to a ping or a close
