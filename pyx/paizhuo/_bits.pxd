# A card set is a uint64 with bit `card` set for each card. A rank is then one nibble, a suit is
# the same bit of every nibble, and scanning the bits visits the cards in rank order.

from libc.stdint cimport uint64_t


cdef extern from "paizhuo/_bits.h" nogil:
    const uint64_t NIBBLE_ONES "PZ_NIBBLE_ONES"

    # Both need at least one bit set.
    int lowest_bit "pz_lowest_bit"(uint64_t bits)
    int highest_bit "pz_highest_bit"(uint64_t bits)


cdef inline uint64_t bit(int index) noexcept nogil:
    return <uint64_t>1 << index


cdef inline uint64_t of_suit(uint64_t cards, int suit) noexcept nogil:
    return cards & (NIBBLE_ONES << suit)


cdef inline uint64_t of_rank(uint64_t cards, int rank) noexcept nogil:
    return cards & (<uint64_t>15 << 4 * rank)


cdef inline uint64_t rank_counts(uint64_t cards) noexcept nogil:
    """Return the number of cards of each rank, in that rank's nibble."""
    cards -= (cards >> 1) & (5 * NIBBLE_ONES)
    return (cards & (3 * NIBBLE_ONES)) + ((cards >> 2) & (3 * NIBBLE_ONES))


cdef inline int bit_count(uint64_t bits) noexcept nogil:
    cdef uint64_t counts = rank_counts(bits)
    return ((counts + (counts >> 4)) & 0x0F0F0F0F0F0F0F0FULL) * 0x0101010101010101ULL >> 56


cdef inline uint64_t at_least(uint64_t counts, int count) noexcept nogil:
    """Return a 1 in each nibble of `counts` that holds `count` or more. Both are at most 8."""
    return ((counts + (8 - count) * NIBBLE_ONES) >> 3) & NIBBLE_ONES


cdef inline int packed(uint64_t nibbles) noexcept nogil:
    """Squeeze one bit a nibble into adjacent bits."""
    nibbles = (nibbles | nibbles >> 3) & 0x0303030303030303ULL
    nibbles = (nibbles | nibbles >> 6) & 0x000F000F000F000FULL
    nibbles = (nibbles | nibbles >> 12) & 0x000000FF000000FFULL
    return <int>((nibbles | nibbles >> 24) & 0xFFFF)


cdef inline int nibble_sum(uint64_t nibbles) noexcept nogil:
    """Add up the nibbles, whose sum must be under 16: the product gathers it in the top one."""
    return <int>((nibbles * NIBBLE_ONES) >> 60)
