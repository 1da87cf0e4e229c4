"""One node beside two, on the same PostgreSQL and Redis. Linux only."""

import asyncio
import json
import os
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks.http_load import play, request_rate
from benchmarks.rooms import await_sockets, metric, start_load
from benchmarks.timing import print_table
from tests.cluster.stack import Stack, stack

ROOMS = 60
ROUNDS = 3


def cpu_seconds(cluster: Stack) -> tuple[float, float]:
    """Return the nodes', and PostgreSQL's with all its processes."""
    parent = cluster.postgres.process.pid
    children = Path(f"/proc/{parent}/task/{parent}/children").read_text().split()

    def used(pids: list[object]) -> float:
        stats = [Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split() for pid in pids]
        return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")

    return used([node.process.pid for node in cluster.nodes]), used([parent, *children])


def measured(cluster: Stack, work: Callable[[], float]) -> list[float]:
    """`work` gives a rate. Add what one item costs the nodes and PostgreSQL, in µs of CPU."""
    before, began = cpu_seconds(cluster), time.perf_counter()
    rate = work()
    items = rate * (time.perf_counter() - began)
    return [
        rate,
        *((now - was) / items * 1e6 for was, now in zip(before, cpu_seconds(cluster), strict=True)),
    ]


def rooms(cluster: Stack, count: int) -> list[float]:
    urls = [node.url for node in cluster.nodes[:count]]
    loads = [start_load(url, f"--rooms={ROOMS // count}", "--seconds=6") for url in urls]
    for url in urls:
        await_sockets(url, 3 * ROOMS // count)

    def actions() -> float:
        return sum(metric(url, "paizhuo_actions_total")[0] for url in urls)

    def rate() -> float:
        before, began = actions(), time.perf_counter()
        time.sleep(3)
        return (actions() - before) / (time.perf_counter() - began)

    figures = measured(cluster, rate)
    for load in loads:
        if errors := json.loads(load.communicate()[0])["errors"]:
            raise RuntimeError(errors)
    return figures


def fuzhou(cluster: Stack, count: int) -> list[float]:
    def rate() -> float:
        ports = [node.port for node in cluster.nodes[:count]]
        with ThreadPoolExecutor(count) as pool:
            return sum(pool.map(lambda port: asyncio.run(request_rate(port, play)), ports))

    return [rate()]


def main() -> None:
    rows = []
    for name, trial in (("Room actions", rooms), ("Open and submit", fuzhou)):
        rounds: dict[int, list[list[float]]] = {1: [], 2: []}
        for count in (1, 2) * ROUNDS:
            with stack() as cluster:  # anew, or abandoned matches would play on
                rounds[count].append(trial(cluster, count))
        for count, figures in rounds.items():
            medians = [f"{statistics.median(column):,.0f}" for column in zip(*figures, strict=True)]
            rows.append([name, str(count), *medians, "", ""][:5])
    print_table(["", "Nodes", "A second", "Nodes' CPU, µs each", "PostgreSQL's"], rows)


if __name__ == "__main__":
    main()
