"""A studio's functions over HTTP, beside a built-in route of the same server."""

import asyncio
import statistics
from functools import partial
from itertools import cycle

from benchmarks.http_load import ROUNDS, Client, request_rate
from benchmarks.served import new_server
from benchmarks.stock import stock
from benchmarks.timing import print_table, spread
from paizhuo.server import App, Player

APP = "--app=benchmarks.functions:app"
PLAYERS = 1000  # so that none meets the rate limit
ROUTES = {
    "The Fuzhou API's empty history": "/history",
    "A function that does nothing": "/v1/rpc/nothing",
    "One that reads a save, writes it and grants coins": "/v1/rpc/reward",
}
DONE = {"status": 0, "data": None}  # as the load's client wants it
app = App(call_seconds=2)


@app.rpc
def nothing(player: Player) -> dict[str, int | None]:
    return DONE


@app.rpc
def reward(player: Player) -> dict[str, int | None]:
    player.saves["server.rewards"] = player.saves.get("server.rewards", 0) + 1
    player.grant(1, reason="reward")
    return DONE


@app.rpc
def spin(player: Player) -> None:
    """For benchmarks.stalls."""
    while True:
        pass


def main() -> None:
    with new_server() as server:
        with stock(server.db) as db:
            tokens = cycle(db.guests(PLAYERS))
        server.start(APP)

        async def call(path: str, client: Client) -> None:
            client.token = next(tokens)
            await client.post(path, {})

        rounds = [
            [
                asyncio.run(request_rate(server.port, partial(call, path)))
                for path in ROUTES.values()
            ]
            for _ in range(ROUNDS)
        ]
    rows = [
        [
            name,
            f"{statistics.median(rates[column] for rates in rounds):,.0f}",
            spread([rates[column] / rates[0] for rates in rounds]),
        ]
        for column, name in enumerate(ROUTES)
    ]
    print_table(["", "Requests a second", "Of the first (least to most)"], rows)


if __name__ == "__main__":
    main()
