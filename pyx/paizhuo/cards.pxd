# Reading cards from Python objects. Every kernel's input passes through here.

from cpython.object cimport PyObject
from libc.stdint cimport uint8_t, uint64_t

from paizhuo._bits cimport bit


# Under the limited API, Cython's own loop over a list takes twice as long as one with these.
cdef extern from "Python.h":
    """
    #ifdef Py_LIMITED_API
    #define pz_borrowed_item PyList_GetItem
    #else
    #define pz_borrowed_item PyList_GET_ITEM
    #endif
    """
    PyObject* borrowed_item "pz_borrowed_item"(object items, Py_ssize_t place)
    bint is_plain_int "PyLong_CheckExact"(PyObject* item)
    long int_value "PyLong_AsLongAndOverflow"(PyObject* item, int* overflow)


cdef enum:
    PLAIN_DECK = 52
    FULL_DECK = 54  # with the jokers
    LARGEST_DECK = FULL_DECK + PLAIN_DECK  # and every other card twice


cdef struct CardList:
    int count
    uint64_t members  # as a card set
    uint8_t cards[LARGEST_DECK]  # in the order given


# Reads distinct cards, jokers included, from anything that `paizhuo.Cards` allows.
cdef int read_cards(object cards, CardList* out) except -1

# Reads `fewest` to `most` distinct cards and no joker.
cdef int read_hand(object cards, CardList* out, int fewest, int most) except -1

# Reads `fewest` to `most` cards of a deck that holds two of each card in the set `doubled`.
cdef int read_from_deck(
    object cards, CardList* out, int fewest, int most, bint jokers, uint64_t doubled
) except -1

# Lists a card set, highest card first.
cdef tuple card_tuple(uint64_t cards)


cdef inline uint64_t plain_list_set(list cards) noexcept:
    """Return the card set of a list of distinct plain ints in 0..51, or 0 for any other list."""
    cdef uint64_t members = 0
    cdef long card
    cdef int overflow
    cdef Py_ssize_t place
    cdef PyObject* item
    for place in range(len(cards)):
        item = borrowed_item(cards, place)
        if not is_plain_int(item):
            return 0
        card = int_value(item, &overflow)
        if <unsigned long>card >= PLAIN_DECK or members & bit(card):
            return 0
        members |= bit(card)
    return members


cdef inline uint64_t plain_row_set(const uint8_t* row, int count) noexcept nogil:
    """Return the card set of `count` distinct cards in 0..51, or 0 for any other row."""
    cdef uint64_t members = 0, total = 0
    cdef int place, card, stray_bits = 0
    for place in range(count):
        card = row[place]
        stray_bits |= card
        members |= bit(card & 63)
        total += bit(card & 63)
    # A repeat carries in the sum but not in the union.
    if stray_bits > 63 or members >> PLAIN_DECK or total != members:
        return 0
    return members
