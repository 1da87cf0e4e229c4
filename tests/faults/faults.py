"""Each fault does its harm, waits, and mends it."""

import re
import resource
import signal
import sqlite3
import time
from contextlib import closing
from urllib.request import urlopen

import psycopg

from paizhuo.server.store.lease import LEASE_SECONDS

BACK_WITHIN_SECONDS = 15


def _busiest(world):
    """Players gather on the node that survived last, and harming the other would prove little."""

    def sockets(node):
        with urlopen(f"{node.url}/metrics", timeout=30) as response:
            return float(re.search(rb"^paizhuo_sockets (.*)", response.read(), re.MULTILINE)[1])

    return max(world.nodes, key=sockets)


def kill_node(world, random):
    """Sometimes it is back before the lease has run out, and sometimes after."""
    node = _busiest(world)
    node.stop(signal.SIGKILL)
    time.sleep(random.uniform(0, LEASE_SECONDS + 3) if len(world.nodes) > 1 else 0)
    node.start()


def drain_node(world, random):
    node = _busiest(world)
    node.stop(signal.SIGTERM)
    node.start()


def freeze_node(world, random):
    process = _busiest(world).process
    process.send_signal(signal.SIGSTOP)
    time.sleep(LEASE_SECONDS + random.uniform(2.5, 9))
    process.send_signal(signal.SIGCONT)


def lose_node(world, random):
    """It goes silent with every socket open, as when its machine is gone, and never wakes."""
    node = _busiest(world)
    node.process.send_signal(signal.SIGSTOP)
    time.sleep(BACK_WITHIN_SECONDS + 1)
    node.process.kill()
    node.process.wait()
    node.start()


def cut_node_from_postgres(world, random):
    role = ["node_a", "node_b"][world.nodes.index(_busiest(world))]
    with psycopg.connect(world.postgres.url, autocommit=True) as connection:
        connection.execute(f"ALTER ROLE {role} NOLOGIN")
        sessions = f"pg_stat_activity WHERE usename = '{role}'"
        connection.execute(f"SELECT pg_terminate_backend(pid) FROM {sessions}")
        time.sleep(random.uniform(1, LEASE_SECONDS + 4))
        connection.execute(f"ALTER ROLE {role} LOGIN")


def restart_redis(world, random):
    world.redis.stop(signal.SIGKILL)
    time.sleep(random.uniform(0, 2))
    world.redis.start()


def empty_redis(world, random):
    world.redis.empty()


def restart_postgres(world, random):
    """SIGQUIT ends it with no checkpoint, so that it must recover as after a crash."""
    world.postgres.stop(random.choice([signal.SIGINT, signal.SIGQUIT]))
    time.sleep(random.choice([0, 1, 2, LEASE_SECONDS + 1]))
    world.postgres.start()


def cut_clients(world, random):
    for player in random.sample(world.room_players, 4):
        player.cutting = True


def stall_clients(world, random):
    for player in random.sample(world.room_players, 3):
        player.stalling = True


def fill_disk(world, random):
    """Every write to a file fails, even for root, to whom permissions mean nothing."""
    pid = world.nodes[0].process.pid
    before = resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
    time.sleep(random.uniform(0.5, 2.5))
    resource.prlimit(pid, resource.RLIMIT_FSIZE, before)


def lock_database(world, random):
    with closing(sqlite3.connect(world.nodes[0].folder / "paizhuo.db")) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        time.sleep(random.uniform(1.5, 3))


ON_CLIENTS = [cut_clients, stall_clients]
ON_A_CLUSTER = [
    kill_node,
    drain_node,
    freeze_node,
    lose_node,
    cut_node_from_postgres,
    restart_redis,
    empty_redis,
    restart_postgres,
]
ON_ONE_NODE = [kill_node, fill_disk, lock_database]
