"""The poker hand evaluator."""

from libc.stdint cimport uint8_t, uint16_t, uint32_t, uint64_t
from libc.string cimport memset

from paizhuo._bits cimport NIBBLE_ONES, bit, lowest_bit, nibble_sum
from paizhuo._ranking cimport (
    RANKS, Ranking, build_ranking, checked_key, multiset_number, next_multiset,
    value_of_five,
)
from paizhuo.cards cimport PLAIN_DECK, CardList, plain_list_set, plain_row_set, read_hand

import numpy as np

from paizhuo._batch import card_rows, refuse_row
from paizhuo._naming import describe_key, key_category


cdef extern from "paizhuo/poker/_avx2.h" nogil:
    enum:
        BLOCK "PZ_BLOCK"

    bint has_avx2 "pz_has_avx2"()
    bint evaluate_block "pz_evaluate_block"(
        const uint8_t* hands, int size, const uint8_t* weights, const uint16_t* table,
        uint16_t* values, uint32_t* flushes,
    )


cdef enum:
    MULTISETS_OF_6 = 18564
    MULTISETS_OF_7 = 50388


cdef Ranking ranking
cdef uint16_t six[MULTISETS_OF_6]
cdef uint16_t seven[MULTISETS_OF_7]
cdef uint16_t* without_flush[8]  # [size][multiset]: the best five of those ranks
cdef uint16_t best_flush[1 << RANKS]  # by the ranks held in one suit, a bit each
cdef uint8_t weight_bytes[7][2][16]  # [place][low or high byte][rank], for vector shuffles
cdef uint64_t card_bit[256]  # by byte, and faster than a checked shift; non-cards share bit 52


def evaluate(cards, /):
    """Return the value of the best five of 5 to 7 cards: 1 to 7462, and higher wins."""
    cdef CardList hand
    cdef Py_ssize_t count = len(<list>cards) if type(cards) is list else 0
    if 5 <= count <= 7:
        hand.members = plain_list_set(<list>cards)
        if hand.members:
            return _value(hand.members, <int>count)
    read_hand(cards, &hand, 5, 7)
    return _value(hand.members, hand.count)


def evaluate_many(hands):
    """Evaluate each row of an int array of shape (N, 5 to 7), with the GIL released.

    Returns uint16[N]. A C-ordered uint8 array is read in place; any other is copied first.
    """
    return evaluate_rows(card_rows(hands, 5, 7), HAS_AVX2)


def category(value):
    """Return the Category of a value from evaluate."""
    return key_category(checked_key(&ranking, value))


def describe(value):
    """Name a value from evaluate, such as "full house, K-K-K-5-5"."""
    return describe_key(checked_key(&ranking, value))


def evaluate_rows(hands, bint vectorised):
    """The two kernels behind evaluate_many, so that tests and benchmarks can reach both."""
    cdef const uint8_t[:, ::1] cards = hands
    cdef Py_ssize_t count = cards.shape[0], done = 0
    cdef int size = <int>cards.shape[1]
    result = np.empty(count, np.uint16)
    cdef uint16_t[::1] values = result
    if count:
        with nogil:
            if vectorised:
                done = _evaluate_blocks(&cards[0, 0], size, count, &values[0])
            done = _evaluate_each(&cards[0, 0], size, done, count, &values[0])
    if done < count:
        refuse_row(hands, done)
    return result


cdef inline int _value(uint64_t cards, int size) noexcept nogil:
    if size == 5:
        return value_of_five(&ranking, cards)
    # Five of a suit among seven leave too few for quads or a full house, so the flush is best.
    cdef uint64_t suited = _flush_ranks(cards)
    if suited:
        return best_flush[_packed(suited)]
    return without_flush[size][multiset_number(&ranking, cards, size)]


cdef inline uint64_t _flush_ranks(uint64_t cards) noexcept nogil:
    """Return a 1 in the nibble of each rank of a suit of five or more, or 0."""
    cdef uint64_t suited, found = 0
    cdef int suit
    for suit in range(4):
        suited = (cards >> suit) & NIBBLE_ONES
        found |= suited if nibble_sum(suited) >= 5 else 0
    return found


