"""Tries each back row, from the best down, with the 56 ways to split the other eight cards.

`worth` rises with each row, and no middle beats its back. So the scan can stop at the first back
that would not do even with its equal in the middle and the hand's best front.
"""

from libc.math cimport INFINITY
from libc.stdint cimport uint32_t
from libc.string cimport memset

from paizhuo.thirteen._scoring cimport BACK, FRONT, MIDDLE
from paizhuo.thirteen._search cimport Split, admit, is_barred, worth
from paizhuo.thirteen._subsets cimport (
    FIVES, FRONTS_OF_EIGHT, WHOLE_HAND, cards_in, list_fronts, value_subsets,
)


cdef enum:
    DIGIT_BITS = 7  # two digits hold a value
    DIGITS = 1 << 7


cdef void prepare_scan(const Ranking* ranking, Hand hand, Subsets* subsets) noexcept nogil:
    cdef uint32_t half_sorted[FIVES]
    value_subsets(ranking, hand, subsets)
    _sort_by_digit(subsets.fives, half_sorted, subsets.count, 16)
    _sort_by_digit(half_sorted, subsets.fives, subsets.count, 16 + DIGIT_BITS)


cdef void scan(
    const Strategy* strategy, const Subsets* subsets, const uint8_t* barred, Shortlist* shortlist
) noexcept nogil:
    cdef int number, back
    shortlist.count, shortlist.floor = 0, -INFINITY
    for number in range(subsets.count):
        back = subsets.fives[number] >> 16
        if worth(strategy, min(subsets.best_front, back), back, back) <= shortlist.floor:
            break
        _try_back(strategy, subsets, subsets.fives[number] & WHOLE_HAND, barred, shortlist)


cdef inline void _try_back(
    const Strategy* strategy, const Subsets* subsets, int back_subset,
    const uint8_t* barred, Shortlist* shortlist,
) noexcept nogil:
    """Offer the shortlist every split with this back."""
    cdef int fronts[FRONTS_OF_EIGHT]
    cdef int rest = WHOLE_HAND ^ back_subset, back = subsets.values[back_subset]
    cdef int number, front, middle, in_order, best_front = 0, best_middle = 0
    list_fronts(rest, fronts)
    for number in range(FRONTS_OF_EIGHT):
        front, middle = subsets.values[fronts[number]], subsets.values[rest ^ fronts[number]]
        in_order = (front <= middle) & (middle <= back)  # no branch: it could not be foreseen
        best_front = max(best_front, front * in_order)
        best_middle = max(best_middle, middle * in_order)
    if not best_front or worth(strategy, best_front, best_middle, back) <= shortlist.floor:
        return

    cdef Split split
    for number in range(FRONTS_OF_EIGHT):
        front, middle = subsets.values[fronts[number]], subsets.values[rest ^ fronts[number]]
        if not front <= middle <= back:
            continue
        split.worth = worth(strategy, front, middle, back)
        if split.worth > shortlist.floor and not is_barred(strategy, barred, front, middle, back):
            split.values[FRONT], split.values[MIDDLE], split.values[BACK] = front, middle, back
            split.rows[FRONT] = cards_in(subsets.cards, fronts[number])
            split.rows[MIDDLE] = cards_in(subsets.cards, rest ^ fronts[number])
            split.rows[BACK] = cards_in(subsets.cards, back_subset)
            admit(shortlist, &split)


cdef void _sort_by_digit(const uint32_t* given, uint32_t* out, int count, int shift) noexcept nogil:
    """One pass of a radix sort, from high to low."""
    cdef int starts[DIGITS]
    cdef int number, digit, total = 0
    memset(starts, 0, sizeof(starts))
    for number in range(count):
        starts[given[number] >> shift & (DIGITS - 1)] += 1
    for digit in range(DIGITS - 1, -1, -1):
        starts[digit], total = total, total + starts[digit]
    for number in range(count):
        digit = given[number] >> shift & (DIGITS - 1)
        out[starts[digit]] = given[number]
        starts[digit] += 1
