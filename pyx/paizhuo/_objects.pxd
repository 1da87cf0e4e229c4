# Python objects at the edge of a kernel, other than cards.

from cpython.buffer cimport PyBUF_SIMPLE, PyBuffer_Release, PyObject_GetBuffer
from cpython.number cimport PyNumber_Index
from libc.stdint cimport uint32_t


cdef inline void* data_of(object array) except? NULL:
    """Return the memory of a C-ordered array, which the caller must keep alive."""
    cdef Py_buffer view
    PyObject_GetBuffer(array, &view, PyBUF_SIMPLE)
    cdef void* data = view.buf
    PyBuffer_Release(&view)
    return data


cdef inline object checked_key(const uint32_t* keys, int value_count, object value):
    """Return the sort key of a value, or raise."""
    value = PyNumber_Index(value)
    if not 1 <= value <= value_count:
        from paizhuo._errors import quote
        raise ValueError(f"values are 1 to {value_count}, got {quote(value)}")
    return keys[<int>value]
