"""Reading and writing ranges, such as "22+, A2s+, KQo:0.5".

A combination is a card set, an int with bit `card` set for each card.
"""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import combinations, groupby, product
from math import comb, prod

from paizhuo._errors import CardError, quote
from paizhuo._formats import format_cards
from paizhuo._types import Cards
from paizhuo.cards import parse_cards, parse_hand

Weights = dict[int, float]

HAND_SIZES = (2, 4, 5, 6)
MOST_COMBINATIONS = 1_500_000
MOST_TEXT = 20 * MOST_COMBINATIONS
RANDOM = ("random", "any", "100%")

_RANKS = "23456789TJQKA"
_SUITS = "CDHS"
_ACE = 12
_CLUBS = int("1" * 13, 16)
_RANK = f"[{_RANKS}]"
_PLAIN_HAND = re.compile(f"(?:{_RANK}[cdhs] ?){{2}}|(?:{_RANK}[cdhs]){{4,6}}")
_CLASS = re.compile(f"({_RANK})({_RANK})([SO]?)(?:(\\+)|-({_RANK})({_RANK})([SO]?))?")
_SUITED_RUN = re.compile(
    f"({_RANK})([{_SUITS}])({_RANK})([{_SUITS}])(?:(\\+)|-({_RANK})\\2({_RANK})\\4)"
)
_PATTERN = re.compile(f"((?:{_RANK}[{_SUITS}]?)*)([X*]*)")
_SUITING = re.compile(r"(.{4,}?)(DS|SS|R)|(.[X*])([SO])")
# How many suits have two cards or more.
_SUITED = {"": range(4), "O": [0], "S": [1], "R": [0], "SS": [1], "DS": [2, 3]}
_GROUP = re.compile(r"\[(\.?\d[\d.]*)\]([^\[\]]*)\[/\1\]")
_PARTS = re.compile(r"[,;、\n\r]")
# Invisible marks, the braces that PokerStove prints, and dashes.
_TIDYING = str.maketrans("{}‐–—−", "  ----", "\ufeff\u200b")


class Room:
    """How many more combinations a range's terms may make, with any overlap between them."""

    def __init__(self, limit: int) -> None:
        self._limit = self._left = limit

    def take(self, count: int) -> None:
        self._left -= count
        if self._left < 0:
            raise CardError(
                f"a range's terms may make up to {self._limit:,} combinations",
                reason="too_many_combinations",
                most=self._limit,
            )


def card_set(cards: Iterable[int]) -> int:
    return sum(1 << card for card in cards)


def cards_of(combination: int) -> tuple[int, ...]:
    """List a combination's cards, highest first."""
    cards = []
    while combination:
        cards.append(combination.bit_length() - 1)
        combination ^= 1 << cards[-1]
    return tuple(cards)


def read_hand(cards: Cards) -> int:
    hand = parse_hand(cards, 0, 54)
    if len(hand) not in HAND_SIZES:
        raise CardError(
            f"a hand has 2 cards, or 4 to 6 in Omaha, but {quote(cards)} has {len(hand)}",
            reason="bad_hand_size",
            count=len(hand),
        )
    return card_set(hand)


def read_weight(weight: str | float) -> float:
    try:
        percent = isinstance(weight, str) and weight.endswith("%")
        number = float(str(weight)[:-1]) / 100 if percent else float(weight)
    except (ValueError, OverflowError):
        number = -1
    if not 0 <= number <= 1:
        raise CardError(
            f"a weight is from 0 to 1, or from 0% to 100%, got {quote(weight)}",
            reason="bad_weight",
            text=weight,
        )
    return round(number, 12)


def read_range(text: str, room: Room) -> Weights:
    """Return each combination's weight. Of two terms that hold a combination, the later counts."""
    if len(text) > MOST_TEXT:
        raise CardError(
            f"a range is limited to {MOST_TEXT:,} characters, got {len(text):,}",
            reason="text_too_long",
            longest=MOST_TEXT,
        )
    if _PLAIN_HAND.fullmatch(text):  # the commonest, and far quicker this way
        room.take(1)
        return {read_hand(text): 1.0}
    weights: Weights = {}
    for term in _terms(text):
        body, colon, weight = term.partition(":")
        found = _combinations(body, room)
        weights.update(
            dict.fromkeys(found, read_weight(weight.replace("。", ".")) if colon else 1.0)
        )
    return weights


