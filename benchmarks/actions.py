"""Room actions a CPU-second, with storage on, beside a bare flask-sock broadcast. Linux only."""

import statistics
from collections.abc import Callable

import click

from benchmarks.http_load import running
from benchmarks.players import Crowd
from benchmarks.rooms import metric
from benchmarks.served import new_server
from benchmarks.stock import stock
from benchmarks.timing import print_table, spread
from benchmarks.wire import Loop, Message, Socket

ROOMS = 30
SECONDS = 1


class Member(Socket):
    """One of three in a bare room, who take turns as players do."""

    playing = False

    def __init__(self, loop: Loop, port: int, number: int) -> None:
        super().__init__(loop, port, "")
        self._seat, self._turn = number % 3, 0
        self.dial(f"/{number // 3}")

    def received(self, message: Message) -> None:
        if message.type == "act":
            self._turn = message.turn + 1
            self.act()

    def act(self) -> None:
        if self.playing and self._turn % 3 == self._seat:
            self.request("act", turn=self._turn, action="$3 &3")

    def lost(self, why: str) -> None:
        raise ConnectionError(why)


def rate(loop: Loop, url: str, set_playing: Callable[[bool], None]) -> float:
    names = "paizhuo_actions_total", "process_cpu_seconds_total"
    before = metric(url, *names)
    set_playing(True)
    loop.run(SECONDS)
    set_playing(False)
    loop.run(0.1)
    actions, seconds = (now - then for now, then in zip(metric(url, *names), before, strict=True))
    return actions / seconds


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--rounds", default=15)
def main(rounds: int) -> None:
    with running("benchmarks.bare_broadcast") as port, new_server() as server:
        with stock(server.db) as db:
            tokens = db.doudizhu_rooms(ROOMS)
        server.start()
        loop, crowd = server.loop, Crowd(server, tokens, len(tokens), pace=0)
        members = [Member(loop, port, number) for number in range(3 * ROOMS)]
        crowd.gather()
        crowd.playing = False
        loop.run(1)

        def play_bare(playing: bool) -> None:
            Member.playing = playing
            for member in members:
                member.act()

        def play_ours(playing: bool) -> None:
            crowd.playing = playing
            for player in crowd.players:
                player.act_in(0)

        pairs = [
            (rate(loop, f"http://127.0.0.1:{port}", play_bare), rate(loop, server.url, play_ours))
            for _ in range(rounds)
        ]
    if crowd.errors:
        raise click.ClickException(f"the players met errors: {dict(crowd.errors)}")
    bare, ours = (statistics.median(column) for column in zip(*pairs, strict=True))
    print_table(
        ["", "Actions a CPU-second", "Of bare (least to most)"],
        [
            ["a bare flask-sock broadcast", f"{bare:,.0f}", "100%"],
            ["Dou Dizhu", f"{ours:,.0f}", spread([ours / bare for bare, ours in pairs])],
        ],
    )


if __name__ == "__main__":
    main()
