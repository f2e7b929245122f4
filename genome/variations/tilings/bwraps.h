// Bubble wrap: a lens, which may twist, in each square of a grid.
#pragma once

#include "genome/variations/shared/cell_noise.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

namespace bubble_wrap {

template <class Real>
struct Lens {
    Vec2<Real> centre;
    Real radius, gain, inner_twist, outer_twist;

    /// Whether the point is under the lens. It is false where the centre is NaN, as it is for cells of no
    /// size.
    FLAMBEAU_INLINE bool covers(Vec2<Real> p) const { return dot(p - centre, p - centre) <= square(radius); }

    /// `bubble` of the offset times the gain, scaled to fill the lens.
    FLAMBEAU_INLINE Vec2<Real> operator()(Vec2<Real> p) const {
        const Vec2<Real> offset = p - centre;
        const Real rim = gain * radius;
        const Real fill = rim > 2 ? rim : 1 + square(rim) / 4;
        const Vec2<Real> bulged = fill / (1 + square(gain) * dot(offset, offset) / 4) * offset;
        const Real twist = lerp(inner_twist, outer_twist, dot(bulged, bulged) / nonzero(square(radius)));
        return choose(covers(p), centre + rotated(bulged, -twist), p);
    }
};

inline double radius_of(double cell_size, double space) {
    return cell_size / (1 + square(space)) / 2;
}

/// What the gain is measured against, which is where the versions differ.
enum class Unit : u8 { plane, cell, radius };

template <Unit GainUnit, int DefaultGain>
struct Grid : Variation {
    static constexpr Parameter parameters[] = {{"cellsize", 1, real(0.2, 1.5)},
                                               {"space", 0, real(0, 0.7)},
                                               {"gain", DefaultGain, real(0.5, 3)},
                                               {"inner_twist", 0, real(-2, 2)},
                                               {"outer_twist", 0, real(-2, 2)}};

    static auto prepare(const Setup& setup) {
        const auto [size, space, gain, inner_twist, outer_twist] = take<5>(setup).all;
        const double radius = radius_of(size, space);
        const double relative = GainUnit == Unit::cell ? size : radius + 1e-6;
        const double unit = GainUnit == Unit::plane ? 1 : relative;
        return Values{size, radius, square(gain) / unit + 1e-6, inner_twist, outer_twist};
    }

    template <class Real, class Random>
    FLAMBEAU_INLINE static Lens<Real> lens(const Input<Real, Random>& in) {
        const auto [size, radius, gain, inner_twist, outer_twist] = take<5>(in).all;
        return {cell_noise::centre_of(in.point(), size), radius, gain, inner_twist, outer_twist};
    }

    FLAMBEAU_FORMULA { return in.weight * lens(in)(in.point()); }
};

/// The weight acts only under a lens.
template <Stage At>
struct InPlace : Grid<Unit::radius, 1> {
    static constexpr Stage stage = At;
    static constexpr u32 meant = in_apophysis;

    FLAMBEAU_SOLID_FORMULA {
        const Lens<Real> nearby = lens(in);
        return (nearby.covers(in.point()) ? in.weight : 1) * with_z(nearby(in.point()), in.z);
    }
};

}  // namespace bubble_wrap

struct Bwraps : bubble_wrap::Grid<bubble_wrap::Unit::plane, 1> {
    static constexpr const char* name = "bwraps";
    static constexpr About about{"Puts a lens, which may twist, in each square of a grid.", "Apophysis"};
    static constexpr u32 traits = old_3d;
    static constexpr bool weights_z = true;
};

struct BwrapsInApophysis : bubble_wrap::Grid<bubble_wrap::Unit::radius, 1> {
    static constexpr const char* name = "bwraps";
    static constexpr About about{"As `bwraps`, with a gain that is relative to the lens's radius.",
                                 "Apophysis"};
    static constexpr u32 meant = in_apophysis;
    static constexpr bool weights_z = true;
};

struct PreBwrapsInApophysis : bubble_wrap::InPlace<Stage::pre> {
    static constexpr const char* name = "pre_bwraps";
    static constexpr About about{"Applies `bwraps` first. The weight acts only under a lens.", "Apophysis"};
};

struct PostBwrapsInApophysis : bubble_wrap::InPlace<Stage::post> {
    static constexpr const char* name = "post_bwraps";
    static constexpr About about{"Applies `bwraps` last. The weight acts only under a lens.", "Apophysis"};
};

struct Bwraps2 : bubble_wrap::Grid<bubble_wrap::Unit::cell, 2> {
    static constexpr const char* name = "bwraps2";
    static constexpr About about{"Applies `bwraps` with a gain that is relative to the cell's size.",
                                 "Apophysis"};
    static constexpr u32 traits = old_3d;
};

struct Bwraps7 : bubble_wrap::Grid<bubble_wrap::Unit::plane, 2> {
    static constexpr const char* name = "bwraps7";
    static constexpr About about{"Applies `bwraps` without z.", "slobo777"};
};

struct BwrapsRand : Variation {
    static constexpr const char* name = "bwraps_rand";
    static constexpr About about{"Applies `bwraps` with lenses of random sizes.", "Tatyana Zabanova"};
    static constexpr Parameter parameters[] = {
        {"cellsize", 1, real(0.2, 1.5)}, {"space", 0, real(0, 0.7)},      {"gain", 2, real(0.5, 3)},
        {"inner_twist", 0, real(-2, 2)}, {"outer_twist", 0, real(-2, 2)}, {"symm", 0, whole(0, 1)},
        {"seed", 1, real(0, 100)}};
    static constexpr bool is_scalar = true;

    static auto prepare(const Setup& setup) {
        using namespace cell_noise;
        const auto [size, space, gain, inner_twist, outer_twist, symmetric, seed] = take<7>(setup).all;
        const double largest = bubble_wrap::radius_of(size, space);
        return Values{largest,    square(gain), inner_twist, outer_twist, symmetric,
                      head(size), tail(size),   head(seed),  tail(seed)};
    }

    FLAMBEAU_FORMULA {
        using namespace cell_noise;
        const auto [largest, gain, inner_twist, outer_twist, symmetric] = take<5>(in).all;
        const auto [size, size_tail, seed, seed_tail] = take_from<4>(in.constants + 5).all;
        const Vec2<double> centre = centre_of(widened(in.point()), joined(size, size_tail));
        const Vec2<double> key = symmetric != 0 ? Vec2<double>{square(centre.x), square(centre.y)} : centre;
        const Real radius = largest * static_cast<Real>(sine_hash(key, joined(seed, seed_tail)));
        const bubble_wrap::Lens<Real> lens{narrowed<Real>(centre), radius, gain, inner_twist, outer_twist};
        return in.weight * (gain == 0 && lens.covers(in.point()) ? lens.centre : lens(in.point()));
    }
};

}  // namespace flambeau::variations
