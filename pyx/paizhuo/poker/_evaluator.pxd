from libc.stdint cimport uint64_t

from paizhuo.poker._scales cimport Order
from paizhuo.poker._values cimport Rules


cdef class Evaluator:
    cdef Rules rules  # read it through ready()
    cdef Order order
    cdef uint64_t wild
    cdef bint omaha
    cdef readonly str name

    # Returns the rules, whose tables are built on first use.
    cdef const Rules* ready(self) noexcept
    cdef int _read(self, object cards, object board, uint64_t* sets) except -1
    cdef int _refuse(self, object cards, object board) except -1
    cdef object _key(self, object value)
