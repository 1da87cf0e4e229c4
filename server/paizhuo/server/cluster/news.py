"""What the nodes tell each other, in one order for all. What Redis loses stays lost."""

from typing import Any, NamedTuple

import msgspec

from paizhuo.server import logs
from paizhuo.server.loop import Loop
from paizhuo.server.store.redis import Redis

_MOST_AT_ONCE = 1000
_PING_SECONDS = 1
_MOST_UNANSWERED = 2  # pings: a subscription whose other end has vanished raises no error


class News(NamedTuple):
    node: str
    kind: str
    text: str


class NewsChannel:
    def __init__(self, redis: Redis, node_id: str, loop: Loop) -> None:
        self._redis = redis
        self._node = node_id
        self._loop = loop
        # Channels, unlike keys, are shared by all of a Redis server's databases.
        self._channel = f"paizhuo:news:{redis.client.get_connection_kwargs().get('db', 0)}"
        self._untold: list[bytes] = []
        self._subscription: Any = None
        self._pinged_at = 0.0
        self._unanswered = 0

    def tell(self, kind: str, text: str) -> None:
        self._untold.append(msgspec.json.encode(News(self._node, kind, text)))

    def send(self) -> None:
        """Return once Redis has all that has been told here, or has failed."""
        untold, self._untold = self._untold, []
        self._redis.call(lambda redis: self._publish(redis, untold), None)

    def exchange(self) -> list[News]:
        """Send what has been told here, and return what has come."""
        untold, self._untold = self._untold, []

        def send_and_read(redis: Any) -> list[News]:
            subscription, self._subscription = self._subscription or self._subscribe(redis), None
            try:
                self._publish(redis, untold)
                return self._read(subscription)
            finally:
                if self._subscription is None:
                    subscription.close()

        return self._redis.call(send_and_read, [])

    def _publish(self, redis: Any, untold: list[bytes]) -> None:
        steps = redis.pipeline(transaction=False)
        for news in untold:
            steps.publish(self._channel, news)
        steps.execute()

    def _subscribe(self, redis: Any) -> Any:
        subscription = redis.pubsub()
        subscription.subscribe(self._channel)
        self._unanswered = 0
        return subscription

    def _read(self, subscription: Any) -> list[News]:
        heard: list[News] = []
        now = self._loop.now()
        while len(heard) < _MOST_AT_ONCE and (message := subscription.get_message()):
            self._unanswered = 0
            if message["type"] == "message":
                heard.append(msgspec.json.decode(message["data"], type=News))
        if now - self._pinged_at >= _PING_SECONDS:
            if self._unanswered >= _MOST_UNANSWERED:
                logs.trouble("redis failed", "the subscription has gone silent")
                return heard
            subscription.ping()
            self._pinged_at, self._unanswered = now, self._unanswered + 1
        self._subscription = subscription
        return heard
