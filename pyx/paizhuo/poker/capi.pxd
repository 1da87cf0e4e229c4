# The evaluator for your own Cython: `from paizhuo.poker cimport capi`. This file is public, and
# stays compatible. None of these needs the GIL, and each is safe from any thread.
#
# A card set has bit `card` set for each card, where a card is 4 * rank + suit. Values are those of
# the Python calls. Wrong cards, or a wrong number of them, give 0.

from libc.stdint cimport uint8_t, uint16_t, uint64_t


# The best five of 5 to 7 cards.
cdef int holdem(uint64_t cards) noexcept nogil
cdef int short_deck(uint64_t cards) noexcept nogil

# The best two of 4 to 6 hole cards with three of a board of 3 to 5.
cdef int omaha(uint64_t hole, uint64_t board) noexcept nogil

# Hold'em's values for `count` hands of `size` (5 to 7) card bytes each, end to end. Returns how
# many hands were evaluated: `count`, or the number of the first with wrong cards.
cdef Py_ssize_t holdem_many(
    const uint8_t* hands, int size, Py_ssize_t count, uint16_t* values
) noexcept nogil