def write_range(weights: Weights) -> str:
    """Write combinations, highest first, so that `read_range` gives them back."""
    by_weight: dict[float, list[int]] = {}
    for combination, weight in weights.items():
        by_weight.setdefault(weight, []).append(combination)
    return ", ".join(
        term if weight == 1 else f"{term}:{weight!r}"
        for weight, found in sorted(by_weight.items(), reverse=True)
        for term in _written(found)
    )


def grid_cell(combination: int) -> tuple[int, int]:
    """Return the row and the column of two cards: aces first, and suited above the diagonal."""
    high, low = cards_of(combination)
    row, column = _ACE - high // 4, _ACE - low // 4
    return (row, column) if high % 4 == low % 4 else (column, row)


def _terms(text: str) -> list[str]:
    text = unicodedata.normalize("NFKC", text).translate(_TIDYING)
    # As Flopzilla and GTO+ export weights: [50]AKs, AQs[/50].
    text = _GROUP.sub(
        lambda group: "," + "".join(f"{term}:{group[1]}%," for term in _split(group[2])), text
    )
    return _split(text)


def _split(text: str) -> list[str]:
    """Commas part terms, and so do spaces, except between the cards of one hand."""
    parts = [
        re.sub(r" ?([-:]) ?| ([+%])", r"\1\2", " ".join(part.split())).split()
        for part in _PARTS.split(text)
    ]
    parts = [words for words in parts if words]
    if len(parts) > 1 and all(len(words) == 1 for words in parts) and _is_card(parts[0][0]):
        return [" ".join(words[0] for words in parts)]
    return [
        term
        for words in parts
        for term in ([" ".join(words)] if len(words) > 1 and not _is_term(words[0]) else words)
    ]


def _is_card(word: str) -> bool:
    try:
        return len(parse_cards(word)) == 1
    except CardError:
        return False


def _is_term(word: str) -> bool:
    body = word.partition(":")[0]
    try:
        return len(parse_cards(body)) > 1
    except CardError:
        upper = body.upper().replace("10", "T")
        return body.lower() in RANDOM or bool(
            _CLASS.match(upper) or "X" in upper or "*" in upper[1:]
        )


def _combinations(term: str, room: Room) -> list[int]:
    if _PLAIN_HAND.fullmatch(term):
        room.take(1)
        return [read_hand(term)]
    upper = "XX" if term.lower() in RANDOM else term.upper().replace("10", "T")
    if named := _CLASS.fullmatch(upper):
        found = [each for cell in _classes(term, *named.groups()) for each in _of_class(*cell)]
        room.take(len(found))
        return found
    if run := _SUITED_RUN.fullmatch(upper):
        found = _in_suits(term, run)
        room.take(len(found))
        return found
    suiting = _SUITING.fullmatch(upper)
    body, suffix = [part for part in suiting.groups() if part] if suiting else (upper, "")
    if pattern := _PATTERN.fullmatch(body):
        return _matching(term, pattern[1], pattern[2], suffix, room)
    room.take(1)
    return [_hand(term)]


def _hand(term: str) -> int:
    try:
        return read_hand(term)
    except CardError as error:
        if not str(error).startswith("unknown") or " " in term:
            raise
        raise CardError(
            f"cannot read {quote(term)} in a range: expected a term such as "
            "AsKs, QQ+, A2s+, KQo, 55-88, AAxx or random",
            reason="unknown_term",
            text=term,
        ) from None


def _classes(term: str, *parts: str) -> list[tuple[int, int, str]]:
    """Return the two ranks and the suiting of each class in a term such as A2s+ or T9s-54s."""
    first, second, suiting, plus, last_first, last_second, last_suiting = parts
    low, high = sorted(map(_RANKS.index, (first, second)))
    if high == low and suiting == "S":
        raise CardError(
            f"a pair cannot be suited, in {quote(term)}", reason="suited_pair", text=term
        )
    if plus:
        last_low, last_high = (_ACE, _ACE) if high == low else (high - 1, high)
    elif last_first:
        last_low, last_high = sorted(map(_RANKS.index, (last_first, last_second)))
    else:
        last_low, last_high = low, high
    lows = range(min(low, last_low), max(low, last_low) + 1)
    if not last_first or last_suiting == suiting:
        if last_high - last_low == high - low:
            return [(rank + high - low, rank, suiting) for rank in lows]
        if last_high == high and high not in lows:
            return [(high, rank, suiting) for rank in lows]
    raise CardError(
        f"the ends of {quote(term)} must be alike in suits, and have the same top card "
        "(A2s-A5s) or the same gap (55-88, T9s-54s)",
        reason="unlike_ends",
        text=term,
    )


