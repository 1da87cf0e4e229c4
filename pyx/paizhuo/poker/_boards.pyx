"""Builds the tables of hole ranks and board ranks."""

from libc.stdint cimport uint64_t
from libc.string cimport memset

from paizhuo._bits cimport NIBBLE_ONES, bit
from paizhuo._ranking cimport next_multiset
from paizhuo.poker._scales cimport Scale, plain_value


cdef void build_boards(Boards* boards, const Rules* rules) noexcept nogil:
    cdef const Scale* scale = rules.scale
    cdef int value, level = 0
    boards.rules = rules
    if rules.omaha:
        _fill_two_and_three(boards, scale)
    else:
        _fill_any_five(boards, scale)
    for value in range(1, scale.value_count + 1):
        if value == 1 or scale.key[value] >> 20 != scale.key[value - 1] >> 20:
            boards.floors[level] = value
            level += 1


cdef void _fill_any_five(Boards* boards, const Scale* scale) noexcept nogil:
    cdef uint64_t keys[MULTISETS_OF_5]
    cdef uint64_t counts[MULTISETS_OF_5]
    cdef uint64_t key, count
    cdef int ranks[5]
    cdef int board, pair, place
    memset(ranks, 0, sizeof(ranks))
    for board in range(MULTISETS_OF_5):
        keys[board] = counts[board] = 0
        for place in range(5):
            keys[board] += scale.card_key[4 * ranks[place]]
            counts[board] += bit(4 * ranks[place])
        next_multiset(ranks, 5)
    memset(ranks, 0, sizeof(ranks))
    for pair in range(RANK_PAIRS):
        key = scale.card_key[4 * ranks[0]] + scale.card_key[4 * ranks[1]]
        count = bit(4 * ranks[0]) + bit(4 * ranks[1]) + 3 * NIBBLE_ONES
        for board in range(MULTISETS_OF_5):
            if (counts[board] + count) & 8 * NIBBLE_ONES:  # five of a rank
                boards.plain[pair][board] = 0
            else:
                boards.plain[pair][board] = plain_value(scale, keys[board] + key, 7)
        next_multiset(ranks, 2)


cdef void _fill_two_and_three(Boards* boards, const Scale* scale) noexcept nogil:
    cdef uint16_t best[RANK_PAIRS]
    cdef const uint16_t* values
    cdef int ranks[5]
    cdef int board, pair, low, middle, high
    memset(ranks, 0, sizeof(ranks))
    for board in range(MULTISETS_OF_5):
        memset(best, 0, sizeof(best))
        for high in range(2, 5):
            for middle in range(1, high):
                for low in range(middle):
                    values = boards.rules.joined[
                        ranks[low] + scale.weight[1][ranks[middle]] + scale.weight[2][ranks[high]]
                    ]
                    for pair in range(RANK_PAIRS):
                        best[pair] = max(best[pair], values[pair])
        for pair in range(RANK_PAIRS):
            boards.plain[pair][board] = best[pair]
        next_multiset(ranks, 5)
