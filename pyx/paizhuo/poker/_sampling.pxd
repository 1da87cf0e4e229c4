# Equity from random deals.
#
# Ranges are drawn all together, and all again if any two share a card, which leaves no bias.
# Where that would seldom succeed, each range in turn is drawn from what is left, and the deal is
# weighted by its true chance over the chance of drawing it so. Hands from the deck, and the board,
# come last: they have as many choices whatever the ranges hold.

from libc.stdint cimport int64_t, uint32_t, uint64_t

from paizhuo.poker._showdown cimport BLOCK, Showdowns
from paizhuo.poker._spot cimport MOST_PLAYERS, Combination, Spot, Tally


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


# Returns False if it finds no way to deal the ranges. `aliases` and `odds` each need room for all
# the combinations, and must last as long as the sampler.
cdef bint plan_sampling(
    Sampler* sampler, const Spot* spot, Alias* aliases, double* odds, Deals* deals
) noexcept nogil

cdef void sample(
    const Sampler* sampler, uint64_t state, int64_t count, Deals* deals, Tally tally
) noexcept nogil
