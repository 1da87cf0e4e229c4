"""Recognises the special hands."""

from paizhuo._bits cimport (
    NIBBLE_ONES, at_least, bit, lowest_bit, nibble_sum, of_suit, rank_counts,
)


cdef enum:
    EIGHT = 6
    JACK = 9
    RUN_OF_3 = 0x111
    RUN_OF_5 = 0x11111
    # Bit n is set if n cards make whole rows: 0, 3, 5, 3 + 5, 5 + 5 or 3 + 5 + 5.
    WHOLE_ROWS = 0b10010100101001


cdef int specials_held(uint64_t hand) noexcept nogil:
    cdef uint64_t counts = rank_counts(hand)
    cdef uint64_t red = of_suit(hand, 1) | of_suit(hand, 2)
    # Ranks held at least so many times. With 13 cards, these fix the whole shape.
    cdef int ranks = nibble_sum(at_least(counts, 1))
    cdef int pairs = nibble_sum(at_least(counts, 2))
    cdef int trips = nibble_sum(at_least(counts, 3))
    cdef int quads = nibble_sum(at_least(counts, 4))
    cdef bint three_flushes = _suits_make_rows(hand)
    cdef bint three_straights = _ranks_make_runs(counts)

    return (
        (of_suit(hand, lowest_bit(hand) & 3) == hand) << SUITED_DRAGON
        | (ranks == 13) << DRAGON
        | (nibble_sum(counts >> 4 * JACK) >= 12) << TWELVE_ROYALS
        | (three_flushes and three_straights and _suits_make_runs(hand)) << THREE_STRAIGHT_FLUSHES
        | (quads == 3) << THREE_QUADS
        | (lowest_bit(hand) >= 4 * EIGHT) << ALL_HIGH
        | (hand < bit(4 * (EIGHT + 1))) << ALL_LOW
        | (red == 0 or red == hand) << ONE_COLOUR
        | (ranks == 6 and pairs == 5 and trips == 2) << TWO_FULL_HOUSES
        | (ranks == 5 and trips == 4) << FOUR_TRIPS
        | (ranks == 6 and pairs == 6) << FIVE_PAIRS_AND_TRIPS
        | (ranks == 7 and pairs == 6) << SIX_PAIRS
        | three_straights << THREE_STRAIGHTS
        | three_flushes << THREE_FLUSHES
    )


cdef inline bint _suits_make_rows(uint64_t hand) noexcept nogil:
    cdef int suit, whole = 1
    for suit in range(4):
        whole &= WHOLE_ROWS >> nibble_sum((hand >> suit) & NIBBLE_ONES)
    return whole


# In both searches the lowest card left must begin a run, so the only choice is which of the three
# runs is the short one.

cdef inline bint _ranks_make_runs(uint64_t counts) noexcept nogil:
    cdef uint64_t left, run
    cdef int short_run, step
    for short_run in range(3):
        left = counts
        for step in range(3):
            run = <uint64_t>(RUN_OF_3 if step == short_run else RUN_OF_5) << (lowest_bit(left) & ~3)
            if run & ~at_least(left, 1):
                break
            left -= run
        if not left:
            return True
    return False


cdef inline bint _suits_make_runs(uint64_t hand) noexcept nogil:
    cdef uint64_t left, run
    cdef int short_run, step
    for short_run in range(3):
        left = hand
        for step in range(3):
            run = <uint64_t>(RUN_OF_3 if step == short_run else RUN_OF_5) << lowest_bit(left)
            if run & ~left:
                break
            left ^= run
        if not left:
            return True
    return False
