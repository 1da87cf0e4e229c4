"""``paizhuo eval``."""

import re
from typing import Any, NamedTuple

import click
from rich.text import Text

from paizhuo import CardError, format_cards, parse_cards
from paizhuo.cards import parse_hand
from paizhuo.cli import common, poker_options

_VERSUS = re.compile(r"\bvs\b\.?", re.IGNORECASE)
_FIRST_JOKER, _DECK = 52, 54


class _Valued(NamedTuple):
    """A hand, or in hi-lo one half of it."""

    best: tuple[int, ...]
    category: str
    description: str
    value: int | None
    strength: Any
    """Greater is better. None cannot win."""


@click.command("eval")
@click.argument("cards", nargs=-1, required=True)
@poker_options.board_option
@poker_options.variant_option(*poker_options.WITH_BOARD, "ace-to-five", "deuce-to-seven")
@click.option("--wild", metavar="RANKS", help="Make the jokers wild, and these ranks, if any.")
@common.json_option
def evaluate(
    cards: tuple[str, ...], board: str, variant: str, wild: str | None, as_json: bool
) -> None:
    """Name the best poker hand in some CARDS.

    To see who wins, put vs between hands. A higher value is always better.

    \b
    paizhuo eval As Ks Qs Js Ts
    paizhuo eval As Kd vs Qh Qd --board "Kh 7c 2d 9s 3h"
    """
    if wild is not None and variant != "holdem":
        raise click.UsageError("--wild plays for high with a full deck, so it takes no --variant")
    shared = poker_options.read_cards(board, "the board")
    hands = _read_hands(cards, shared)
    if len(hands) == 1 and _look_like_hands(cards, shared):
        click.echo("these cards are read as one hand: to compare hands, put vs between", err=True)
    valued = [_value(hand, shared, variant, wild) for hand in hands]
    # One list for the pot, or in hi-lo one for each half.
    halves = [list(half) for half in zip(*valued, strict=True)]
    if as_json:
        common.print_json(_as_json(hands, shared, halves))
    else:
        _print(hands, shared, halves)


def _read_hands(words: tuple[str, ...], board: list[int]) -> list[list[int]]:
    texts = _VERSUS.split(" ".join(words))
    if len(texts) == 1:
        return [parse_cards(texts[0])]
    hands = [poker_options.read_cards(text, f"hand {n}") for n, text in enumerate(texts)]
    if len(sizes := set(map(len, hands))) > 1:
        hint = f". {poker_options.QUOTING}" if len(board) == 1 else ""
        raise CardError(
            f"the hands must be of one size, got {min(sizes)} and {max(sizes)} cards{hint}"
        )
    parse_hand([card for cards in (*hands, board) for card in cards], 0, _DECK, True)  # no repeats
    return hands


def _look_like_hands(words: tuple[str, ...], board: list[int]) -> bool:
    try:
        sizes = {len(parse_cards(word)) for word in words}
    except CardError:  # a card is spelt in several words
        return False
    return len(words) > 1 and len(sizes) == 1 and min(sizes) > (1 if board else 3)


def _value(hand: list[int], board: list[int], name: str, wild: str | None) -> list[_Valued]:
    from paizhuo import poker

    variant: Any = poker_options.variant_named(name) if wild is None else poker.wild(wild)
    if variant is poker.HOLDEM and max(hand + board, default=0) >= _FIRST_JOKER:
        raise CardError("a joker needs --wild: with '', only the jokers are wild")
    if name.startswith("omaha") and not (4 <= len(hand) <= 6 and 3 <= len(board) <= 5):
        raise CardError(
            f"Omaha needs a hand of 4 to 6 cards and a --board of 3 to 5, "
            f"got {len(hand)} and {len(board)}"
        )
    if len(hand + board) < 5 and variant in (poker.HOLDEM, poker.SHORT_DECK):
        if stray := set(hand + board).difference(variant.deck):
            raise CardError(f"{variant.name} has no twos to fives, got {format_cards(stray)}")
        made = poker.made_hand(hand, board)
        best = sorted(hand + board, key=lambda card: (made.ranks.index(card // 4), -card))
        return [_Valued(tuple(best), made.category, str(made), None, made)]

    value, five = variant.evaluate(hand, board), variant.best_five(hand, board)
    category, description = variant.category(value), variant.describe(value)
    if variant is not poker.OMAHA_HI_LO:
        return [_Valued(five, category, description, value, value)]
    high, low = description.split("; ")
    return [
        _Valued(five[0], category, high, value.high, value.high),
        _Valued(five[1], "low" if value.low else "", low, value.low or None, value.low or None),
    ]


def _winners(half: list[_Valued]) -> list[int]:
    best = max((each.strength for each in half if each.strength is not None), default=None)
    return [n for n, each in enumerate(half) if best is not None and each.strength == best]


def _as_json(hands: list[list[int]], board: list[int], halves: list[list[_Valued]]) -> object:
    def fields(valued: _Valued) -> dict[str, object]:
        named = {"description": valued.description, "value": valued.value}
        return {"best": format_cards(valued.best), **named}

    high, *low = halves
    pots = [winners for half in halves if (winners := _winners(half))]
    return {
        "board": format_cards(board),
        "hands": [
            {
                "cards": format_cards(hand),
                "category": high[number].category,
                **fields(high[number]),
                **({"low": fields(low[0][number])} if low else {}),
                "share": sum((number in pot) / len(pot) for pot in pots) / len(pots),
            }
            for number, hand in enumerate(hands)
        ],
    }


def _print(hands: list[list[int]], board: list[int], halves: list[list[_Valued]]) -> None:
    poker_options.print_known(board=board)
    table = common.plain_table("cards", "best", "hand", "value", numeric=["value"])
    for number, hand in enumerate(hands):
        for place, valued in enumerate(half[number] for half in halves):
            table.add_row(
                common.coloured(() if place else hand),
                common.coloured(valued.best),
                valued.description,
                "-" if valued.value is None else str(valued.value),
            )
    console = common.console()
    console.print(table)
    if len(hands) > 1:
        console.print()
        finished = len(board) == 5 or (not board and len(hands[0]) >= 5)
        labels = ("high: ", "low: ") if len(halves) > 1 else ("",)
        for label, half in zip(labels, halves, strict=True):
            console.print(Text(label) + _verdict([hands[n] for n in _winners(half)], finished))


def _verdict(winners: list[list[int]], finished: bool) -> Text:
    if not winners:
        return Text("none, so the high takes all" if finished else "none so far")
    alone, together = (" wins", " tie") if finished else (" is ahead", " are level")
    names = Text(" and ").join(map(common.coloured, winners))
    return names + (alone if len(winners) == 1 else together)
