"""gevent's HTTP server, with its traps mended.

The handler reads a whole request, within a size limit and a deadline, before the application sees
it. That settles chunked bodies, ``Expect`` and ``Connection: Upgrade`` in one place. It overrides
some of gevent's private methods: pyproject.toml bounds the version, and each mend has a test.
"""

import contextlib
import re
import socket
from collections.abc import Callable
from http.client import HTTPException
from io import BytesIO
from typing import Any
from wsgiref.types import WSGIApplication

import gevent
import gevent.socket
from gevent.pywsgi import Input, WSGIHandler, WSGIServer
from werkzeug import Response

from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.loop import Loop
from paizhuo.server.wire import dials
from paizhuo.server.wire.door import Door

LARGEST_BODY = 64 * 1024
IDLE_SECONDS = 75.0
_LINGER_SECONDS = 2
_BACKLOG = 4096
_SCHEME_AND_HOST = re.compile("^https?://[^/]*", re.IGNORECASE)
_SLASHES = re.compile("//+")
_NOT_V1 = re.compile(rb"\w+ /(?!v1|admin|healthz|metrics)")
_LENGTH = re.compile(r"[0-9]{1,30}")


class Handler(WSGIHandler):
    server: "Server"
    # A client that stops reading times out; that is no more worth a traceback than a reset is.
    ignored_socket_errors: Any = (*WSGIHandler.ignored_socket_errors, "timed out")
    _body = b""
    _unsent: bytearray | None = None

    def handle(self) -> None:
        # Otherwise Nagle's algorithm and delayed ACKs stall a second write for 40 ms.
        with contextlib.suppress(OSError):  # the client may be gone already
            self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.settimeout(self.server.idle_seconds)
        super().handle()

    def handle_one_request(self) -> Any:
        # A deadline for the whole request, so that trickling bytes does not keep a socket open.
        self.requestline = None
        self._deadline = gevent.Timeout.start_new(self.server.idle_seconds)
        try:
            outcome = super().handle_one_request()
        except gevent.Timeout as timeout:
            if timeout is not self._deadline:
                raise
            return self._refuse("the request took too long to arrive") if self.requestline else None
        finally:
            self._deadline.close()
            self.environ = None  # it refers back to us
        if isinstance(outcome, tuple):  # gevent's own reply, which has no body
            return self._refuse("the request line is too long")
        gevent.sleep(0)  # or a client whose next request is always ready starves the others
        return outcome

    def read_requestline(self) -> str:
        line = super().read_requestline()
        # Some clients end a POST's body with a line break that they do not count.
        return super().read_requestline() if line in ("\r\n", "\n") else line

    def read_request(self, raw_requestline: str) -> Any:
        super().read_request(raw_requestline)
        self._body = self._read_body()
        self._deadline.cancel()
        return True

    def handle_one_response(self) -> None:
        self.server.answering += 1
        try:
            super().handle_one_response()
        finally:
            self.server.answering -= 1
        self.close_connection = self.close_connection or self.server.closed

    def run_application(self) -> None:
        try:
            super().run_application()
        except dials.SocketTaken:
            self.close_connection = True

    def get_environ(self) -> dict[str, Any]:
        environ = super().get_environ()
        self.wsgi_input = Input(self.rfile, None)  # nothing is left for gevent to discard
        environ["wsgi.input"] = BytesIO(self._body)
        environ["wsgi.input_terminated"] = True
        environ[dials.SOCKET] = self.socket
        path = _SCHEME_AND_HOST.sub("", environ["PATH_INFO"])  # as a client sends it to a proxy
        environ["PATH_INFO"] = _SLASHES.sub("/", path)  # the Unity client asks for //rank
        return environ

    def log_request(self) -> None:
        """Keep no access log: a query string may hold a secret."""

    def _read_body(self) -> bytes:
        encoding = self.headers.get("Transfer-Encoding", "").lower()
        if encoding not in ("", "chunked", "identity"):
            raise RefusedError(Code.MALFORMED, "Transfer-Encoding must be chunked")
        lengths = {length.strip() for length in self.headers.get_all("Content-Length", ())}
        if len(lengths) > 1 or not all(map(_LENGTH.fullmatch, lengths)):
            raise RefusedError(Code.MALFORMED, "Content-Length must be one whole number")
        if (self.content_length or 0) <= LARGEST_BODY:
            waiting = self.headers.get("Expect", "").lower() == "100-continue"
            stream = Input(
                self.rfile,
                self.content_length,
                self.socket if waiting else None,
                chunked_input=encoding == "chunked",
            )
            body = stream.read(LARGEST_BODY + 1)
            if len(body) <= LARGEST_BODY:
                return body
        raise RefusedError(Code.TOO_LARGE, f"the body is over {LARGEST_BODY // 1024} KB")

    def _handle_client_error(self, error: BaseException) -> None:
        if isinstance(error, RefusedError):
            self._refuse(error.message, error.kind)
        elif isinstance(error, HTTPException):
            self._refuse("the request has too many headers")
        elif isinstance(error, OSError):
            self._refuse("the body is cut short, or its chunks are malformed")
        else:
            self._refuse("the HTTP request line or headers are malformed")

    def _refuse(self, message: str, code: Code = Code.MALFORMED) -> None:
        """Answer a request that could not be read, and end the connection."""
        self._deadline.cancel()
        path = (self.requestline or "").partition(" ")[2]
        with contextlib.suppress(OSError), gevent.Timeout(_LINGER_SECONDS, TimeoutError):
            self.socket.sendall(self.server.last_words(RefusedError(code, message), path))
            # Closing with input unread resets the connection, and the reply would be lost.
            self.socket.shutdown(socket.SHUT_WR)
            while self.socket.recv(LARGEST_BODY):
                gevent.sleep(0)

    def _write_with_headers(self, data: bytes) -> None:
        """Send the head and the body together, for clients that call recv once."""
        self._unsent = unsent = bytearray()
        try:
            super()._write_with_headers(data)  # type: ignore[misc]
        finally:
            self._unsent = None
        self._sendall(unsent)

    def _sendall(self, data: bytes | bytearray) -> None:
        if self._unsent is None:
            super()._sendall(data)  # type: ignore[misc]
        else:
            self._unsent += data


