# Rows of 3 or 5 cards that may hold jokers and copies.

from libc.stdint cimport uint8_t

from paizhuo._ranking cimport Ranking
from paizhuo.cards cimport PLAIN_DECK
from paizhuo.thirteen._deck cimport Hand


# Gives each row with one or two jokers the highest value that they can make. It needs a ranking
# with threes and repeats.
cdef void add_jokers(Ranking* ranking) noexcept nogil

cdef int value_of_row(const Ranking* ranking, Hand row, int count) noexcept nogil

# Writes the cards that the row's jokers stand for, highest first, and returns their number.
cdef int find_stand_ins(const Ranking* ranking, Hand row, uint8_t* out) noexcept nogil

# Writes the row as players lay it out: larger groups first, then higher ranks, and each joker in
# the place of its stand-in. Returns the number of cards.
cdef int lay_out(const Ranking* ranking, Hand row, uint8_t* out) noexcept nogil


cdef inline int suits_of(int card) noexcept nogil:
    """Return a bit for each suit that the card can take. A row is of one suit if all share one."""
    return 15 if card >= PLAIN_DECK else 1 << (card & 3)
