# The policy network. A trunk reads the situation once, and a head scores each move beside it.

from libc.stdint cimport int8_t

from paizhuo.doudizhu._candidates cimport Candidate
from paizhuo.doudizhu._clues cimport Clues
from paizhuo.doudizhu._position cimport View
from paizhuo.doudizhu._table cimport RANKS


cdef enum:
    STRIP = 64  # the trunk's width and the head's are multiples of it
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


cdef struct Opinion:  # of the seat to move
    float win  # from -1 to 1
    float points  # that its side expects, in today's stakes
    float next_hand[5][RANKS]  # scores, as of moves, for how many of a rank the next seat holds


cdef void init_network() noexcept nogil

# Writes each move's score, the logarithm of its odds of being chosen, and returns the best's place.
cdef int judge(
    const Network* network, const View* view, const Clues* clues, const Candidate* candidates,
    int count, float* scores,
) noexcept nogil

cdef Opinion opinion_of(const Network* network, const View* view, const Clues* clues) noexcept nogil
