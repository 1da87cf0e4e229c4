"""The other nodes: which are alive, and which has a room or a seat. A lone server has none.

No clocks are compared. A node is dead once we have watched its count of beats stand still for a
lease, all the while renewing our own.
"""

import re
from collections.abc import Callable
from typing import NamedTuple, NoReturn

from paizhuo.server import logs
from paizhuo.server.errors import ElsewhereError, MovingError, Reason, RefusedError
from paizhuo.server.rooms.ports import Clock
from paizhuo.server.services import Services
from paizhuo.server.services.bulletin import Listing, UnknownError
from paizhuo.server.services.lease import Node
from paizhuo.server.services.matches import Whereabouts

BEAT_SECONDS = 1
LEASE_SECONDS = 5
SUSPECT_SECONDS = 2.5  # then nobody is sent there


class _Seen(NamedTuple):
    node: Node
    since: float


class Cluster:
    def __init__(self, services: Services, clock: Clock, *, alone: bool) -> None:
        self.alone = alone
        self._services = services
        self._lease = services.lease
        self._bulletin = services.bulletin
        self._clock = clock
        self._others: dict[str, _Seen] = {}
        self._watching_since = self._renewed_at = clock.now()

    def join(self, entries: Callable[[], dict[str, str]]) -> None:
        self._bulletin.keep_posted(entries)  # first, so that nobody finds a node with no part
        self._lease.take(alone=self.alone)
        self._look()

    def renew(self) -> bool:
        """Return whether we still had our lease."""
        kept, now = self._lease.renew(), self._clock.now()
        if now - self._renewed_at > SUSPECT_SECONDS:  # the others may have been cut off as we were
            self._watching_since = now
        self._renewed_at = now
        return kept

    def is_cut_off(self) -> bool:
        return self._clock.now() - self._renewed_at >= LEASE_SECONDS

    def end_dead_leases(self) -> None:
        self._look()
        for node, since in list(self._others.values()):
            silence = self._clock.now() - max(since, self._watching_since)
            if silence >= LEASE_SECONDS and self._lease.end_for(node):
                logs.info("lease ended", node=node.id, url=node.url)
                del self._others[node.id]

    def urls(self) -> list[str]:
        return [seen.node.url for seen in self._others.values()]

    def public_rooms(self) -> list[tuple[str, Listing]]:
        """List the others' rooms, each with its node's URL."""
        sound = self._sound()
        listed = self._bulletin.rooms_of(list(sound)) if sound else []
        return [(sound[node], room) for node, room in listed]

    def is_taken(self, code: str) -> bool:
        return self._posted(room_entry(code)) is not None

    def seat_of(self, user_id: int, games: list[str]) -> Whereabouts | None:
        """Find a player's running match on any node, or else their waiting seat on another."""
        if self.alone:
            return None
        running = self._services.matches.whereabouts_of(user_id, games)
        return running or self._posted(seat_entry(user_id))

    def refer_room(self, code: str) -> None:
        """Raise if a room that is not here is elsewhere, or may be."""
        if self.alone or not re.fullmatch("[0-9A-Z]+", code):
            return
        self._look()
        try:
            found = self._services.matches.whereabouts_in(code) or self._holder_of(room_entry(code))
        except UnknownError:
            message = "the other nodes' rooms cannot be looked up: try again"
            raise RefusedError(Reason.STORAGE_DOWN, message, retry_after=1) from None
        if found:
            self.refer(found)

    def refer(self, room: Whereabouts) -> NoReturn:
        url = self._sound().get(room.node)
        raise ElsewhereError(url) if url else MovingError()

    def _posted(self, entry: str) -> Whereabouts | None:
        try:
            return self._holder_of(entry)
        except UnknownError:  # a waiting room is not worth keeping a player out for
            return None

    def _holder_of(self, entry: str) -> Whereabouts | None:
        found = self._bulletin.holder_of(entry, list(self._others)) if self._others else None
        return Whereabouts(*found) if found else None

    def _sound(self) -> dict[str, str]:
        """One with our own URL is what we were before a crash."""
        now = self._clock.now()
        return {
            node.id: node.url
            for node, since in self._others.values()
            if now - since < SUSPECT_SECONDS and node.url != self._lease.url
        }

    def _look(self) -> None:
        now, before, others = self._clock.now(), self._others, {}
        for node in self._lease.others():
            seen = before.get(node.id)
            others[node.id] = seen if seen and seen.node == node else _Seen(node, now)
            if seen and seen.node != node and node.url == self._lease.url:
                logs.failure("another running node has this --public-url", url=node.url)
        self._others = others


def room_entry(code: str) -> str:
    return f"room:{code}"


def seat_entry(user_id: int) -> str:
    return f"seat:{user_id}"
