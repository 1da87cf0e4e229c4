# The value network: for a seat's view and a move, the chance that the seat's side wins.

from libc.math cimport expf
from libc.stdint cimport uint16_t

from paizhuo.doudizhu._candidates cimport Candidate
from paizhuo.doudizhu._position cimport View
from paizhuo.doudizhu._table cimport MoveData


cdef enum:
    FIRST_WIDTH = 256
    LATER_WIDTH = 64


cdef class Network:
    cdef object weights  # owns what the pointers point into
    cdef const float* first
    cdef const float* first_bias
    cdef const float* second
    cdef const float* second_bias
    cdef const float* third
    cdef const float* third_bias
    cdef const float* last
    cdef const float* last_bias

    # The first layer's sums for a list of facts, on top of `base`, or of the bias if that is NULL.
    cdef void sum_facts(
        self, float* out, const float* base, const uint16_t* facts, int count
    ) noexcept nogil

    # Writes each move's log-odds of winning, and returns the place of the best.
    cdef int judge(
        self, const View* view, const Candidate* candidates, int count, float* log_odds
    ) noexcept nogil

    # Returns the best legal move, and takes the evaluations that it made from `effort`.
    cdef MoveData choose(self, const View* view, int* effort) noexcept nogil


cdef inline float chance(float log_odds) noexcept nogil:
    return 1 / (1 + expf(-log_odds))
