"""How long an uninvolved socket waits for its pings while something else is slow. Linux only."""

import math
import os
import signal
import sqlite3
import statistics
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from http.client import HTTPConnection
from itertools import count

import click
import psycopg

from benchmarks.functions import APP
from benchmarks.pingers import Pinger, Probe
from benchmarks.players import Crowd
from benchmarks.relay import Relay
from benchmarks.served import Meter, Server, new_server
from benchmarks.stock import stock
from benchmarks.timing import print_table
from paizhuo.client import Account, Client, RequestError
from tests.cluster.programs import Postgres, Redis

PINGERS = 4
BUSY_ROOMS, BUSY_PACE = 30, 0.3
FAULT_SECONDS = 3
REDIS_DELAY = 0.2
Job = Callable[[], str]
"""Something to do again and again on a thread. It returns how it went."""
addresses = count()


@dataclass
class Sizes:
    seconds: float
    players: int
    replay_steps: int
    matches: int
    match_steps: int


class Trial:
    """A running server, and the pings that it is being sent from now on."""

    def __init__(self, server: Server, tokens: list[str]) -> None:
        self.server = server
        self.probe = Probe(server, tokens)
        self.meter = Meter(server)

    def settle(self) -> "Trial":
        self.probe.await_hellos()
        self.server.loop.run(0.3)
        self.probe.reset()
        self.meter = Meter(self.server)
        return self

    def repeat(self, seconds: float, jobs: Sequence[Job]) -> str:
        """Keep the jobs going for a time, let each finish, and say how they went."""
        end = time.perf_counter() + seconds
        done: list[tuple[str, float]] = []

        def work(job: Job) -> None:
            while (began := time.perf_counter()) < end:
                try:
                    outcome = job()
                except (OSError, RequestError) as error:
                    outcome = str(getattr(error, "code", type(error).__name__))
                done.append((outcome, time.perf_counter() - began))
                time.sleep(0.01 if outcome == "ok" else 0.1)

        with ThreadPoolExecutor(len(jobs)) as pool:
            workers = [pool.submit(work, job) for job in jobs]
            self.server.loop.run(math.inf, lambda: all(worker.done() for worker in workers))
        for worker in workers:
            worker.result()
        slowest = max(took for _, took in done)
        return f"{listed(Counter(outcome for outcome, _ in done))}; the slowest {slowest:.2f} s"

    def row(self, meanwhile: str) -> list[str]:
        shares, waits = self.meter.shares(), self.probe.finish()
        if losses := sum(pinger.losses for pinger in self.probe.pingers):
            meanwhile += f"; pingers were cut off {losses} times"
        times = [f"{1000 * pick(waits):,.1f}" for pick in (statistics.median, max)]
        return [*times, shares, meanwhile]


def listed(counts: Counter[str]) -> str:
    return ", ".join(f"{number:,} {name}" for name, number in counts.most_common())


def get(server: Server, path: str, token: str = "") -> str:
    """Each time from a new address, as costly routes have a limit for each."""
    number = next(addresses)
    address = f"10.0.{number // 256 % 256}.{number % 256}"
    with closing(HTTPConnection("127.0.0.1", server.port, timeout=60)) as connection:
        connection.request("GET", path, headers={"X-Forwarded-For": address, "X-Auth-Token": token})
        response = connection.getresponse()
        while response.read(1 << 18):
            pass
    return "ok" if response.status == 200 else f"HTTP {response.status}"


@contextmanager
def busy_rooms(location: str = "") -> Iterator[tuple[Trial, Crowd]]:
    with new_server(location) as server:
        with stock(server.db) as db:
            tokens, seats = db.guests(PINGERS), db.doudizhu_rooms(BUSY_ROOMS)
        server.start("--trust-proxy")
        crowd = Crowd(server, seats, len(seats), BUSY_PACE)
        crowd.gather()
        yield Trial(server, tokens).settle(), crowd


def recovery(crowd: Crowd) -> str:
    crowd.loop.run(3)
    return listed(Counter(actions=len(crowd.latencies)) + crowd.errors)


def nothing(sizes: Sizes) -> list[str]:
    with new_server() as server:
        with stock(server.db) as db:
            tokens = db.guests(PINGERS)
        server.start()
        trial = Trial(server, tokens).settle()
        server.loop.run(2)
        return trial.row("")


def postgres(sizes: Sizes) -> list[str]:
    with Postgres() as database, busy_rooms(database.url) as (trial, crowd):
        pids = [database.process.pid]

        def tell(number: int) -> None:
            for pid in pids:
                with suppress(ProcessLookupError):
                    os.kill(pid, number)

        with psycopg.connect(database.url) as db:
            others = "SELECT pid FROM pg_stat_activity WHERE pid != pg_backend_pid()"
            pids += [pid for (pid,) in db.execute(others)]
        try:
            tell(signal.SIGSTOP)
            crowd.loop.run(FAULT_SECONDS)
        finally:
            tell(signal.SIGCONT)
        return trial.row(recovery(crowd))


def locked(sizes: Sizes) -> list[str]:
    with busy_rooms() as (trial, crowd):
        with closing(sqlite3.connect(trial.server.db, timeout=30)) as outsider:
            outsider.execute("BEGIN IMMEDIATE")
            crowd.loop.later(FAULT_SECONDS, outsider.rollback)
            health = trial.repeat(FAULT_SECONDS + 0.2, [partial(get, trial.server, "/healthz")])
        return trial.row(f"{recovery(crowd)}; `/healthz`: {health}")


