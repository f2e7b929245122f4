// Seeded fills of Thrust device vectors. An element is an arithmetic scalar, a CUDA vector type of 2 to 4
// components, `__half`, `__half2`, `__nv_bfloat16` or `__nv_bfloat162`.
#pragma once

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <thrust/device_vector.h>

#include <cmath>
#include <limits>

#include "rng/cuda/device_streams.cuh"
#include "rng/distributions.h"

namespace flambeau::rng {
namespace detail {

template <class T>
struct Components {
    using Scalar = T;
};

template <class T>
    requires requires(T vector) { vector.x, vector.y; }
struct Components<T> {
    using Scalar = decltype(T::x);
};

}  // namespace detail

/// The type of T's components, or T itself.
template <class T>
using ScalarOf = detail::Components<T>::Scalar;

template <class T>
inline constexpr u64 component_count = sizeof(T) / sizeof(ScalarOf<T>);  // NOLINT(bugprone-sizeof-expression)

namespace detail {

template <class Scalar>
using Arithmetic = std::conditional_t<std::is_same_v<Scalar, double>, double, float>;

template <class Scalar, class Engine>
__device__ Scalar between(Engine& engine, Scalar low, Scalar high) {
    if constexpr (std::is_integral_v<Scalar>) {
        // The arithmetic is modulo 2^64, which serves signed types too.
        const auto first = static_cast<u64>(static_cast<long long>(low));
        return static_cast<Scalar>(
            first + below_wide(engine, static_cast<u64>(static_cast<long long>(high)) - first + 1));
    } else {
        using Real = Arithmetic<Scalar>;
        const auto from = static_cast<Real>(low);
        const auto to = static_cast<Real>(high);
        while (from < to) {
            // This form cannot overflow. Rounding can reach the upper end, which is then drawn again.
            const Real share = uniform<Real>(engine);
            const auto value = static_cast<Scalar>((1 - share) * from + share * to);
            if (static_cast<Real>(value) >= from && static_cast<Real>(value) < to) return value;
        }
        return low;
    }
}

template <class T>
ScalarOf<T>* scalars_of(thrust::device_vector<T>& buffer) {
    return reinterpret_cast<ScalarOf<T>*>(thrust::raw_pointer_cast(buffer.data()));
}

// These streams are enough to fill a card, and few enough that every MWC stream has its own multiplier.
inline constexpr u64 fill_streams = 1U << 16;

template <class Engine, class Scalar>
struct UniformFill {
    Streams<Engine> streams;
    Scalar* scalars;
    u64 count;
    Scalar low, high;

    __device__ void operator()(u64 stream) const {
        Engine engine = streams[stream];
        for (u64 i = stream; i < count; i += fill_streams) scalars[i] = between(engine, low, high);
    }
};

template <class Scalar>
struct CyclicFill {
    Scalar* scalars;
    u64 components, period, start;

    __device__ void operator()(u64 i) const {
        scalars[i] = static_cast<Scalar>(add_mod(i / components % period, start, period));
    }
};

}  // namespace detail

/// Each component is drawn by itself: an integer from `low` to `high` inclusive, any other number from
/// [`low`, `high`). A longer buffer begins with the values of a shorter one.
template <class Engine = Mwc, class T>
void fill_uniform(thrust::device_vector<T>& buffer, ScalarOf<T> low, ScalarOf<T> high, u64 seed) {
    using Scalar = ScalarOf<T>;
    if constexpr (!std::is_integral_v<Scalar>) {
        using Real = detail::Arithmetic<Scalar>;
        if (!std::isfinite(static_cast<Real>(low)) || !std::isfinite(static_cast<Real>(high))) {
            throw Error("fill_uniform: the minimum and maximum must be finite");
        }
    }
    if (high < low) throw Error("fill_uniform: the minimum is above the maximum");
    const u64 count = buffer.size() * component_count<T>;
    DeviceStreams streams;
    cuda::each(math::min(count, detail::fill_streams),
               detail::UniformFill<Engine, Scalar>{streams.get<Engine>(seed), detail::scalars_of(buffer),
                                                   count, low, high});
    cuda::finish("filling a buffer");
}

/// Every component of element i becomes (`start` + i) mod `period`, converted to its type.
template <class T>
void fill_cyclic(thrust::device_vector<T>& buffer, u64 period, u64 start = 0) {
    if (period == 0) throw Error("fill_cyclic: the period must be at least 1");
    cuda::each(buffer.size() * component_count<T>,
               detail::CyclicFill<ScalarOf<T>>{detail::scalars_of(buffer), component_count<T>, period,
                                               start % period});
    cuda::finish("filling a buffer");
}

}  // namespace flambeau::rng
