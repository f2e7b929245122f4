// Variations that break the plane into strips or blocks and displace them.
#pragma once

#include "genome/variations/shared/block_hash.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

namespace glitches {

/// Cuts an axis into strips of width 1 / scale and reflects each `period`th, counted outwards, about
/// `center`.
template <class Real>
FLAMBEAU_INLINE Real flip_strips(Real x, Real scale, Real center, Real period) {
    const Real strip = floor((x - center) * scale);
    // The half keeps an inexact division away from whole numbers.
    const Real place = wrap(strip + Real(0.5), period);
    const Real from_end = strip < 0 ? place : period - place;
    return both(scale != 0, from_end < 1) ? 2 * center - x : x;
}

inline constexpr Limits any_int = rounded(-0x1p31, 0x1p31 - 1);

}  // namespace glitches

struct Lazysensen : Variation {
    static constexpr const char* name = "lazysensen";
    static constexpr About about{"Cuts each axis into strips, and mirrors every other one.", "bezo97"};
    static constexpr Parameter parameters[] = {
        {"scale_x", 1, real(0.5, 5)}, {"scale_y", 1, real(0.5, 5)}, {"scale_z", 0, real(0, 3)}};

    FLAMBEAU_SOLID_FORMULA {
        const auto [x, y, z] = take<3>(in).all;
        return in.weight * Vec3<Real>{glitches::flip_strips<Real>(in.x, x, 0, 2),
                                      glitches::flip_strips<Real>(in.y, y, 0, 2),
                                      glitches::flip_strips<Real>(in.z, z, 0, 2)};
    }
};

struct Glitchy1 : Variation {
    static constexpr const char* name = "glitchy1";
    static constexpr About about{
        "Flips strips, and scales by a hash of the point's cell in three crossing sets of bands.",
        "bezo97, Brad Stefanov and Rick Sidwell"};
    static constexpr Parameter parameters[] = {{"scale_x", 1, real(0.5, 4)},
                                               {"shift_x", 0, real(-1, 1)},
                                               {"n_x", 2, whole(2, 5), rounded(1, 100)},
                                               {"scale_y", 1, real(0.5, 4)},
                                               {"shift_y", 0, real(-1, 1)},
                                               {"n_y", 2, whole(2, 5), rounded(1, 100)},
                                               {"scale_z", 0, real(0, 3)},
                                               {"shift_z", 0, real(-1, 1)},
                                               {"n_z", 2, whole(2, 5), rounded(1, 100)},
                                               {"width", 1, real(0.5, 5)},
                                               {"seed", 42, whole(1, 1000), glitches::any_int},
                                               {"angle", 30, real(0, 90)},
                                               {"u", 1, real(0.5, 1.5)},
                                               {"v", 1, real(0.5, 1.5)},
                                               {"w", 1, real(0.5, 1.5)}};

    static auto prepare(const Setup& setup) {
        const auto [scale_x, x, period_x, scale_y, y, period_y, scale_z, z, period_z, density, seed, angle, u,
                    v, w] = take<15>(setup).all;
        const Vec2<double> slant = from_polar(density, angle * degree<double>);
        return Values{scale_x,
                      x,
                      period_x,
                      scale_y,
                      y,
                      period_y,
                      scale_z,
                      z,
                      period_z,
                      floor(seed / 0x1p16),
                      wrap(seed, 0x1p16),
                      u * density,
                      u * slant.x,
                      slant.y,
                      v,
                      w};
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [scale_x, x, period_x, scale_y, y, period_y, scale_z, z, period_z] = take<9>(in).all;
        const auto [seed_high, seed_low, u, slant_x, slant_y, v, w] = take_from<7>(in.constants + 9).all;
        const u32 seed = (word(seed_high) << 16) + word(seed_low);
        const u32 bands = band(u * in.x, seed) + band(v * (slant_x * in.x + slant_y * in.y), seed);
        const u32 third = seed * band(w * (slant_x * in.x - slant_y * in.y), seed);
        const Real scale =
            hash<Real>(bands - third) + hash<Real>(bands + static_cast<u32>(static_cast<int>(third) / 2));
        return in.weight * scale *
               Vec3<Real>{glitches::flip_strips(in.x, scale_x, x, period_x),
                          glitches::flip_strips(in.y, scale_y, y, period_y),
                          glitches::flip_strips(in.z, scale_z, z, period_z)};
    }

private:
    template <class Real>
    FLAMBEAU_INLINE static u32 word(Real x) {
        return static_cast<u32>(to_int(x));
    }

    FLAMBEAU_INLINE static u32 folded(u32 bits, int shift) {
        return bits ^ static_cast<u32>(static_cast<int>(bits) >> shift);
    }

    /// Thomas Wang's hash with signed shifts, in [0, 1].
    template <class Real>
    FLAMBEAU_INLINE static Real hash(u32 key) {
        const u32 bits = folded(folded((folded(key, 16) ^ 61U) * 9U, 4) * 0x27d4eb2dU, 15);
        return static_cast<Real>(static_cast<int>(bits)) / Real(0x7fffffff.0p0);
    }

    /// The number of a band within two of the one at x.
    template <class Real>
    FLAMBEAU_INLINE static u32 band(Real x, u32 seed) {
        return word(floor(x) + (2 - 4 * hash<Real>(word(floor(x)) * seed + 1)));
    }
};

struct Scrambly : Variation {
    static constexpr const char* name = "scrambly";
    static constexpr About about{
        "Shuffles the tiles of a square, `l` to a side. Seeds from 0 to 50 only move them along.",
        "dark-beam"};
    static constexpr Parameter parameters[] = {{"l", 3, whole(3, 25), rounded()},
                                               {"seed", 51, whole(0, 200), glitches::any_int},
                                               {"byrows", 0, whole(0, 1), rounded()},
                                               {"cellsize", 0.1, real(0.5, 4), between(1e-20, 1e20)}};

