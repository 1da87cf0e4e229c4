# A question of equity, and the sums that answer it.
#
# Here a set of cards is held by suit: 16 bits each, with a bit for each rank.

from libc.stdint cimport uint8_t, uint64_t

from paizhuo._bits cimport bit, lowest_bit, rank_counts
from paizhuo.poker._boards cimport CATEGORIES, Boards
from paizhuo.poker._scales cimport ALL_RANKS, Scale
from paizhuo.poker._values cimport MOST_HOLE_CARDS, omaha_flush


cdef enum:
    MOST_PLAYERS = 10
    MOST_HOLE_PAIRS = 15
    POT = 5040  # in units that up to ten players can share evenly, in either half


cdef struct Combination:
    uint64_t cards
    uint64_t ranks  # how many of each, a nibble a rank
    double weight
    int place  # among the sums of all players' combinations
    uint8_t pairs[MOST_HOLE_PAIRS]  # the multiset number of each two of its ranks
    uint8_t suited[4]  # by suit, a bit for each of its different ranks that it has in that suit


cdef struct Player:
    Combination* combinations  # those that the board and the dead cards leave
    int count  # 0 for a hand that is dealt from the deck, and not listed


cdef struct Spot:
    const Scale* scale
    const Boards* high
    const Boards* low  # NULL unless a low hand takes half of the pot
    bint omaha
    int player_count
    int hole_size
    int pair_count  # of two cards from a hole
    Player players[MOST_PLAYERS]
    uint64_t board
    uint64_t board_key
    int missing  # from the board
    uint64_t live  # neither on the board nor dead


# Each is a sum over deals of the deal's weight, times:
cdef enum Sum:
    SHARE  # the player's share of the pot, in POT's units
    WINS  # whether that is all of it
    TIES  # whether it is a part
    LEVELS  # for each category, rising, whether the player's hand is in it; together 1
    COUNTED_SUMS = LEVELS + CATEGORIES
    # For a sample's error: the weight again, then that times the share, and times its square.
    SPREAD = COUNTED_SUMS
    PLAYER_SUMS = SPREAD + 3


cdef struct CombinationSums:
    double weight
    double share


cdef struct Tally:
    double* players  # [player][Sum]
    CombinationSums* combinations


cdef inline uint64_t by_suit(uint64_t card_set) noexcept nogil:
    cdef uint64_t cards = 0
    while card_set:
        cards |= bit(16 * (lowest_bit(card_set) & 3) + (lowest_bit(card_set) >> 2))
        card_set &= card_set - 1
    return cards


cdef inline void describe_hole(Combination* hole, uint64_t card_set) noexcept nogil:
    """Fill in all but the weight and the place."""
    cdef int ranks[MOST_HOLE_CARDS]
    cdef int card, rank, lower, count = 0, pairs = 0, different = -1
    hole.cards = by_suit(card_set)
    hole.ranks = rank_counts(card_set)
    hole.suited[0] = hole.suited[1] = hole.suited[2] = hole.suited[3] = 0
    while card_set:
        card = lowest_bit(card_set)
        card_set &= card_set - 1
        rank = ranks[count] = card >> 2
        for lower in range(count):
            hole.pairs[pairs] = ranks[lower] + rank * (rank + 1) // 2
            pairs += 1
        different += not count or rank != ranks[count - 1]
        hole.suited[card & 3] |= 1 << different
        count += 1


cdef inline int card_at(int index) noexcept nogil:
    """Return the card for a bit of a set that is held by suit."""
    return 4 * (index & 15) + (index >> 4)


cdef inline int in_suit(uint64_t cards, int suit) noexcept nogil:
    return cards >> 16 * suit & ALL_RANKS


cdef inline int flush_value(const Spot* spot, int hole, int board) noexcept nogil:
    """Return the value of the flush that one suit's ranks make, or 0."""
    if not spot.omaha:
        return spot.scale.flush[hole | board]
    return omaha_flush(spot.scale, hole, board) if hole & (hole - 1) else 0
