"""``paizhuo deal``."""

import random
from typing import Literal

import click

from paizhuo import format_cards, shuffled
from paizhuo.cli import common


@click.command()
@click.option(
    "--hands",
    type=click.IntRange(min=1),
    default=4,
    show_default=True,
    help="How many hands. Every four share a deck.",
)
@click.option("--seed", type=int, help="Make the deal repeatable.")
@click.option(
    "--style",
    type=click.Choice(["poker", "wire", "symbol"]),
    default="poker",
    show_default=True,
    help="As, $A or A♠.",
)
@common.json_option
def deal(
    hands: int, seed: int | None, style: Literal["poker", "wire", "symbol"], as_json: bool
) -> None:
    """Deal hands of 13 cards, one a line.

    \b
    paizhuo deal --hands 1000 | paizhuo arrange --file -
    """
    seeds = None if seed is None else random.Random(seed)
    deck: list[int] = []
    for _ in range(hands):
        deck = deck or shuffled(range(52), seeds.getrandbits(64) if seeds else None)
        hand, deck = format_cards(sorted(deck[:13], reverse=True), style), deck[13:]
        if as_json:
            common.print_json({"hand": hand})
        else:
            click.echo(hand)
