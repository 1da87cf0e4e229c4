"""Who wins each board, and what that adds up to."""

from paizhuo.poker._boards cimport CATEGORIES
from paizhuo.poker._spot cimport LEVELS, POT, SHARE, TIES, WINS


cdef enum:
    LANES = 16  # a count that is a multiple of this leaves no vector loop a scalar tail


cdef void show_down(
    const Spot* spot, Showdowns* block, int sign, int categorised, Counts* counts
) noexcept nogil:
    cdef int16_t pots[BLOCK]
    cdef int16_t best[BLOCK]
    cdef int board, player, players = spot.player_count
    cdef int count = (block.count + LANES - 1) & -LANES
    for board in range(block.count, count):
        block.weight[board] = 0

    if players == 2 and spot.low == NULL:
        _share_between_two(block, count)
    else:
        for player in range(players):
            for board in range(count):
                block.share[player][board] = 0
        for board in range(count):
            pots[board] = POT
        if spot.low != NULL:
            _find_best(block.low, players, count, best)
            for board in range(count):
                pots[board] = POT // 2 if best[board] else 0
            _share(block.low, players, count, best, pots, block.share)
            for board in range(count):
                pots[board] = POT - pots[board]
        _find_best(block.high, players, count, best)
        _share(block.high, players, count, best, pots, block.share)

    for player in range(players):
        _count_shares(block.weight, block.share[player], count, sign, counts[player].sums)
        if categorised >> player & 1:
            _count_categories(
                block.weight, block.high[player], count, spot.high.floors, sign, counts[player].sums
            )


cdef inline void _share_between_two(Showdowns* block, int count) noexcept nogil:
    cdef int16_t first, second, share
    cdef int board
    for board in range(count):
        first, second = block.high[0][board], block.high[1][board]
        share = POT if first > second else 0
        share = POT // 2 if first == second else share
        block.share[0][board] = share
        block.share[1][board] = POT - share


cdef void _find_best(int16_t values[][BLOCK], int players, int count, int16_t* best) noexcept nogil:
    cdef int board, player
    for board in range(count):
        best[board] = values[0][board]
    for player in range(1, players):
        for board in range(count):
            best[board] = max(best[board], values[player][board])


cdef void _share(
    int16_t values[][BLOCK], int players, int count, const int16_t* best, const int16_t* pots,
    int16_t shares[][BLOCK],
) noexcept nogil:
    cdef int16_t parts[BLOCK]
    cdef int16_t part
    cdef int board, player
    for board in range(count):
        parts[board] = 0
    for player in range(players):
        for board in range(count):
            parts[board] += values[player][board] == best[board]
    for board in range(count):  # vectors divide only floats, and these quotients are whole
        parts[board] = <int16_t>(<float>pots[board] / <float>parts[board])
    for player in range(players):
        for board in range(count):
            part = parts[board]
            shares[player][board] += part if values[player][board] == best[board] else 0


cdef inline int16_t _above(int16_t value, int16_t floor) noexcept nogil:
    """Return -1 or 0, as a vector's comparison does."""
    return -(value > floor)


cdef void _count_shares(
    const int16_t* weights, const int16_t* shares, int count, int sign, int64_t* sums
) noexcept nogil:
    cdef int board, share = 0, whole = 0, some = 0
    for board in range(count):
        share += weights[board] * shares[board]
        whole += weights[board] * _above(shares[board], POT - 1)
        some += weights[board] * _above(shares[board], 0)
    sums[<int>SHARE] += sign * share
    sums[<int>WINS] -= sign * whole
    sums[<int>TIES] -= sign * (some - whole)


cdef void _count_categories(
    const int16_t* weights, const int16_t* values, int count, const int16_t* floors, int sign,
    int64_t* sums,
) noexcept nogil:
    cdef int16_t under[CATEGORIES]
    cdef int reached[CATEGORIES + 1]
    cdef int board, level
    for level in range(CATEGORIES):
        under[level], reached[level] = floors[level] - 1, 0
    reached[<int>CATEGORIES] = 0
    for board in range(count):
        for level in range(CATEGORIES):
            reached[level] += weights[board] * _above(values[board], under[level])
    for level in range(CATEGORIES):
        sums[LEVELS + level] -= sign * (reached[level] - reached[level + 1])
