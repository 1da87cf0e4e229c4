# What the kernels of _sampling.pxd share.

from libc.stdint cimport uint32_t, uint64_t

from paizhuo._bits cimport bit
from paizhuo._random cimport next_random
from paizhuo.poker._showdown cimport BLOCK, Showdowns
from paizhuo.poker._spot cimport MOST_PLAYERS, Combination, Spot


cdef enum:
    FRACTION_BITS = 52  # of a random number, from which several choices are made


cdef struct Alias:  # Walker's method: a combination's slot keeps it or gives another
    uint32_t keep_below
    int other


cdef struct Deck:  # each card, or each two cards, that can be drawn
    uint64_t cards[1326]
    uint64_t keys[1326]
    int count


cdef struct Sampler:
    const Spot* spot
    int range_count
    int ranges[MOST_PLAYERS]  # the players with a range, narrowest first
    bint any_two[MOST_PLAYERS]  # holds each two cards of the deck equally often
    Alias* aliases[MOST_PLAYERS]  # NULL where the weights are all alike
    bint in_turn
    double* odds[MOST_PLAYERS]  # of each combination, when drawing in turn
    double cost  # roughly, in nanoseconds a deal
    Deck singles, pairs


cdef struct Deals:
    const Combination* held[MOST_PLAYERS][BLOCK]
    uint64_t used[BLOCK]
    double weights[BLOCK]
    uint64_t cards[BLOCK]  # of the board, or of the hole that is being drawn
    uint64_t keys[BLOCK]
    Showdowns block
    Combination unlisted[MOST_PLAYERS][BLOCK]


cdef inline uint64_t random_fraction(uint64_t* state) noexcept nogil:
    return next_random(state) >> (64 - FRACTION_BITS)


cdef inline size_t choose(uint64_t* fraction, uint64_t count) noexcept nogil:
    """Turn a random fraction into one of `count` (under 4,096) choices, and a new fraction."""
    cdef uint64_t scaled = fraction[0] * count
    fraction[0] = scaled & (bit(FRACTION_BITS) - 1)
    return scaled >> FRACTION_BITS
