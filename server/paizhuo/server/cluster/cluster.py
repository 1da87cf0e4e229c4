"""A node's answers to what its rooms ask of the others."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from paizhuo.server.cluster.members import Members
from paizhuo.server.cluster.news import News, NewsChannel
from paizhuo.server.cluster.redis_directory import Entry, RedisDirectory, UnknownError
from paizhuo.server.errors import Code, RefusedError
from paizhuo.server.loop import Loop
from paizhuo.server.rooms.directory import Directory
from paizhuo.server.rooms.neighbours import Elsewhere, Listing, Neighbours, NewsKind
from paizhuo.server.store import matches, waiting_rooms
from paizhuo.server.store.connection import Connection
from paizhuo.server.store.database import Database
from paizhuo.server.store.lease import Lease
from paizhuo.server.store.matches import Whereabouts
from paizhuo.server.store.redis import Redis

_NEWS_SECONDS = 0.05
_POST_SECONDS = 1

_Stored = tuple[Whereabouts, bool] | None
"""A room that storage knows, and whether it is in a match."""


class Cluster(Neighbours):
    def __init__(
        self, database: Database, redis: Redis, lease: Lease, games: list[str], loop: Loop
    ) -> None:
        self.members = Members(lease, loop)
        self._database = database
        self._redis = redis
        self._games = games
        self._loop = loop
        self._directory = RedisDirectory(redis, lease.node_id, loop)
        self._news = NewsChannel(redis, lease.node_id, loop)

    def keep_posted(self, directory: Directory) -> None:
        """From now on. It is apart from the lease, which a slow Redis must not cost us."""
        self._loop.spawn_later(_POST_SECONDS, lambda: self.keep_posted(directory))
        self._directory.keep_posted(directory.entries)
        self._directory.list_rooms(directory.listings())

    def listen(self, hear: Callable[[News], None]) -> None:
        """From now on."""
        try:
            for news in self._news.exchange():
                hear(news)
        finally:
            self._loop.spawn_later(_NEWS_SECONDS, lambda: self.listen(hear))

    def is_redis_up(self) -> bool:
        return bool(self._redis.call(lambda redis: redis.ping(), False))

    def urls(self) -> list[str]:
        return list(self.members.urls().values())

    def post(self, entry: Entry, code: str | None) -> None:
        self._directory.post(entry, code)

    def tell(self, kind: NewsKind, text: str) -> None:
        self._news.tell(kind, text)

    def finish_telling(self) -> None:
        self._news.send()

    def reserve(self, code: str) -> bool:
        if self._posted_if_known(code):
            return False
        self._directory.post_now(code, code)  # before anyone is told the code
        return True

    def seat_of(self, user_id: int) -> Elsewhere | None:
        stored = self._database.read(_stored_seat, user_id, self._games)
        return self._at(*stored[0], running=stored[1]) if stored else self._posted_if_known(user_id)

    def room_of(self, code: str) -> Elsewhere | None:
        if not re.fullmatch("[0-9A-Z]+", code):
            return None
        self.members.look()
        stored = self._database.read(_stored_room, code, self._games)
        try:
            return self._at(*stored[0], running=stored[1]) if stored else self._posted(code)
        except UnknownError:
            message = "the other nodes' rooms cannot be looked up: try again"
            raise RefusedError(Code.STORAGE_DOWN, message, retry_after=1) from None

    def public_rooms(self) -> list[tuple[str, Listing]]:
        urls = self.members.sound_urls()
        return [(urls[node], room) for node, room in self._directory.rooms_of(list(urls))]

    @contextmanager
    def queue_turn(self, listings: Callable[[], list[Listing]]) -> Iterator[bool]:
        with self._directory.queue_turn() as ours:
            yield ours
            if ours:
                self._directory.list_rooms(listings())

    def keep_place(self, user_id: int, waited: float) -> None:
        self._directory.keep_place(user_id, waited)

    def take_place(self, user_id: int) -> float:
        return self._directory.take_place(user_id)

    def _posted(self, entry: Entry) -> Elsewhere | None:
        found = self._directory.holder_of(entry, list(self.members.urls()))
        return self._at(*found, running=False) if found else None

    def _posted_if_known(self, entry: Entry) -> Elsewhere | None:
        try:
            return self._posted(entry)
        except UnknownError:  # a waiting room is not worth keeping a player out for
            return None

    def _at(self, node: str, code: str, *, running: bool) -> Elsewhere:
        return Elsewhere(code, self.members.sound_urls().get(node), running)


def _stored_seat(db: Connection, user_id: int, games: list[str]) -> _Stored:
    running = matches.running_for(db, user_id, games)
    found = running or waiting_rooms.seating(db, user_id, games)
    return (found, running is not None) if found else None


def _stored_room(db: Connection, code: str, games: list[str]) -> _Stored:
    running = matches.running_in_room(db, code)
    found = running or waiting_rooms.with_code(db, code, games)
    return (found, running is not None) if found else None
