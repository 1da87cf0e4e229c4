"""Draws a map's obstacle cells. A seed's result may never change."""

from cpython.exc cimport PyErr_CheckSignals
from cpython.object cimport PyObject
from libc.stdint cimport int32_t, uint64_t

from paizhuo._random cimport random_below, seed_state

import numpy as np

cdef extern from "Python.h":
    void PyObject_GC_UnTrack(PyObject* item)


cdef enum:
    FREE = -1
    QUEUED = -2
    STEPS = 1000
    RECORDS_BETWEEN_SIGNAL_CHECKS = 4096

HEIGHT_STEPS = STEPS


def draw_cells(int width, int height, int count, seed, bint connected):
    """Return `count` cells as y * width + x, and for each a height from 0 to HEIGHT_STEPS."""
    cdef Py_ssize_t size = <Py_ssize_t>width * height, last, other
    if width < 1 or height < 1 or size > 1 << 28 or not 0 <= count <= size - connected:
        raise ValueError("no such map")
    cells, heights = np.arange(size, dtype=np.int32), np.empty(count, np.int32)
    cdef int32_t[::1] order = cells, steps = heights
    cdef uint64_t state = seed_state(seed)
    with nogil:
        for last in range(size - 1, 0, -1):
            other = <Py_ssize_t>random_below(&state, last + 1)
            order[last], order[other] = order[other], order[last]
        for last in range(count):
            steps[last] = <int32_t>random_below(&state, STEPS + 1)
    if connected:
        _keep_connected(order, width, height, count)
    return cells[:count], heights


def records(kind, columns):
    """List named tuples of numbers and strings, which the garbage collector is told to skip.

    They can be in no cycle, and looking through a million again and again took most of the time.
    """
    made, make = [], tuple.__new__
    for row in zip(*columns):
        record = make(kind, row)
        PyObject_GC_UnTrack(<PyObject*>record)
        made.append(record)
        if len(made) % RECORDS_BETWEEN_SIGNAL_CHECKS == 0:
            PyErr_CheckSignals()
    return made


cdef _keep_connected(int32_t[::1] order, int width, int height, int count):
    """Overwrite the start of `order` with `count` cells that cut no free cell off the centre."""
    # A union-find forest of walls, in a grid with a wall all round it.
    grid = np.zeros((height + 2, width + 2), np.int32)
    grid[1:height + 1, 1:width + 1] = FREE
    cdef int32_t[::1] walls = grid.reshape(-1), queue = np.empty(width * height, np.int32)
    cdef int row = width + 2, centre = (height // 2 + 1) * row + width // 2 + 1
    cdef int[8] ring = [-row, -row + 1, 1, row + 1, row, row - 1, -1, -row - 1]
    cdef int taken = 0, reached = 1, index, cell, side
    with nogil:
        for index in range(width * height):
            cell = (order[index] // width + 1) * row + order[index] % width + 1
            if taken < count and cell != centre and _build(&walls[0], cell, ring):
                order[taken] = order[index]
                taken += 1

        # One pass leaves only passages. Fill them from the far end: the cell that a search from
        # the centre reaches last lies on the way to no other.
        queue[0], walls[centre], index = centre, QUEUED, 0
        while taken < count and index < reached:
            for side in range(0, 8, 2):
                cell = queue[index] + ring[side]
                if walls[cell] == FREE:
                    walls[cell], queue[reached] = QUEUED, cell
                    reached += 1
            index += 1
        for index in range(count - taken):
            cell = queue[reached - 1 - index]
            order[taken + index] = (cell // row - 1) * width + cell % row - 1


cdef bint _build(int32_t* walls, int cell, const int* ring) noexcept nogil:
    """Make a cell a wall, unless that would part the free cells.

    The ways out of the cell divide its ring into stretches. It parts them exactly when two
    stretches hold the same wall, corners counting as touching: the cell would close a loop.
    """
    cdef int roots[4]
    cdef int count = 0, way_out = 0, step, side, other, root
    cdef bint stretch_seen = False
    while walls[cell + ring[way_out]] != FREE:  # the centre can be reached, so there is one
        way_out += 2
    for step in range(1, 8):
        side = (way_out + step) % 8
        if walls[cell + ring[side]] == FREE:
            stretch_seen = stretch_seen and side % 2 == 1
        elif not stretch_seen:
            root, stretch_seen = _root(walls, cell + ring[side]), True
            for other in range(count):
                if roots[other] == root:
                    return False
            roots[count] = root
            count += 1
    root = cell
    for other in range(count):
        root = min(root, roots[other])
    for other in range(count):
        walls[roots[other]] = root
    walls[cell] = root
    return True


cdef inline int _root(int32_t* walls, int cell) noexcept nogil:
    while walls[cell] != cell:
        walls[cell] = walls[walls[cell]]
        cell = walls[cell]
    return cell
