"""``paizhuo deal``."""

import random
from typing import Literal

import click

from paizhuo import format_cards, shuffled, thirteen
from paizhuo.cli import common


@click.command()
@click.option(
    "--hands",
    type=click.IntRange(min=1),
    help="How many hands. As many share a deck as it can seat.  [default: the table's, 4]",
)
@click.option("--seed", type=int, help="Make the deal repeatable.")
@click.option(
    "--style",
    type=click.Choice(["poker", "wire", "symbol"]),
    default="poker",
    show_default=True,
    help="As, $A or A♠.",
)
@common.house_options
@common.json_option
def deal(
    hands: int | None,
    seed: int | None,
    style: Literal["poker", "wire", "symbol"],
    preset: str,
    options: dict[str, str],
    as_json: bool,
) -> None:
    """Deal hands of 13 cards, one a line.

    \b
    paizhuo deal --hands 1000 | paizhuo arrange --file -
    """
    rules = thirteen.house_rules(options, preset)
    seeds = None if seed is None else random.Random(seed)
    deck: list[int] = []
    for _ in range(hands or thirteen.ThirteenWater.complete_options(options, preset)["seats"]):
        if len(deck) < 13:
            deck = shuffled(rules.deck, seeds.getrandbits(64) if seeds else None)
        hand, deck = format_cards(sorted(deck[:13], reverse=True), style, repeats=True), deck[13:]
        if as_json:
            common.print_json({"hand": hand})
        else:
            click.echo(hand)
