"""One socket's conversation: it reads each request, asks the lobby, and answers exactly once."""

from functools import partial
from typing import Any

from paizhuo.server import logs
from paizhuo.server.errors import ElsewhereError, Reason, RefusedError
from paizhuo.server.rooms.allowance import Allowance
from paizhuo.server.rooms.lobby import Lobby
from paizhuo.server.rooms.ports import CloseCode, Peer
from paizhuo.server.rooms.room import Player, Room, encode
from paizhuo.server.services.accounts import check_printable
from paizhuo.server.v1 import messages

HELLO_SECONDS = 10
REQUESTS_A_SECOND = 20
BURST = 60
_EARNED_BY_AN_ACTION = 4  # so that no pace of real play, hints and all, meets the limit


class Session:
    def __init__(self, lobby: Lobby, peer: Peer) -> None:
        self._lobby = lobby
        self._peer = peer
        self._player: Player | None = None
        self._unanswered = 0
        self._last_turn = -1
        self._requests = Allowance(lobby.clock, REQUESTS_A_SECOND, BURST)
        self._excess = Allowance(lobby.clock, REQUESTS_A_SECOND, BURST)
        self._chat = Allowance(lobby.clock, per_second=1, burst=5)
        self._hello_timer = lobby.clock.call_later(
            HELLO_SECONDS, partial(peer.close, CloseCode.NO_HELLO)
        )
        lobby.metrics.sockets.inc()

    def charge(self) -> bool:
        """Count a frame. Say whether it is within the limit, and close if far beyond."""
        if self._requests.take():
            return True
        if not self._excess.take():
            self._peer.close(CloseCode.FLOODING)
        return False

    def receive(self, text: str) -> None:
        allowed = self.charge()
        try:
            request = messages.read_request(text)
        except messages.UnreadableError as error:
            self._refuse(error.request_id, error)
            return
        try:
            if not allowed:
                raise RefusedError(Reason.RATE_LIMITED, "too many requests: slow down")
            if self._unanswered:  # requests take effect in order
                self._lobby.flush()
            room = self._handle(request)
        except RefusedError as refusal:
            self._refuse(request.id, refusal)
        except Exception as error:
            logs.failure("request failed", error, request=type(request).__name__)
            self._refuse(request.id, RefusedError(Reason.INTERNAL, "the server failed"))
        else:
            if room:
                self._lobby.visit(room)

    def end(self) -> None:
        self._hello_timer.cancel()
        self._lobby.metrics.sockets.dec()
        if self._unanswered:
            self._lobby.flush()
        room = self._lobby.drop(self._player) if self._player else None
        if room:
            self._lobby.visit(room)

    def _handle(self, request: messages.Request) -> Room | None:
        """Carry out and answer a request, and return the room that it changed."""
        lobby, player = self._lobby, self._player
        if isinstance(request, messages.Hello):
            return self._hello(request)
        if player is None or not lobby.is_current(player):
            raise RefusedError(Reason.HELLO_FIRST, "say hello first")
        room: Room | None = None
        fields: dict[str, Any] = {}
        match request:
            case messages.Act():
                lobby.act(player, request.turn, request.action, partial(self._acted, request))
                self._unanswered += 1
                return None
            case messages.Chat():
                self._say(player, request)
                return None
            case messages.Match():
                lobby.queue(player, request.game)
            case messages.Create():
                room = lobby.create(player, request.game, request.bots, request.options or {})
                fields["code"] = room.code
            case messages.Join():
                room = lobby.join(player, request.code)
            case messages.Watch():
                room = lobby.watch(player, request.code)
            case messages.Ready():
                room = lobby.set_ready(player, request.ready)
            case messages.Autoplay():
                room = lobby.set_autoplay(player, request.on)
            case messages.Leave():
                room = lobby.leave(player)
            case messages.Hint():
                fields["actions"] = lobby.hints(player)
            case messages.Ping():
                fields["time"] = round(lobby.services.clock(), 3)
        self._accept(request.id, **fields)
        return room

    def _hello(self, request: messages.Hello) -> Room | None:
        if self._player:
            raise RefusedError(Reason.ALREADY_HELLO, "this socket has said hello")
        services = self._lobby.services
        try:
            profile = services.profiles.get(services.accounts.require_user(request.token))
        except RefusedError as refusal:
            self._refuse(request.id, refusal)
            if refusal.reason is Reason.BAD_TOKEN:
                self._peer.close(CloseCode.UNAUTHORIZED)
            return None
        player = Player(profile.user_id, profile.name, self._peer, request.ticks)
        room = self._lobby.arrive(player)
        self._player = player
        self._hello_timer.cancel()
        self._accept(
            request.id, user_id=profile.user_id, name=profile.name, code=room.code if room else ""
        )
        return room

    def _say(self, player: Player, request: messages.Chat) -> None:
        check_printable("text", request.text)
        if not self._chat.take():
            raise RefusedError(Reason.RATE_LIMITED, "too much chat: wait a moment")
        line, listeners = self._lobby.say(player, request.channel or "room", request.text)
        self._accept(request.id)
        for listener in listeners:
            listener.peer.send(line)

    def _acted(self, request: messages.Act, refusal: RefusedError | None) -> None:
        self._unanswered -= 1
        if refusal:
            self._refuse(request.id, refusal)
            return
        if request.turn != self._last_turn:  # sending it again earns nothing
            self._last_turn = request.turn
            self._requests.give_back(_EARNED_BY_AN_ACTION)
        self._accept(request.id)

    def _accept(self, request_id: int, **fields: Any) -> None:
        self._peer.send(encode({"type": "ok", "id": request_id, **fields}))

    def _refuse(self, request_id: int, refusal: RefusedError) -> None:
        self._lobby.metrics.errors.labels(refusal.reason).inc()
        reply = {
            "type": "error",
            "id": request_id,
            "code": refusal.reason,
            "message": refusal.message,
        }
        if isinstance(refusal, ElsewhereError):
            reply["url"] = refusal.url
        self._peer.send(encode(reply))
