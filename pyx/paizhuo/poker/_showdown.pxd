# Shares out the pots of many boards at once, in loops that compilers turn into vector code.

from libc.stdint cimport int16_t, int64_t

from paizhuo.poker._spot cimport COUNTED_SUMS, MOST_PLAYERS, Spot


cdef enum:
    BLOCK = 256  # so few that the sum of weights times shares fits 31 bits
    MOST_WEIGHT = 1024
    EVERYONE = -1


cdef struct Showdowns:
    int count
    int16_t weight[BLOCK]  # of each board, up to MOST_WEIGHT either way from 0
    int16_t high[MOST_PLAYERS][BLOCK]
    int16_t low[MOST_PLAYERS][BLOCK]  # 0 for no low
    int16_t share[MOST_PLAYERS][BLOCK]


cdef struct Counts:
    int64_t sums[<int>COUNTED_SUMS]


# Fills in the shares, and adds `sign` times each player's sums to `counts`. Categories are counted
# only for the players with a bit in `categorised`.
cdef void show_down(
    const Spot* spot, Showdowns* block, int sign, int categorised, Counts* counts
) noexcept nogil
