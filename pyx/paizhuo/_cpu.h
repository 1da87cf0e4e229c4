/* AVX2, chosen at run time. Where PZ_X86_64 is defined, PZ_AVX2 marks a function that may use it. */
#ifndef PAIZHUO_CPU_H
#define PAIZHUO_CPU_H

#if defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))
#define PZ_X86_64
#include <immintrin.h>

#if defined(__GNUC__) || defined(__clang__)
#include <cpuid.h>
#define PZ_AVX2 static __attribute__((target("avx2")))
#define PZ_AVX2_INLINE static inline __attribute__((target("avx2"), always_inline))

static void pz_cpuid(unsigned leaf, unsigned out[4]) {
    __cpuid_count(leaf, 0, out[0], out[1], out[2], out[3]);
}

static unsigned pz_saved_registers(void) {
    unsigned low, high;
    __asm__ volatile("xgetbv" : "=a"(low), "=d"(high) : "c"(0));
    return low;
}
#else
#include <intrin.h>
#define PZ_AVX2 static
#define PZ_AVX2_INLINE static __forceinline

static void pz_cpuid(unsigned leaf, unsigned out[4]) { __cpuidex((int *)out, (int)leaf, 0); }
static unsigned pz_saved_registers(void) { return (unsigned)_xgetbv(0); }
#endif

/* The processor must have AVX2, and the operating system must save its registers. */
static int pz_has_avx2(void) {
    const unsigned osxsave_and_avx = 3u << 27, xmm_and_ymm = 6u, avx2 = 1u << 5;
    unsigned registers[4];
    pz_cpuid(0, registers);
    if (registers[0] < 7) return 0;
    pz_cpuid(1, registers);
    if ((registers[2] & osxsave_and_avx) != osxsave_and_avx) return 0;
    if ((pz_saved_registers() & xmm_and_ymm) != xmm_and_ymm) return 0;
    pz_cpuid(7, registers);
    return (registers[1] & avx2) != 0;
}

#else
#define pz_has_avx2() 0
#endif

#endif
