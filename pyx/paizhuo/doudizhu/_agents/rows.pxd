# Observations for people's own agents: our row of counts, and DouZero's features.

from libc.stdint cimport int8_t, uint8_t, uint16_t, uint64_t
from libc.string cimport memcpy, memset

from paizhuo.doudizhu._position cimport LANDLORD, SEATS, View, unseen_by
from paizhuo.doudizhu._table cimport (
    BLACK_JOKER, LARGEST_HAND, PASSING, RANKS, RED_JOKER, MoveData, count_of,
)


cdef enum:
    REMEMBERED = 15  # of the latest moves. A list of them has the newest last, and passes in front
    ROW_WIDTH = 9 * RANKS + SEATS + 3
    PLANE = 54
    PEASANT_HAND = 17
    BOMB_COUNTS = 15


cdef inline void write_row(
    const MoveData* table, const View* view, const uint16_t* recent, uint8_t* out
) noexcept nogil:
    cdef int place, seat = view.seat
    out = write_counts(view.hand, out)
    out = write_counts(unseen_by(view), out)
    out = write_counts(view.shown.last.cards, out)
    out = write_counts(view.shown.kitty, out)
    for place in range(SEATS):
        out = write_counts(view.shown.played[(seat + place) % SEATS], out)
    for place in range(2):
        out = write_counts(table[recent[REMEMBERED - 1 - place]].cards, out)
    for place in range(SEATS):
        out[place] = view.shown.counts[(seat + place) % SEATS]
    out[SEATS] = seat
    out[SEATS + 1] = (view.shown.last.kind != PASSING) * (
        (view.shown.last_seat + SEATS - seat) % SEATS
    )
    out[SEATS + 2] = view.shown.bombs


cdef inline uint8_t* write_counts(uint64_t cards, uint8_t* out) noexcept nogil:
    """Two words that overlap by a rank. Every platform that we build for is little-endian."""
    cdef uint64_t low = _as_bytes(cards), high = _as_bytes(cards >> 28)
    memcpy(out, &low, 8)
    memcpy(out + 7, &high, 8)
    return out + RANKS


cdef inline uint64_t _as_bytes(uint64_t nibbles) noexcept nogil:
    nibbles &= 0xFFFFFFFFULL
    nibbles = (nibbles | nibbles << 16) & 0x0000FFFF0000FFFFULL
    nibbles = (nibbles | nibbles << 8) & 0x00FF00FF00FF00FFULL
    return (nibbles | nibbles << 4) & 0x0F0F0F0F0F0F0F0FULL


cdef inline int douzero_width(int seat) noexcept nogil:
    if seat == LANDLORD:
        return 5 * PLANE + 2 * PEASANT_HAND + BOMB_COUNTS
    return 7 * PLANE + LARGEST_HAND + PEASANT_HAND + BOMB_COUNTS


cdef inline void write_douzero(
    const MoveData* table, const View* view, const uint16_t* recent, int8_t* x, int8_t* z
) noexcept nogil:
    """Write its `x_no_action` and `z`, for the seat to move."""
    cdef const uint64_t* played = &view.shown.played[0]
    cdef const uint8_t* counts = &view.shown.counts[0]
    cdef int place, partner = SEATS - view.seat
    for place in range(REMEMBERED):
        z = write_plane(table[recent[place]].cards, z)
    x = write_plane(unseen_by(view), write_plane(view.hand, x))
    if view.seat == LANDLORD:
        x = write_plane(view.shown.last.cards, x)
        x = write_plane(played[1], write_plane(played[2], x))
        x = _one_hot(counts[2] - 1, PEASANT_HAND, x)
        x = _one_hot(counts[1] - 1, PEASANT_HAND, x)
    else:
        x = write_plane(played[partner], write_plane(played[LANDLORD], x))
        x = write_plane(view.shown.last.cards, x)
        x = write_plane(table[recent[REMEMBERED - view.seat]].cards, x)
        x = write_plane(table[recent[REMEMBERED - partner]].cards, x)
        x = _one_hot(counts[LANDLORD] - 1, LARGEST_HAND, x)
        x = _one_hot(counts[partner] - 1, PEASANT_HAND, x)
    _one_hot(view.shown.bombs, BOMB_COUNTS, x)


cdef inline int8_t* write_plane(uint64_t cards, int8_t* out) noexcept nogil:
    """Four places for each rank, filled from the left, and one for each joker."""
    cdef const char* filled = b"\1\1\1\1\0\0\0\0"
    cdef int rank
    for rank in range(BLACK_JOKER):
        memcpy(out + 4 * rank, filled + 4 - count_of(cards, rank), 4)
    out[PLANE - 2], out[PLANE - 1] = count_of(cards, BLACK_JOKER), count_of(cards, RED_JOKER)
    return out + PLANE


cdef inline int8_t* _one_hot(int place, int size, int8_t* out) noexcept nogil:
    """A position may have an empty hand, or a peasant's of over 17 cards."""
    memset(out, 0, size)
    if place >= 0:
        out[min(place, size - 1)] = 1
    return out + size
