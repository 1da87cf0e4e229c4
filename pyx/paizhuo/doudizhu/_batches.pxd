from libc.stdint cimport uint16_t, uint64_t


# Returns (ids, offsets), as `legal_ids` does, of checked hands and ids to beat.
cdef tuple list_ids(const uint64_t[::1] packed, const uint16_t[::1] rivals)

# Returns a checked copy, as uint16[count].
cdef object id_array(str name, object ids, Py_ssize_t count)
