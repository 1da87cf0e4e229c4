"""Recognises the special hands.

Each test asks whether the cards that are no jokers fit into the special hand. If they do, the
jokers can fill what is left; without jokers, 13 cards fit only by being that hand.
"""

from libc.stdint cimport uint64_t

from paizhuo._bits cimport (
    NIBBLE_ONES, at_least, bit, bit_count, lowest_bit, nibble_sum, of_suit, rank_counts,
)
from paizhuo._ranking cimport RANKS
from paizhuo.cards cimport PLAIN_DECK
from paizhuo.thirteen._deck cimport without


cdef enum:
    EIGHT = 6
    JACK = 9
    RUN_OF_3 = 0x111
    RUN_OF_5 = 0x11111
    FRONT_SAVES_A_ROW = 0b11100111001110  # bit n is set if n % 5 is 1, 2 or 3
    GROUPS_OF_TWELVE = 1 << THREE_QUADS | 1 << TWO_FULL_HOUSES | 1 << FOUR_TRIPS | 1 << SIX_PAIRS


cdef int specials_held(Hand hand) noexcept nogil:
    cdef int jokers = <int>rank_counts(hand.cards >> PLAIN_DECK)
    hand.cards &= bit(PLAIN_DECK) - 1
    cdef uint64_t cards = hand.cards, counts = rank_counts(cards) + rank_counts(hand.copies)
    cdef uint64_t red = of_suit(cards, 1) | of_suit(cards, 2)
    # Ranks held at least so many times.
    cdef int ranks = nibble_sum(at_least(counts, 1))
    cdef int pairs = nibble_sum(at_least(counts, 2))
    cdef int trips = nibble_sum(at_least(counts, 3))
    cdef bint no_quads = not at_least(counts, 4), no_fives = not at_least(counts, 5)
    cdef bint three_flushes = _suits_fit_rows(hand)
    cdef bint three_straights = _ranks_fit_runs(counts, jokers)

    return (
        (not pairs and of_suit(cards, lowest_bit(cards) & 3) == cards) << SUITED_DRAGON
        | (not pairs) << DRAGON
        | (nibble_sum(counts >> 4 * JACK) + jokers >= 12) << TWELVE_ROYALS
        | (three_flushes and three_straights and _cards_fit_runs(hand, jokers))
        << THREE_STRAIGHT_FLUSHES
        | (ranks <= 4 and pairs <= 3 and no_fives) << THREE_QUADS
        | (lowest_bit(cards) >= 4 * EIGHT) << ALL_HIGH
        | (cards < bit(4 * (EIGHT + 1))) << ALL_LOW
        | (red == 0 or red == cards) << ONE_COLOUR
        | (ranks <= 6 and pairs <= 5 and trips <= 2 and no_quads) << TWO_FULL_HOUSES
        | (ranks <= 5 and pairs <= 4 and no_quads) << FOUR_TRIPS
        | (ranks <= 6 and trips <= 1 and no_quads) << FIVE_PAIRS_AND_TRIPS
        | (ranks <= 7 and pairs <= 6 and not trips) << SIX_PAIRS
        | three_straights << THREE_STRAIGHTS
        | three_flushes << THREE_FLUSHES
    )


cdef int specials_held_unaided(Hand hand) noexcept nogil:
    cdef uint64_t jokers = rank_counts(hand.cards >> PLAIN_DECK)
    cdef uint64_t counts = rank_counts(hand.cards & bit(PLAIN_DECK) - 1) + rank_counts(hand.copies)
    if jokers != 1:
        return 0 if jokers else specials_held(hand)
    cdef bint no_singles = at_least(counts, 1) == at_least(counts, 2)
    cdef bint all_royal = lowest_bit(counts) >= 4 * JACK
    return specials_held(hand) & (no_singles * GROUPS_OF_TWELVE | all_royal << TWELVE_ROYALS)


cdef inline bint _suits_fit_rows(Hand hand) noexcept nogil:
    """Count the rows of five that each suit needs. The front saves one that has 3 cards at most."""
    cdef unsigned int held
    cdef int suit, rows = 0, saved = 0
    for suit in range(4):
        held = nibble_sum((hand.cards >> suit & NIBBLE_ONES) + (hand.copies >> suit & NIBBLE_ONES))
        rows += (held + 4) // 5
        saved |= FRONT_SAVES_A_ROW >> held & 1
    return rows - saved <= 2


# In both searches the lowest card left may as well begin a run, or lie in the highest, so the only
# choice is which of the three runs is the short one. Jokers pay for the cards that a run lacks.

cdef inline bint _ranks_fit_runs(uint64_t counts, int jokers) noexcept nogil:
    cdef uint64_t left, run, held
    cdef int short_run, step, spare
    for short_run in range(3):
        left, spare = counts, jokers
        for step in range(3):
            run = _run_through(lowest_bit(left) & ~3, step == short_run)
            held = run & at_least(left, 1)
            spare -= nibble_sum(run ^ held)
            if spare < 0:
                break
            left -= held
        else:
            return True
    return False


cdef inline bint _cards_fit_runs(Hand hand, int jokers) noexcept nogil:
    cdef Hand left
    cdef uint64_t run
    cdef int short_run, step, spare
    for short_run in range(3):
        left, spare = hand, jokers
        for step in range(3):
            run = _run_through(lowest_bit(left.cards), step == short_run)
            spare -= bit_count(run & ~left.cards)
            if spare < 0:
                break
            left = without(left, Hand(run, 0))
        else:
            return True
    return False


cdef inline uint64_t _run_through(int card, bint is_short) noexcept nogil:
    """Return the highest run that holds the card, in its suit."""
    cdef int last_start = 4 * (RANKS - (3 if is_short else 5)) + (card & 3)
    return <uint64_t>(RUN_OF_3 if is_short else RUN_OF_5) << min(card, last_start)
