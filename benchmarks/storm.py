"""10,000 clients redial a server that was killed, and comes back on half a core. Linux only."""

import math
import os
import sqlite3
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager

import click

from benchmarks.players import Crowd
from benchmarks.served import Meter, Server, new_server
from benchmarks.stock import stock
from benchmarks.timing import print_table

GRACE_SECONDS = 30
AFTER_SECONDS = 5  # of play once all are back, to see that they stay
SPIN = "import os\nwhile os.getppid() == {}: sum(range(100_000))"  # it cannot outlive us
TURNS = "SELECT code, first_turn + number FROM matches JOIN match_actions ON match_id = id"


@contextmanager
def on_half_a_core(server: Server, *flags: str) -> Iterator[None]:
    """Start the server on one core beside a spinner, and move ourselves to the others."""
    *ours, theirs = cores = sorted(os.sched_getaffinity(0))
    if not ours:
        raise click.ClickException("this needs two cores")
    os.sched_setaffinity(0, [theirs])  # children inherit it
    with subprocess.Popen([sys.executable, "-c", SPIN.format(os.getpid())]) as spinner:
        try:
            server.launch(*flags)
            os.sched_setaffinity(0, ours)
            server.await_banner()
            yield
        finally:
            spinner.kill()
            os.sched_setaffinity(0, cores)


def read(server: Server, query: str) -> set[tuple[object, ...]]:
    with closing(sqlite3.connect(server.db)) as db:
        return set(db.execute(query))


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--clients", default=10_002)
@click.option("--unseated", default=0.0, type=click.FloatRange(0, 1), help="The lobby's share.")
@click.option("--pace", default=3.0, help="Mean seconds between a room's actions.")
@click.option("--seconds", default=60, help="The longest wait for all to be back.")
def main(clients: int, unseated: float, pace: float, seconds: int) -> None:
    rooms = int(clients * (1 - unseated)) // 3
    flag = f"--max-rooms={rooms + 1}"
    with new_server() as server:
        with stock(server.db) as db:
            tokens = db.doudizhu_rooms(rooms) + db.guests(clients - 3 * rooms)
        filled = read(server, TURNS)
        server.start(flag)
        crowd = Crowd(server, tokens, 3 * rooms, pace)
        crowd.gather()
        server.stop()
        for player in crowd.players:
            player.back_at = 0
        with on_half_a_core(server, flag):
            meter = Meter(server)
            early = crowd.counts["dials"]
            crowd.reset()
            all_back = server.loop.run(seconds, lambda: crowd.online == clients)
            shares = meter.shares()
            server.loop.run(AFTER_SECONDS if all_back else 0)
            server.stop()
        played_for = read(server, TURNS) - filled - crowd.acted
        fined = read(server, "SELECT DISTINCT user_id FROM match_seats WHERE deserted")

    waits = [max(0, (player.back_at or math.inf) - server.banner_at) for player in crowd.players]
    marks = [sorted(waits)[math.ceil(share * clients) - 1] for share in (0.5, 0.99, 1)]
    abandoned = crowd.errors.pop("abandoned", 0)
    figures = {
        "From launch to banner, s": f"{server.banner_at - server.launched_at:.1f}",
        "From the banner until back, s: half; 99%; all": "; ".join(
            f"{mark:.1f}" if mark < math.inf else f"over {seconds}" for mark in marks
        ),
        "Connected at the end": f"{crowd.online:,}",
        f"Seats not back within {GRACE_SECONDS} s": (
            f"{sum(wait > GRACE_SECONDS for wait in waits[: 3 * rooms]):,}"
        ),
        "Dials: before the banner; after; abandoned after": (
            f"{early:,}; {crowd.counts['dials']:,}; {abandoned:,}"
        ),
        "Other failures": str(dict(crowd.errors) or "none"),
        "Players fined": f"{len(fined):,}",
        "Actions: the players'; the server's for them": (
            f"{len(crowd.latencies):,}; {len(played_for):,}"
        ),
        Meter.HEADING: shares,
    }
    title = f"{clients:,} clients, {3 * rooms:,} seated"
    print_table(["", title], [list(row) for row in figures.items()])


if __name__ == "__main__":
    main()
