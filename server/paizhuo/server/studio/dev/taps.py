"""Stands between each client and the server, to record what passes and to delay it."""

import itertools
import json
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import gevent
from flask import Flask, Response, g, request

from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.loop import Loop
from paizhuo.server.players.tokens import Tokens
from paizhuo.server.studio.dev.traffic import Entry, Traffic
from paizhuo.server.v1.conversation import Conversation, Desk
from paizhuo.server.v1.endpoints import token_of_request
from paizhuo.server.wire.peer import CloseCode
from paizhuo.server.wire.sockets import Connection

EVERYONE = 0
_NO_CLIENTS = ("/admin", "/static/", "/healthz", "/metrics", "/favicon.ico")
_MOST_DELAYED = 200  # frames from one socket


class Taps:
    def __init__(self, desk: Desk, tokens: Tokens, traffic: Traffic) -> None:
        self.desk = desk
        self.traffic = traffic
        self.delays: dict[int, int] = {}
        """By player, the milliseconds that are added to a round trip."""
        self.open: set[SocketTap] = set()
        self._tokens = tokens
        self._numbers = itertools.count(1)

    def one_way_seconds(self, user_id: int) -> float:
        return self.delays.get(user_id, self.delays.get(EVERYONE, 0)) / 2000

    def listen(self, connection: Connection) -> "SocketTap":
        return SocketTap(self, connection, f"ws {next(self._numbers)}")

    def watch(self, app: Flask) -> None:
        app.before_request(self._before_request)
        app.after_request(self._after_request)

    def note_unread(self, refusal: RefusedError, path: str) -> None:
        """A request has been refused before Flask saw it."""
        if refusal.kind is not Code.SERVER_FULL:  # that reply is made in advance
            summary, why = path.partition(" ")[0], refusal.message
            self.traffic.add(Entry(kind="http", summary=summary, code=refusal.code, why=why))

    def _before_request(self) -> None:
        if request.path == "/" or request.path.startswith(_NO_CLIENTS):
            return
        g.player = 0, ""
        if request.path != "/v1/ws":  # which is answered in the loop, and so cannot wait
            with suppress(RefusedError):
                if token := token_of_request():
                    g.player = self._tokens.require(token, even_if_banned=True)[:2]
            self._wait_one_way()
        g.began = time.perf_counter()

    def _after_request(self, response: Response) -> Response:
        if "began" in g:
            refusal: RefusedError | None = g.get("refusal")
            entry = Entry(
                kind="http",
                client=request.remote_addr or "",
                user_id=g.player[0],
                name=g.player[1],
                summary=f"{request.method} {request.full_path.removesuffix('?')}",
                headers="\n".join(f"{name}: {value}" for name, value in request.headers),
                text=request.get_data().decode(errors="backslashreplace"),
                reply="" if response.direct_passthrough else response.get_data(as_text=True),
                status=response.status_code,
                ms=round(1000 * (time.perf_counter() - g.began), 1),
                code=refusal.code if refusal else "",
                why=refusal.message if refusal else "",
            )
            self.traffic.add(entry)
            if request.path != "/v1/ws":
                self._wait_one_way()
        return response

    def _wait_one_way(self) -> None:
        if seconds := self.one_way_seconds(g.player[0]):
            gevent.sleep(seconds)


class _Line:
    """One direction of a socket. What is sent later never overtakes."""

    def __init__(self, loop: Loop) -> None:
        self._loop = loop
        self.waiting: deque[tuple[float, Callable[[], object]]] = deque()

    def carry(self, seconds: float, deliver: Callable[[], object]) -> None:
        if not (seconds or self.waiting):
            deliver()
            return
        self.waiting.append((self._loop.now() + seconds, deliver))
        if len(self.waiting) == 1:
            self._loop.call_later(seconds, self._deliver_next)

    def _deliver_next(self) -> None:
        self.waiting[0][1]()
        self.waiting.popleft()
        if self.waiting:
            self._loop.call_later(self.waiting[0][0] - self._loop.now(), self._deliver_next)


class SocketTap:
    """To the connection it is the listener, and to the conversation the peer."""

    def __init__(self, taps: Taps, connection: Connection, client: str) -> None:
        self._taps = taps
        self._connection = connection
        self._client = client
        self._inward, self._outward = _Line(taps.desk.loop), _Line(taps.desk.loop)
        self._conversation = Conversation(taps.desk, self)
        self._cut = False
        taps.open.add(self)
        self._note("open", "opened")

    @property
    def user_id(self) -> int:
        return self._conversation.player.user_id if self._conversation.player else 0

    def cut(self) -> None:
        """As a lost network would: with no close frame."""
        self._cut = True
        self._connection.abort()

    def receive(self, text: str) -> None:
        if len(self._inward.waiting) > _MOST_DELAYED:
            self._connection.close(CloseCode.FLOODING)
            return
        self._note("in", str(_fields(text).get("type", "?")), text=text)
        self._carry(self._inward, partial(self._conversation.receive, text))

    def charge(self) -> bool:
        return self._conversation.charge()

    def end(self) -> None:
        self._taps.open.discard(self)
        code = self._connection.close_code
        name = next((each.name.lower() for each in CloseCode if each == code), "")
        if code is None:
            self._note(
                "close", "cut from the console" if self._cut else "lost, with no close frame"
            )
        elif code in (CloseCode.NORMAL, CloseCode.GOING_AWAY) or not name:
            self._note("close", f"closed {code} {name}".strip())
        else:
            self._note("close", f"closed {code}", code=name, why=_WHY_CLOSED.get(code, ""))
        self._inward.carry(0, self._conversation.end)

    def send(self, message: bytes) -> None:
        fields = _fields(text := message.decode())
        refusal = (
            {"code": fields["code"], "why": fields["message"]} if fields["type"] == "error" else {}
        )
        self._note("out", fields["type"], text=text, **refusal)
        self._carry(self._outward, partial(self._connection.send, message))

    def confirm(self, arrived: Callable[[], None]) -> None:
        self._carry(self._outward, partial(self._connection.confirm, arrived))

    def set_reading(self, reading: bool) -> None:
        self._connection.set_reading(reading)

    def close(self, code: CloseCode) -> None:
        self._outward.carry(0, partial(self._connection.close, code))

    def _carry(self, line: _Line, deliver: Callable[[], object]) -> None:
        line.carry(self._taps.one_way_seconds(self.user_id), deliver)

    def _note(self, kind: Any, summary: str, **parts: Any) -> None:
        player = self._conversation.player
        who: dict[str, Any] = {"user_id": player.user_id, "name": player.name} if player else {}
        self._taps.traffic.add(
            Entry(kind=kind, client=self._client, summary=summary, **who, **parts)
        )


_WHY_CLOSED: dict[int, str] = {
    CloseCode.PROTOCOL_ERROR: "a frame broke the WebSocket protocol",
    CloseCode.NOT_TEXT: "a frame was binary, and must be text",
    CloseCode.NOT_UTF8: "a frame was not UTF-8",
    CloseCode.TOO_BIG: "a frame was over the limit",
    CloseCode.REPLACED: "the player has opened another socket",
    CloseCode.UNAUTHORIZED: "the token is unknown, or has been ended",
    CloseCode.NO_HELLO: "the client did not say hello in time",
    CloseCode.SILENT: "the client did not answer a ping",
    CloseCode.BANNED: "the player is banned",
    CloseCode.FLOODING: "the client sent far too many frames",
}


def _fields(text: str) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(fields := json.loads(text), dict):
            return fields
    return {}
