# Finds who wins with all hands open.

from libc.stdint cimport uint16_t

from paizhuo.doudizhu._position cimport LONGEST_PLAY, Position


cdef enum Outcome:  # for the side of the seat to move
    LOSS
    WIN
    UNDECIDED
    NO_MEMORY


cdef struct Limits:
    long long nodes
    int moves  # of the line
    bint (*interrupted)(void* context) noexcept nogil  # asked every few ms, unless it is NULL
    void* context


cdef struct Solved:
    Outcome outcome
    long long nodes
    int length
    uint16_t line[LONGEST_PLAY]  # ids: winning moves of the winners, and likely ones of the losers


cdef void solve_position(const Position* position, Limits limits, Solved* out) noexcept nogil
