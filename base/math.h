// The maths that variations and the tone map use. Double is the C library's. Float is the hardware's
// approximation on the GPU, and on the CPU is branch-free code that vectorises.
#pragma once

#include "base/portable.h"

#if defined(__CUDA_ARCH__)
#define FLAMBEAU_LIBM(function) ::function
#else
#define FLAMBEAU_LIBM(function) __builtin_##function
#endif

namespace flambeau::math {

template <class Real>
inline constexpr Real pi = Real(3.14159265358979323846);
template <class Real>
inline constexpr Real two_pi = Real(6.28318530717958647692);
template <class Real>
inline constexpr Real half_pi = Real(1.57079632679489661923);
template <class Real>
inline constexpr Real inv_pi = Real(0.31830988618379067154);

template <class Real>
struct SinCos {
    Real sin, cos;
};

template <class Real>
struct SinhCosh {
    Real sinh, cosh;
};

template <class T>
FLAMBEAU_INLINE constexpr T square(T x) {
    return x * x;
}

/// A NaN in `x` is kept, here and in `max` and `clamp`.
template <class T>
FLAMBEAU_INLINE constexpr T min(T x, T limit) {
    return x > limit ? limit : x;
}

template <class T>
FLAMBEAU_INLINE constexpr T max(T x, T limit) {
    return x < limit ? limit : x;
}

template <class T>
FLAMBEAU_INLINE constexpr T clamp(T x, T low, T high) {
    return min(max(x, low), high);
}

/// Clamps to [0, 1], and turns NaN into 0.
template <class Real>
FLAMBEAU_INLINE Real saturate(Real x) {
#if defined(__CUDA_ARCH__)
    if constexpr (sizeof(Real) == sizeof(float)) return __saturatef(x);
#endif
    return x > 0 ? min(x, Real(1)) : 0;
}

FLAMBEAU_INLINE float not_a_number() {
    return bit_cast<float>(0x7fc00000U);
}
FLAMBEAU_INLINE float infinity() {
    return bit_cast<float>(0x7f800000U);
}

#define FLAMBEAU_EXACT(name, function)        \
    FLAMBEAU_INLINE double name(double x) {   \
        return FLAMBEAU_LIBM(function)(x);    \
    }                                         \
    FLAMBEAU_INLINE float name(float x) {     \
        return FLAMBEAU_LIBM(function##f)(x); \
    }
FLAMBEAU_EXACT(abs, fabs)
FLAMBEAU_EXACT(sqrt, sqrt)

FLAMBEAU_INLINE double copysign(double x, double sign) {
    return FLAMBEAU_LIBM(copysign)(x, sign);
}
FLAMBEAU_INLINE float copysign(float x, float sign) {
    return FLAMBEAU_LIBM(copysignf)(x, sign);
}

#if defined(__x86_64__) && !defined(__SSE4_1__) && !defined(__CUDA_ARCH__)

// Baseline x86-64 has no instruction for these, and the C library's would not vectorise.
template <class Real>
FLAMBEAU_INLINE Real rint(Real x) {
    constexpr auto all_whole = Real(sizeof(Real) == sizeof(float) ? 0x1p23 : 0x1p52);
    const Real rounded = copysign(abs(x) + all_whole - all_whole, x);
    return abs(x) < all_whole ? rounded : x;
}

template <class Real>
FLAMBEAU_INLINE Real floor(Real x) {
    return rint(x) - (rint(x) > x ? Real(1) : Real(0));
}

template <class Real>
FLAMBEAU_INLINE Real ceil(Real x) {
    return -floor(-x);
}

template <class Real>
FLAMBEAU_INLINE Real trunc(Real x) {
    return copysign(floor(abs(x)), x);
}

#else
FLAMBEAU_EXACT(floor, floor)
FLAMBEAU_EXACT(ceil, ceil)
FLAMBEAU_EXACT(trunc, trunc)
FLAMBEAU_EXACT(rint, rint)
#endif
#undef FLAMBEAU_EXACT

// On the GPU these are long, and the prebuilt formulas call them from thousands of places.
#if defined(__CUDA_ARCH__) && !defined(__CUDACC_RTC__)
#define FLAMBEAU_LONG inline __host__ __device__ __noinline__
#else
#define FLAMBEAU_LONG FLAMBEAU_INLINE
#endif

FLAMBEAU_LONG double exp(double x) {
    return FLAMBEAU_LIBM(exp)(x);
}
FLAMBEAU_LONG double log(double x) {
    return FLAMBEAU_LIBM(log)(x);
}
FLAMBEAU_LONG double pow(double x, double y) {
    return FLAMBEAU_LIBM(pow)(x, y);
}
FLAMBEAU_LONG double atan2(double y, double x) {
    return FLAMBEAU_LIBM(atan2)(y, x);
}
FLAMBEAU_LONG double fmod(double x, double y) {
    return FLAMBEAU_LIBM(fmod)(x, y);
}
FLAMBEAU_LONG SinCos<double> sincos(double x) {
    return {FLAMBEAU_LIBM(sin)(x), FLAMBEAU_LIBM(cos)(x)};
}
FLAMBEAU_INLINE SinCos<double> sincos_near(double x) {
    return sincos(x);
}
FLAMBEAU_LONG SinhCosh<double> sinhcosh(double x) {
    return {FLAMBEAU_LIBM(sinh)(x), FLAMBEAU_LIBM(cosh)(x)};
}
#undef FLAMBEAU_LONG

namespace detail {

// Adding this to a smaller float rounds it to an integer, which lands in the low bits.
inline constexpr float rounder = 12582912.0F;

/// Returns c0 + x*(c1 + x*(...)).
template <class... Rest>
FLAMBEAU_INLINE float polynomial(float x, float c0, Rest... rest) {
    if constexpr (sizeof...(rest) == 0) {
        return c0;
    } else {
        return c0 + x * polynomial(x, rest...);
    }
}

}  // namespace detail

#if defined(__CUDA_ARCH__)

FLAMBEAU_INLINE float exp2(float x) {
    asm("ex2.approx.ftz.f32 %0, %0;" : "+f"(x));
    return x;
}

FLAMBEAU_INLINE float log2(float x) {
    return __log2f(x);
}

/// Returns the sine and cosine, for angles within a few turns of zero.
FLAMBEAU_INLINE SinCos<float> sincos_near(float x) {
    return {__sinf(x), __cosf(x)};
}

// The hardware loses the phase of large angles, so whole turns come off first, with 2 pi in two parts.
FLAMBEAU_INLINE SinCos<float> sincos(float x) {
    const float turns = rint(x * 0.159154943F);
    return sincos_near(__fmaf_rn(turns, 1.74845553e-7F, __fmaf_rn(turns, -6.28318548F, x)));
}

#else

FLAMBEAU_INLINE float exp2(float x) {
    const float shifted = clamp(x, -127.0F, 128.0F) + detail::rounder;
    const float rest = clamp(x, -127.0F, 128.0F) - (shifted - detail::rounder);
    const auto power = bit_cast<float>((bit_cast<u32>(shifted) + 127) << 23);
    return power * detail::polynomial(rest, 1.0F, 0.693147181F, 0.240226507F, 5.55041087e-2F, 9.61812911e-3F,
                                      1.33335581e-3F, 1.54035304e-4F, 1.52527338e-5F);
}

FLAMBEAU_INLINE float log2(float x) {
    constexpr u32 sqrt_half = 0x3f3504f3U;
    const u32 bits = bit_cast<u32>(x) - sqrt_half;
    const auto exponent = static_cast<float>(static_cast<int>(bits) >> 23);
    const auto mantissa = bit_cast<float>((bits & 0x7fffffU) + sqrt_half);
    const float t = (mantissa - 1) / (mantissa + 1);
    const float finite = exponent + t * detail::polynomial(t * t, 2.88539008F, 0.961796694F, 0.577078016F,
                                                           0.412198583F, 0.320598898F);
    const float extreme = x < 1 ? -infinity() : x;
    const float special = x < 0 ? not_a_number() : extreme;
    return x >= 0x1p-126F && x < infinity() ? finite : special;
}

namespace detail {

FLAMBEAU_INLINE SinCos<float> sincos_of_half_turns(float half_turns) {
    const float shifted = half_turns + rounder;
    const float x = (half_turns - (shifted - rounder)) * pi<float>;
    const u32 sign = bit_cast<u32>(shifted) << 31;
    const float sin = x * polynomial(x * x, 1.0F, -0.166666667F, 8.33333333e-3F, -1.98412698e-4F,
                                     2.75573192e-6F, -2.47e-8F);
    const float cos = polynomial(x * x, 1.0F, -0.5F, 4.16666667e-2F, -1.38888889e-3F, 2.48015873e-5F,
                                 -2.75573192e-7F, 2.06e-9F);
    return {bit_cast<float>(bit_cast<u32>(sin) ^ sign), bit_cast<float>(bit_cast<u32>(cos) ^ sign)};
}

}  // namespace detail

/// Returns the sine and cosine, for angles within a few turns of zero.
FLAMBEAU_INLINE SinCos<float> sincos_near(float x) {
    return detail::sincos_of_half_turns(x * inv_pi<float>);
}

// Whole turns come off in double, which keeps the phase of large angles.
FLAMBEAU_INLINE SinCos<float> sincos(float x) {
    const double turns = static_cast<double>(x) * (inv_pi<double> / 2);
    return detail::sincos_of_half_turns(2 * static_cast<float>(turns - rint(turns)));
}

#endif

FLAMBEAU_INLINE float exp(float x) {
    return exp2(x * 1.44269504F);
}
FLAMBEAU_INLINE float log(float x) {
    return log2(x) * 0.693147181F;
}

/// Returns x to the power y, for x >= 0.
FLAMBEAU_INLINE float pow(float x, float y) {
    const float power = y * log2(x);
    return exp2(y == 0 ? 0.0F : power);
}

FLAMBEAU_INLINE float fmod(float x, float y) {
    return x - y * trunc(x / y);
}

FLAMBEAU_INLINE float atan2(float y, float x) {
    const bool steep = abs(y) > abs(x);
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 800
    float smaller = abs(x);
    asm("min.NaN.ftz.f32 %0, %0, %1;" : "+f"(smaller) : "f"(abs(y)));
    const float t = smaller / (fmaxf(abs(x), abs(y)) + 0x1p-126F);
#else
    const float t = (steep ? abs(x) : abs(y)) / max(steep ? abs(y) : abs(x), 0x1p-126F);
#endif
    // The polynomial is from Abramowitz and Stegun, 4.4.49.
    float angle =
        t * detail::polynomial(t * t, 1.0F, -0.3333314528F, 0.1999355085F, -0.1420889944F, 0.1065626393F,
                               -0.0752896400F, 0.0429096138F, -0.0161657367F, 0.0028662257F);
    angle = steep ? half_pi<float> - angle : angle;
    return copysign(bit_cast<int>(x) < 0 ? pi<float> - angle : angle, y);
}

FLAMBEAU_INLINE SinhCosh<float> sinhcosh(float x) {
    const float rising = 0.5F * exp(abs(x));
    const float falling = 0.25F / rising;
    // The difference cancels near zero, where the series is exact.
    const float series = x * detail::polynomial(x * x, 1.0F, 1.0F / 6, 1.0F / 120);
    return {abs(x) < 0.25F ? series : copysign(rising - falling, x), rising + falling};
}

template <class Real>
FLAMBEAU_INLINE Real sin(Real x) {
    return sincos(x).sin;
}

template <class Real>
FLAMBEAU_INLINE Real cos(Real x) {
    return sincos(x).cos;
}

template <class Real>
FLAMBEAU_INLINE Real tan(Real x) {
    const SinCos<Real> both = sincos(x);
    return both.sin / both.cos;
}

}  // namespace flambeau::math
