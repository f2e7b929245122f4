// Variations that treat each block of a grid according to a hash of its place.
#pragma once

#include "genome/variations/random_shapes.h"

namespace flambeau::variations {

namespace hashed_blocks {

FLAMBEAU_INLINE u32 signed_shift(u32 word, int bits) {
    return static_cast<u32>(static_cast<int>(word) >> bits);
}

/// Thomas Wang's hash, on signed words. In [0, 1].
template <class Real>
FLAMBEAU_INLINE Real hash(u32 word) {
    word = (word ^ 61U ^ signed_shift(word, 16)) * 9U;
    word = (word ^ signed_shift(word, 4)) * 0x27d4eb2dU;
    return static_cast<Real>(static_cast<int>(word ^ signed_shift(word, 15))) * Real(1.0 / 0x7fffffff);
}

template <class Real>
FLAMBEAU_INLINE u32 word_of(Real x) {
    return static_cast<u32>(to_int(x));
}

/// A seed as two halves, each of which a float holds exactly.
inline Values<double, 2> split_seed(double seed) {
    return {floor(seed / 0x1p16), wrap(seed, 0x1p16)};
}

template <class Real>
FLAMBEAU_INLINE u32 joined_seed(Real high, Real low) {
    return (word_of(high) << 16) + word_of(low);
}

/// Streaks whose length is hashed from the block. The programs truncate at different steps, and so hash
/// different numbers.
template <bool IsJwildfire>
struct Streaks : Variation {
    static constexpr Parameter parameters[] = {{"angle", 90, real(0, 360)},
                                               {"len", 0.1, real(0.05, 1)},
                                               {"width", 200, real(10, 300)},
                                               {"seed", 42, whole(1, 1000), rounded()},
                                               {"enable_dc", 0, whole(0, 1), rounded(0, 1)}};
    static constexpr int draws = 1;
    static constexpr u32 uses = uses_color;

    static auto prepare(const Setup& setup) {
        const auto [angle, reach, density, seed, colors] = take<5>(setup).all;
        const Vec2<double> streak = from_polar(reach, angle * degree<double>);
        const auto [high, low] = split_seed(seed).all;
        return Values{streak.x, streak.y, density, high, low, colors};
    }

    /// The block that holds `x`, moved by up to two so that blocks vary in width.
    template <class Real>
    FLAMBEAU_INLINE static u32 block_of(Real x, u32 seed) {
        const Real block = floor(x);
        const Real jitter = 2 - 4 * hash<Real>(word_of(block) * seed + 1);
        const Real whole_jitter = (IsJwildfire ? block + jitter : jitter) < 0 ? ceil(jitter) : floor(jitter);
        return word_of(block + whole_jitter);
    }

    FLAMBEAU_INLINE static u32 halved(u32 word) { return static_cast<u32>(static_cast<int>(word) / 2); }

    FLAMBEAU_FORMULA {
        const auto [x, y, density, high, low, colors] = take<6>(in).all;
        const u32 seed = joined_seed(high, low);
        const u32 column = block_of(in.x * density, seed);
        const u32 row = block_of(in.y * density, seed);
        const u32 key = IsJwildfire ? column + halved(row * seed) : halved(2 * column + row * seed);
        const Real reach = (hash<Real>(row - column * seed) + hash<Real>(key)) / 2;
        const Real along = in.random();
        in.state.color = colors == 0 ? in.state.color : along;
        return in.weight * reach * square(square(along)) * Vec2<Real>{x, y};
    }
};

}  // namespace hashed_blocks

struct PixelFlow : hashed_blocks::Streaks<false> {
    static constexpr const char* name = "pixel_flow";
};

struct PixelFlowInJwildfire : hashed_blocks::Streaks<true> {
    static constexpr const char* name = "pixel_flow";
    static constexpr u32 meant = in_jwildfire | in_apophysis;
};

/// A city of columns, coloured by their height. It ignores its weight.
struct RandCubes : Variation {
    static constexpr const char* name = "randCubes";
    static constexpr Parameter parameters[] = {{"blockSize", 1, real(0.05, 1)},
                                               {"blockHeight", 1, real(0.1, 1)},
                                               {"spread", 3, real(1, 6)},
                                               {"seed", 1, whole(1, 1000), rounded()},
                                               {"density", 1, real(1, 2)}};
    static constexpr int draws = 7;
    static constexpr u32 uses = uses_color | uses_sum;
    static constexpr bool is_added = true;

    static auto prepare(const Setup& setup) {
        const auto [size, height, spread, seed, spacing] = take<5>(setup).all;
        const auto [high, low] = hashed_blocks::split_seed(seed).all;
        return Values{size, height, spread, high, low, spacing};
    }

    /// From a Laplace distribution. Two draws.
    template <class Real, class Random>
    FLAMBEAU_INLINE static Real random_block(const Input<Real, Random>& in, Real spread) {
        const Real distance = spread * log(1 - in.random());
        return floor(in.random() < Real(0.5) ? distance : -distance);
    }

    FLAMBEAU_SOLID_FORMULA {
        using hashed_blocks::hash, hashed_blocks::word_of;
        const auto [size, height, spread, high, low, spacing] = take<6>(in).all;
        const u32 seed = hashed_blocks::joined_seed(high, low);
        const Vec2<Real> block{random_block(in, spread), random_block(in, spread)};
        const Real top =
            hash<Real>(word_of(block.x) * seed) + hash<Real>(word_of(block.x) + word_of(block.y) * seed);
        const Vec2<Real> place = spacing * block + Vec2<Real>{in.random(), in.random()};
        random_shapes::discard_sum(in.state);
        in.state.color = top / 2;
        return with_z(size * place, height * top * sqrt(sqrt(sqrt(in.random()))));
    }
};

/// Sends each unit square to one speck.
struct Dust : Variation {
    static constexpr const char* name = "dust";
    static constexpr Parameter parameters[] = {
        {"density", 5, real(2, 20), not_zero()}, {"distortion", 1, real(0.1, 1)}, {"power", 1, real(0.5, 2)}};
    static constexpr bool is_scalar = true;

    // The hash magnifies the density's rounding, so it comes in two parts.
    static auto prepare(const Setup& setup) {
        const auto [density, distortion, power] = take<3>(setup).all;
        const auto coarse = static_cast<double>(static_cast<float>(clamp(density, -1e30, 1e30)));
        return Values{coarse, density - coarse, distortion, power};
    }

    FLAMBEAU_INLINE static double sine_hash(double x, double y, double seed) {
        return fraction(43758.5453 * sin(12.9898 * x + 78.233 * y + seed));
    }

    FLAMBEAU_FORMULA {
        const auto [coarse, fine, distortion, power] = take<4>(in).all;
        const double density = static_cast<double>(coarse) + static_cast<double>(fine);
        const double x = fmod(static_cast<double>(floor(abs(in.x))), density) / density;
        const double y = fmod(static_cast<double>(floor(abs(in.y))), density) / density;
        const Real turns = static_cast<Real>(x) + distortion * static_cast<Real>(sine_hash(x, y, 1));
        const Real radius = static_cast<Real>(y) + distortion * static_cast<Real>(sine_hash(y, x, 2));
        return from_polar(in.weight * exp(power * log(radius)), two_pi<Real> * turns);
    }
};

}  // namespace flambeau::variations
