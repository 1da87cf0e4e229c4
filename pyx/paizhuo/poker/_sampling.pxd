# Equity from random deals.
#
# Ranges are drawn all together, and all again if any two share a card, which leaves no bias.
# Where that would seldom succeed, each range in turn is drawn from what is left, and the deal is
# weighted by its true chance over the chance of drawing it so. Hands from the deck, and the board,
# come last: they have as many choices whatever the ranges hold.

from libc.stdint cimport int64_t, uint64_t

from paizhuo.poker._sampler cimport Alias, Deals, Sampler
from paizhuo.poker._spot cimport Spot, Tally


# Returns False if it finds no way to deal the ranges. `aliases` and `odds` each need room for all
# the combinations, and must last as long as the sampler.
cdef bint plan_sampling(
    Sampler* sampler, const Spot* spot, Alias* aliases, double* odds, Deals* deals
) noexcept nogil

cdef void sample(
    const Sampler* sampler, uint64_t state, int64_t count, Deals* deals, Tally tally
) noexcept nogil
