"""The queue: players wait for an open room of about their rating, or open one."""

from collections.abc import Callable
from typing import NamedTuple

from paizhuo.game import Game
from paizhuo.server.games import checked_options
from paizhuo.server.rooms.directory import Directory
from paizhuo.server.rooms.ports import Clock, Timer
from paizhuo.server.rooms.room import Room, Seat

RATING_A_SECOND = 100
OPEN_AFTER_SECONDS = 2
_PASS_SECONDS = 0.25


class _Waiter(NamedTuple):
    seat: Seat
    rules: type[Game]
    since: float


class Matchmaker:
    def __init__(self, directory: Directory, clock: Clock, visit: Callable[[Room], None]) -> None:
        self._directory = directory
        self._clock = clock
        self._visit = visit
        self._timer: Timer | None = None
        self.waiting: dict[int, _Waiter] = {}

    def add(self, seat: Seat, rules: type[Game]) -> None:
        self.waiting[seat.user_id] = _Waiter(seat, rules, self._clock.now())
        self._timer = self._timer or self._clock.call_later(_PASS_SECONDS, self._pass)

    def remove(self, user_id: int) -> bool:
        return self.waiting.pop(user_id, None) is not None

    def _pass(self) -> None:
        """Place players one at a time, so that each sees the room that the one before opened."""
        now, touched = self._clock.now(), {}
        try:
            for waiter in list(self.waiting.values()):
                room = self._nearest(waiter, now)
                if room is None and now - waiter.since >= OPEN_AFTER_SECONDS:
                    room = self._new_room(waiter.rules)
                if room:
                    del self.waiting[waiter.seat.user_id]
                    self._directory.sit(room, waiter.seat)
                    touched[room] = True
            for room in touched:
                self._visit(room)
        finally:
            self._timer = (
                self._clock.call_later(_PASS_SECONDS, self._pass) if self.waiting else None
            )

    def _nearest(self, waiter: _Waiter, now: float) -> Room | None:
        def gap(room: Room) -> float:
            return abs(room.mean_rating() - waiter.seat.rating)

        reach = RATING_A_SECOND * (now - waiter.since)
        rooms = (room for room in self._directory.open_rooms if room.rules is waiter.rules)
        return min((room for room in rooms if gap(room) <= reach), key=gap, default=None)

    def _new_room(self, rules: type[Game]) -> Room | None:
        if not self._directory.has_space():
            return None
        return self._directory.create(rules, checked_options(rules, {}), private=False)