class Server(WSGIServer):
    handler_class = Handler

    def __init__(
        self,
        host: str,
        port: int,
        app: WSGIApplication,
        render_refusal: Callable[[RefusedError, str], Response],
        crowded: Callable[[], None] = lambda: None,
    ) -> None:
        # Given no SERVER_NAME, gevent looks one up, which can take seconds without a network.
        super().__init__((host, port), app, _BACKLOG, log=None, environ={"SERVER_NAME": host})
        self.idle_seconds = IDLE_SECONDS
        self.answering = 0
        self._app = app
        self._render_refusal = render_refusal
        self._crowded = crowded
        self._loop = Loop()
        self._door: Door | None = None
        full = RefusedError(
            Code.SERVER_FULL,
            "the server is crowded: try again",
            retry_after=2,
            reason="server_busy",
        )
        self._v1_full, self._other_full = (self.last_words(full, path) for path in ("/v1", "/"))

    def start_accepting(self) -> None:
        self._door = Door(self.socket, self._loop, self._admit, self._full_for, self._crowded)

    def stop_accepting(self) -> None:
        if self._door:
            self._door.close()
        self._door = None

    def last_words(self, refusal: RefusedError, path: str) -> bytes:
        return dials.as_last_reply(self._render_refusal(refusal, path))

    def finish_requests(self) -> None:
        """Give the replies that are being made or sent a moment to get out."""
        with contextlib.suppress(TimeoutError), gevent.Timeout(_LINGER_SECONDS, TimeoutError):
            while self.answering:
                gevent.sleep(0.01)

    def _admit(self, stream: socket.SocketType, address: Any) -> None:
        if dial := dials.plain_dial(stream):
            dials.answer(self._app, {**self.get_environ(), **dial, "REMOTE_ADDR": address[0]})
            return
        cooperative = gevent.socket.socket(self.family, socket.SOCK_STREAM, 0, stream.detach())
        self._loop.spawn(Handler(cooperative, address, self).handle)

    def _full_for(self, request: bytes) -> bytes:
        return self._other_full if _NOT_V1.match(request) else self._v1_full
