# What the networks are told, as words in which each bit is a fact. Changing any of this needs them
# to be trained again.

from libc.stdint cimport uint64_t

from paizhuo.doudizhu._candidates cimport Candidate
from paizhuo.doudizhu._clues cimport Clues
from paizhuo.doudizhu._position cimport Position, View
from paizhuo.doudizhu._table cimport MoveData


cdef enum:
    SITUATION_WORDS = 22
    MOVE_WORDS = 5
    HIDDEN_WORDS = 8
    HIDDEN_MOVE_WORDS = 1


# What is the same whichever move is made.
cdef void describe_situation(const View* view, const Clues* clues, uint64_t* out) noexcept nogil

# The move, and the hand that it leaves.
cdef void describe_move(const View* view, const Candidate* candidate, uint64_t* out) noexcept nogil

# Only the critic, in training, is told these two. The first word is the next seat's hand.
cdef void describe_hidden(const Position* position, uint64_t* out) noexcept nogil
cdef uint64_t hidden_answers(const Position* position, const MoveData* move) noexcept nogil
