# What the networks are told, as words in which each bit is a fact. Changing any of this needs them
# to be trained again.

from libc.stdint cimport uint64_t

from paizhuo.doudizhu._candidates cimport Candidate
from paizhuo.doudizhu._clues cimport Clues
from paizhuo.doudizhu._position cimport Position, View


cdef enum:
    SITUATION_WORDS = 22
    MOVE_WORDS = 5
    DEAL_WORDS = 12


# What is the same whichever move is made.
cdef void describe_situation(const View* view, const Clues* clues, uint64_t* out) noexcept nogil

# The move, and the hand that it leaves.
cdef void describe_move(const View* view, const Candidate* candidate, uint64_t* out) noexcept nogil

# All three hands, for the critic.
cdef void describe_deal(const Position* position, const Clues* clues, uint64_t* out) noexcept nogil
