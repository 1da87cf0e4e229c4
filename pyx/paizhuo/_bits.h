/* Bit scans for GCC, Clang and 64-bit MSVC. */
#ifndef PAIZHUO_BITS_H
#define PAIZHUO_BITS_H

#include <stdint.h>

#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>

static inline int pz_lowest_bit(uint64_t bits) {
    unsigned long index;
    _BitScanForward64(&index, bits);
    return (int)index;
}

static inline int pz_highest_bit(uint64_t bits) {
    unsigned long index;
    _BitScanReverse64(&index, bits);
    return (int)index;
}
#else
static inline int pz_lowest_bit(uint64_t bits) { return __builtin_ctzll(bits); }
static inline int pz_highest_bit(uint64_t bits) { return 63 - __builtin_clzll(bits); }
#endif

#define PZ_NIBBLE_ONES UINT64_C(0x1111111111111111)

#endif
