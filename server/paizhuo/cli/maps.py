"""``paizhuo map``."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any

import click
from click.decorators import FC

from paizhuo.arcade import ObstacleMap, obstacle_map
from paizhuo.cli import common

_SHADES = "░▒▓█"  # from the lowest to the tallest


def _option(name: str, kind: type, description: str) -> Callable[[FC], FC]:
    default = (obstacle_map.__kwdefaults__ or {})[name]
    flag = f"--{name.replace('_', '-')}"
    return click.option(flag, type=kind, default=default, show_default=True, help=description)


@click.command("map")
@click.argument("width", type=int)
@click.argument("height", type=int)
@click.argument("obstacles", type=int)
@_option("seed", int, "Make the map repeatable.")
@click.option("--connected", is_flag=True, help="Keep every free cell reachable from the centre.")
@_option("min_height", float, "The lowest that an obstacle may be.")
@_option("max_height", float, "The tallest.")
@_option("near_colour", str, "The colour of the first row, which is drawn at the bottom.")
@_option("far_colour", str, "The colour of the last.")
@_option("tile", float, "From the middle of a tile to the next.")
@_option("gap", float, "The space between tiles.")
@common.json_option
def maps(as_json: bool, **options: Any) -> None:
    """Draw an obstacle map. Taller obstacles are denser.

    \b
    paizhuo map 20 10 60 --connected
    """
    try:
        drawn = obstacle_map(**options)
    except ValueError as error:
        raise click.ClickException(str(error)) from error
    if as_json:
        whole = {each.name: getattr(drawn, each.name) for each in fields(drawn)}
        common.print_json(whole | {"obstacles": [each._asdict() for each in drawn.obstacles]})
    else:
        _draw(drawn, options["min_height"], options["max_height"])


def _draw(drawn: ObstacleMap, lowest: float, tallest: float) -> None:
    rows = [[" ."] * drawn.width for _ in range(drawn.height)]
    colours = {}
    for obstacle in drawn.obstacles:
        share = (obstacle.height - lowest) / (tallest - lowest) if tallest > lowest else 1
        rows[obstacle.y][obstacle.x] = 2 * _SHADES[min(int(share * len(_SHADES)), len(_SHADES) - 1)]
        colours[obstacle.y] = obstacle.colour
    for y in reversed(range(drawn.height)):
        red, green, blue = bytes.fromhex(colours.get(y, "#808080")[1:])
        click.secho("".join(rows[y]), fg=(red, green, blue))
    click.echo(f"seed {drawn.seed}")