cdef inline int _packed(uint64_t nibbles) noexcept nogil:
    """Squeeze one bit a nibble into adjacent bits."""
    nibbles = (nibbles | nibbles >> 3) & 0x0303030303030303ULL
    nibbles = (nibbles | nibbles >> 6) & 0x000F000F000F000FULL
    nibbles = (nibbles | nibbles >> 12) & 0x000000FF000000FFULL
    return <int>((nibbles | nibbles >> 24) & 0xFFFF)


cdef Py_ssize_t _evaluate_each(
    const uint8_t* hands, int size, Py_ssize_t start, Py_ssize_t count, uint16_t* values
) noexcept nogil:
    """Return the first row with wrong cards, or `count`."""
    # With a constant size, the compiler unrolls each copy's loops.
    if size == 5:
        return _evaluate_sized(hands, 5, start, count, values)
    if size == 6:
        return _evaluate_sized(hands, 6, start, count, values)
    return _evaluate_sized(hands, 7, start, count, values)


cdef inline Py_ssize_t _evaluate_sized(
    const uint8_t* hands, int size, Py_ssize_t start, Py_ssize_t count, uint16_t* values
) noexcept nogil:
    cdef Py_ssize_t row
    cdef uint64_t cards, total, card
    cdef int place
    for row in range(start, count):
        cards = total = 0
        for place in range(size):
            card = card_bit[hands[row * size + place]]
            cards |= card
            total += card
        if total != cards or cards >> PLAIN_DECK:  # a repeat carries in the sum only
            return row
        values[row] = _value(cards, size)
    return count


cdef Py_ssize_t _evaluate_blocks(
    const uint8_t* hands, int size, Py_ssize_t count, uint16_t* values
) noexcept nogil:
    """Evaluate whole blocks up to the first with wrong cards, and return the rows done."""
    cdef Py_ssize_t row, done = 0
    cdef uint32_t flushes
    cdef uint64_t cards
    # A block's last load runs up to six bytes past it: two more rows keep that in the array.
    while done + BLOCK + 2 <= count:
        if not evaluate_block(
            hands + done * size, size, &weight_bytes[0][0][0], without_flush[size],
            values + done, &flushes,
        ):
            break
        while flushes:
            row = done + lowest_bit(flushes)
            cards = plain_row_set(hands + row * size, size)
            values[row] = best_flush[_packed(_flush_ranks(cards))]
            flushes &= flushes - 1
        done += BLOCK
    return done


cdef void _build_best_of(int size) noexcept nogil:
    """The best five of `size` cards are the best five of those left when one is dropped."""
    cdef int ranks[7]
    cdef int place, smaller, number = 0
    cdef uint16_t best
    memset(ranks, 0, sizeof(ranks))
    while True:
        smaller = 0
        for place in range(1, size):
            smaller += ranking.weight[place - 1][4 * ranks[place]]
        best = without_flush[size - 1][smaller]
        for place in range(1, size):
            smaller += ranking.weight[place - 1][4 * ranks[place - 1]]
            smaller -= ranking.weight[place - 1][4 * ranks[place]]
            best = max(best, without_flush[size - 1][smaller])
        without_flush[size][number] = best
        number += 1
        if not next_multiset(ranks, size):
            return


cdef void _build_flushes() noexcept nogil:
    cdef int held, rank
    cdef uint64_t cards
    for held in range(1 << RANKS):
        cards = 0
        for rank in range(RANKS):
            if held & bit(rank):
                cards |= bit(4 * rank)
                best_flush[held] = max(best_flush[held], best_flush[held ^ bit(rank)])
        if nibble_sum(cards) == 5:
            best_flush[held] = value_of_five(&ranking, cards)


cdef void _build_tables() noexcept nogil:
    cdef int place, rank, card
    build_ranking(&ranking, False, False)
    without_flush[5] = ranking.five[0]
    without_flush[6] = six
    without_flush[7] = seven
    _build_best_of(6)
    _build_best_of(7)
    _build_flushes()
    for card in range(256):
        card_bit[card] = bit(min(card, PLAIN_DECK))
    for place in range(7):
        for rank in range(RANKS):
            weight_bytes[place][0][rank] = ranking.weight[place][4 * rank] & 255
            weight_bytes[place][1][rank] = ranking.weight[place][4 * rank] >> 8


_build_tables()
HAS_AVX2 = has_avx2()
