"""What each node posts in Redis: its rooms, seats and queue. It posts again what is lost."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import msgspec

from paizhuo.server.loop import Loop
from paizhuo.server.rooms.neighbours import Listing
from paizhuo.server.store.redis import Redis

Entry = str | int
"""A room's code, or a seated player's id."""

_LIFE_SECONDS = 30  # so that what a dead node posted goes away
_TURN_MILLISECONDS = 1000
_TURN = "paizhuo:queue:turn"
_WHOLE = "whole"  # a field which says that none is missing


class UnknownError(Exception):
    """Redis is down, or has yet to be filled again."""


class RedisDirectory:
    def __init__(self, redis: Redis, node_id: str, loop: Loop) -> None:
        self._redis = redis
        self._node = node_id
        self._key = _entries(node_id)
        self._loop = loop
        self._unposted: dict[Entry, str | None] = {}
        self._posting = False
        self._whole_since = -1  # Redis's count of failures when all our entries were last posted

    def post(self, entry: Entry, code: str | None) -> None:
        self._unposted[entry] = code
        if not self._posting:
            self._posting = True
            self._loop.spawn(self._post_all)

    def post_now(self, entry: Entry, code: str) -> None:
        self._redis.call(lambda redis: redis.hset(self._key, _field(entry), code), None)

    def keep_posted(self, entries: Callable[[], dict[Entry, str]]) -> None:
        def refresh(redis: Any) -> bool:
            return all(redis.pipeline().hexists(key, _WHOLE).expire(key, _LIFE_SECONDS).execute())

        key = self._key
        if self._redis.call(refresh, False) and self._whole_since == self._redis.failures:
            return
        present, failures = entries(), self._redis.failures

        def replace(redis: Any) -> int:
            fields = {_WHOLE: ""} | {_field(entry): code for entry, code in present.items()}
            redis.pipeline().delete(key).hset(key, mapping=fields).expire(
                key, _LIFE_SECONDS
            ).execute()
            return failures

        self._whole_since = self._redis.call(replace, -1)

    def holder_of(self, entry: Entry, nodes: list[str]) -> tuple[str, str] | None:
        """Return the node and the room's code."""

        def ask(redis: Any) -> Any:
            steps = redis.pipeline(transaction=False)
            for node in nodes:
                steps.hmget(_entries(node), _field(entry), _WHOLE)
            return steps.execute()

        answers = self._redis.call(ask, [(None, None)] * len(nodes)) if nodes else []
        for node, (found, _) in zip(nodes, answers, strict=True):
            if found is not None:
                return node, found.decode()
        if any(whole is None for _, whole in answers):
            raise UnknownError
        return None

    def list_rooms(self, rooms: list[Listing]) -> None:
        encoded = msgspec.json.encode(rooms)
        self._redis.call(lambda r: r.set(_rooms(self._node), encoded, ex=_LIFE_SECONDS), None)

    def rooms_of(self, nodes: list[str]) -> list[tuple[str, Listing]]:
        lists: Any = (
            self._redis.call(lambda r: r.mget(list(map(_rooms, nodes))), []) if nodes else []
        )
        return [
            (node, room)
            for node, encoded in zip(nodes, lists, strict=False)
            for room in msgspec.json.decode(encoded or b"[]", type=list[Listing])
        ]

    @contextmanager
    def queue_turn(self) -> Iterator[bool]:
        """Say whether this node may seat its queue now. With Redis down, all may."""
        call = self._redis.call
        ours = call(lambda redis: bool(redis.set(_TURN, "", nx=True, px=_TURN_MILLISECONDS)), True)
        try:
            yield ours
        finally:
            if ours:
                call(lambda redis: redis.delete(_TURN), None)

    def keep_place(self, user_id: int, waited: float) -> None:
        self._redis.call(lambda r: r.set(_place(user_id), waited, ex=_LIFE_SECONDS), None)

    def take_place(self, user_id: int) -> float:
        return float(self._redis.call(lambda redis: redis.getdel(_place(user_id)), None) or 0)

    def _post_all(self) -> None:
        def send(redis: Any) -> None:
            steps = redis.pipeline(transaction=False)
            if added := {_field(entry): code for entry, code in changes.items() if code}:
                steps.hset(self._key, mapping=added)
            if gone := [_field(entry) for entry, code in changes.items() if not code]:
                steps.hdel(self._key, *gone)
            steps.execute()

        while self._unposted:
            changes, self._unposted = self._unposted, {}
            self._redis.call(send, None)
        self._posting = False


def _field(entry: Entry) -> str:
    return f"room:{entry}" if isinstance(entry, str) else f"seat:{entry}"


def _entries(node: str) -> str:
    return f"paizhuo:node:{node}"


def _rooms(node: str) -> str:
    return f"paizhuo:queue:rooms:{node}"


def _place(user_id: int) -> str:
    return f"paizhuo:queue:player:{user_id}"
