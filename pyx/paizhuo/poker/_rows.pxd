# The values of many hands, one a row.

from libc.stdint cimport uint8_t, uint16_t

from paizhuo.poker._values cimport Rules


cdef struct Rows:
    const uint8_t* cards
    Py_ssize_t count
    int size
    int hole_size  # the cards at the front of a row that are Omaha's hole


# Whether this processor has AVX2 or NEON. It is slow to ask.
cdef bint has_vectors() noexcept nogil

# Checks the cards as it goes. Returns the first row with wrong ones, or the number of rows.
cdef Py_ssize_t evaluate_rows(
    const Rules* rules, Rows rows, uint16_t* values, bint vectors
) noexcept nogil
