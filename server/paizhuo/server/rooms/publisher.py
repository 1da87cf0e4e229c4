"""What a room's audience is sent. All that they share is encoded once."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Literal

from msgspec import Raw

from paizhuo.server.games import changed_options
from paizhuo.server.rooms.game_output import UNFIT, encode_shown, encoded
from paizhuo.server.rooms.live_match import LiveMatch
from paizhuo.server.rooms.table import SPECTATOR, Table
from paizhuo.server.rooms.terms import Terms
from paizhuo.server.rooms.ticker import Ticker
from paizhuo.server.rooms.turn_clock import TurnClock
from paizhuo.server.wire import pushes
from paizhuo.server.wire.pushes import encode

_NO_VIEW, _NO_EVENTS = Raw(b"{}"), Raw(b"[]")


class Publisher:
    def __init__(self, table: Table, terms: Terms, ticker: Ticker) -> None:
        self._table = table
        self._ticker = ticker
        # The game as last stored, which is all that is shown.
        game, tier = terms.rules.name, terms.tier.name
        self._state = pushes.State(table.code, game, 0, "waiting", (), 0, 0, (), 0, {}, (), tier, 0)
        self._state.preset, self._state.private = terms.preset, terms.private
        self._state.options = Raw(encode(changed_options(terms.rules, terms.options)))
        self._views: dict[int, Raw] = {}
        self._fresh = False
        self._clock: TurnClock | None = None
        self._ticking = False
        self.set_state: Callable[[], pushes.SetState] | None = None
        """In a room that plays sets. It goes before each state in which the table has changed."""

    def set_waiting(self, turn: int, base: int) -> None:
        self._state.base = base
        self._views = dict.fromkeys(range(SPECTATOR, len(self._table.seats)), _NO_VIEW)
        self._set_scene("waiting", turn, ())

    def set_playing(self, match: LiveMatch) -> None:
        """Take what each may see of a match, all of which must be stored."""
        view, self._views, shown = match.game.view, {}, None
        try:
            for seat in self._table.seats:
                if seat and not seat.bot:
                    self._views[seat.position] = Raw(encode_shown(shown := view(seat.position)))
            if self._table.watchers:
                self._views[SPECTATOR] = Raw(encode_shown(shown := view(None)))
        except UNFIT:
            encoded(shown, view)
            raise
        self._set_scene("playing", match.turn, tuple(match.to_act))
        self._state.base = match.header.base
        self._state.events = Raw(match.take_events())

    def publish(self, clock: TurnClock | None, now: float) -> None:
        """Send the state if it has changed, and from now on tick by this clock."""
        table, state, views = self._table, self._state, self._views
        if views and (self._fresh or table.changed):
            if table.changed:
                seats = [seat.shown() if seat else pushes.Seat() for seat in table.seats]
                state.seats, table.changed = Raw(encode(seats)), False
                if self.set_state:
                    self._send_set(encode(self.set_state()))
            state.seq += 1
            state.seconds_left = clock.seconds_left(now) if clock else 0
            for position, player in table.audience():
                if position in views:  # else a spectator has come while the room is in doubt
                    state.you, state.view = position, views[position]
                    player.peer.send(encode(state))
            self._fresh, state.events = False, _NO_EVENTS
        self._clock = clock
        if clock and not self._ticking:
            self._tick(now)

    def stop_ticking(self) -> None:
        self._clock = None

    def broadcast(self, push: pushes.Message) -> None:
        message = encode(push)
        for _, player in self._table.audience():
            player.peer.send(message)

    def _send_set(self, message: bytes) -> None:
        for position, player in self._table.audience():
            if player.sets and position in self._views:
                player.peer.send(message)

    def _set_scene(
        self, phase: Literal["waiting", "playing"], turn: int, to_act: Sequence[int]
    ) -> None:
        state = self._state
        state.phase, state.turn, state.to_act, self._fresh = phase, turn, to_act, True

    def _tick(self, now: float) -> None:
        """It may come early, for a turn that has ended, and then only sets the next."""
        clock, self._ticking = self._clock, False
        if clock is None or not (seconds := clock.seconds_left(now)):
            return
        news, self._state.seconds_left = seconds != self._state.seconds_left, seconds
        for _, player in self._table.audience():
            self._ticking |= player.ticks
            if news and player.ticks:
                player.peer.send(_tick_of(seconds))
        if self._ticking:
            self._ticker.call_at(clock.deadline - seconds + 1, self._tick)


@lru_cache
def _tick_of(seconds: int) -> bytes:
    return encode(pushes.Tick(seconds))
