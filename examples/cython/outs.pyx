"""Calls paizhuo's evaluator from Cython, with no GIL and no Python objects."""

from libc.stdint cimport uint64_t

from paizhuo.poker cimport capi

from paizhuo import parse_cards


def outs(mine, theirs, board):
    """Return the rivers on which `mine` beats `theirs`, given a board of four cards."""
    cdef uint64_t me = card_set(mine), you = card_set(theirs), shown = card_set(board)
    cdef uint64_t river, winning = 0
    cdef int card
    with nogil:
        for card in range(52):
            river = <uint64_t>1 << card
            if not river & (me | you | shown):
                if capi.holdem(me | shown | river) > capi.holdem(you | shown | river):
                    winning |= river
    return [card for card in range(52) if winning >> card & 1]


cdef uint64_t card_set(cards) except? 0:
    return sum([1 << card for card in parse_cards(cards)])
