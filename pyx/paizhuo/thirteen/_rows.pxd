# Rows of 3 or 5 cards that may hold jokers and copies.

from libc.stdint cimport uint8_t, uint64_t

from paizhuo._bits cimport at_least, bit, highest_bit, rank_counts
from paizhuo._ranking cimport Ranking, value_of_five, value_of_three
from paizhuo.cards cimport PLAIN_DECK
from paizhuo.thirteen._deck cimport Hand, is_plain


# Gives each row with one or two jokers the highest value that they can make. It needs a ranking
# with threes and repeats.
cdef void add_jokers(Ranking* ranking) noexcept nogil

cdef int value_of_any_row(const Ranking* ranking, Hand row, int count) noexcept nogil

# Writes the cards that the row's jokers stand for, highest first, and returns their number.
cdef int find_stand_ins(const Ranking* ranking, Hand row, uint8_t* out) noexcept nogil

# Writes the row as players lay it out: larger groups first, then higher ranks, and each joker in
# the place of its stand-in. Returns the number of cards.
cdef int lay_out_any_row(const Ranking* ranking, Hand row, uint8_t* out) noexcept nogil


cdef inline int value_of_row(const Ranking* ranking, Hand row, int count) noexcept nogil:
    """Like `value_of_any_row`, and quicker for plain cards."""
    if not is_plain(row):
        return value_of_any_row(ranking, row, count)
    return value_of_five(ranking, row.cards) if count == 5 else value_of_three(ranking, row.cards)


cdef inline int lay_out(const Ranking* ranking, Hand row, uint8_t* out) noexcept nogil:
    """Like `lay_out_any_row`, and quicker for plain cards."""
    cdef uint64_t left = row.cards, group
    cdef int size, count = 0
    if not is_plain(row):
        return lay_out_any_row(ranking, row, out)
    for size in range(3, 0, -1):
        group = left & 15 * at_least(rank_counts(left), size)
        left ^= group
        while group:
            out[count] = highest_bit(group)
            group ^= bit(out[count])
            count += 1
    return count


cdef inline int suits_of(int card) noexcept nogil:
    """Return a bit for each suit that the card can take. A row is of one suit if all share one."""
    return 15 if card >= PLAIN_DECK else 1 << (card & 3)
