from paizhuo.doudizhu._position cimport View


cdef class Observation:
    cdef View view
    cdef bytes moves  # the ids of those made so far, as uint16
    cdef object dealt_kitty


# Returns the view of a seat whose turn it is, or raises.
cdef const View* acting_view(Observation observation) except NULL
