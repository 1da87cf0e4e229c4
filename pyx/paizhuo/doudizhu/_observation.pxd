from paizhuo.doudizhu._position cimport Position, View


cdef class Observation:
    cdef View view
    cdef bytes moves  # the ids of those made so far, as uint16
    cdef object dealt_kitty


cdef Observation observe(const Position* position, int seat, bytes moves, object kitty)

cdef int checked_seat(object seat) except -1

# Returns None for PASS_ID, which as the move to beat means a lead.
cdef object move_or_none(int id)

# Returns the view of a seat whose turn it is, or raises.
cdef const View* acting_view(Observation observation) except NULL
