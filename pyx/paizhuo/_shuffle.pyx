"""The Fisher-Yates shuffle."""

from libc.stdint cimport uint64_t
from libc.string cimport memcpy

from paizhuo._random cimport random_below, seed_state

import os


def shuffled(items, seed=None):
    """Return the items as a new list in random order.

    Without a seed, every swap takes fresh randomness from the operating system. An int seed
    gives the same order on every platform and in every release.
    """
    cdef list result = list(items)
    cdef bint seeded = seed is not None
    cdef uint64_t state = seed_state(seed) if seeded else 0
    cdef bytes entropy = b"" if seeded else os.urandom(sizeof(uint64_t) * len(result))
    cdef const char* draws = entropy
    cdef Py_ssize_t last, other
    for last in range(len(result) - 1, 0, -1):
        if not seeded:
            memcpy(&state, draws + sizeof(uint64_t) * last, sizeof(uint64_t))
        other = <Py_ssize_t>random_below(&state, last + 1)
        result[last], result[other] = result[other], result[last]
    return result
