"""Cards as text, and as the ints of the Unity Thirteen Water client."""

import operator
from collections.abc import Iterable
from typing import Literal, SupportsIndex

from paizhuo._card_names import NAMES, all_names
from paizhuo._errors import CardError, quote
from paizhuo._types import Cards
from paizhuo.cards import parse_cards, parse_hand

_UNITY_SUITS = (3, 4, 2, 1)  # its numbers for clubs, diamonds, hearts and spades
_UNITY_CODES = [100 * suit + rank for rank in range(2, 15) for suit in _UNITY_SUITS]
_UNITY_CARDS = {code: card for card, code in enumerate(_UNITY_CODES)}


def format_cards(
    cards: Cards, style: Literal["poker", "wire", "symbol"] = "poker", *, repeats: bool = False
) -> str:
    """Write cards one space apart: "As Th" (poker), "$A &10" (wire) or "A♠ 10♥" (symbol).

    With `repeats` a card may stand twice, as it may in a deck with extra suits.
    """
    if style not in NAMES:
        raise ValueError(f"unknown style {quote(style)}: choose from {', '.join(NAMES)}")
    names = NAMES[style]
    parsed = parse_hand(cards, 0, 2 * 52 + 2, True, 2**52 - 1) if repeats else parse_cards(cards)
    return " ".join([names[card] for card in parsed])


def to_unity(cards: Cards) -> list[int]:
    """Return the Unity client's ints: 100 * suit + rank, with suits ``$&*#`` and ranks 2..14."""
    parsed = parse_cards(cards)
    for card in parsed:
        if card >= len(_UNITY_CODES):
            raise CardError(f"the Unity client has no number for the joker {all_names(card)}")
    return [_UNITY_CODES[card] for card in parsed]


def from_unity(codes: Iterable[SupportsIndex]) -> list[int]:
    """Return the cards for the Unity client's ints; the inverse of :func:`to_unity`."""
    return parse_cards(_unity_card(code) for code in codes)


def _unity_card(code: SupportsIndex) -> int:
    try:
        return _UNITY_CARDS[operator.index(code)]
    except (KeyError, TypeError):
        raise CardError(
            f"unknown Unity card {quote(code)}: expected 100 * suit (1..4) + rank (2..14)"
        ) from None
