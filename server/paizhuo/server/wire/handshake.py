"""flask-sock routes a WebSocket and simple-websocket shakes hands. Then `Sockets` takes it over."""

import contextlib
import socket
from collections.abc import Callable, Collection
from typing import Any
from urllib.parse import urlsplit

from flask import Flask, after_this_request, request
from flask.wrappers import Response
from flask_sock import Sock
from wsproto.utilities import ProtocolError

from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.wire.dials import SOCKET, SocketTaken
from paizhuo.server.wire.sockets import Sockets

_LOOPBACK = ("localhost", "127.0.0.1", "::1")
_VERSION = "13"


class _NoThread:
    """Stands in for simple-websocket's reader."""

    name = ""

    def __init__(self, target: object) -> None:
        pass

    def start(self) -> None:
        pass


def add_route(
    app: Flask, path: str, origins: Callable[[], Collection[str]], sockets: Sockets
) -> None:
    app.config["SOCK_SERVER_OPTIONS"] = {"thread_class": _NoThread, "event_class": tuple}

    def hand_over(handshake: Any) -> None:
        sockets.add(socket.SocketType(fileno=request.environ[SOCKET].detach()))
        raise SocketTaken  # flask-sock's own ending would send a close frame

    Sock(app).route(path, endpoint="socket")(hand_over)
    upgrade = app.view_functions["socket"]

    def check_and_upgrade() -> Any:
        environ = request.environ
        if "HTTP_ORIGIN" in environ:  # programs send none
            _check_origin(environ["HTTP_ORIGIN"], origins())
        if environ.get("HTTP_SEC_WEBSOCKET_VERSION") != _VERSION:
            after_this_request(_name_the_version)
            raise RefusedError(Code.MALFORMED, f"Sec-WebSocket-Version must be {_VERSION}")
        # Compression costs 91 KB a socket, for messages of under one.
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        try:
            upgrade()
        except OSError:  # the client is gone
            pass
        except (ProtocolError, UnicodeError):
            raise RefusedError(Code.MALFORMED, "the WebSocket handshake is malformed") from None
        return ""

    app.view_functions["socket"] = check_and_upgrade


def _name_the_version(response: Response) -> Response:
    response.headers["Sec-WebSocket-Version"] = _VERSION
    return response


def _check_origin(origin: str, allowed: Collection[str]) -> None:
    """Let in pages from here, from localhost or as allowed."""
    if {origin, "*"} & set(allowed):
        return
    with contextlib.suppress(ValueError):
        parts = urlsplit(origin)
        if parts.netloc == request.host or parts.hostname in _LOOPBACK:
            return
    raise RefusedError(Code.FORBIDDEN_ORIGIN, "the server needs --allow-origin for this page")
