# The value of every row in a hand. A subset of the hand has a bit for each place in `cards`, which
# tells two copies of a card apart, as a card set cannot.

from libc.stdint cimport uint8_t, uint16_t, uint32_t

from paizhuo._bits cimport bit, highest_bit, lowest_bit
from paizhuo._ranking cimport Ranking
from paizhuo.thirteen._deck cimport HAND_SIZE, Hand, add_card, without


cdef enum:
    WHOLE_HAND = (1 << 13) - 1
    FIVES = 1287
    FRONTS_OF_EIGHT = 56


cdef struct Subsets:
    uint8_t cards[<int>HAND_SIZE]  # from high to low
    int second_copies  # the places whose card repeats the one before
    uint16_t values[<int>WHOLE_HAND + 1]  # set for subsets of three and of five only
    int best_front
    int count
    uint32_t fives[FIVES]  # value << 16 | subset, of the `count` that take first copies


cdef void value_subsets(const Ranking* ranking, Hand hand, Subsets* subsets) noexcept nogil


cdef inline bint takes_first_copies(int second_copies, int subset) noexcept nogil:
    """Of the subsets that hold the same cards, this is true of one."""
    return not subset & second_copies & ~(subset << 1)


cdef inline Hand cards_in(const uint8_t* cards, int subset) noexcept nogil:
    cdef Hand row = Hand(0, 0)
    while subset:
        add_card(&row, cards[lowest_bit(subset)])
        subset &= subset - 1
    return row


cdef inline int list_downwards(Hand hand, uint8_t* cards) noexcept nogil:
    """Write the cards from high to low, and return their `second_copies`."""
    cdef int place = 0, second_copies = 0
    while hand.cards:
        cards[place] = highest_bit(hand.cards)
        second_copies |= (hand.copies >> cards[place] & 1) << (place + 1)
        hand = without(hand, Hand(bit(cards[place]), 0))
        place += 1
    return second_copies


cdef inline void list_fronts(int eight, int* fronts) noexcept nogil:
    """Write the 56 subsets of three within a subset of eight."""
    cdef int places[8]
    cdef int first, second, third
    for first in range(8):
        places[first] = eight & -eight
        eight &= eight - 1
    for first in range(6):
        for second in range(first + 1, 7):
            for third in range(second + 1, 8):
                fronts[0] = places[first] | places[second] | places[third]
                fronts += 1
