"""The Fisher-Yates shuffle."""

from cpython.exc cimport PyErr_CheckSignals
from cpython.number cimport PyNumber_Index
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
    cdef Draws draws
    draws.state = 0 if seed is None else seed_state(seed)
    draws.entropy = NULL
    cdef bytes entropy
    if seed is None:
        entropy = os.urandom(sizeof(uint64_t) * len(result))
        draws.entropy = entropy
    return _shuffle(result, &draws, None)


def shuffled_by(items, number):
    """Return the items in the order that `number` names, which should far exceed len(items)!."""
    return _shuffle(list(items), NULL, PyNumber_Index(number))


cdef enum:
    SWAPS_BETWEEN_SIGNAL_CHECKS = 65536


cdef struct Draws:
    uint64_t state
    const char* entropy  # if not NULL, a new state for each swap


cdef list _shuffle(list items, Draws* draws, object number):
    """Each swap comes from `draws`, or else is the next digit of `number` in a falling base."""
    cdef Py_ssize_t last, other
    for last in range(len(items) - 1, 0, -1):
        if draws == NULL:
            number, other = divmod(number, last + 1)
        else:
            if draws.entropy != NULL:
                memcpy(&draws.state, draws.entropy + sizeof(uint64_t) * last, sizeof(uint64_t))
            other = <Py_ssize_t>random_below(&draws.state, last + 1)
        items[last], items[other] = items[other], items[last]
        if last % SWAPS_BETWEEN_SIGNAL_CHECKS == 0:
            PyErr_CheckSignals()
    return items
