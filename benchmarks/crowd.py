"""10,000 sockets at play on SQLite, with ticks and with lobby chat at its full rate. Linux only."""

import random
from functools import partial
from time import perf_counter

import click
import numpy as np

from benchmarks.players import Crowd
from benchmarks.served import Meter, new_server
from benchmarks.stock import stock
from benchmarks.timing import print_table

LINES_A_SECOND = 3


def say(crowd: Crowd, line: int) -> None:
    text = f"{line:030}"
    crowd.said_at[text] = perf_counter()
    random.choice(crowd.players).request("chat", channel="lobby", text=text)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--rooms", default=3334, help="Dou Dizhu rooms of three.")
@click.option("--pace", default=3.0, help="Mean seconds between a room's actions.")
@click.option("--seconds", default=20, help="How long to measure.")
def main(rooms: int, pace: float, seconds: int) -> None:
    lines = LINES_A_SECOND * seconds
    with new_server() as server:
        with stock(server.db) as db:
            tokens = db.doudizhu_rooms(rooms)
        server.start(f"--max-rooms={rooms}")
        crowd = Crowd(server, tokens, len(tokens), pace)
        crowd.gather()
        meter = Meter(server)
        for line in range(lines):
            server.loop.later(line / LINES_A_SECOND, partial(say, crowd, line))
        server.loop.run(seconds)
        shares, grown = meter.shares(), server.resident_bytes() - server.empty_bytes
        rate = len(crowd.latencies) / seconds

        # What is still on its way is the slowest, so it must be counted.
        crowd.playing = False
        server.loop.run(10, lambda: len(crowd.chat_delays) >= lines * len(tokens))
        server.loop.run(10, lambda: not any(player.sent_at for player in crowd.players))
    unanswered = [perf_counter() - player.sent_at for player in crowd.players if player.sent_at]
    latencies = np.percentile(crowd.latencies + unanswered, [50, 99, 100])
    heard_all = sum(player.lines == (1 << lines) - 1 for player in crowd.players)
    figures = {
        "Actions a second": f"{rate:,.0f}",
        "Matches ended": f"{crowd.counts['results'] // 3:,}",
        "An action to its state, ms: p50; p99; worst": "; ".join(
            f"{1000 * latency:,.1f}" for latency in latencies
        ),
        "A line of chat, ms: p99": f"{1000 * np.percentile(crowd.chat_delays, 99):,.1f}",
        f"Sockets that got all {lines} lines": f"{heard_all:,}",
        "Errors and lost sockets": str(dict(crowd.errors) or "none"),
        Meter.HEADING: shares,
        "KB a socket": f"{grown / len(tokens) / 1000:.1f}",
    }
    print_table(["", f"{len(tokens):,} sockets"], [list(row) for row in figures.items()])


if __name__ == "__main__":
    main()
