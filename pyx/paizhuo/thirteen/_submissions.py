"""What a seat hands in: a split, with or without a claim, or a forfeit."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import Any, TypeAlias

from paizhuo._card_names import MAX_TEXT
from paizhuo._errors import CardError, locate, quote
from paizhuo._formats import format_cards
from paizhuo._types import Cards
from paizhuo.thirteen._judge import Judge
from paizhuo.thirteen._pickles import restore
from paizhuo.thirteen._rules import Special

CLAIM = "claim"
_ROW_SIZES = {"front": 3, "middle": 5, "back": 5}


@dataclass(frozen=True, slots=True)
class Arrangement:
    """A split of 13 cards. It unpacks as its three rows, so it can be scored as it is."""

    front: tuple[int, ...]
    middle: tuple[int, ...]
    back: tuple[int, ...]
    expected: float
    """Points expected against three opponents: two who use `arrange`, and one novice. The horse
    is left out, and with a banker they are the banker's."""
    special: Special | None
    """The special hand that the cards hold. It scores the same however it is split."""
    claim: bool = False
    """Under ``declare="optional"``: whether it claims that special hand."""

    __setstate__ = restore

    def __iter__(self) -> Iterator[tuple[int, ...]]:
        return iter((self.front, self.middle, self.back))

    def __str__(self) -> str:
        rows = " | ".join([format_cards(row, repeats=True) for row in self])
        return f"{CLAIM} {rows}" if self.claim else rows


@dataclass(frozen=True, slots=True)
class Claim:
    """A split that claims its special hand (报道). In text, write "claim" before the cards."""

    split: Iterable[Cards] | Cards


@dataclass(frozen=True, slots=True)
class Forfeit:
    """A forfeit by a seat that holds these cards, up to 13, which may include the horse."""

    cards: Cards = ()


Split: TypeAlias = Iterable[Cards] | Cards | Claim
"""Front, middle and back: three rows, an Arrangement, or 13 cards in that order; or a Claim."""


def claims(split: Split) -> bool:
    """Say whether a split, be it a Claim, an Arrangement or text, claims a special hand."""
    return without_claim(split)[1]


def without_claim(split: Split) -> tuple[Iterable[Cards] | Cards, bool]:
    """Return the cards of a split, and whether it claims a special hand."""
    if isinstance(split, str):
        text = split.lstrip()
        return (text[len(CLAIM) :], True) if text[: len(CLAIM)].lower() == CLAIM else (split, False)
    if type(split) is Claim:
        return without_claim(split.split)[0], True
    return split, type(split) is Arrangement and split.claim  # type: ignore[return-value]


def read_rows(judge: Judge, split: Iterable[Cards] | Cards) -> list[int]:
    """Return 13 cards in row order. A card that is in two of three rows is not yet refused."""
    if type(split) is list and len(split) == 13:
        return judge.read(split, 13, 13)
    if isinstance(split, str) and "|" in split and len(split) <= MAX_TEXT:
        split = [row for row in split.split("|") if row.strip()]  # marked rows must be right too
    if isinstance(split, str | bytes | bytearray):
        return judge.read(split, 13, 13)
    if not isinstance(split, Iterable):
        raise TypeError(f"a split must be three rows or 13 cards, got {quote(split)}")
    parts: list[Any] = list(islice(split, 14))
    if len(parts) == 13:
        return judge.read(parts, 13, 13)
    if len(parts) != 3:
        count = len(parts) if len(parts) < 13 else "more than 13"
        raise CardError(
            f"expected three rows or 13 cards, got {count} items", reason="not_three_rows"
        )
    cards = []
    for row, (name, size) in zip(parts, _ROW_SIZES.items(), strict=True):
        try:
            cards += judge.read(row, size, size)
        except CardError as error:
            locate(error, name, place=name)
            raise
    return cards
