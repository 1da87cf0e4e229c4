# The policy, in which a trunk reads the situation once and a head scores each move beside it; and
# the critic, which values a deal with all hands open.

from libc.stdint cimport int8_t

from paizhuo.doudizhu._candidates cimport Candidate
from paizhuo.doudizhu._clues cimport Clues
from paizhuo.doudizhu._position cimport Position, View
from paizhuo.doudizhu._table cimport RANKS


cdef enum:
    STRIP = 64  # each tower's width is a multiple of it
    WIDEST = 512


cdef struct Matrix:
    const int8_t* weights  # a row for each input
    const float* scales  # one for each row
    int rows
    int width


cdef struct Network:
    Matrix situation
    Matrix trunk  # square layers, stacked; each two are a residual block
    Matrix opinions
    Matrix bridge  # from the trunk to the head
    Matrix move
    Matrix head  # as the trunk
    Matrix scores
    Matrix deal
    Matrix critic  # as the trunk
    Matrix values


cdef struct Value:
    float win  # from -1 to 1
    float points  # in stakes as they stand


cdef struct Opinion:  # of the seat to move
    Value value  # for its side
    float next_hand[5][RANKS]  # scores, as of moves, for how many of a rank the next seat holds


cdef void init_network() noexcept nogil

# Writes each move's score, the logarithm of its odds of being chosen, and returns the best's place.
cdef int judge(
    const Network* network, const View* view, const Clues* clues, const Candidate* candidates,
    int count, float* scores,
) noexcept nogil

cdef Opinion opinion_of(const Network* network, const View* view, const Clues* clues) noexcept nogil

# For the landlord, where the seat to move has a choice.
cdef Value value_of(const Network* network, const Position* deal, const Clues* clues) noexcept nogil
