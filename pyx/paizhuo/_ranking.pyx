"""Builds the tables that rank rows. The rules of comparison are written here and nowhere else."""

from libc.stdlib cimport qsort
from libc.string cimport memset


cdef enum:
    LOW_ACE_DIGITS = 0x43210


cdef struct Row:
    uint32_t key
    uint16_t* value


cdef void build_ranking(Ranking* ranking, bint fuzhou, bint with_threes) noexcept nogil:
    cdef Row rows[MOST_VALUES]
    cdef int ranks[5]
    cdef int place, number, value, count = 0
    cdef uint32_t key

    memset(ranking, 0, sizeof(Ranking))
    ranking.fuzhou = fuzhou
    for place in range(7):
        for number in range(4 * RANKS):
            ranking.weight[place][number] = _binomial(number // 4 + place, place + 1)

    memset(ranks, 0, sizeof(ranks))
    for number in range(MULTISETS_OF_5):
        if ranks[0] != ranks[4]:
            key = sort_key(ranks, 5, False, fuzhou)
            rows[count] = Row(key, &ranking.five[0][number])
            count += 1
            if key >> 20 == HIGH_CARD or key >> 20 == STRAIGHT:
                rows[count] = Row(sort_key(ranks, 5, True, fuzhou), &ranking.five[1][number])
                count += 1
        next_multiset(ranks, 5)

    memset(ranks, 0, sizeof(ranks))
    for number in range(MULTISETS_OF_3 if with_threes else 0):
        rows[count] = Row(sort_key(ranks, 3, False, fuzhou), &ranking.three[number])
        count += 1
        next_multiset(ranks, 3)

    qsort(rows, count, sizeof(Row), _compare_rows)
    for value in range(1, count + 1):
        rows[value - 1].value[0] = value
        ranking.key[value] = rows[value - 1].key
    ranking.value_count = count


cdef bint next_multiset(int* ranks, int count) noexcept nogil:
    cdef int place
    for place in range(count):
        if ranks[place] < (ranks[place + 1] if place + 1 < count else ACE):
            ranks[place] += 1
            memset(ranks, 0, place * sizeof(int))
            return True
    return False


cdef uint32_t sort_key(const int* ranks, int count, bint flush, bint fuzhou) noexcept nogil:
    cdef int held[RANKS]
    cdef int groups[5]  # how many ranks are held that many times
    cdef int place, size, rank
    cdef uint32_t digits = 0
    cdef Category category

    memset(held, 0, sizeof(held))
    memset(groups, 0, sizeof(groups))
    for place in range(count):
        held[ranks[place]] += 1
    for size in range(4, 0, -1):
        for place in range(count - 1, -1, -1):
            rank = ranks[place]
            if held[rank] == size:
                digits = digits << 4 | (rank + 1)
                groups[size] += place == 0 or ranks[place - 1] != rank
    digits <<= 4 * (5 - count)

    cdef bint straight = groups[1] == 5 and ranks[4] - ranks[0] == 4
    if digits == WHEEL_DIGITS and not fuzhou:
        straight = True
        digits = LOW_ACE_DIGITS

    if flush:
        category = STRAIGHT_FLUSH if straight else FLUSH
    elif straight:
        category = STRAIGHT
    elif groups[4]:
        category = QUADS
    elif groups[3]:
        category = FULL_HOUSE if groups[2] else TRIPS
    elif groups[2] == 2:
        # Sorted, two pairs always hold the second and the fourth place.
        category = CONSECUTIVE_PAIRS if fuzhou and ranks[3] - ranks[1] == 1 else TWO_PAIR
    else:
        category = PAIR if groups[2] else HIGH_CARD
    return <uint32_t>category << 20 | digits


cdef int _compare_rows(const void* first, const void* second) noexcept nogil:
    return <int>(<const Row*>first).key - <int>(<const Row*>second).key


cdef int _binomial(int total, int chosen) noexcept nogil:
    cdef int step, result = 1
    for step in range(chosen):
        result = result * (total - step) // (step + 1)
    return result
