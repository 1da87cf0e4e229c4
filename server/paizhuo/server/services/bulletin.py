"""What the nodes tell each other through Redis. Each posts its part again if it is lost."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

import msgspec

from paizhuo.server.store.cache import Cache

_LIFE_SECONDS = 30  # so that what a dead node posted goes away
_TURN_MILLISECONDS = 1000
_NEWS, _TURN = "paizhuo:news", "paizhuo:queue:turn"
_WHOLE = "whole"  # an entry which says that none is missing
_MOST_NEWS = 1000


class Listing(NamedTuple):
    """A public room."""

    code: str
    game: str
    phase: str
    seats: int
    players: list[str]
    rating: float
    free: int
    """Seats that the queue may fill."""


class News(NamedTuple):
    node: str
    kind: str
    text: str


class UnknownError(Exception):
    """Redis is down, or has yet to be filled again."""


class Bulletin:
    def __init__(self, cache: Cache, node_id: str) -> None:
        self._cache = cache
        self._node = node_id
        self._whole_since = -1  # the cache's count of failures when our entries were last posted
        self._listener: Any = None

    def is_up(self) -> bool:
        return bool(self._cache.call(lambda redis: redis.ping(), False))

    def post(self, entry: str, code: str | None) -> None:
        """Give the code of a room or a player's seat on this node, or None once it is gone."""
        key = _entries(self._node)
        self._cache.call(lambda r: r.hset(key, entry, code) if code else r.hdel(key, entry), None)

    def keep_posted(self, entries: Callable[[], dict[str, str]]) -> None:
        def refresh(redis: Any) -> None:
            key, steps = _entries(self._node), redis.pipeline()
            if self._whole_since != self._cache.failures or not redis.hexists(key, _WHOLE):
                steps.delete(key).hset(key, mapping={_WHOLE: "", **entries()})
            steps.expire(key, _LIFE_SECONDS).execute()
            self._whole_since = self._cache.failures

        self._cache.call(refresh, None)

    def holder_of(self, entry: str, nodes: list[str]) -> tuple[str, str] | None:
        """Return the node and the room's code."""

        def ask(redis: Any) -> Any:
            steps = redis.pipeline(transaction=False)
            for node in nodes:
                steps.hmget(_entries(node), entry, _WHOLE)
            return steps.execute()

        answers = self._cache.call(ask, [(None, None)] * len(nodes))
        for node, (found, _) in zip(nodes, answers, strict=True):
            if found is not None:
                return node, found.decode()
        if any(whole is None for _, whole in answers):
            raise UnknownError
        return None

    def list_rooms(self, rooms: list[Listing]) -> None:
        encoded = msgspec.json.encode(rooms)
        self._cache.call(lambda r: r.set(_rooms(self._node), encoded, ex=_LIFE_SECONDS), None)

    def rooms_of(self, nodes: list[str]) -> list[tuple[str, Listing]]:
        lists = self._cache.call(lambda redis: redis.mget(list(map(_rooms, nodes))), [])
        return [
            (node, room)
            for node, encoded in zip(nodes, lists, strict=False)
            for room in msgspec.json.decode(encoded or b"[]", type=list[Listing])
        ]

    @contextmanager
    def queue_turn(self) -> Iterator[bool]:
        """Say whether this node may seat its queue now. With Redis down, all may."""
        call = self._cache.call
        ours = call(lambda redis: bool(redis.set(_TURN, "", nx=True, px=_TURN_MILLISECONDS)), True)
        try:
            yield ours
        finally:
            if ours:
                call(lambda redis: redis.delete(_TURN), None)

    def keep_place(self, user_id: int, waited: float) -> None:
        """Note how long a player has queued, for the node that they are sent to."""
        self._cache.call(lambda r: r.set(_place(user_id), waited, ex=_LIFE_SECONDS), None)

    def take_place(self, user_id: int) -> float:
        waited = self._cache.call(lambda redis: redis.getdel(_place(user_id)), None)
        return float(waited or 0)

    def tell(self, kind: str, text: str) -> None:
        news = msgspec.json.encode(News(self._node, kind, text))
        self._cache.call(lambda redis: redis.publish(self._channel(redis), news), None)

    def news(self) -> list[News]:
        """Return what has been told since the last call, in one order for all nodes."""

        def read(redis: Any) -> list[News]:
            listener, self._listener = self._listener or redis.pubsub(), None  # dropped if it fails
            if not listener.subscribed:
                listener.subscribe(self._channel(redis))
            heard: list[News] = []
            while len(heard) < _MOST_NEWS and (message := listener.get_message()):
                if message["type"] == "message":
                    heard.append(msgspec.json.decode(message["data"], type=News))
            self._listener = listener
            return heard

        return list(self._cache.call(read, []))

    def _channel(self, redis: Any) -> str:
        """Channels, unlike keys, are shared by all of a Redis server's databases."""
        return f"{_NEWS}:{redis.get_connection_kwargs().get('db', 0)}"


def _entries(node: str) -> str:
    return f"paizhuo:node:{node}"


def _rooms(node: str) -> str:
    return f"paizhuo:queue:rooms:{node}"


def _place(user_id: int) -> str:
    return f"paizhuo:queue:player:{user_id}"
