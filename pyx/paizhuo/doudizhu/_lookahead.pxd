from libc.stdint cimport uint64_t

from paizhuo.doudizhu._network cimport Network
from paizhuo.doudizhu._position cimport View


# Returns the strong bot's move, spending about `effort` of the network's evaluations on it.
cdef int best_move(Network network, const View* view, uint64_t* state, int effort) noexcept nogil
