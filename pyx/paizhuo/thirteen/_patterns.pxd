# A pattern is the cards that give a row its category: the two of a pair, the four of two pairs,
# all five of a flush. The rest of the row is kickers. Rows with the same pattern ranks have
# adjacent values, so the highest of them, the pattern's ceiling, both orders and bounds them.

from libc.stdint cimport uint16_t, uint64_t

from paizhuo._ranking cimport RANKS, Ranking


cdef enum:
    MOST_PATTERNS = 1287 + 715 + 286 + 78 + 1  # every subset of 5, 4, 3 or 2 of 13 cards, or none


cdef struct Ceilings:
    uint16_t high_card
    uint16_t pair[RANKS]
    uint16_t two_pair[RANKS][RANKS]  # [higher][lower]
    uint16_t trips[RANKS]
    uint16_t quads[RANKS]


cdef struct Pattern:
    uint64_t cards
    int size
    int ceiling


cdef void build_ceilings(Ceilings* ceilings, const Ranking* ranking) noexcept nogil

# Lists the patterns in up to 13 cards, best first, and returns their number.
cdef int find_patterns(
    const Ranking* ranking, const Ceilings* ceilings, uint64_t hand, Pattern* patterns
) noexcept nogil
