# Reading moves and rules from Python.

from libc.stdint cimport uint64_t

from paizhuo.doudizhu._house cimport House
from paizhuo.doudizhu._ranks cimport Holding
from paizhuo.doudizhu._table cimport MoveData


cdef struct Given:
    Holding cards
    int kind  # as declared, or -1
    int rank  # likewise
    MoveData move  # room for one that the table lacks


# Returns the House of a Rules, or of None.
cdef int house_of(object rules) except -1

# Reads a Move, an id, "pass", or cards with or without " as KIND RANK". Cards that have several
# readings get the one for following `last`. Returns NULL if they are no move.
cdef const MoveData* read_move(
    object move, House house, const MoveData* last, Given* given
) except? NULL

# The same, for the move to beat: None is a free lead, and cards that are no move raise.
cdef const MoveData* read_last(object last, House house, Given* given) except NULL

cdef object not_a_move(const Given* given)

# Lists the legal moves, ending with the pass when following.
cdef list legal_list(House house, uint64_t hand, const MoveData* last)
