"""Open and submit over HTTP beside a bare Flask route."""

import asyncio
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

import msgspec

from benchmarks.timing import print_table, spread
from paizhuo import format_cards, thirteen

CLIENTS = 16
ROUNDS = 15
SECONDS = 1
tokens: dict[tuple[int, int], str] = {}  # by port and client


class Client:
    """Far lighter than the server, so that the server is what is measured."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self.reader, self.writer = reader, writer
        self.token = ""
        self.requests = 0

    async def post(self, path: str, fields: dict[str, Any]) -> Any:
        body = msgspec.json.encode(fields)
        self.writer.write(
            f"POST {path} HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
            f"X-Auth-Token: {self.token}\r\nContent-Length: {len(body)}\r\n\r\n".encode()
            + body
        )
        head = await self.reader.readuntil(b"\r\n\r\n")
        length = int(head.partition(b"Content-Length: ")[2].partition(b"\r")[0])
        reply = msgspec.json.decode(await self.reader.readexactly(length))
        if reply["status"]:
            raise RuntimeError(f"{path} was refused: {reply}")
        self.requests += 1
        return reply["data"]


async def echo(client: Client) -> None:
    await client.post("/echo", {"id": 7})


async def play(client: Client) -> None:
    game = await client.post("/game/open", {})
    rows = [format_cards(row, "wire") for row in thirteen.arrange(game["card"])]
    await client.post("/game/submit", {"id": game["id"], "card": rows})


async def read_history(client: Client) -> None:
    await client.post("/history", {})


async def request_rate(port: int, step: Callable[[Client], Awaitable[None]]) -> float:
    clients = [Client(*await asyncio.open_connection("127.0.0.1", port)) for _ in range(CLIENTS)]
    for number, client in enumerate(clients if step is not echo else []):
        if (port, number) not in tokens:
            session = await client.post("/Register", {"username": f"p{number}", "password": "p"})
            tokens[port, number] = session["token"]
        client.token, client.requests = tokens[port, number], 0
    start = time.perf_counter()

    async def repeat(client: Client) -> None:
        while time.perf_counter() < start + SECONDS:
            await step(client)
        client.writer.close()

    await asyncio.gather(*map(repeat, clients))
    return sum(client.requests for client in clients) / (time.perf_counter() - start)


@contextmanager
def running(*arguments: str) -> Iterator[int]:
    command = [sys.executable, "-m", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            assert process.stdout
            yield int(re.findall(rb":(\d+)", process.stdout.readline())[0])
        finally:
            process.terminate()


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        bare = stack.enter_context(running("benchmarks.bare_server"))
        ours = stack.enter_context(running("paizhuo", "serve", "--port=0", f"--db={folder}/new.db"))
        trials = {
            "a bare Flask JSON route": (bare, echo),
            "open and submit": (ours, play),
            "history": (ours, read_history),
        }
        rounds = [[asyncio.run(request_rate(*t)) for t in trials.values()] for _ in range(ROUNDS)]
    rows = []
    for column, name in enumerate(trials):
        rate = statistics.median(rates[column] for rates in rounds)
        ratios = [rates[column] / rates[0] for rates in rounds]
        rows.append([name, f"{rate:,.0f}", spread(ratios) if column else "100%"])
    print_table(["", "Requests a second", "Of bare (least to most)"], rows)


if __name__ == "__main__":
    main()
