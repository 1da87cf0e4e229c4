# The moves that a bot weighs, each with the hand that it leaves.
#
# The plans and the network know no wild cards. They are given a settled hand, in which each wild is
# the card that suits it best, and a move of such a hand is turned back into the cards as held.

from libc.stdint cimport uint64_t

from paizhuo.doudizhu._house cimport House
from paizhuo.doudizhu._position cimport View
from paizhuo.doudizhu._table cimport MoveData


cdef enum:
    MOST_CANDIDATES = 1024  # more than 20 cards have standard moves


cdef struct Candidate:
    MoveData move
    uint64_t left  # settled


# Under the standard rules these are all the legal moves, in order. A follower's last is the pass.
cdef int list_candidates(const View* view, Candidate* out) noexcept nogil

# As above, but of a long list it keeps for each core only the kickers that leave the best plans.
cdef int list_sensible(const View* view, Candidate* out) noexcept nogil

cdef uint64_t settled(House house, uint64_t hand) noexcept nogil

# Makes a standard move of the settled hand from the cards held, or returns False if it is illegal.
cdef bint as_held(const View* view, const MoveData* move, MoveData* out) noexcept nogil

# Reads the cards as a lead, or returns False.
cdef bint as_lead(House house, uint64_t cards, MoveData* out) noexcept nogil
