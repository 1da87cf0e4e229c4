# The search for the best splits of a hand with jokers or copies, which `_search.pxd` cannot hold.

from libc.stdint cimport uint8_t

from paizhuo._ranking cimport Ranking
from paizhuo.thirteen._deck cimport Hand
from paizhuo.thirteen._search cimport Shortlist, Strategy
from paizhuo.thirteen._subsets cimport Subsets


# Values a hand's subsets, and sorts its fives from the best down, for any number of scans.
cdef void prepare_scan(const Ranking* ranking, Hand hand, Subsets* subsets) noexcept nogil

# Fills `shortlist` as `search` does.
cdef void scan(
    const Strategy* strategy, const Subsets* subsets, const uint8_t* barred, Shortlist* shortlist
) noexcept nogil
