/* Evaluates 32 hands at once, one to each byte of a vector.
 *
 * The hands are transposed so that vector i holds card i of every hand, then sorted by a network
 * of byte minima and maxima. Sorted cards make the checks cheap (a repeat is adjacent, and only
 * the last card can be too high) and give the multiset number of _ranking.pxd by byte shuffles.
 * One table load a hand remains. Flushes are rare, so they are only flagged, for the caller.
 */
#ifndef PAIZHUO_POKER_AVX2_H
#define PAIZHUO_POKER_AVX2_H

#include <stdint.h>

#include "paizhuo/_cpu.h"

#define PZ_BLOCK 32

#ifdef PZ_X86_64

PZ_AVX2_INLINE __m256i pz_load_halves(const uint8_t *low, const uint8_t *high) {
    return _mm256_inserti128_si256(_mm256_castsi128_si256(_mm_loadu_si128((const __m128i *)low)),
                                   _mm_loadu_si128((const __m128i *)high), 1);
}

PZ_AVX2_INLINE __m256i pz_look_up(const uint8_t *table, __m256i indices) {
    __m256i both = _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)table));
    return _mm256_shuffle_epi8(both, indices);
}

/* Zips two neighbouring hands into 16-bit words, then transposes 8 x 8 words in each half. */
PZ_AVX2_INLINE void pz_transpose(const uint8_t *hands, const int size, __m256i cards[8]) {
    const __m256i zip = _mm256_add_epi8(
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7)),
        _mm256_set1_epi16((short)(size << 8)));
    __m256i twos[8], fours[8], eights[8];
    int i;
    for (i = 0; i < 8; i++) {
        const uint8_t *pair = hands + 2 * i * size;
        twos[i] = _mm256_shuffle_epi8(pz_load_halves(pair, pair + 16 * size), zip);
    }
    for (i = 0; i < 4; i++) {
        fours[i] = _mm256_unpacklo_epi16(twos[2 * i], twos[2 * i + 1]);
        fours[i + 4] = _mm256_unpackhi_epi16(twos[2 * i], twos[2 * i + 1]);
    }
    for (i = 0; i < 4; i++) {
        const int to = i / 2 * 4 + i % 2;
        eights[to] = _mm256_unpacklo_epi32(fours[2 * i], fours[2 * i + 1]);
        eights[to + 2] = _mm256_unpackhi_epi32(fours[2 * i], fours[2 * i + 1]);
    }
    for (i = 0; i < 4; i++) {
        cards[2 * i] = _mm256_unpacklo_epi64(eights[2 * i], eights[2 * i + 1]);
        cards[2 * i + 1] = _mm256_unpackhi_epi64(eights[2 * i], eights[2 * i + 1]);
    }
}

PZ_AVX2_INLINE void pz_order(__m256i cards[8], const int size, const int low, const int high) {
    if (high < size) {
        const __m256i lower = _mm256_min_epu8(cards[low], cards[high]);
        cards[high] = _mm256_max_epu8(cards[low], cards[high]);
        cards[low] = lower;
    }
}

/* Batcher's odd-even merge sort. Absent cards count as the highest, so their steps drop out. */
PZ_AVX2_INLINE void pz_sort(__m256i cards[8], const int size) {
#define PZ_ORDER(low, high) pz_order(cards, size, low, high)
    PZ_ORDER(0, 1); PZ_ORDER(2, 3); PZ_ORDER(4, 5);
    PZ_ORDER(0, 2); PZ_ORDER(1, 3); PZ_ORDER(4, 6);
    PZ_ORDER(1, 2); PZ_ORDER(5, 6);
    PZ_ORDER(0, 4); PZ_ORDER(1, 5); PZ_ORDER(2, 6);
    PZ_ORDER(2, 4); PZ_ORDER(3, 5);
    PZ_ORDER(1, 2); PZ_ORDER(3, 4); PZ_ORDER(5, 6);
#undef PZ_ORDER
}

/* Counts each suit in a nibble that starts at 3, so that its fifth card sets the top bit. */
PZ_AVX2_INLINE uint32_t pz_flushes(const __m256i cards[8], const int size) {
    static const uint8_t minor[16] = {1, 16, 0, 0, 1, 16, 0, 0, 1, 16, 0, 0, 1, 16, 0, 0};
    static const uint8_t major[16] = {0, 0, 1, 16, 0, 0, 1, 16, 0, 0, 1, 16, 0, 0, 1, 16};
    __m256i minors = _mm256_set1_epi8(0x33), majors = minors, either;
    int i;
    for (i = 0; i < size; i++) {
        minors = _mm256_add_epi8(minors, pz_look_up(minor, cards[i]));
        majors = _mm256_add_epi8(majors, pz_look_up(major, cards[i]));
    }
    either = _mm256_or_si256(minors, majors);
    return (uint32_t)_mm256_movemask_epi8(_mm256_or_si256(either, _mm256_slli_epi16(either, 4)));
}

PZ_AVX2_INLINE int pz_evaluate_sized(const uint8_t *hands, const int size, const uint8_t *weights,
                                     const uint16_t *table, uint16_t *values, uint32_t *flushes) {
    __m256i cards[8], wrong, first = _mm256_setzero_si256(), second = first;
    /* Volatile, because loads from memory are faster than extracting each word of a vector. */
    volatile uint16_t numbers[PZ_BLOCK];
    int i;

    pz_transpose(hands, size, cards);
    pz_sort(cards, size);
    wrong = _mm256_subs_epu8(cards[size - 1], _mm256_set1_epi8(51));
    for (i = 1; i < size; i++)
        wrong = _mm256_or_si256(wrong, _mm256_cmpeq_epi8(cards[i - 1], cards[i]));
    if (!_mm256_testz_si256(wrong, wrong)) return 0;

    for (i = 0; i < size; i++) {
        const __m256i ranks = _mm256_and_si256(_mm256_srli_epi16(cards[i], 2), _mm256_set1_epi8(15));
        const __m256i low = pz_look_up(weights + 32 * i, ranks);
        const __m256i high = pz_look_up(weights + 32 * i + 16, ranks);
        first = _mm256_add_epi16(first, _mm256_unpacklo_epi8(low, high));
        second = _mm256_add_epi16(second, _mm256_unpackhi_epi8(low, high));
    }
    *flushes = pz_flushes(cards, size);
    _mm256_storeu_si256((__m256i *)numbers, _mm256_permute2x128_si256(first, second, 0x20));
    _mm256_storeu_si256((__m256i *)numbers + 1, _mm256_permute2x128_si256(first, second, 0x31));
    for (i = 0; i < PZ_BLOCK; i += 4) {
        values[i] = table[numbers[i]];
        values[i + 1] = table[numbers[i + 1]];
        values[i + 2] = table[numbers[i + 2]];
        values[i + 3] = table[numbers[i + 3]];
    }
    return 1;
}

/* Returns 0 if any of the block's cards is wrong. Reads 16 - 2 * size bytes past the block. */
PZ_AVX2 int pz_evaluate_block(const uint8_t *hands, int size, const uint8_t *weights,
                              const uint16_t *table, uint16_t *values, uint32_t *flushes) {
    if (size == 5) return pz_evaluate_sized(hands, 5, weights, table, values, flushes);
    if (size == 6) return pz_evaluate_sized(hands, 6, weights, table, values, flushes);
    return pz_evaluate_sized(hands, 7, weights, table, values, flushes);
}

#else
/* On other processors every block is left to the scalar kernel. */
#define pz_evaluate_block(hands, size, weights, table, values, flushes) 0
#endif

#endif
