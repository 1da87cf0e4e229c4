"""The other nodes: which are alive, and which has a room or a seat. A lone server has none.

No clocks are compared. A node is dead once we have watched its count of beats stand still for a
lease, all the while renewing our own.
"""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple

from paizhuo.server import logs
from paizhuo.server.errors import ElsewhereError, MovingError, Reason, RefusedError
from paizhuo.server.rooms.ports import Clock
from paizhuo.server.services import Services
from paizhuo.server.services.bulletin import Listing, UnknownError
from paizhuo.server.services.lease import Node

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

    def join(self, entries: Callable[[], Iterable[str]]) -> None:
        self._bulletin.keep_posted(entries)  # first, so that nobody finds a node with no part
        self._lease.take(alone=self.alone)
        self._look()

    def beat(self) -> bool:
        """Renew our lease, and end those of the dead. Return whether we still had ours."""
        kept = self._lease.renew()
        if not kept:
            self._lease.take(alone=False)
        now = self._clock.now()
        if now - self._renewed_at > SUSPECT_SECONDS:  # the others may have been cut off as we were
            self._watching_since = now
        self._renewed_at = now
        self._look()
        for node, since in list(self._others.values()):
            if now - max(since, self._watching_since) >= LEASE_SECONDS and self._lease.end_for(
                node
            ):
                logs.info("lease ended", node=node.id, url=node.url)
                del self._others[node.id]
        return kept

    def urls(self) -> list[str]:
        return [seen.node.url for seen in self._others.values()]

    def public_rooms(self) -> list[tuple[str, Listing]]:
        """List the others' rooms, each with its node's URL."""
        sound = self._sound()
        listed = self._bulletin.rooms_of(list(sound)) if sound else []
        return [(sound[node], room) for node, room in listed]

    def is_taken(self, code: str) -> bool:
        try:
            return self._holder_of(room_entry(code)) is not None
        except UnknownError:
            return False

    def refer_seat(self, user_id: int, games: list[str], here: Callable[[str], bool]) -> None:
        """Raise if a player with no seat here has one elsewhere. `here` knows our rooms' codes."""
        if self.alone:
            return
        running = self._services.matches.whereabouts_of(user_id, games)
        if running and not (running.node == self._lease.node_id and here(running.code)):
            self._refer(running.node)
        try:
            self._refer(self._holder_of(seat_entry(user_id)))
        except UnknownError:
            return  # a waiting room's seat is not worth keeping a player out for

    def refer_room(self, code: str) -> None:
        """Raise if a room that is not here is elsewhere, or may be."""
        if self.alone or not re.fullmatch("[0-9A-Z]+", code):
            return
        self._look()
        self._refer(self._services.matches.node_of(code))
        try:
            self._refer(self._holder_of(room_entry(code)))
        except UnknownError:
            message = "the other nodes' rooms cannot be looked up: try again"
            raise RefusedError(Reason.STORAGE_DOWN, message, retry_after=1) from None

    def _refer(self, node_id: str | None) -> None:
        if node_id is not None:
            url = self._sound().get(node_id)
            raise ElsewhereError(url) if url else MovingError()

    def _holder_of(self, entry: str) -> str | None:
        return self._bulletin.holder_of(entry, list(self._others)) if self._others else None

    def _sound(self) -> dict[str, str]:
        now = self._clock.now()
        return {n.id: n.url for n, since in self._others.values() if now - since < SUSPECT_SECONDS}

    def _look(self) -> None:
        now, before = self._clock.now(), dict(self._others.values())
        self._others = {n.id: _Seen(n, before.get(n, now)) for n in self._lease.others()}


def room_entry(code: str) -> str:
    return f"room:{code}"


def seat_entry(user_id: int) -> str:
    return f"seat:{user_id}"
