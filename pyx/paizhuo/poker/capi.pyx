"""The evaluator for other Cython modules. `capi.pxd` documents it."""

from paizhuo._bits cimport bit_count
from paizhuo.poker._evaluator cimport Evaluator
from paizhuo.poker._rows cimport Rows, evaluate_rows, has_vectors
from paizhuo.poker._values cimport MOST_HOLE_CARDS, Rules, any_five_value, hand_value

from paizhuo.poker._variants import HOLDEM, OMAHA, SHORT_DECK

cdef const Rules* holdem_rules = (<Evaluator>HOLDEM).ready()
cdef const Rules* short_deck_rules = (<Evaluator>SHORT_DECK).ready()
cdef const Rules* omaha_rules = (<Evaluator>OMAHA).ready()
cdef bint vectors = has_vectors()


cdef int holdem(uint64_t cards) noexcept nogil:
    return _any_five(holdem_rules, cards)


cdef int short_deck(uint64_t cards) noexcept nogil:
    return _any_five(short_deck_rules, cards)


cdef int omaha(uint64_t hole, uint64_t board) noexcept nogil:
    if hole & board or (hole | board) & ~omaha_rules.deck:
        return 0
    if not (4 <= bit_count(hole) <= MOST_HOLE_CARDS and 3 <= bit_count(board) <= 5):
        return 0
    return hand_value(omaha_rules, hole, board)


cdef Py_ssize_t holdem_many(
    const uint8_t* hands, int size, Py_ssize_t count, uint16_t* values
) noexcept nogil:
    if not 5 <= size <= 7 or count < 0:
        return 0
    return evaluate_rows(holdem_rules, Rows(hands, count, size, size), values, vectors)


cdef inline int _any_five(const Rules* rules, uint64_t cards) noexcept nogil:
    cdef int size = bit_count(cards)
    if cards & ~rules.deck or not 5 <= size <= 7:
        return 0
    return any_five_value(rules.scale, cards, size)
