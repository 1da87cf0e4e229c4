# SplitMix64 (Steele, Lea and Flood, 2014). Seeded results are promised to stay the same on every
# platform and in every release, which no library generator guarantees.

from cpython.number cimport PyNumber_Index
from cpython.long cimport PyLong_AsUnsignedLongLongMask
from libc.stdint cimport uint64_t


cdef inline uint64_t seed_state(object seed) except? 0:
    """Return the generator's state for any int, of which the low 64 bits count."""
    return PyLong_AsUnsignedLongLongMask(PyNumber_Index(seed))


cdef inline uint64_t next_random(uint64_t* state) noexcept nogil:
    state[0] += 0x9E3779B97F4A7C15ULL
    cdef uint64_t mixed = state[0]
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9ULL
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EBULL
    return mixed ^ (mixed >> 31)


cdef inline uint64_t random_below(uint64_t* state, uint64_t bound) noexcept nogil:
    """Return a number in 0..bound - 1. The remainder's bias is below bound / 2**64."""
    return next_random(state) % bound
