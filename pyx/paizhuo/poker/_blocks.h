/* Evaluates many hands at once, one to each byte of a vector.
 *
 * The hands are transposed so that vector i holds card i of every hand, then sorted by a network
 * of byte minima and maxima. Sorted cards make the checks cheap (a repeat is adjacent, and only
 * the ends can be out of range) and give the multiset number of _ranking.pxd by byte look-ups.
 * One table load a hand remains. Flushes are rare, so they are only flagged, for the caller.
 */
#ifndef PAIZHUO_POKER_BLOCKS_H
#define PAIZHUO_POKER_BLOCKS_H

#include <stddef.h>
#include <stdint.h>

#include "paizhuo/poker/_lanes.h"

#define PZ_BLOCK 64      /* hands, with a bit each in a word of flags */
#define PZ_MOST_BLOCKS 16

typedef struct {
    const uint8_t *weights; /* [place][low or high byte][rank], 16 ranks wide */
    const uint16_t *values; /* by multiset */
    int lowest_card;
} pz_numbering;

#ifdef PZ_LANES

#if defined(__GNUC__) || defined(__clang__)
#define pz_store_unaligned(address, word) __builtin_memcpy(address, &(word), 8)
#else
#define pz_store_unaligned(address, word) (*(uint64_t *)(address) = (word))
#endif

/* Zips two neighbouring hands into 16-bit words, then transposes 8 x 8 words in each half. */
PZ_VECTOR_INLINE void pz_transpose(const uint8_t *hands, const int size, pz_bytes cards[8]) {
    static const uint8_t zips[3][16] = {{0, 5, 1, 6, 2, 7, 3, 8, 4, 9},
                                        {0, 6, 1, 7, 2, 8, 3, 9, 4, 10, 5, 11},
                                        {0, 7, 1, 8, 2, 9, 3, 10, 4, 11, 5, 12, 6, 13}};
    pz_bytes twos[8], fours[8], eights[8];
    int i;
    for (i = 0; i < 8; i++)
        twos[i] = pz_shuffle(pz_load(hands + 2 * i * size, 16 * size), zips[size - 5]);
    for (i = 0; i < 4; i++) {
        fours[i] = pz_zip_low(16, twos[2 * i], twos[2 * i + 1]);
        fours[i + 4] = pz_zip_high(16, twos[2 * i], twos[2 * i + 1]);
    }
    for (i = 0; i < 4; i++) {
        const int to = i / 2 * 4 + i % 2;
        eights[to] = pz_zip_low(32, fours[2 * i], fours[2 * i + 1]);
        eights[to + 2] = pz_zip_high(32, fours[2 * i], fours[2 * i + 1]);
    }
    for (i = 0; i < 4; i++) {
        cards[2 * i] = pz_zip_low(64, eights[2 * i], eights[2 * i + 1]);
        cards[2 * i + 1] = pz_zip_high(64, eights[2 * i], eights[2 * i + 1]);
    }
}

PZ_VECTOR_INLINE void pz_order(pz_bytes cards[8], const int size, const int low, const int high) {
    if (high < size) {
        const pz_bytes lower = pz_min(cards[low], cards[high]);
        cards[high] = pz_max(cards[low], cards[high]);
        cards[low] = lower;
    }
}

/* Batcher's odd-even merge sort. Absent cards count as the highest, so their steps drop out. */
PZ_VECTOR_INLINE void pz_sort(pz_bytes cards[8], const int size) {
#define PZ_ORDER(low, high) pz_order(cards, size, low, high)
    PZ_ORDER(0, 1); PZ_ORDER(2, 3); PZ_ORDER(4, 5);
    PZ_ORDER(0, 2); PZ_ORDER(1, 3); PZ_ORDER(4, 6);
    PZ_ORDER(1, 2); PZ_ORDER(5, 6);
    PZ_ORDER(0, 4); PZ_ORDER(1, 5); PZ_ORDER(2, 6);
    PZ_ORDER(2, 4); PZ_ORDER(3, 5);
    PZ_ORDER(1, 2); PZ_ORDER(3, 4); PZ_ORDER(5, 6);
#undef PZ_ORDER
}

/* Whether a card is repeated or out of range. Each fault sets a byte's top bit. */
PZ_VECTOR_INLINE int pz_any_wrong(const pz_bytes cards[8], const int size, int lowest_card) {
    pz_bytes wrong = pz_or(cards[size - 1], pz_add(cards[size - 1], pz_all(128 - 52)));
    int i;
    wrong = pz_or(wrong, pz_add(cards[0], pz_all(-lowest_card)));
    for (i = 1; i < size; i++) wrong = pz_or(wrong, pz_equal(cards[i - 1], cards[i]));
    return pz_top_bits(wrong) != 0;
}

