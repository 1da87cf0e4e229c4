"""A Redis that is down, silent or too old."""

import re
from contextlib import suppress
from functools import partial

from tests.operations.tools import Relay, eventually, node_flags, refusal
from tests.released.outside import served
from tests.support import cluster_programs


def crosses(talker, listener, text):
    talker.ask("chat", text=text, channel="lobby")
    with suppress(TimeoutError):
        while listener.receive(timeout=1).get("text") != text:
            pass
        return True
    return False


def test_a_node_starts_without_redis_and_uses_it_later(tmp_path, postgres):
    database = postgres.empty()
    with cluster_programs("redis-server").Redis() as redis:
        redis.stop()
        with served(tmp_path, *node_flags(database, redis.url)) as early:
            health = early.call("GET", "/healthz").json
            assert (health["database"], health["redis"]) == ("ok", "down")
            listener = early.player()
            redis.start()
            with served(tmp_path, *node_flags(database, redis.url)) as late:
                eventually(lambda: early.call("GET", "/healthz").json["redis"] == "ok")
                eventually(partial(crosses, late.player(), listener, "hello"))


def test_a_half_open_subscription_is_made_again(tmp_path, postgres, redis):
    database, direct = postgres.empty(), redis.empty()
    with (
        Relay(redis.port) as relay,
        served(tmp_path, *node_flags(database, f"redis://127.0.0.1:{relay.port}")) as far,
        served(tmp_path, *node_flags(database, direct)) as near,
    ):
        talker, listener = near.player(), far.player()
        eventually(partial(crosses, talker, listener, "before"))
        relay.swallow()
        eventually(partial(crosses, talker, listener, "after"))


def test_an_old_redis_is_refused(tmp_path, postgres, redis):
    aged = partial(re.sub, rb"redis_version:\d\.\d", b"redis_version:6.0")
    with Relay(redis.port, aged) as relay:
        flags = node_flags(postgres.empty(), f"redis://127.0.0.1:{relay.port}")
        assert "6.2" in refusal(tmp_path, *flags)
