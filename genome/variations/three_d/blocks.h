// Grids of coloured blocks.
#pragma once

#include "genome/variations/shared/block_hash.h"
#include "genome/variations/shared/drawing.h"
#include "genome/variations/shared/functions.h"
#include "genome/variations/shared/step_state.h"

namespace flambeau::variations {

struct CheckerboardWf : Variation {
    static constexpr const char* name = "checkerboard_wf";
    static constexpr About about{
        "Draws a board with every other square raised, and perhaps walls between the two levels.",
        "JWildfire"};
    static constexpr Parameter parameters[] = {{"position", 3, real(-1, 3)},
                                               {"size", 10, real(2, 10)},
                                               {"axis", 2, whole(0, 2), rounded(0, 2)},
                                               {"checker_size", 0.2, real(0.05, 0.3)},
                                               {"displ_amount", 0.05, real(0, 0.1)},
                                               {"checker_color1", 0.25, real(0, 0.5), between(0, 1)},
                                               {"checker_color2", 0.75, real(0.5, 1), between(0, 1)},
                                               {"side_color", 0.375, real(0, 1), between(0, 1)},
                                               {"with_sides", 1, whole(0, 1), rounded(0, 1)}};
    static constexpr int draws = 4;
    static constexpr u32 uses = uses_color;

    static auto prepare(const Setup& setup) {
        const auto [position, size, axis, pitch, rise, high_color, low_color, wall_color, has_walls] =
            take<9>(setup).all;
        const double squares = nearest(1 / pitch);
        const double walls = squares * pitch >= 1 ? squares : squares + 1;
        const double wall_share = has_walls != 0 && walls > 1 ? 4 * rise / (1 + 4 * rise) : 0;
        return Values{position,   size,      axis,       pitch, rise,
                      high_color, low_color, wall_color, walls, wall_share};
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [position, size, axis, pitch, rise, high_color, low_color, wall_color, walls, wall_share] =
            take<10>(in).all;
        const Vec3<Real> draw{in.random(), in.random(), in.random()};
        const Real choice = in.random();
        const bool is_wall = choice < wall_share;
        const bool is_low = is_odd(floor(draw.x / pitch) + floor(draw.y / pitch));
        const Vec2<Real> wall{floor(walls * draw.x) * pitch, draw.y};
        const Vec3<Real> on_wall =
            with_z(choose(choice < min(wall_share, Real(1)) / 2, wall, swapped(wall)), draw.z * rise);
        const Vec3<Real> p = choose(is_wall, on_wall, with_z(draw.xy(), is_low ? Real(0) : rise));
        const Real square_color = is_low ? low_color : high_color;
        in.state.color = is_wall ? wall_color : square_color;
        return in.weight * figures::cycled(size * p + Vec3<Real>{-size / 2, -size / 2, position}, axis);
    }
};

struct Grid3dWf : Variation {
    static constexpr const char* name = "grid3d_wf";
    static constexpr About about{
        "Replaces each cell of space with a cube that has a colour for each face. The weight has no "
        "effect.",
        "Andreas Maschke"};
    static constexpr Parameter parameters[] = {
        {"size", 0.1, real(0.05, 0.3)},         {"size_spread", 0, real(0, 0.5)},
        {"spacing", 0.75, real(0.4, 1)},        {"alpha", 0, real(-1, 1)},
        {"alpha_spread", 0, real(0, 0.5)},      {"beta", 0, real(-1, 1)},
        {"beta_spread", 0, real(0, 0.5)},       {"gamma", 0, real(-1, 1)},
        {"gamma_spread", 0, real(0, 0.5)},      {"c1", 0.1, real(0, 1), between(0, 1)},
        {"c2", 0.2, real(0, 1), between(0, 1)}, {"c3", 0.3, real(0, 1), between(0, 1)},
        {"c4", 0.4, real(0, 1), between(0, 1)}, {"c5", 0.5, real(0, 1), between(0, 1)},
        {"c6", 0.6, real(0, 1), between(0, 1)}};
    static constexpr int draws = 3;
    static constexpr u32 uses = uses_z | uses_color;

    /// Each byte is the cell's share of one spread.
    template <class Real>
    FLAMBEAU_INLINE static u32 hash_of(Vec3<Real> cell) {
        const auto stirred = [](u32 word, Real index) FLAMBEAU_INLINE_LAMBDA {
            word = (word + static_cast<u32>(to_int(index))) * 0x9e3779b1U;
            return word ^ word >> 15;
        };
        return stirred(stirred(stirred(stirred(0x2545f491U, cell.x), cell.y), cell.z), Real(1));
    }

    template <class Real>
    FLAMBEAU_INLINE static Real share_of(Real spread, u32 bits) {
        return max(spread, Real(0)) * static_cast<Real>(static_cast<int>(bits & 255)) / 255;
    }

    /// Turns about x, and relabels the axes so that y is next.
    template <class Real>
    FLAMBEAU_INLINE static Vec3<Real> rolled(Vec3<Real> p, Real angle) {
        return with_z(rotated(Vec2<Real>{p.y, p.z}, angle), p.x);
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [size, size_spread, spacing, alpha, alpha_spread, beta, beta_spread, gamma, gamma_spread] =
            take<9>(in).all;
        const auto [c1, c2, c3, c4, c5, c6] = take_from<6>(in.constants + 9).all;
        const Vec3<Real> cell{trunc(in.x / size), trunc(in.y / size), trunc(in.z / size)};
        const u32 hash = hash_of(cell);
        const Real face = floor(6 * in.random());
        const Vec3<Real> colors = choose(is_odd(face), Vec3<Real>{c2, c4, c6}, Vec3<Real>{c1, c3, c5});
        const Real upright_color = face < 2 ? colors.x : colors.y;
        in.state.color = face < 4 ? upright_color : colors.z;

        Vec3<Real> p = figures::on_cube(face, figures::in_square(in));
        p = rolled(p, alpha + share_of(alpha_spread, hash));
        p = rolled(p, beta + share_of(beta_spread, hash >> 8));
        p = rolled(p, gamma + share_of(gamma_spread, hash >> 16));
        return size * cell + spacing * (size + share_of(size_spread, hash >> 24) / 10) * p;
    }
};

struct RandCubes : Variation {
    static constexpr const char* name = "randCubes";
    static constexpr About about{
        "Draws a city of columns, coloured by their height. The weight has no effect.", "Fractorium"};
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

    /// A block's number, from a Laplace distribution. It takes two draws.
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
        discard_sum(in.state);
        in.state.color = top / 2;
        return with_z(size * place, height * top * sqrt(sqrt(sqrt(in.random()))));
    }
};

}  // namespace flambeau::variations
