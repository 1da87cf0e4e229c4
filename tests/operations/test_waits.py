"""A wait for storage holds up only those who asked for it."""

import time
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from select import select

import pytest

from tests.operations.tools import finish, locked, node_flags, pair
from tests.released.outside import PATIENCE, served


@contextmanager
def health_check(site):
    """Ask, and do not wait for the answer."""
    with closing(HTTPConnection(site.address, timeout=PATIENCE)) as connection:
        connection.request("GET", "/healthz")
        yield connection


def keep_pinging(player):
    """More than once, since the first might overtake the request that is to wait."""
    for _ in range(3):
        time.sleep(0.05)
        player.ok("ping")


def act_in_vain(player, bystander):
    act, ping = player.send("act", **player.move()), player.send("ping")
    keep_pinging(bystander)
    with pytest.raises(TimeoutError):
        player.receive(timeout=0)
    replies = [player.until("ok", "error") for _ in range(2)]
    assert [(r["id"], r.get("code")) for r in replies] == [(act, "storage_down"), (ping, None)]


def test_an_act_waits_alone_for_a_locked_file(tmp_path):
    with served(tmp_path) as site:
        players, bystander = pair(site), site.player()
        with locked(tmp_path):
            act_in_vain(players[0], bystander)
        finish(players)


def test_a_health_check_waits_alone_for_a_locked_file(tmp_path):
    with served(tmp_path) as site:
        bystander = site.player()
        with locked(tmp_path), health_check(site) as check:
            keep_pinging(bystander)
            assert not select([check.sock], [], [], 0)[0], "the check was answered first"
            assert check.getresponse().status == 503


def test_an_act_waits_alone_for_a_frozen_postgres(tmp_path, postgres):
    with served(tmp_path, "--db", postgres.empty()) as site:
        players, bystander = pair(site), site.player()
        with postgres.frozen():
            act_in_vain(players[0], bystander)
        finish(players)


def test_play_goes_on_beside_a_frozen_redis(tmp_path, postgres, redis):
    patient = f"{redis.empty()}?socket_timeout=600"  # so that any wait outlasts the test's
    with served(tmp_path, *node_flags(postgres.empty(), patient)) as site:
        players, talker, bystander = pair(site), site.player(), site.player()
        with redis.frozen(), health_check(site):
            talker.send("chat", text="anyone?", channel="lobby")
            keep_pinging(bystander)
            players[0].ok("act", **players[0].move())
        finish(players)
