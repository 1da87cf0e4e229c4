/* Vectors of bytes, in AVX2 or NEON. PZ_LANES is their length, and is undefined with neither.
 *
 * An AVX2 vector is two halves of 16 bytes, and its look-ups and zips keep within each half.
 */
#ifndef PAIZHUO_POKER_LANES_H
#define PAIZHUO_POKER_LANES_H

#include <stdint.h>

#include "paizhuo/_cpu.h"

#if defined(PZ_X86_64)

#define PZ_LANES 32
#define PZ_VECTOR PZ_AVX2
#define PZ_VECTOR_INLINE PZ_AVX2_INLINE
#define pz_has_vectors pz_has_avx2

typedef __m256i pz_bytes;

#define pz_all(byte) _mm256_set1_epi8((char)(byte))
#define pz_table(bytes) _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)(bytes)))
#define pz_look_up(table, indices) _mm256_shuffle_epi8(pz_table(table), indices)
#define pz_low_nibbles(bytes) (bytes) /* for a look-up, which reads no more of a card */
#define pz_shuffle(bytes, order) _mm256_shuffle_epi8(bytes, pz_table(order))
#define pz_min _mm256_min_epu8
#define pz_max _mm256_max_epu8
#define pz_add _mm256_add_epi8
#define pz_add_words _mm256_add_epi16
#define pz_or _mm256_or_si256
#define pz_equal _mm256_cmpeq_epi8
#define pz_ranks(cards) _mm256_and_si256(_mm256_srli_epi16(cards, 2), pz_all(15))
#define pz_nibble_up(bytes) _mm256_slli_epi16(bytes, 4)
#define pz_zip_low(bits, first, second) _mm256_unpacklo_epi##bits(first, second)
#define pz_zip_high(bits, first, second) _mm256_unpackhi_epi##bits(first, second)
#define pz_top_bits(bytes) ((uint32_t)_mm256_movemask_epi8(bytes))
#define pz_prefetch(address) _mm_prefetch((const char *)(address), _MM_HINT_T0)

/* Loads 16 bytes at `first`, and for the second half those `apart` further on. */
PZ_VECTOR_INLINE pz_bytes pz_load(const uint8_t *first, int apart) {
    return _mm256_inserti128_si256(_mm256_castsi128_si256(_mm_loadu_si128((const __m128i *)first)),
                                   _mm_loadu_si128((const __m128i *)(first + apart)), 1);
}

/* Stores a word for each lane, from the low and the high zip of the words' bytes. */
PZ_VECTOR_INLINE void pz_store_words(uint16_t *words, pz_bytes low, pz_bytes high) {
    _mm256_storeu_si256((__m256i *)words, _mm256_permute2x128_si256(low, high, 0x20));
    _mm256_storeu_si256((__m256i *)words + 1, _mm256_permute2x128_si256(low, high, 0x31));
}

#elif defined(__AARCH64EL__) && (defined(__GNUC__) || defined(__clang__))
#include <arm_neon.h>

#define PZ_LANES 16
#define PZ_VECTOR static
#define PZ_VECTOR_INLINE static inline __attribute__((always_inline))
#define pz_has_vectors() 1

typedef uint8x16_t pz_bytes;

#define pz_all(byte) vdupq_n_u8((uint8_t)(byte))
#define pz_look_up(table, indices) vqtbl1q_u8(vld1q_u8(table), indices)
#define pz_low_nibbles(bytes) vandq_u8(bytes, pz_all(15))
#define pz_shuffle(bytes, order) vqtbl1q_u8(bytes, vld1q_u8(order))
#define pz_min vminq_u8
#define pz_max vmaxq_u8
#define pz_add vaddq_u8
#define pz_add_words(first, second) pz_as(16, vaddq_u16, first, second)
#define pz_or vorrq_u8
#define pz_equal vceqq_u8
#define pz_ranks(cards) vshrq_n_u8(cards, 2)
#define pz_nibble_up(bytes) vshlq_n_u8(bytes, 4)
#define pz_zip_low(bits, first, second) pz_as(bits, vzip1q_u##bits, first, second)
#define pz_zip_high(bits, first, second) pz_as(bits, vzip2q_u##bits, first, second)
#define pz_prefetch __builtin_prefetch
#define pz_load(first, apart) vld1q_u8(first)

#define pz_as(bits, operation, first, second) \
    ((pz_bytes)operation((PZ_LANES_OF_##bits)(first), (PZ_LANES_OF_##bits)(second)))
#define PZ_LANES_OF_8 uint8x16_t
#define PZ_LANES_OF_16 uint16x8_t
#define PZ_LANES_OF_32 uint32x4_t
#define PZ_LANES_OF_64 uint64x2_t

PZ_VECTOR_INLINE uint32_t pz_top_bits(pz_bytes bytes) {
    static const uint8_t places[16] = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    const pz_bytes bits = vandq_u8(vtstq_u8(bytes, pz_all(128)), vld1q_u8(places));
    return vaddvq_u16((uint16x8_t)vzip1q_u8(bits, vextq_u8(bits, bits, 8)));
}

PZ_VECTOR_INLINE void pz_store_words(uint16_t *words, pz_bytes low, pz_bytes high) {
    vst1q_u16(words, (uint16x8_t)low);
    vst1q_u16(words + 8, (uint16x8_t)high);
}

#else
#define pz_has_vectors() 0
#endif

#endif
