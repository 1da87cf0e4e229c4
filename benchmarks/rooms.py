"""Live rooms under `paizhuo load`: latency beside bots and logins, and leaks. Linux only."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Event
from typing import Any
from urllib.request import urlopen

from benchmarks.http_load import running
from benchmarks.timing import print_table
from paizhuo.client import Client, guest, sign_in, sign_up

MANY_ROOMS = 667
BOT_ROOMS = 20
SECONDS = 20


@contextmanager
def server() -> Iterator[str]:
    with (
        tempfile.TemporaryDirectory() as folder,
        running("paizhuo", "serve", "--port=0", f"--db={folder}/rooms.db") as port,
    ):
        yield f"http://127.0.0.1:{port}"


def metric(url: str, *names: str) -> list[float]:
    with urlopen(f"{url}/metrics") as response:
        lines = response.read().decode().splitlines()
    values = dict(line.rsplit(" ", 1) for line in lines if not line.startswith("#"))
    return [float(values[name]) for name in names]


def start_load(url: str, *flags: str) -> "subprocess.Popen[bytes]":
    command = [sys.executable, "-m", "paizhuo", "load", "--json", f"--url={url}", *flags]
    return subprocess.Popen(command, stdout=subprocess.PIPE)


def await_sockets(url: str, sockets: int) -> None:
    for _ in range(600):
        if metric(url, "paizhuo_sockets")[0] >= sockets:
            return
        time.sleep(0.2)
    raise TimeoutError(f"{sockets} sockets never opened")


def keep_bots_and_hashes_busy(url: str, stop: Event) -> None:
    sign_up(url, "hasher", "secret")
    clients = [Client(url, guest(url).token) for _ in range(BOT_ROOMS)]
    for client in clients:
        client.request("create", game="doudizhu", bots=2)
    while not stop.is_set():
        for client in clients:
            client.request("ready")
            client.request("autoplay", on=True)
            sign_in(url, "hasher", "secret")
            stop.wait(0.1)


def latency_row(name: str, distracted: bool) -> list[str]:
    flags = f"--rooms={MANY_ROOMS}", f"--seconds={SECONDS}", "--pace=1", "--churn=0.02"
    stop = Event()
    with server() as url, ThreadPoolExecutor(1) as pool:
        (empty,) = metric(url, "process_resident_memory_bytes")
        with start_load(url, *flags) as load:
            await_sockets(url, 3 * MANY_ROOMS - 10)
            distraction = pool.submit(keep_bots_and_hashes_busy, url, stop) if distracted else None
            time.sleep(SECONDS - 2)
            (full,) = metric(url, "process_resident_memory_bytes")
            report: dict[str, Any] = json.loads(load.communicate()[0])
        stop.set()
        if distraction:
            distraction.result()
    if report["errors"]:
        raise RuntimeError(report["errors"])
    return [
        name,
        f"{report['actions_per_second']:,.0f}",
        *(f"{report['latency_ms'][point]:.1f}" for point in ("p50", "p99", "max")),
        "" if distracted else f"{(full - empty) / report['sockets'] / 1000:.0f}",
    ]


def memory_over_connections() -> None:
    sizes = []
    with server() as url:
        token = guest(url).token
        for number in range(1, 20_001):
            with Client(url, token) as client:
                client.request("create", game="doudizhu")
                client.request("leave")
            if number in (1000, 10_000, 20_000):
                (size,) = metric(url, "process_resident_memory_bytes")
                sizes.append([f"{number:,}", f"{size / 1e6:.1f}"])
    print_table(["Connections made and closed", "Server's memory, MB"], sizes)


def measure_latency() -> None:
    print_table(
        ["", "Actions a second", "p50, ms", "p99, ms", "Worst, ms", "KB a socket"],
        [
            latency_row(f"{3 * MANY_ROOMS:,} sockets", False),
            latency_row("the same, with bots and logins", True),
        ],
    )


if __name__ == "__main__":
    measure_latency()
    memory_over_connections()
