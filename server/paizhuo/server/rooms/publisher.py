"""What a room's audience is sent. All that they share is encoded once."""

from collections.abc import Sequence
from math import inf
from typing import Literal, NamedTuple

from msgspec import Raw

from paizhuo.server.rooms.live_match import LiveMatch
from paizhuo.server.rooms.settlement import Settled
from paizhuo.server.rooms.table import SPECTATOR, Table
from paizhuo.server.rooms.turn_clock import TurnClock
from paizhuo.server.wire import pushes
from paizhuo.server.wire.pushes import encode

_NO_VIEW, _NO_EVENTS = Raw(b"{}"), Raw(b"[]")


class _Scene(NamedTuple):
    phase: Literal["waiting", "playing"]
    turn: int
    to_act: Sequence[int]
    views: dict[int, Raw]


class Publisher:
    def __init__(self, table: Table, game: str) -> None:
        self._table = table
        self._game = game
        self._scene: _Scene | None = None  # the game as last stored, which is all that is shown
        self._fresh = False
        self._events = self._seats = _NO_EVENTS
        self._seq = 0
        self._ticked = 0  # the seconds left when the audience last heard

    def set_waiting(self, turn: int) -> None:
        views = dict.fromkeys(range(SPECTATOR, len(self._table.seats)), _NO_VIEW)
        self._scene, self._fresh = _Scene("waiting", turn, (), views), True

    def set_playing(self, match: LiveMatch) -> None:
        """Take what each may see of a match, all of which must be stored."""
        view, table = match.game.view, self._table
        views = {s.position: Raw(encode(view(s.position))) for s in table.seats if s and not s.bot}
        if table.watchers:
            views[SPECTATOR] = Raw(encode(view(None)))
        self._scene, self._fresh = _Scene("playing", match.turn, tuple(match.to_act), views), True
        self._events, match.events = Raw(encode(match.events)), []

    def publish(self, clock: TurnClock | None, now: float) -> float:
        """Send the state if it has changed, or else any tick. Return when the next tick is due."""
        audience, seconds_left = self._table.audience(), clock.seconds_left(now) if clock else 0
        tickers = [player for _, player in audience if player.ticks]
        if self._scene and (self._fresh or self._table.changed):
            phase, turn, to_act, views = self._scene
            self._seq += 1
            head = self._table.code, self._game, self._seq, phase, self._shown_seats()
            state = pushes.State(*head, 0, turn, to_act, seconds_left, _NO_VIEW, self._events)
            for position, player in audience:
                if position in views:  # else a spectator has come while the room is in doubt
                    state.you, state.view = position, views[position]
                    player.peer.send(encode(state))
            self._fresh, self._events = False, _NO_EVENTS
        elif seconds_left and seconds_left != self._ticked:
            tick = encode(pushes.Tick(seconds_left))
            for player in tickers:
                player.peer.send(tick)
        self._ticked = seconds_left
        return clock.next_tick(now) if clock and seconds_left and tickers else inf

    def broadcast(self, push: pushes.Message) -> None:
        message = encode(push)
        for _, player in self._table.audience():
            player.peer.send(message)

    def show_ending(self, match: LiveMatch, settled: list[Settled]) -> None:
        """Show the last action, the hands and the result."""
        self.set_playing(match)
        self.publish(None, 0)
        self.broadcast(pushes.Reveal(match.game.reveal()))
        results = [
            pushes.SeatResult(seat.user_id, seat.name, *after.change)
            for seat, after in zip(self._table.taken(), settled, strict=True)
        ]
        self.broadcast(pushes.Result(match.header.id, match.header.rated, results))

    def _shown_seats(self) -> Raw:
        if self._table.changed:
            seats = [seat.shown() if seat else pushes.Seat() for seat in self._table.seats]
            self._seats, self._table.changed = Raw(encode(seats)), False
        return self._seats
