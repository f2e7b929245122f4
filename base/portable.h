// The differences between the host compiler, nvcc and NVRTC. NVRTC has no standard headers, so neither
// has this file, nor any header that device code includes.
#pragma once

#if defined(__CUDACC_RTC__)
#define FLAMBEAU_HD __device__
#elif defined(__CUDACC__)
#define FLAMBEAU_HD __host__ __device__
#else
#define FLAMBEAU_HD
#endif

// Forces inlining in the inner loops, since a call that is left in a CPU loop stops it from vectorising.
#if defined(__CUDACC__)
#define FLAMBEAU_INLINE FLAMBEAU_HD __forceinline__
#else
#define FLAMBEAU_INLINE inline __attribute__((always_inline))
#endif

// Forces a lambda's inlining, and follows its parameters. Arrays that it takes by reference stay in registers
// only if inlined early.
#define FLAMBEAU_INLINE_LAMBDA __attribute__((always_inline))

#if defined(__CUDA_ARCH__)
#define FLAMBEAU_UNROLL _Pragma("unroll")
#else
#define FLAMBEAU_UNROLL
#endif

namespace flambeau {

using u8 = unsigned char;
using u16 = unsigned short;
using u32 = unsigned int;
using u64 = unsigned long long;
static_assert(sizeof(u32) == 4 && sizeof(u64) == 8);

template <class To, class From>
FLAMBEAU_INLINE To bit_cast(From from) {
    static_assert(sizeof(To) == sizeof(From));
    To to;
#if defined(__CUDACC__)
    memcpy(&to, &from, sizeof to);
#else
    __builtin_memcpy(&to, &from, sizeof to);
#endif
    return to;
}

/// Returns `&&` without the branch.
FLAMBEAU_INLINE bool both(bool a, bool b) {
    return (static_cast<int>(a) & static_cast<int>(b)) != 0;
}

/// The upper half of a 64-bit product: `word` scaled from [0, 2^32) to [0, n).
FLAMBEAU_INLINE u32 multiply_high(u32 word, u32 n) {
#if defined(__CUDA_ARCH__)
    return __umulhi(word, n);
#else
    return static_cast<u32>(u64{word} * n >> 32);
#endif
}

template <class T>
FLAMBEAU_INLINE constexpr T divide_up(T value, T divisor) {
    return (value + divisor - 1) / divisor;
}

template <class T>
FLAMBEAU_INLINE constexpr T round_up(T value, T multiple) {
    return divide_up(value, multiple) * multiple;
}

}  // namespace flambeau