def replay(sizes: Sizes) -> list[str]:
    with new_server() as server:
        with stock(server.db) as db:
            tokens, match = db.guests(PINGERS), db.drop2048_replay(sizes.replay_steps)
        server.start("--trust-proxy")
        trial = Trial(server, tokens).settle()
        path = f"/v1/matches/{match}?start={max(0, sizes.replay_steps - 999)}"
        return trial.row(trial.repeat(sizes.seconds, 8 * [partial(get, server, path)]))


def ranking(paths: list[str], sizes: Sizes) -> list[str]:
    with new_server() as server:
        with stock(server.db) as db:
            reader, *tokens = db.guests(1 + PINGERS)
            db.ranked_players(sizes.players)
        server.start("--trust-proxy")
        trial = Trial(server, tokens).settle()
        readers = [partial(get, server, path, reader) for path in paths]
        return trial.row(trial.repeat(sizes.seconds, readers))


def startup(sizes: Sizes) -> list[str]:
    with new_server() as server:
        with stock(server.db) as db:
            tokens, seats = db.guests(PINGERS), db.drop2048_rooms(sizes.matches, sizes.match_steps)
        server.launch()
        trial = Trial(server, tokens)
        # The first and the last, since a server may rebuild them in either order.
        players = [Pinger(server, token) for token in {seats[0], seats[-1]}]
        for player in players:
            player.dial()
        server.await_banner()
        trial.probe.await_hellos()
        server.loop.run(60, lambda: all(player.state_at < math.inf for player in players))
        server.loop.run(sizes.seconds)  # it may still be rebuilding the rest
        moments = {
            "the banner": server.banner_at,
            "a first answer": min(pinger.greeted_at for pinger in trial.probe.pingers),
            "a returning player's state": max(player.state_at for player in players),
        }
        since = [f"{name} {at - server.launched_at:.1f} s" for name, at in moments.items()]
        return trial.row(f"from launch: {', '.join(since)}")


def visit(server: Server, token: str) -> str:
    with Client(server.url, token, timeout=30) as client:
        client.request("create", game="doudizhu")
        client.request("leave")
        client.request("chat", channel="lobby", text="hello")
    time.sleep(1)  # three visitors then stay within the lobby's limit
    return "ok"


def redis(sizes: Sizes) -> list[str]:
    with Postgres() as database, Redis() as cache, new_server(database.url) as server:
        with stock(server.db) as db:
            tokens, visitors = db.guests(PINGERS), db.guests(3)
        relay = Relay(server.loop, cache.port)
        server.start(f"--redis=redis://127.0.0.1:{relay.port}", f"--public-url={server.url}")
        trial = Trial(server, tokens).settle()
        relay.delay = REDIS_DELAY
        visits = trial.repeat(sizes.seconds, [partial(visit, server, token) for token in visitors])
        return trial.row(f"visits: {visits}")


def runaway(sizes: Sizes) -> list[str]:
    def call() -> str:
        return str(Account(server.url, caller).rpc("spin"))

    with new_server() as server:
        with stock(server.db) as db:
            caller, *tokens = db.guests(1 + PINGERS)
        server.start(APP)
        trial = Trial(server, tokens).settle()
        return trial.row(trial.repeat(sizes.seconds, 8 * [call]))


SCENARIOS: dict[str, tuple[str, Callable[[Sizes], list[str]]]] = {
    "nothing": ("Nothing", nothing),
    "postgres": (f"PostgreSQL stopped for {FAULT_SECONDS} s", postgres),
    "locked": (f"SQLite locked for {FAULT_SECONDS} s", locked),
    "replay": ("Eight readers of a replay of {replay_steps:,} steps", replay),
    "around": (
        '"Around me" at {players:,} players',
        partial(ranking, ["/v1/leaderboards/coins/me", "/v1/leaderboards/doudizhu/me"]),
    ),
    "rank": ("The rank list of {players:,} players", partial(ranking, ["/rank/rank.json"])),
    "startup": ("Start-up with {matches:,} matches of {match_steps:,} steps", startup),
    "redis": (f"Redis {1000 * REDIS_DELAY:.0f} ms late", redis),
    "runaway": ("Eight calls of a function that loops for ever", runaway),
}


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("names", nargs=-1, type=click.Choice(list(SCENARIOS)))
@click.option("--seconds", default=4.0, help="How long each load lasts.")
@click.option("--players", default=1_000_000, help="For around and rank.")
@click.option("--replay-steps", default=19_999, help="For replay.")
@click.option("--matches", default=1000, help="For startup.")
@click.option("--match-steps", default=5500, help="For startup.")
def main(names: tuple[str, ...], seconds: float, **numbers: int) -> None:
    sys.setswitchinterval(0.0005)  # so that the jobs' threads hardly delay the pings
    rows = []
    for name in names or SCENARIOS:
        title, measure = SCENARIOS[name]
        rows.append([title.format(**numbers), *measure(Sizes(seconds, **numbers))])
    header = ["A ping, under", "Median, ms", "Worst, ms", Meter.HEADING, "Meanwhile"]
    print_table(header, rows)


if __name__ == "__main__":
    main()
