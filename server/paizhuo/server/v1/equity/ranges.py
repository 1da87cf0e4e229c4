"""Reads strangers' ranges. A few letters can stand for a million hands, so they are sized first."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from math import comb, prod

from paizhuo import CardError, parse_cards, poker
from paizhuo.server.errors import Reason, RefusedError
from paizhuo.server.v1.equity.models import LONGEST_RANGE

MOST_IN_A_RANGE = 10_000  # the event loop waits while one is read
MOST_IN_ALL = 30_000

_HAND_SIZES = (2, 4, 5, 6)
_ANY_TWO = re.compile("RANDOM|ANY|100 ?%")
_ANY_OMAHA_HAND = re.compile(r"random|any|100%|[x*]{4,6}")
_EMPTY_GROUP = re.compile(r"\[[\d.]+\][\s,;、]*\[/[\d.]+\]")  # its neighbours are read as one term
_WEIGHT = re.compile(r": ?[0-9.]+%?|\[/?[0-9.]+\]")
_CARD = re.compile("([2-9TJQKA])([CDHS](?!S))?")  # a last ds or ss is not a card's suit
_PATTERN = re.compile(f"(?P<named>(?:{_CARD.pattern})*)(?P<unnamed>[X*]*)")


def is_unlisted(text: str, omaha: bool) -> bool:
    """Say whether this is Omaha's `random`, whose hands are too many to go through."""
    return omaha and bool(_ANY_OMAHA_HAND.fullmatch(text.strip().lower()))


def read_players(texts: list[str], omaha: bool) -> Iterator[poker.Range | str]:
    """Yield what `equity` takes for each player, so that it has next to nothing left to read."""
    total = 0
    for player, text in enumerate(texts):
        if is_unlisted(text, omaha):
            yield text
            continue
        try:
            size = most_combinations(text)
            total += size
            _check(size, MOST_IN_A_RANGE, f"player {player}: a range's terms")
            _check(total, MOST_IN_ALL, "the terms of all the ranges")
            yield _read(text, omaha)
        except CardError as error:
            raise CardError(f"player {player}: {error}") from None


def most_combinations(text: str) -> int:
    """Count the hands that reading a range's patterns tries. A run such as A2+ costs little."""
    folded = unicodedata.normalize("NFKC", text)
    if len(folded) > LONGEST_RANGE:  # one ligature can stand for 18 letters
        raise CardError(f"a range has up to {LONGEST_RANGE:,} characters here")
    shown = "".join(letter for letter in folded if unicodedata.category(letter) != "Cf")
    plain = _WEIGHT.sub(" ", " ".join(_EMPTY_GROUP.sub("", shown).upper().split()))
    total = len(_ANY_TWO.findall(plain)) * comb(52, 2)
    for pattern in _PATTERN.finditer(plain.replace("10", "T")):
        cards, unnamed = _CARD.findall(pattern["named"]), len(pattern["unnamed"])
        if len(cards) + unnamed in _HAND_SIZES:
            unsuited = Counter(rank for rank, suit in cards if not suit).values()
            total += prod(comb(4, count) for count in unsuited) * comb(52 - len(cards), unnamed)
    return total


def _check(count: int, most: int, what: str) -> None:
    if count > most:
        raise RefusedError(
            Reason.BAD_OPTION,
            f"{what} may make up to {most:,} combinations here, got {count:,}: "
            "name more of the cards, or use paizhuo equity",
        )


def _read(text: str, omaha: bool) -> poker.Range:
    with suppress(CardError):
        if omaha and 4 <= len(cards := parse_cards(text)) <= 6:
            return poker.Range([cards])  # as text, "AsKs QdJd" would be two hands
    return poker.Range(text)
