"""The batch kernels: one in vector registers, and a portable one."""

from libc.stdint cimport uint64_t

from paizhuo._bits cimport bit, lowest_bit
from paizhuo._ranking cimport RANKS
from paizhuo.poker._scales cimport (
    ALL_RANKS, HIGH, SHORT_DECK, Scale, number_of, suits_with,
)
from paizhuo.poker._values cimport hand_value, suited_value


cdef extern from "paizhuo/poker/_blocks.h" nogil:
    enum:
        BLOCK "PZ_BLOCK"
        MOST_BLOCKS "PZ_MOST_BLOCKS"

    ctypedef struct Numbering "pz_numbering":
        const uint8_t* weights
        const uint16_t* values
        int lowest_card

    bint pz_has_vectors()
    bint evaluate_blocks "pz_evaluate_blocks"(
        Numbering by, const uint8_t* hands, int size, int blocks, uint16_t* values,
        uint64_t* flushes,
    )


cdef bint has_vectors() noexcept nogil:
    return pz_has_vectors()


cdef Py_ssize_t evaluate_rows(
    const Rules* rules, Rows rows, uint16_t* values, bint vectors
) noexcept nogil:
    cdef const Scale* scale = rules.scale
    cdef Py_ssize_t wrong, done = 0
    if rules.omaha or rules.wild:
        return _by_rules(rules, rows, values)
    if vectors and (scale.order == HIGH or scale.order == SHORT_DECK):
        done = _in_blocks(scale, rows, values)
        if done + BLOCK + 2 <= rows.count:
            # A refusal stands even if no row bears it out, or a broken kernel would go unseen.
            wrong = _one_by_one(scale, rows, done, values)
            return wrong if wrong < rows.count else done
    return _one_by_one(scale, rows, done, values)


cdef Py_ssize_t _one_by_one(
    const Scale* scale, Rows rows, Py_ssize_t start, uint16_t* values
) noexcept nogil:
    # With a constant size, the compiler unrolls each copy's loops.
    if rows.size == 5:
        return _by_keys(scale, rows.cards, 5, start, rows.count, values)
    if rows.size == 6:
        return _by_keys(scale, rows.cards, 6, start, rows.count, values)
    return _by_keys(scale, rows.cards, 7, start, rows.count, values)


cdef Py_ssize_t _by_rules(const Rules* rules, Rows rows, uint16_t* values) noexcept nogil:
    cdef Py_ssize_t row
    cdef uint64_t card, cards, hole = 0
    cdef int place
    for row in range(rows.count):
        cards = 0
        for place in range(rows.size):
            card = bit(min(rows.cards[row * rows.size + place], 63))
            if not card & rules.deck & ~cards:
                return row
            if place == rows.hole_size:
                hole = cards
            cards |= card
        values[row] = hand_value(rules, hole, cards ^ hole)
    return rows.count


cdef inline Py_ssize_t _by_keys(
    const Scale* scale, const uint8_t* hands, int size, Py_ssize_t start, Py_ssize_t count,
    uint16_t* values,
) noexcept nogil:
    cdef const uint16_t* plain = scale.plain[size]
    cdef Py_ssize_t row
    cdef uint64_t cards, total, key
    cdef int place
    cdef size_t card
    for row in range(start, count):
        cards = total = key = 0
        for place in range(size):
            card = hands[row * size + place]
            cards |= scale.card_bit[card]
            total += scale.card_bit[card]
            key += scale.card_key[card]
        if total != cards or cards >> 4 * RANKS:  # a repeat carries in the sum only
            return row
        if suits_with(key, 5):
            values[row] = suited_value(scale, cards, key, size)
        else:
            values[row] = plain[number_of(scale, key, size)]
    return count


cdef Py_ssize_t _in_blocks(const Scale* scale, Rows rows, uint16_t* values) noexcept nogil:
    """Evaluate whole blocks until some have wrong cards, and return the rows done."""
    cdef Numbering numbering = Numbering(
        &scale.weight_bytes[0][0][0], scale.plain[rows.size], scale.lowest_card
    )
    cdef uint64_t flushes[MOST_BLOCKS]
    cdef uint64_t suited[64]
    cdef const uint8_t* hands
    cdef Py_ssize_t done = 0
    cdef int blocks, card
    # A suit is 16 bits: its ranks, then a count whose top bit marks the one suit of four or more.
    for card in range(64):
        suited[card] = (bit(card // 4) + bit(RANKS)) << 16 * (card % 4)
    while True:
        # A block's last load runs up to six bytes past it: two more rows keep that in the array.
        blocks = <int>min((rows.count - done - 2) // BLOCK, MOST_BLOCKS)
        hands = rows.cards + done * rows.size
        if blocks <= 0 or not evaluate_blocks(
            numbering, hands, rows.size, blocks, values + done, flushes
        ):
            return done
        _mend_flushes(scale, suited, hands, rows.size, flushes, blocks, values + done)
        done += blocks * BLOCK


cdef inline void _mend_flushes(
    const Scale* scale, const uint64_t* suited, const uint8_t* hands, int size,
    const uint64_t* flushes, int blocks, uint16_t* values,
) noexcept nogil:
    cdef uint16_t rows[MOST_BLOCKS * BLOCK + 1]
    cdef const uint8_t* hand
    cdef uint64_t flags, suits
    cdef int block, place, count = 0
    # Four flags at a time, set or not: a loop that ends at the last one is mispredicted.
    for block in range(blocks):
        flags = flushes[block]
        while True:
            for _ in range(4):
                rows[count] = block * BLOCK + lowest_bit(flags | bit(63))
                count += flags != 0
                flags &= flags - 1
            if not flags:
                break
    for block in range(count):
        hand = hands + rows[block] * size
        suits = 0
        for place in range(5):
            suits += suited[hand[place] & 63]
        for place in range(5, 7):
            suits += suited[hand[place] & 63] if place < size else 0
        suits >>= lowest_bit(suits & 0x8000800080008000ULL | bit(63)) - 15
        values[rows[block]] = scale.flush[suits & ALL_RANKS]