PZ_VECTOR_INLINE void pz_number(const pz_bytes cards[8], const int size, const uint8_t *weights,
                                uint16_t *numbers) {
    /* The first place weighs its rank, and with the second it still fits a byte. */
    const pz_bytes two = pz_add(pz_ranks(cards[0]), pz_look_up(weights + 32, pz_ranks(cards[1])));
    pz_bytes first = pz_zip_low(8, two, pz_all(0)), second = pz_zip_high(8, two, pz_all(0));
    int i;
    for (i = 2; i < size; i++) {
        const pz_bytes low = pz_look_up(weights + 32 * i, pz_ranks(cards[i]));
        const pz_bytes high = pz_look_up(weights + 32 * i + 16, pz_ranks(cards[i]));
        first = pz_add_words(first, pz_zip_low(8, low, high));
        second = pz_add_words(second, pz_zip_high(8, low, high));
    }
    pz_store_words(numbers, first, second);
}

/* Counts each suit in a nibble that starts at 3, so that its fifth card sets the top bit. */
PZ_VECTOR_INLINE uint32_t pz_flushes(const pz_bytes cards[8], const int size) {
    static const uint8_t minor[16] = {1, 16, 0, 0, 1, 16, 0, 0, 1, 16, 0, 0, 1, 16, 0, 0};
    static const uint8_t major[16] = {0, 0, 1, 16, 0, 0, 1, 16, 0, 0, 1, 16, 0, 0, 1, 16};
    pz_bytes minors = pz_all(0x33), majors = minors, either;
    int i;
    for (i = 0; i < size; i++) {
        minors = pz_add(minors, pz_look_up(minor, pz_low_nibbles(cards[i])));
        majors = pz_add(majors, pz_look_up(major, pz_low_nibbles(cards[i])));
    }
    either = pz_or(minors, majors);
    return pz_top_bits(pz_or(either, pz_nibble_up(either)));
}

/* Volatile, because loads from memory are faster than extracting each word of a vector. */
PZ_VECTOR_INLINE void pz_fetch(const volatile uint16_t *numbers, const uint16_t *table,
                               uint16_t *values) {
    int i;
    for (i = 0; i < PZ_LANES; i += 4) {
        uint64_t four = table[numbers[i]];
        four |= (uint64_t)table[numbers[i + 1]] << 16;
        four |= (uint64_t)table[numbers[i + 2]] << 32;
        four |= (uint64_t)table[numbers[i + 3]] << 48;
        pz_store_unaligned(values + i, four);
    }
}

PZ_VECTOR_INLINE int pz_evaluate_sized(const pz_numbering by, const uint8_t *hands, const int size,
                                       size_t blocks, uint16_t *values, uint64_t *flushes) {
    uint16_t numbers[PZ_MOST_BLOCKS * PZ_BLOCK];
    pz_bytes cards[8];
    size_t row;
    int line;
    for (row = 0; row < blocks; row++) flushes[row] = 0;
    for (row = 0; row < blocks * PZ_BLOCK; row += PZ_LANES, hands += PZ_LANES * size) {
        for (line = 0; line < PZ_LANES * size; line += 64)
            pz_prefetch((const void *)((uintptr_t)hands + 1024 + line));
        pz_transpose(hands, size, cards);
        pz_sort(cards, size);
        if (pz_any_wrong(cards, size, by.lowest_card)) return 0;
        pz_number(cards, size, by.weights, numbers + row);
        flushes[row / PZ_BLOCK] |= (uint64_t)pz_flushes(cards, size) << row % PZ_BLOCK;
        /* One step behind, so that the loads do not wait for the vector work. */
        if (row) pz_fetch(numbers + row - PZ_LANES, by.values, values + row - PZ_LANES);
    }
    pz_fetch(numbers + row - PZ_LANES, by.values, values + row - PZ_LANES);
    return 1;
}

/* Returns 0 if any card is wrong. Reads 16 - 2 * size bytes past the last block. */
PZ_VECTOR int pz_evaluate_blocks(pz_numbering by, const uint8_t *hands, int size, int blocks,
                                 uint16_t *values, uint64_t *flushes) {
    if (size == 5) return pz_evaluate_sized(by, hands, 5, blocks, values, flushes);
    if (size == 6) return pz_evaluate_sized(by, hands, 6, blocks, values, flushes);
    return pz_evaluate_sized(by, hands, 7, blocks, values, flushes);
}

#else
/* On other processors every block is left to the portable kernel. */
#define pz_evaluate_blocks(by, hands, size, blocks, values, flushes) 0
#endif

#endif