    /// The tiles to a side and their size, then where each goes: five bits a coordinate, two tiles a value.
    static auto prepare(const Setup& setup) {
        const auto [wanted, seed_value, by_rows, size] = take<4>(setup).all;
        const int count = max(to_int(min(abs(wanted), double{most})), 3);
        const int tiles = count * count;
        const int seed = to_int(seed_value);
        const bool is_shuffled = seed < 0 || seed > 50;
        int places[most * most]{};
        for (int i = 0; i < tiles; ++i) places[i] = is_shuffled ? i : (i + seed + 1) % tiles;
        const int run = by_rows == 0 ? tiles : count;
        for (int first = 0; is_shuffled && first < tiles; first += run) {
            shuffle(places + first, run, static_cast<u32>(seed) + static_cast<u32>(first / run));
        }
        Values<double, 2 + (most * most + 1) / 2> table{{static_cast<double>(count), size / count}};
        for (int i = 0; i < tiles; ++i) {
            const int place = places[i] % count + 32 * (places[i] / count);
            table.all[2 + i / 2] += place << 10 * (i % 2);
        }
        return table;
    }

    FLAMBEAU_FORMULA {
        const auto [count, size] = take<2>(in).all;
        const Real column = floor(in.x / size + count / 2);
        const Real row = floor(in.y / size + count / 2);
        const bool is_inside = both(both(column >= 0, column < count), both(row >= 0, row < count));
        const int tile = to_int(is_inside ? column + count * row : Real(0));
        const int pair = to_int(in.constants[2 + (tile >> 1)]);
        const int place = (tile & 1) != 0 ? pair >> 10 : pair & 1023;
        const Vec2<Real> move{static_cast<Real>(place & 31) - column, static_cast<Real>(place >> 5) - row};
        return in.weight * choose(is_inside, in.point() + size * move, in.point());
    }

private:
    static constexpr int most = 25;

    /// Sattolo's shuffle, with the generator that gives a seed its pattern in JWildfire.
    static void shuffle(int* places, int count, u32 seed) {
        u32 state = 1;
        for (int i = 0; i + 1 < count; ++i) {
            state = state * 1103515245U + 12345U;
            state = (state & 0xffff0000U) | (state & 0xffU) << 8 | (state >> 8 & 0xffU);
            state = (state & 4U) != 0 ? state - seed : state ^ seed;
            if (static_cast<int>(state) < 0) state = 0U - state;
            const int other = i + 1 + static_cast<int>(state % static_cast<u32>(count - i - 1));
            const int held = places[other];
            places[other] = places[i];
            places[i] = held;
        }
    }
};

struct Shredded : Variation {
    static constexpr const char* name = "shredded";
    static constexpr About about{
        "Makes stepped waves, which either scale the point or stand as blurred blocks.",
        "Brad Stefanov and Rick Sidwell"};
    static constexpr Parameter parameters[] = {{"x1", 1, real(0.3, 2)},
                                               {"x2", 3, real(1, 8)},
                                               {"x3", 1, real(0.5, 1.2)},
                                               {"x_blur_amount", 0.1, real(0, 0.3)},
                                               {"y1", 1, real(0.3, 2)},
                                               {"y2", 3, real(1, 8)},
                                               {"y3", 1, real(0.5, 1.2)},
                                               {"y_blur_amount", 0.1, real(0, 0.3)},
                                               {"z1", 1, real(0.3, 2)},
                                               {"z2", 3, real(1, 8)},
                                               {"z3", 1, real(0.5, 1.2)},
                                               {"z_blur_amount", 0.1, real(0, 0.3)},
                                               {"type", 0, whole(0, 2), truncated(0, 2)},
                                               {"blur", 0, whole(0, 1), truncated(0, 1)}};
    static constexpr int draws = 3;

    FLAMBEAU_SOLID_FORMULA {
        const auto [type, blur] = take_from<2>(in.constants + 12).all;
        const Real second = type == 0 ? Real(1) : Real(0);
        const Real* const x = in.constants;
        const Real* const y = x + 4;
        const Real* const z = x + 8;
        const SinCos<Real> deep = stepped(z, in.z);
        const Vec2<Real> p = choose(type == 2, in.point(), swapped(in.point()));
        return {shred(in, x, stepped(x, in.x).sin + second * stepped(x, in.y).cos, p.x),
                shred(in, y, stepped(y, in.y).cos + second * stepped(y, in.x).sin, p.y),
                shred(in, z, deep.sin + second * deep.cos, blur * type != 0 ? Real(1) : in.z)};
    }

private:
    // `axis` is that axis's four parameters.
    template <class Real>
    FLAMBEAU_INLINE static SinCos<Real> stepped(const Real* axis, Real x) {
        return sincos(axis[0] * floor(axis[1] * x));
    }

    template <class Real, class Random>
    FLAMBEAU_INLINE static Real shred(const Input<Real, Random>& in, const Real* axis, Real wave, Real x) {
        const Real blur = in.constants[13];
        return in.weight * axis[2] * wave * (blur != 0 ? Real(1) : x) +
               blur * axis[3] * in.random_direction().y * x;
    }
};

namespace hashed_blocks {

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
    static constexpr About about{
        "Gives streaks in one direction, whose length is random for each block of a grid.", "bezo97"};
};

struct PixelFlowInJwildfire : hashed_blocks::Streaks<true> {
    static constexpr const char* name = "pixel_flow";
    static constexpr About about{"As `pixel_flow`, with other random lengths.", "Apophysis and JWildfire"};
    static constexpr u32 meant = in_jwildfire | in_apophysis;
};

}  // namespace flambeau::variations
