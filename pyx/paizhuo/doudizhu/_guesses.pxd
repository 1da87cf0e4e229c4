# Deals that fit what a seat has seen.

from libc.stdint cimport uint64_t

from paizhuo.doudizhu._network cimport Opinion
from paizhuo.doudizhu._position cimport Position, View
from paizhuo.doudizhu._table cimport LARGEST_HAND, RANKS


cdef struct Guesser:
    double weights[RANKS][5]  # of the next seat's holding so many of a rank
    double ways[RANKS + 1][LARGEST_HAND + 1]  # the weight of its holding so many below a rank


# With no opinion, all the deals that fit are equally likely.
cdef void prepare_guesses(Guesser* guesser, const View* view, const Opinion* opinion) noexcept nogil

cdef void guess_deal(
    const Guesser* guesser, const View* view, uint64_t* state, Position* dealt
) noexcept nogil
