"""Takes a request for a WebSocket to Flask with no greenlet and no HTTP server, at half the cost.

That decides how soon a crowd is back after a restart. It takes only a request that has come whole
and is plainly written, as all real clients' are.
"""

import contextlib
import re
import socket
from io import BytesIO
from typing import Any
from wsgiref.types import WSGIApplication

from werkzeug import Response

SOCKET = "werkzeug.socket"  # in the environ, where simple-websocket looks for it
_PLAIN = re.compile(
    r"GET /v1/ws(?:\?([!-~]*))? HTTP/1\.1\r\n((?:[-A-Za-z0-9]+: [ -~]*\r\n){1,50})\r\n"
)


class SocketTaken(BaseException):
    """Ends the request with no reply. Flask would render one for an Exception."""


def plain_dial(stream: socket.SocketType) -> dict[str, Any] | None:
    """Read a request as a part of an environ, or else leave it unread."""
    with contextlib.suppress(OSError):
        if found := _PLAIN.fullmatch(stream.recv(4096, socket.MSG_PEEK).decode("latin-1")):
            lines = [line.partition(": ") for line in found[2].splitlines()]
            headers = {f"HTTP_{n.upper().replace('-', '_')}": v.strip() for n, _, v in lines}
            has_body = "HTTP_CONTENT_LENGTH" in headers or "HTTP_TRANSFER_ENCODING" in headers
            if len(headers) == len(lines) and not has_body:
                stream.recv(found.end())
                return headers | {
                    "REQUEST_METHOD": "GET",
                    "PATH_INFO": "/v1/ws",
                    "QUERY_STRING": found[1] or "",
                    "SERVER_PROTOCOL": "HTTP/1.1",
                    "wsgi.input": BytesIO(),
                    SOCKET: stream,
                }
    return None


def answer(app: WSGIApplication, environ: dict[str, Any]) -> None:
    stream = environ[SOCKET]
    with contextlib.suppress(SocketTaken, OSError):
        if not _has_hung_up(stream):  # it waited too long
            stream.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            stream.send(as_last_reply(Response.from_app(app, environ)))
    stream.close()


def as_last_reply(response: Response) -> bytes:
    response.headers.update({"Access-Control-Allow-Origin": "*", "Connection": "close"})
    head = f"HTTP/1.1 {response.status}\r\n{response.headers}".encode("latin-1")
    return head + response.get_data()


def _has_hung_up(stream: socket.SocketType) -> bool:
    try:
        return not stream.recv(1, socket.MSG_PEEK)
    except BlockingIOError:
        return False
