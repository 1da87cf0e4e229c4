"""Ranges: the hands that a player may hold, each with a weight."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from paizhuo._errors import CardError
from paizhuo._threads import bounded
from paizhuo._types import Cards
from paizhuo.poker._notation import (
    MOST_COMBINATIONS,
    Room,
    Weights,
    cards_of,
    grid_cell,
    read_hand,
    read_range,
    read_weight,
    write_range,
)

_MOST_REMEMBERED = 3000  # characters, and combinations


class Range(Mapping[tuple[int, ...], float]):
    """An immutable mapping of hands to weights above 0 and up to 1, highest cards first.

    It is made from text such as "22+, A2s+, KQo:0.5", a mapping of hands to weights, or hands.
    `|` takes the larger weight of each hand, `&` the smaller, and `-` their difference.
    """

    __slots__ = ("_weights",)
    __module__ = "paizhuo.poker"

    def __init__(
        self,
        hands: str | Mapping[Any, float] | Iterable[Cards] = "",
        *,
        limit: SupportsIndex = MOST_COMBINATIONS,
    ) -> None:
        """Text whose terms would make over `limit` combinations is refused before they are made."""
        most = bounded("limit", limit, 0, MOST_COMBINATIONS)
        if isinstance(hands, str):
            self._weights = _read(hands, most)
            return
        room = Room(most)
        weighted = hands.items() if isinstance(hands, Mapping) else ((hand, 1) for hand in hands)
        weights: Weights = {}
        for hand, weight in weighted:
            found = read_range(hand, room) if isinstance(hand, str) else {read_hand(hand): 1.0}
            scale = read_weight(weight)
            weights.update({each: round(scale * own, 12) for each, own in found.items()})
        self._weights = _tidy(weights)

    @property
    def cards(self) -> NDArray[np.uint8]:
        """The hands as an array, one a row."""
        sets = np.fromiter(self._weights, "<u8", len(self)).view(np.uint8).reshape(-1, 8)
        places = np.unpackbits(sets, axis=1, bitorder="little")[:, ::-1].nonzero()[1]
        return (63 - places).astype(np.uint8).reshape(len(self), hand_size(self) or 2)

    @property
    def weights(self) -> NDArray[np.float64]:
        """The weights, in the order of `cards`."""
        return np.fromiter(self._weights.values(), np.float64, len(self))

    def grid(self) -> NDArray[np.float64]:
        """Return how much of each class of two cards is held, from 0 to 1, as a 13 x 13 array.

        Aces come first, and suited hands lie above the diagonal.
        """
        rows, columns = np.indices((13, 13))
        sizes = np.select([rows < columns, rows > columns], [4, 12], 6)
        held: NDArray[np.float64] = sum_by_class(self, self.weights) / sizes
        return held

    def __len__(self) -> int:
        return len(self._weights)

    def __iter__(self) -> Iterator[tuple[int, ...]]:
        return map(cards_of, self._weights)

    def __getitem__(self, hand: Cards) -> float:
        if (weight := self._weights.get(read_hand(hand))) is None:
            raise KeyError(hand)
        return weight

    def __contains__(self, hands: Any) -> bool:
        """Whether it has a hand, or every hand of a term such as "AKs"."""
        asked = Range([hands])._weights
        return bool(asked) and asked.keys() <= self._weights.keys()

    def __or__(self, other: "Range") -> "Range":
        if not isinstance(other, Range):
            return NotImplemented
        theirs = {hand: max(w, self._weights.get(hand, 0)) for hand, w in other._weights.items()}
        return _range_of(self._weights | theirs)

    def __and__(self, other: "Range") -> "Range":
        if not isinstance(other, Range):
            return NotImplemented
        theirs = other._weights
        return _range_of({hand: min(w, theirs.get(hand, 0)) for hand, w in self._weights.items()})

    def __sub__(self, other: "Range") -> "Range":
        if not isinstance(other, Range):
            return NotImplemented
        theirs = other._weights
        return _range_of(
            {hand: round(w - theirs.get(hand, 0), 12) for hand, w in self._weights.items()}
        )

    def __eq__(self, other: object) -> bool:
        return self._weights == other._weights if isinstance(other, Range) else NotImplemented

    def __hash__(self) -> int:
        return hash(tuple(self._weights.items()))

    def __str__(self) -> str:
        return write_range(self._weights)

    def __repr__(self) -> str:
        return f"Range({str(self)!r})"


def weights_of(hands: Range) -> Weights:
    return hands._weights


def hand_size(hands: Range) -> int:
    """Return the number of cards in each hand, or 0 for an empty range."""
    return next(iter(hands._weights), 0).bit_count()


def sum_by_class(hands: Range, values: NDArray[np.float64]) -> NDArray[np.float64]:
    """Add up a value for each hand in the 13 x 13 grid."""
    if hand_size(hands) > 2:
        raise ValueError("the grid is of two-card hands")
    sums = np.zeros((13, 13))
    for hand, value in zip(hands._weights, values, strict=True):
        sums[grid_cell(hand)] += value
    return sums


def _range_of(weights: Weights) -> Range:
    made = Range()
    made._weights = _tidy(weights)
    return made


def _tidy(weights: Weights) -> Weights:
    kept = {hand: weights[hand] for hand in sorted(weights, reverse=True) if weights[hand] > 0}
    if len(sizes := set(map(int.bit_count, kept))) > 1:
        raise CardError(
            f"a range cannot mix hands of {min(sizes)} and of {max(sizes)} cards",
            reason="mixed_sizes",
            smallest=min(sizes),
            largest=max(sizes),
        )
    return kept


def _read(text: str, limit: int) -> Weights:
    if len(text) <= _MOST_REMEMBERED <= limit:
        with suppress(CardError):  # it may only be too large to remember
            return _read_small(text)
    return _tidy(read_range(text, Room(limit)))


@lru_cache(maxsize=64)
def _read_small(text: str) -> Weights:
    return _tidy(read_range(text, Room(_MOST_REMEMBERED)))
