from libc.stdint cimport uint64_t

from paizhuo.doudizhu._clues cimport Clues
from paizhuo.doudizhu._network cimport Network
from paizhuo.doudizhu._position cimport View
from paizhuo.doudizhu._table cimport MoveData


# Returns the strong bot's move, spending about `effort` of the network's evaluations on it.
cdef MoveData best_move(
    const Network* network, const View* view, const Clues* clues, uint64_t* state, int effort
) noexcept nogil

# Returns the share of so many deals, each of which fits the view, that the seat's side wins.
cdef float share_won(
    const Network* network, const View* view, const Clues* clues, uint64_t* state, int deals
) noexcept nogil
