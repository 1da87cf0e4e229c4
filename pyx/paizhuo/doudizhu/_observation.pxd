from paizhuo.doudizhu._position cimport Public, View
from paizhuo.doudizhu._table cimport MoveData


cdef class Observation:
    cdef View view
    cdef object moves  # those made so far: ids as bytes of uint16, or else a tuple of Moves
    cdef object dealt_kitty
    cdef tuple start  # from `start_of`, or None for a whole deal
    cdef readonly object rules
    """The Rules, with the wild rank."""
    cdef readonly bint shown
    """Whether the landlord has shown the hand."""


cdef Observation observe(
    const View* view, object moves, object kitty, object rules, bint shown
)

cdef tuple start_of(const Public* shown)

# Writes what everyone could see before the first move of the history.
cdef int rewind(Observation observation, Public* out) except -1

cdef int checked_seat(object seat) except -1

# Returns None for the pass, which as the move to beat means a lead.
cdef object move_or_none(const MoveData* move)

# Returns the view of a play that goes on, or raises.
cdef const View* any_view(Observation observation) except NULL

# Returns the view of a seat whose turn it is, or raises.
cdef const View* acting_view(Observation observation) except NULL
