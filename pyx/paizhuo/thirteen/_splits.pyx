"""Lists every split of a hand whose rows are in order."""

from libc.stdint cimport uint8_t, uint16_t, uint64_t

from paizhuo._bits cimport bit, highest_bit, lowest_bit, nibble_sum, rank_counts
from paizhuo._ranking cimport Ranking, value_of_five, value_of_three
from paizhuo.cards cimport CardList, read_hand
from paizhuo.thirteen._judge cimport HAND_SIZE, Judge

import numpy as np


cdef enum:
    SUBSETS = 1 << 13  # of the hand, a bit for each of its cards
    ALL_SPLITS = 72072


def ordered_splits(Judge judge not None, cards):
    cdef CardList hand
    read_hand(cards, &hand, HAND_SIZE, HAND_SIZE)
    result = np.empty((ALL_SPLITS, HAND_SIZE), np.uint8)
    cdef uint8_t[:, ::1] splits = result
    cdef int count
    with nogil:
        count = _list_splits(&judge.rules.ranking, hand.members, &splits[0, 0])
    return result[:count].copy()


cdef int _list_splits(const Ranking* ranking, uint64_t hand, uint8_t* out) noexcept nogil:
    cdef uint8_t cards[HAND_SIZE]
    cdef uint16_t values[SUBSETS]
    cdef int place, subset, size, back, rest, first, second, third, front, count = 0

    for place in range(HAND_SIZE):
        cards[place] = highest_bit(hand)
        hand ^= bit(cards[place])
    for subset in range(SUBSETS):
        size = nibble_sum(rank_counts(subset))
        if size == 3:
            values[subset] = value_of_three(ranking, _card_set(cards, subset))
        elif size == 5:
            values[subset] = value_of_five(ranking, _card_set(cards, subset))

    for back in range(SUBSETS):
        if nibble_sum(rank_counts(back)) != 5:
            continue
        rest = (SUBSETS - 1) ^ back
        first = rest
        while first:
            second = first & (first - 1)
            while second:
                third = second & (second - 1)
                while third:
                    front = (first & -first) | (second & -second) | (third & -third)
                    if values[front] <= values[rest ^ front] <= values[back]:
                        out = _write(cards, back, _write(
                            cards, rest ^ front, _write(cards, front, out)
                        ))
                        count += 1
                    third &= third - 1
                second &= second - 1
            first &= first - 1
    return count


cdef inline uint64_t _card_set(const uint8_t* cards, int subset) noexcept nogil:
    cdef uint64_t members = 0
    while subset:
        members |= bit(cards[lowest_bit(subset)])
        subset &= subset - 1
    return members


cdef inline uint8_t* _write(const uint8_t* cards, int subset, uint8_t* out) noexcept nogil:
    while subset:
        out[0] = cards[lowest_bit(subset)]
        out += 1
        subset &= subset - 1
    return out
