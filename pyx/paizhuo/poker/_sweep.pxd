# Exact equity of two ranges of two-card hands, one board at a time, from the flop on.
#
# On a board each combination is evaluated once, and the values are sorted into levels. A sweep up
# the levels sums each range's weight, in all and for each card. What a combination beats is then
# the weight below its level, less that of the hands which hold either of its cards.

from libc.stdint cimport int16_t, int64_t, uint8_t, uint64_t

from paizhuo.poker._scales cimport HIGH_VALUES
from paizhuo.poker._spot cimport Spot, Tally


cdef enum:
    MOST_HANDS = 1326
    # A value depends on the two ranks, and on whether both, one or neither is of the flush's suit.
    MOST_LEVELS = 1 + 91 + 78 + 13 + 1
    EVERY_CARD = 52  # the column that sums all hands
    COLUMNS = 54


cdef struct Hand:
    uint64_t cards
    int64_t weight  # whole, so that what should cancel does
    int64_t mirror  # the opponent's weight for the same two cards
    int64_t beaten  # the opponent's weight, summed over boards
    int64_t not_ahead
    int64_t met
    uint8_t pair, first, second  # its ranks' multiset, and the columns of its cards


cdef struct Side:
    int count
    Hand hands[MOST_HANDS]
    int16_t values[MOST_HANDS]  # on this board; 0 if the board has one of the cards
    int16_t flushes[MOST_HANDS]
    uint8_t levels[MOST_HANDS]
    int64_t below[MOST_LEVELS + 1][COLUMNS]  # [level][card]


cdef struct Sweep:
    Side sides[2]
    uint8_t level_of[HIGH_VALUES + 1]
    uint8_t category_of[MOST_LEVELS]


cdef bint can_sweep(const Spot* spot) noexcept nogil

cdef double board_count(const Spot* spot) noexcept nogil

# Roughly how many nanoseconds all the boards take.
cdef double sweep_cost(const Spot* spot) noexcept nogil

cdef void sweep_boards(
    const Spot* spot, int start, int stop, Sweep* sweep, Tally tally
) noexcept nogil
