/* The network's one hot loop: sums += matrix[rows[i]] * scales[i], for each i. Both versions sum
 * each column in the same order, so they give the same bits.
 */
#ifndef PAIZHUO_DOUDIZHU_LAYERS_H
#define PAIZHUO_DOUDIZHU_LAYERS_H

#include <stddef.h>
#include <stdint.h>

#include "paizhuo/_cpu.h"

/* Columns that are summed together. Every layer's width is a multiple of it. */
#define PZ_STRIP 64

static void pz_add_rows_portable(float *out, const int8_t *matrix, size_t width,
                                 const uint16_t *rows, const float *scales, size_t count) {
    size_t start, i, column;
    for (start = 0; start < width; start += PZ_STRIP) {
        float sums[PZ_STRIP];
        for (column = 0; column < PZ_STRIP; column++) sums[column] = out[start + column];
        for (i = 0; i < count; i++) {
            const int8_t *row = matrix + rows[i] * width + start;
            const float scale = scales[i];
            for (column = 0; column < PZ_STRIP; column++) sums[column] += row[column] * scale;
        }
        for (column = 0; column < PZ_STRIP; column++) out[start + column] = sums[column];
    }
}

#ifdef PZ_X86_64
PZ_AVX2 void pz_add_rows_avx2(float *out, const int8_t *matrix, size_t width,
                              const uint16_t *rows, const float *scales, size_t count) {
    size_t start, i, k;
    for (start = 0; start < width; start += PZ_STRIP) {
        __m256 sums[PZ_STRIP / 8];
        for (k = 0; k < PZ_STRIP / 8; k++) sums[k] = _mm256_loadu_ps(out + start + 8 * k);
        for (i = 0; i < count; i++) {
            const int8_t *row = matrix + rows[i] * width + start;
            const __m256 scale = _mm256_set1_ps(scales[i]);
            for (k = 0; k < PZ_STRIP / 8; k++) {
                const __m128i bytes = _mm_loadl_epi64((const __m128i *)(row + 8 * k));
                const __m256 weights = _mm256_cvtepi32_ps(_mm256_cvtepi8_epi32(bytes));
                sums[k] = _mm256_add_ps(sums[k], _mm256_mul_ps(weights, scale));
            }
        }
        for (k = 0; k < PZ_STRIP / 8; k++) _mm256_storeu_ps(out + start + 8 * k, sums[k]);
    }
}
#else
#define pz_add_rows_avx2 pz_add_rows_portable
#endif

#endif