def _in_suits(term: str, run: re.Match[str]) -> list[int]:
    """Return the hands of a term such as AhKh-AhTh or AsTd+."""
    first, first_suit, second, second_suit, plus, last_first, last_second = run.groups()
    if _RANKS.index(first) < _RANKS.index(second):
        first_suit, second_suit = second_suit, first_suit
    return [
        read_hand([_RANKS[high] + first_suit, _RANKS[low] + second_suit])
        for high, low, _ in _classes(term, first, second, "", plus, last_first, last_second, "")
    ]


@cache
def _of_class(high: int, low: int, suiting: str) -> list[int]:
    return [
        1 << first | 1 << second
        for first in range(4 * high, 4 * high + 4)
        for second in range(4 * low, min(4 * low + 4, first))
        if (first % 4 == second % 4) in _SUITED[suiting]
    ]


def _matching(term: str, named: str, unnamed: str, suffix: str, room: Room) -> list[int]:
    """Return the hands that hold the named cards and ranks, and any others for each x."""
    slots = re.findall(f"{_RANK}[{_SUITS}]?", named)
    if len(slots) + len(unnamed) not in HAND_SIZES:
        raise CardError(
            f"a hand has 2 cards, or 4 to 6 in Omaha, "
            f"but {quote(term)} has {len(slots) + len(unnamed)}"
            + (": x is a whole card, and a rank alone is of any suit" if unnamed else ""),
            reason="bad_hand_size",
            count=len(slots) + len(unnamed),
        )
    if (
        len(slots) > 2
        and [slot for slot in slots if slot[1:]] == [slots[-1][0] + "S"] == slots[-1:]
    ):
        raise CardError(
            f"the last s of {quote(term)} is ambiguous: end with ss or ds for suited hands, "
            "or put the spade first",
            reason="ambiguous_s",
            text=term,
        )
    fixed = card_set(parse_cards([slot for slot in slots if slot[1:]]))
    deck = [1 << card for card in range(52) if not fixed >> card & 1]
    choices = [
        [sum(cards) for cards in combinations([c for c in deck if c >> 4 * rank & 15], count)]
        for rank, count in Counter(_RANKS.index(slot) for slot in slots if not slot[1:]).items()
    ]
    room.take(prod(map(len, choices)) * comb(52 - len(slots), len(unnamed)))
    found = {
        core + sum(others)
        for core in (fixed + sum(cards) for cards in product(*choices))
        for others in combinations([card for card in deck if not card & core], len(unnamed))
    }
    if suffix:
        found = {hand for hand in found if _long_suits(hand) in _SUITED[suffix]}
    if not found:
        raise CardError(f"no hand fits {quote(term)}", reason="no_hand_fits", text=term)
    return list(found)


def _long_suits(hand: int) -> int:
    return (
        ((hand & _CLUBS).bit_count() > 1)
        + ((hand >> 1 & _CLUBS).bit_count() > 1)
        + ((hand >> 2 & _CLUBS).bit_count() > 1)
        + ((hand >> 3 & _CLUBS).bit_count() > 1)
    )


def _written(found: list[int]) -> Iterator[str]:
    left = set(found)
    if found[0].bit_count() == 2:
        if len(found) == comb(52, 2):
            yield "random"
            return
        yield from _runs(left, [(rank, rank, "") for rank in range(_ACE, -1, -1)])
        for suiting, high in product("SO", range(_ACE, 0, -1)):
            yield from _runs(left, [(high, low, suiting) for low in range(high - 1, -1, -1)])
    for combination in found:
        if combination in left:
            yield format_cards(cards_of(combination)).replace(" ", "")


def _runs(left: set[int], classes: list[tuple[int, int, str]]) -> Iterator[str]:
    """Name each run of whole classes, which come highest first, and take it out of `left`."""
    for whole, group in groupby(classes, lambda cell: left.issuperset(_of_class(*cell))):
        run = list(group)
        if whole:
            left.difference_update(*(_of_class(*cell) for cell in run))
            first, last = (f"{_RANKS[a]}{_RANKS[b]}{s.lower()}" for a, b, s in (run[0], run[-1]))
            yield (
                last if len(run) == 1 else f"{last}+" if run[0] == classes[0] else f"{first}-{last}"
            )
