"""``paizhuo deal``."""

import random
from collections.abc import Iterator
from typing import Literal, TypeAlias

import click

from paizhuo import doudizhu, format_cards, shuffled, thirteen
from paizhuo.cli import common
from paizhuo.game import Options

_Style: TypeAlias = Literal["poker", "wire", "symbol"]


@click.command()
@click.option(
    "--game", type=click.Choice(["thirteen", "doudizhu"]), default="thirteen", show_default=True
)
@click.option(
    "--hands",
    type=click.IntRange(min=1),
    help="How many hands. As many share a deck as it can seat.  [default: the table's]",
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
    game: str,
    hands: int | None,
    seed: int | None,
    style: _Style,
    preset: str,
    options: dict[str, str],
    as_json: bool,
) -> None:
    """Deal hands, one a line: 13 cards, or 17 for Dou Dizhu.

    With --json, a Dou Dizhu hand comes with its deal's kitty and wild rank.

    \b
    paizhuo deal --hands 1000 | paizhuo arrange --file -
    paizhuo deal --game doudizhu --option deal=clumped
    """
    seeds = None if seed is None else random.Random(seed)
    dealer = _doudizhu if game == "doudizhu" else _thirteen
    for dealt in dealer(hands, seeds, style, preset, options):
        if as_json:
            common.print_json(dealt)
        else:
            click.echo(dealt["hand"])


def _thirteen(
    hands: int | None, seeds: random.Random | None, style: _Style, preset: str, options: Options
) -> Iterator[dict[str, str]]:
    rules = thirteen.house_rules(options, preset)
    deck: list[int] = []
    for _ in range(hands or thirteen.ThirteenWater.complete_options(options, preset)["seats"]):
        if len(deck) < 13:
            deck = shuffled(rules.deck, seeds.getrandbits(64) if seeds else None)
        hand, deck = sorted(deck[:13], reverse=True), deck[13:]
        yield {"hand": format_cards(hand, style, repeats=True)}


def _doudizhu(
    hands: int | None, seeds: random.Random | None, style: _Style, preset: str, options: Options
) -> Iterator[dict[str, str]]:
    rules, count = doudizhu.house_rules(options, preset), hands or 3
    for dealt in range(0, count, 3):
        match = doudizhu.Match(seeds.getrandbits(64) if seeds else None, rules=rules)
        held = [match.cards(seat)[::-1] for seat in range(min(3, count - dealt))]
        for bid in (1, 0, 0):  # which shows the kitty and the wild rank
            match.apply(bid)
        shown = {
            "kitty": format_cards(match.kitty or [], style),
            "wild": str(match.rules.wild or ""),
        }
        yield from ({"hand": format_cards(hand, style), **shown} for hand in held)
