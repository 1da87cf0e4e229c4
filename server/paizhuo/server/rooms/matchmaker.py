"""The queue: players wait for an open room of about their rating, or open one.

Each node keeps its own waiters, but sees every node's open rooms, and only one seats at a time.
"""

from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from paizhuo.game import Game
from paizhuo.server.games import checked_options
from paizhuo.server.rooms.cluster import Cluster
from paizhuo.server.rooms.directory import Directory
from paizhuo.server.rooms.ports import Clock, Timer
from paizhuo.server.rooms.room import Room, Seat, encode
from paizhuo.server.services.bulletin import Bulletin, Listing

RATING_A_SECOND = 100
OPEN_AFTER_SECONDS = 2
_PASS_SECONDS = 0.25
_BUSY_SECONDS = 0.03  # while another node has the turn


class _Waiter(NamedTuple):
    seat: Seat
    rules: type[Game]
    since: float


class _Offer(NamedTuple):
    rating: float
    room: Room | Listing
    url: str = ""


class Matchmaker:
    def __init__(
        self,
        directory: Directory,
        cluster: Cluster,
        bulletin: Bulletin,
        clock: Clock,
        visit: Callable[[Room], None],
    ) -> None:
        self._directory = directory
        self._cluster = cluster
        self._bulletin = bulletin
        self._clock = clock
        self._visit = visit
        self._timer: Timer | None = None
        self.waiting: dict[int, _Waiter] = {}

    def add(self, seat: Seat, rules: type[Game]) -> None:
        since = self._clock.now() - self._bulletin.take_place(seat.user_id)
        self.waiting[seat.user_id] = _Waiter(seat, rules, since)
        self._timer = self._timer or self._clock.call_later(_PASS_SECONDS, self._pass)

    def remove(self, user_id: int) -> bool:
        return self.waiting.pop(user_id, None) is not None

    def _pass(self) -> None:
        pause = _PASS_SECONDS
        try:
            with self._bulletin.queue_turn() as ours:
                if ours:
                    self._place_all()
                else:
                    pause = _BUSY_SECONDS
        finally:
            self._timer = self._clock.call_later(pause, self._pass) if self.waiting else None

    def _place_all(self) -> None:
        """Place players one at a time, so that each sees the room that the one before opened."""
        now, touched = self._clock.now(), {}
        elsewhere = [(url, room) for url, room in self._cluster.public_rooms() if room.free]
        sent: Counter[str] = Counter()
        for waiter in list(self.waiting.values()):
            offer = self._nearest(
                waiter, now, [(u, r) for u, r in elsewhere if sent[r.code] < r.free]
            )
            if offer is None and now - waiter.since >= OPEN_AFTER_SECONDS:
                offer = self._new_room(waiter.rules)
            if offer is None:
                continue
            del self.waiting[waiter.seat.user_id]
            if isinstance(offer.room, Room):
                self._directory.sit(offer.room, waiter.seat)
                touched[offer.room] = True
            elif waiter.seat.player:
                sent[offer.room.code] += 1
                self._bulletin.keep_place(waiter.seat.user_id, now - waiter.since)
                waiter.seat.player.peer.send(encode({"type": "moved", "url": offer.url}))
        for room in touched:
            self._visit(room)
        if not self._cluster.alone:
            self._bulletin.list_rooms(self._directory.listings())

    def _nearest(
        self, waiter: _Waiter, now: float, elsewhere: list[tuple[str, Listing]]
    ) -> _Offer | None:
        def gap(offer: _Offer) -> float:
            return abs(offer.rating - waiter.seat.rating)

        reach = RATING_A_SECOND * (now - waiter.since)
        here = (
            _Offer(r.mean_rating(), r)
            for r in self._directory.open_rooms
            if r.rules is waiter.rules
        )
        there = (_Offer(r.rating, r, url) for url, r in elsewhere if r.game == waiter.rules.name)
        return min((each for each in (*here, *there) if gap(each) <= reach), key=gap, default=None)

    def _new_room(self, rules: type[Game]) -> _Offer | None:
        if not self._directory.has_space():
            return None
        return _Offer(0, self._directory.create(rules, checked_options(rules, {}), private=False))
