"""The queue: players wait for an open room of their kind and about their rating, or open one.

Each node keeps its own waiters, but sees every node's open rooms, and only one seats at a time.
"""

from collections import Counter
from typing import NamedTuple

from paizhuo.server.loop import Loop
from paizhuo.server.rooms.directory import Directory
from paizhuo.server.rooms.neighbours import Listing, Neighbours
from paizhuo.server.rooms.room import Room
from paizhuo.server.rooms.table import Seat
from paizhuo.server.rooms.terms import Terms
from paizhuo.server.wire import pushes

RATING_A_SECOND = 100
OPEN_AFTER_SECONDS = 2
_PASS_SECONDS = 0.25
_BUSY_SECONDS = 0.03  # while another node has the turn


class _Waiter(NamedTuple):
    seat: Seat
    terms: Terms
    since: float


class _Offer(NamedTuple):
    rating: float
    room: Room | Listing
    url: str = ""


class Matchmaker:
    def __init__(self, directory: Directory, neighbours: Neighbours, loop: Loop) -> None:
        self._directory = directory
        self._neighbours = neighbours
        self._loop = loop
        self._running = False
        self.waiting: dict[int, _Waiter] = {}

    def add(self, seat: Seat, terms: Terms, waited: float) -> None:
        self.waiting[seat.user_id] = _Waiter(seat, terms, self._loop.now() - waited)
        if not self._running:
            self._running = True
            self._loop.spawn_later(_PASS_SECONDS, self._pass)

    def remove(self, user_id: int) -> None:
        self.waiting.pop(user_id, None)

    def _pass(self) -> None:
        pause = _PASS_SECONDS
        try:
            with self._neighbours.queue_turn(self._directory.listings) as ours:
                if ours:
                    self._place_all()
                else:
                    pause = _BUSY_SECONDS
        finally:
            self._running = bool(self.waiting)
            if self._running:
                self._loop.spawn_later(pause, self._pass)

    def _place_all(self) -> None:
        """Place players one at a time, so that each sees the room that the one before opened."""
        elsewhere = [(url, room) for url, room in self._neighbours.public_rooms() if room.free]
        sent: Counter[str] = Counter()
        for waiter in self._loop.paced(list(self.waiting.values())):
            now, free = self._loop.now(), [(u, r) for u, r in elsewhere if sent[r.code] < r.free]
            offer = self._nearest(waiter, now, free)
            if offer is None:
                if now - waiter.since >= OPEN_AFTER_SECONDS and self._directory.has_space():
                    self._open_room(waiter)
            elif isinstance(offer.room, Room):
                if self._take(waiter):
                    offer.room.table.sit(waiter.seat)
                    offer.room.update()
            else:
                self._neighbours.keep_place(waiter.seat.user_id, now - waiter.since)
                if self._take(waiter) and waiter.seat.player:
                    sent[offer.room.code] += 1
                    waiter.seat.player.peer.send(pushes.encode(pushes.Moved(offer.url)))

    def _take(self, waiter: _Waiter) -> bool:
        """Take a player out of the queue, unless they have gone while we waited."""
        user_id = waiter.seat.user_id
        if self.waiting.get(user_id) is not waiter:
            return False
        del self.waiting[user_id]
        return self._directory.room_of(user_id) is None  # an adopted match may have seated them

    def _nearest(
        self, waiter: _Waiter, now: float, elsewhere: list[tuple[str, Listing]]
    ) -> _Offer | None:
        def gap(offer: _Offer) -> float:
            return abs(offer.rating - waiter.seat.rating)

        reach = RATING_A_SECOND * (now - waiter.since)
        wanted = waiter.terms.rules.name, waiter.terms.tier.name, waiter.terms.preset
        here = (
            _Offer(r.table.mean_rating(), r)
            for r in self._directory.open_rooms()
            if (r.rules.name, r.terms.tier.name, r.preset) == wanted
        )
        there = (
            _Offer(r.rating, r, url) for url, r in elsewhere if (r.game, r.tier, r.preset) == wanted
        )
        return min((each for each in (*here, *there) if gap(each) <= reach), key=gap, default=None)

    def _open_room(self, waiter: _Waiter) -> None:
        code = self._directory.new_code()
        if not self._take(waiter):
            self._directory.give_back(code)
            return
        room = self._directory.create(code, waiter.terms)
        room.table.sit(waiter.seat)
        room.update()
