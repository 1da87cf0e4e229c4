"""Values rows with jokers and copies, and finds what the jokers stand for."""

from libc.stdint cimport uint16_t, uint64_t
from libc.string cimport memcpy, memset

from paizhuo._bits cimport at_least, bit, highest_bit, of_rank, rank_counts
from paizhuo._ranking cimport (
    FLUSH, RANKS, STRAIGHT_FLUSH, category_of, next_multiset, value_of_five, value_of_three,
)
from paizhuo.thirteen._deck cimport is_plain, list_cards


cdef void add_jokers(Ranking* ranking) noexcept nogil:
    cdef int jokers
    for jokers in range(1, 3):  # a row with two is valued by way of those with one
        _add_rows(ranking, ranking.three, 3, jokers)
        _add_rows(ranking, ranking.five[0], 5, jokers)
        _add_rows(ranking, ranking.five[1], 5, jokers)


cdef int value_of_row(const Ranking* ranking, Hand row, int count) noexcept nogil:
    cdef uint8_t cards[5]
    if is_plain(row):
        if count == 5:
            return value_of_five(ranking, row.cards)
        return value_of_three(ranking, row.cards)
    list_cards(row, cards)
    return _table(ranking, cards, count)[_number(ranking, cards, count)]


cdef int find_stand_ins(const Ranking* ranking, Hand row, uint8_t* out) noexcept nogil:
    cdef uint8_t cards[5]
    cdef int rank, found = 0, count = list_cards(row, cards)
    cdef const uint16_t* table = _table(ranking, cards, count)
    cdef int category = category_of(ranking, table[_number(ranking, cards, count)])
    cdef int suit = cards[0] & 3
    cdef uint64_t unused
    while cards[count - 1] >= PLAIN_DECK:
        rank = _replace_joker(ranking, table, cards, count)
        unused = of_rank(~row.cards, rank)
        if category == FLUSH or category == STRAIGHT_FLUSH or not unused:
            out[found] = 4 * rank + suit
        else:
            out[found] = highest_bit(unused)
        row.cards |= bit(out[found])
        found += 1
    return found


cdef int lay_out(const Ranking* ranking, Hand row, uint8_t* out) noexcept nogil:
    cdef uint64_t left = row.cards, group
    cdef int size, count = 0
    if not is_plain(row):
        return _lay_out_by_sorting(ranking, row, out)
    for size in range(3, 0, -1):
        group = left & 15 * at_least(rank_counts(left), size)
        left ^= group
        while group:
            out[count] = highest_bit(group)
            group ^= bit(out[count])
            count += 1
    return count


cdef int _lay_out_by_sorting(const Ranking* ranking, Hand row, uint8_t* out) noexcept nogil:
    cdef uint8_t cards[5]
    cdef uint8_t played[5]
    cdef int keys[5]
    cdef int place, other, rank, ahead, count = list_cards(row, cards)
    cdef uint64_t counts = 0
    cdef uint64_t jokers = rank_counts(row.cards) >> 4 * RANKS
    memcpy(played, cards, count)
    find_stand_ins(ranking, row, played + count - jokers)
    for place in range(count):
        counts += bit(played[place] & ~3)
    for place in range(count):
        rank = played[place] >> 2
        keys[place] = <int>(counts >> 4 * rank & 15) << 8 | rank << 4
        keys[place] |= (cards[place] < PLAIN_DECK) << 3 | place
    for place in range(count):
        ahead = 0
        for other in range(count):
            ahead += keys[other] > keys[place]
        out[ahead] = cards[place]
    return count


cdef void _add_rows(const Ranking* ranking, uint16_t* table, int count, int jokers) noexcept nogil:
    cdef int ranks[4]
    cdef uint8_t cards[5]
    cdef int place, number
    memset(ranks, 0, sizeof(ranks))
    while True:
        for place in range(count):
            cards[place] = 4 * ranks[place] if place < count - jokers else PLAIN_DECK
        number = _number(ranking, cards, count)
        _replace_joker(ranking, table, cards, count)
        table[number] = table[_number(ranking, cards, count)]
        if not next_multiset(ranks, count - jokers):
            return


cdef int _replace_joker(
    const Ranking* ranking, const uint16_t* table, uint8_t* cards, int count
) noexcept nogil:
    """Replace the last of ascending cards by one of the rank that does best, and return that."""
    cdef uint8_t tried[5]
    cdef uint8_t best[5]
    cdef int rank, value, place = count - 1, best_rank = 0, best_value = -1
    memcpy(tried, cards, count)
    for rank in range(RANKS - 1, -1, -1):
        while place and tried[place - 1] >> 2 > rank:
            tried[place] = tried[place - 1]
            place -= 1
        tried[place] = 4 * rank
        value = table[_number(ranking, tried, count)]
        if value > best_value:
            best_rank, best_value = rank, value
            memcpy(best, tried, count)
    memcpy(cards, best, count)
    return best_rank


cdef inline const uint16_t* _table(
    const Ranking* ranking, const uint8_t* cards, int count
) noexcept nogil:
    cdef int place, suits = 15
    if count == 3:
        return ranking.three
    for place in range(5):
        suits &= suits_of(cards[place])
    return ranking.five[suits != 0]


cdef inline int _number(const Ranking* ranking, const uint8_t* cards, int count) noexcept nogil:
    cdef int place, number = 0
    for place in range(count):
        number += ranking.weight[place][cards[place]]
    return number
