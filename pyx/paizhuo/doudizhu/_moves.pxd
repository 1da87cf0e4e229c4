# Moves as Python objects. Each exists once, so listing moves allocates only the list.

from libc.stdint cimport uint16_t

from paizhuo.doudizhu._ranks cimport Holding


cdef class Move:
    cdef readonly int id
    """Its place in all_moves(), which never changes; 27471 for PASS."""


cdef Move move_object(int id)

cdef list move_list(const uint16_t* ids, int count)

# Reads a Move, "pass" or cards, and returns the move's id, or -1 if the cards are no move.
cdef int read_move(object move, Holding* cards) except -2

# The same, for the move to beat: None is a free lead, and cards that are no move raise.
cdef int read_last(object last) except -1

cdef object not_a_move(const Holding* cards)
