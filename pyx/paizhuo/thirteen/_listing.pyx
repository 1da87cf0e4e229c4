"""Lists what a hand can make: its patterns, and its splits whose rows are in order."""

from libc.stdint cimport uint8_t, uint64_t

from paizhuo._bits cimport at_least, bit, bit_count, highest_bit, lowest_bit, rank_counts
from paizhuo._ranking cimport ACE, QUADS, STRAIGHT, Ranking, category_of
from paizhuo.cards cimport PLAIN_DECK, card_tuple
from paizhuo.thirteen._deck cimport HAND_SIZE, Hand, is_plain
from paizhuo.thirteen._judge cimport Judge
from paizhuo.thirteen._patterns cimport (
    MOST_PATTERNS, Ceilings, Pattern, build_ceilings, find_patterns,
)
from paizhuo.thirteen._rows cimport value_of_row
from paizhuo.thirteen._subsets cimport (
    FRONTS_OF_EIGHT, WHOLE_HAND, Subsets, cards_in, list_downwards, list_fronts, takes_first_copies,
    value_subsets,
)

import numpy as np


cdef enum:
    ALL_SPLITS = 72072


def list_patterns(Judge judge not None, cards):
    """Return (ceiling, cards) for each pattern, best first."""
    cdef Hand hand = judge.hand(cards, 0)
    cdef const Ranking* ranking = &judge.rules.ranking
    cdef Ceilings ceilings
    cdef Pattern patterns[MOST_PATTERNS]
    build_ceilings(&ceilings, ranking)
    if not is_plain(hand):
        return _patterns_by_trial(ranking, &ceilings, hand)
    cdef int count = find_patterns(ranking, &ceilings, hand.cards, patterns)
    return [(patterns[n].ceiling, card_tuple(patterns[n].cards)) for n in range(count)]


def ordered_splits(Judge judge not None, cards):
    cdef Hand hand = judge.hand(cards, HAND_SIZE)
    result = np.empty((ALL_SPLITS, HAND_SIZE), np.uint8)
    cdef uint8_t[:, ::1] splits = result
    cdef int count
    with nogil:
        count = _list_splits(&judge.rules.ranking, hand, &splits[0, 0])
    return result[:count].copy()


cdef list _patterns_by_trial(const Ranking* ranking, const Ceilings* ceilings, Hand hand):
    cdef uint8_t cards[HAND_SIZE]
    cdef int subset, size, ceiling, second_copies = list_downwards(hand, cards)
    found = []
    for subset in range(1 << (bit_count(hand.cards) + bit_count(hand.copies))):
        size = bit_count(subset)
        if 2 <= size <= 5 and takes_first_copies(second_copies, subset):
            ceiling = _ceiling(ranking, ceilings, cards_in(cards, subset), size)
            if ceiling:
                found.append(
                    (ceiling, tuple([cards[n] for n in range(HAND_SIZE) if subset >> n & 1]))
                )
    return sorted(found, reverse=True)


cdef int _ceiling(
    const Ranking* ranking, const Ceilings* ceilings, Hand cards, int size
) noexcept nogil:
    """Return the ceiling of the best that the cards make, or 0 if that has a kicker."""
    cdef int value, category
    if size == 5:
        value = value_of_row(ranking, cards, 5)
        category = category_of(ranking, value)
        return value if category >= STRAIGHT and category != QUADS else 0
    cdef uint64_t natural = cards.cards & (bit(PLAIN_DECK) - 1)
    if not natural:
        return ceilings.pair[<int>ACE]
    cdef int high = highest_bit(natural) >> 2, low = lowest_bit(natural) >> 2
    if high == low:
        if size == 2:
            return ceilings.pair[low]
        return ceilings.trips[low] if size == 3 else ceilings.quads[low]
    if bit_count(at_least(rank_counts(natural) + rank_counts(cards.copies), 2)) == 2:
        return ceilings.two_pair[high][low]
    return 0


cdef int _list_splits(const Ranking* ranking, Hand hand, uint8_t* out) noexcept nogil:
    """Splits that differ only by swapping two copies are listed once."""
    cdef Subsets subsets
    cdef int fronts[FRONTS_OF_EIGHT]
    cdef int back, middle, front, count = 0
    value_subsets(ranking, hand, &subsets)
    cdef const uint8_t* cards = subsets.cards
    for back in range(WHOLE_HAND):
        if bit_count(back) != 5 or not takes_first_copies(subsets.second_copies, back):
            continue
        list_fronts(WHOLE_HAND ^ back, fronts)
        for front in fronts:
            middle = WHOLE_HAND ^ back ^ front
            if (
                subsets.values[front] <= subsets.values[middle] <= subsets.values[back]
                and takes_first_copies(subsets.second_copies, back | middle)
            ):
                out = _write(cards, back, _write(cards, middle, _write(cards, front, out)))
                count += 1
    return count


cdef inline uint8_t* _write(const uint8_t* cards, int subset, uint8_t* out) noexcept nogil:
    while subset:
        out[0] = cards[lowest_bit(subset)]
        out += 1
        subset &= subset - 1
    return out
