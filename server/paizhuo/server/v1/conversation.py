"""One socket's conversation. It takes one request at a time, and answers each exactly once.

One that waits for a studio's code is set aside, so that the player's moves need not wait with it.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gevent.lock import Semaphore
from msgspec import Raw

from paizhuo.server import logs
from paizhuo.server.allowance import Allowance
from paizhuo.server.errors import Code, RefusedError, StorageDownError
from paizhuo.server.loop import Loop
from paizhuo.server.metrics import Metrics
from paizhuo.server.players.hooks import Hooks
from paizhuo.server.players.names import check_speech
from paizhuo.server.players.tokens import RENEWAL_SECONDS, Tokens, digest_of
from paizhuo.server.rooms.directory import Directory
from paizhuo.server.rooms.endings import Endings
from paizhuo.server.rooms.final_tables import FinalTables
from paizhuo.server.rooms.presence import Player, Presence
from paizhuo.server.rooms.revisions import Revisions
from paizhuo.server.rooms.room import Room
from paizhuo.server.rooms.seating import Seating
from paizhuo.server.rooms.speech import Speech
from paizhuo.server.wire import pushes, requests
from paizhuo.server.wire.peer import CloseCode, Peer

HELLO_SECONDS = 10
REQUESTS_A_SECOND = 20
BURST = 60
_EARNED_BY_AN_ACTION = 4  # so that no pace of real play, hints and all, meets the limit
_MOST_BEHIND = 16  # requests that wait their turn; then the socket is not read
_MOST_ASIDE = 8
_FATAL = {Code.BAD_TOKEN: CloseCode.UNAUTHORIZED, Code.BANNED: CloseCode.BANNED}

_Done = tuple[pushes.Ok, Callable[[], None] | None]
"""An answer, and what sends the pushes that follow it."""


class Desk(NamedTuple):
    """What all conversations share."""

    loop: Loop
    tokens: Tokens
    presence: Presence
    seating: Seating
    directory: Directory
    speech: Speech
    endings: Endings
    final_tables: FinalTables
    revisions: Revisions
    metrics: Metrics
    hooks: Hooks


class Conversation:
    def __init__(self, desk: Desk, peer: Peer) -> None:
        self._desk = desk
        self._peer = peer
        self.player: Player | None = None
        self._request: requests.Request | None = None  # until it is answered
        self._behind: list[str | None] = []  # None is the end of the socket
        self._aside = 0
        self._speaking: Semaphore | None = None  # it keeps lines in order through a hook
        self._last_turn = -1
        self._opened_at = now = desk.loop.now()
        self._requests = Allowance(REQUESTS_A_SECOND, BURST, now)
        self._excess = Allowance(REQUESTS_A_SECOND, BURST, now)
        self._chat = Allowance(per_second=1, burst=5, now=now)
        self._hello_timer = desk.loop.call_later(
            HELLO_SECONDS, partial(peer.close, CloseCode.NO_HELLO)
        )
        desk.metrics.sockets.inc()

    def charge(self) -> bool:
        """Count a frame. Say whether it is within the limit, and close if far beyond."""
        now = self._desk.loop.now()
        if self._requests.take(now):
            return True
        if not self._excess.take(now):
            self._peer.close(CloseCode.FLOODING)
            self._behind = [text for text in self._behind if text is None]
            self._peer.set_reading(True)
        return False

    def receive(self, text: str | None) -> None:
        if self._request or self._behind:
            self._behind.append(text)
            if len(self._behind) > _MOST_BEHIND:
                self._peer.set_reading(False)
        else:
            self._take(text)

    def end(self) -> None:
        """What was received before still takes effect."""
        self._hello_timer.cancel()
        self._desk.metrics.sockets.dec()
        if self.player and self._desk.loop.now() > self._opened_at + RENEWAL_SECONDS:
            self._desk.tokens.renew(self.player.digest)
        self.receive(None)

    def _take(self, text: str | None) -> None:
        if text is None:
            if self.player and (room := self._desk.seating.drop(self.player)):
                room.update()
            return
        allowed = self.charge()
        try:
            self._request = request = requests.read_request(text)
        except requests.UnreadableError as error:
            self._refuse(error.request_id, error)
            return
        try:
            if not allowed:
                raise RefusedError(Code.RATE_LIMITED, "too many requests: slow down")
            self._route(request)
        except Exception as error:
            self._fail(error)

    def _route(self, request: requests.Request) -> None:
        desk, player = self._desk, self.player
        if isinstance(request, requests.Hello):
            if player:
                raise RefusedError(Code.ALREADY_HELLO, "this socket has said hello")
            desk.loop.spawn(partial(self._wait_for, partial(self._hello, request)))
        elif player is None or not desk.presence.is_current(player):
            raise RefusedError(Code.HELLO_FIRST, "say hello first")
        elif isinstance(request, requests.SeatRequest):
            if room := desk.directory.seating(player.user_id):
                room.ask(room.table.seat_of(player.user_id), request, self._answer)
            elif isinstance(request, requests.Leave):
                desk.seating.stand_aside(player)
                self._answer(pushes.Ok(request.id))
            else:
                raise RefusedError(Code.NOT_IN_ROOM, "you have no seat")
        elif isinstance(request, requests.Ping):
            self._answer(pushes.Pong(request.id, round(desk.loop.wall(), 3)))
        elif isinstance(request, requests.Chat):
            self._say(player, request)
        elif isinstance(request, requests.Rpc):
            self._set_aside(request, partial(self._call, player, request))
        else:
            desk.loop.spawn(partial(self._wait_for, partial(self._find_place, player, request)))

    def _wait_for(self, work: Callable[[], _Done]) -> None:
        """Work that needs storage must be given a greenlet."""
        try:
            answer, follow_up = work()
        except Exception as error:
            self._fail(error)
            return
        self._answer(answer)
        if follow_up:
            follow_up()

    def _set_aside(self, request: requests.Request, work: Callable[[], _Done]) -> None:
        def wait_for_it() -> None:
            try:
                answer, follow_up = work()
            except Exception as error:
                self._refuse(request.id, _refusal_for(error, request))
                return
            finally:
                self._aside -= 1
            self._peer.send(pushes.encode(answer))
            if follow_up:
                follow_up()

        if self._aside >= _MOST_ASIDE:
            raise RefusedError(Code.RATE_LIMITED, f"{_MOST_ASIDE} calls are running: wait")
        self._request, self._aside = None, self._aside + 1
        self._desk.loop.spawn(wait_for_it)

    def _hello(self, request: requests.Hello) -> _Done:
        desk, rounds = self._desk, self._desk.revisions.rounds
        try:
            user_id, name, *_, marked = desk.tokens.require(request.token)
            digest = digest_of(request.token)
            player = Player(
                user_id, name, self._peer, request.ticks, digest, request.sets, request.left_matches
            )
            if marked:
                desk.revisions.prepare(player)
            desk.seating.refer_to_seat(user_id)
        except StorageDownError:
            desk.presence.note_kept_out()
            raise
        if self._behind == [None]:  # its client has given up, and must not replace its next socket
            return pushes.Ok(request.id), None
        self.player = player
        room, missed = desk.seating.arrive(player)
        desk.speech.lobby.admit(player)
        self._hello_timer.cancel()

        def catch_up() -> None:
            for report in missed.reports:
                desk.endings.tell(player, report)
            desk.final_tables.catch_up(player, missed.sets)
            if room:
                _show(room, player)
            if request.lobby_history:
                desk.speech.lobby.recent.repeat_to(player)
            if marked or desk.revisions.rounds != rounds:
                desk.revisions.look_again_at(user_id)

        return pushes.Welcome(request.id, user_id, name, room.code if room else ""), catch_up

    def _find_place(self, player: Player, request: requests.Request) -> _Done:
        seating, room, answer = self._desk.seating, None, pushes.Ok(request.id)
        match request:
            case requests.Create(game=game, bots=bots, options=options, preset=preset, tier=tier):
                room = seating.create(player, game, bots, options or {}, preset, tier)
                answer = pushes.Created(request.id, room.code)
            case requests.Match(game=game, options=options, preset=preset, tier=tier):
                seating.queue(player, game, options or {}, preset, tier)
            case requests.Join():
                room = seating.join(player, request.code)
            case requests.Watch():
                room = seating.watch(player, request.code)
        return answer, partial(_show, room, player) if room else None

    def _say(self, player: Player, request: requests.Chat) -> None:
        check_speech("text", request.text)
        if player.mute:
            player.mute.check(self._desk.loop.wall())
        if not self._chat.take(self._desk.loop.now()):
            raise RefusedError(Code.RATE_LIMITED, "too much chat: wait a moment")
        desk, channel = self._desk, request.channel or "room"

        def say() -> _Done:
            return pushes.Ok(request.id), desk.speech.say(player, channel, request.text)

        def say_if_allowed() -> _Done:
            self._speaking = self._speaking or Semaphore()
            with self._speaking:
                desk.hooks.before_chat(player.user_id, request.text, channel)
                return say()

        if desk.hooks.judges_chat:
            self._set_aside(request, say_if_allowed)
        else:
            self._wait_for(say)

    def _call(self, player: Player, request: requests.Rpc) -> _Done:
        result = self._desk.hooks.call(player.user_id, request.name, bytes(request.body))
        return pushes.Returned(request.id, Raw(result)), None

    def _fail(self, error: Exception) -> None:
        refusal = _refusal_for(error, self._request)
        self._answer(refusal)
        if refusal.kind in _FATAL:
            self._peer.close(_FATAL[refusal.kind])

    def _answer(self, outcome: pushes.Ok | RefusedError) -> None:
        request, self._request = self._request, None
        if request is None:
            return
        if isinstance(outcome, RefusedError):
            self._refuse(request.id, outcome)
        else:
            self._peer.send(pushes.encode(outcome))
            if isinstance(request, requests.Act) and request.turn != self._last_turn:
                self._last_turn = request.turn  # sending it again earns nothing
                self._requests.give_back(_EARNED_BY_AN_ACTION)
        if self._behind:  # later, so that the pushes which this request causes come first
            self._desk.loop.soon(self._catch_up)

    def _catch_up(self) -> None:
        while self._behind and not self._request:
            self._take(self._behind.pop(0))
        if len(self._behind) <= _MOST_BEHIND:
            self._peer.set_reading(True)

    def _refuse(self, request_id: int, refusal: RefusedError) -> None:
        self._desk.metrics.errors.labels(refusal.kind).inc()
        self._peer.send(pushes.encode(pushes.Error.of(request_id, refusal)))


def _refusal_for(error: Exception, request: requests.Request | None) -> RefusedError:
    if isinstance(error, RefusedError):
        return error
    logs.failure("request failed", error, request=type(request).__name__)
    return RefusedError(Code.INTERNAL, "the server failed")


def _show(room: Room, newcomer: Player) -> None:
    room.update()
    room.chat.repeat_to(newcomer)
