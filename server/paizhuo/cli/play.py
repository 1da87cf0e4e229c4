"""``paizhuo play``."""

import secrets
import time
from collections import deque
from collections.abc import Iterator
from contextlib import closing
from typing import NamedTuple

import click

from paizhuo import format_cards, thirteen
from paizhuo.cli import common
from paizhuo.cli.fuzhou_client import ApiError, FuzhouClient

_TOO_MANY_GAMES = 2001
_NOT_FINISHED = 3001
_POLL_SECONDS = 0.2


class _Game(NamedTuple):
    id: int
    split: thirteen.Arrangement


@click.command()
@common.url_option
@click.option(
    "-n", "--games", type=click.IntRange(min=1), default=1, help="How many games to play."
)
@click.option("--name", help="The account, made if it is new.  [default: a fresh one]")
@click.option(
    "--password", envvar="PAIZHUO_PASSWORD", show_envvar=True, help="Asked for if left out."
)
@click.option(
    "--wait",
    type=click.FloatRange(min=0),
    default=70,
    show_default=True,
    help="Seconds to wait for a table to settle.",
)
@common.json_option
def play(
    url: str, games: int, name: str | None, password: str | None, wait: float, as_json: bool
) -> None:
    """Play Thirteen Water against a server, and print each score."""
    if name is None:
        name, password = f"player-{secrets.token_hex(4)}", password or secrets.token_hex(16)
    elif password is None:
        password = click.prompt(f"Password for {name}", hide_input=True, err=True)
    total = 0
    with closing(FuzhouClient(url)) as client:
        player = client.sign_in(name, str(password))
        for game, points in _play(client, player, games, wait):
            total += points
            if as_json:
                rows = [format_cards(row) for row in game.split]
                common.print_json({"id": game.id, "rows": rows, "score": points})
            else:
                click.echo(f"game {game.id}  {game.split}  {points:+}")
    if not as_json:
        played = "1 game" if games == 1 else f"{games} games"
        click.echo(f"{name}: {total:+} points in {played}")


def _play(
    client: FuzhouClient, player: int, games: int, wait: float
) -> Iterator[tuple[_Game, int]]:
    """Keep as many games going as the server allows, so that their waits overlap."""
    pending: deque[_Game] = deque()
    while games or pending:
        if games:
            try:
                pending.append(_open_and_submit(client))
                games -= 1
                continue
            except ApiError as error:
                if error.status != _TOO_MANY_GAMES or not pending:
                    raise
        game = pending.popleft()
        yield game, _await_score(client, player, game.id, wait)


def _open_and_submit(client: FuzhouClient) -> _Game:
    deal = client.call("POST", "/game/open")
    split = thirteen.arrange(deal["card"])
    rows = [format_cards(row, "wire") for row in split]
    client.call("POST", "/game/submit", {"id": deal["id"], "card": rows})
    return _Game(deal["id"], split)


def _await_score(client: FuzhouClient, player: int, game_id: int, wait: float) -> int:
    give_up_at = time.monotonic() + wait
    while True:
        try:
            seats = client.call("GET", f"/history/{game_id}")["detail"]
            return next(int(seat["score"]) for seat in seats if seat["player_id"] == player)
        except ApiError as error:
            if error.status != _NOT_FINISHED:
                raise
        if time.monotonic() >= give_up_at:
            raise click.ClickException(
                f"game {game_id} is submitted, but has not settled in {wait:g} s: "
                "with --bot-fill off, a table needs four players"
            )
        time.sleep(_POLL_SECONDS)
