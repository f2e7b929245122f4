// Inversion in a circle, and its relatives.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Spherical : Guarded {
    static constexpr const char* name = "spherical";
    static constexpr About about{"Inverts the plane in the unit circle, which turns it inside out.", "flam3"};
    static constexpr u32 traits = has_hole;
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA { return in.weight / (in.radius_squared() + in.constants[0]) * in.point(); }
};

struct PreSphericalInApophysis : Variation {
    static constexpr const char* name = "pre_spherical";
    static constexpr About about{
        "Inverts the point first, with a guard against zero that is large enough to bound the picture.",
        "Apophysis"};
    static constexpr Stage stage = Stage::pre;
    static constexpr bool weights_z = true;
    static constexpr u32 meant = in_apophysis;

    FLAMBEAU_FORMULA { return in.weight / (in.radius_squared() + Real(1e-5)) * in.point(); }
};

struct Spherical2 : Variation {
    static constexpr const char* name = "spherical2";
    static constexpr About about{"Inverts the plane, and then mixes each axis into the other.",
                                 "A plugin of Apophysis"};
    static constexpr Parameter parameters[] = {{"re", 1, real(0.5, 1.5)}, {"im", 0, real(-0.5, 0.5)}};

    FLAMBEAU_FORMULA {
        const auto [re, im] = take<2>(in).all;
        return in.weight / max(in.radius_squared(), Real(1e-20)) *
               (re * in.point() + im * swapped(in.point()));
    }
};

namespace projections {

template <class Real>
FLAMBEAU_INLINE Vec2<Real> inverted(Vec2<Real> p) {
    return 1 / nonzero(dot(p, p)) * p;
}

}  // namespace projections

struct Ovoid : Variation {
    static constexpr const char* name = "ovoid";
    static constexpr About about{"Inverts the plane, with a scale for each axis.", "Fractorium"};
    static constexpr Parameter parameters[] = {{"x", 1, real(0.5, 1.5)}, {"y", 1, real(0.5, 1.5)}};
    static constexpr Setting jwildfire_defaults[] = {{"x", 0.94}, {"y", 0.94}};

    FLAMBEAU_FORMULA {
        const Vec2<Real> p = in.weight * projections::inverted(in.point());
        return {in.constants[0] * p.x, in.constants[1] * p.y};
    }
};

struct Twoface : Variation {
    static constexpr const char* name = "twoface";
    static constexpr About about{"Inverts the right half of the plane, and leaves the left.", "Fractorium"};

    FLAMBEAU_FORMULA { return in.weight * choose(in.x > 0, projections::inverted(in.point()), in.point()); }
};

struct DSpherical : Variation {
    static constexpr const char* name = "d_spherical";
    static constexpr About about{"Inverts a random share of the points, and leaves the rest.",
                                 "Tatyana Zabanova"};
    static constexpr const char* prefixes = "d_spher";
    static constexpr Parameter parameters[] = {{"weight d_spher_weight", 0.5, real(0.1, 0.9)}};
    static constexpr int draws = 1;

    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> by_chance(const Input<Real, Random>& in, Real chance) {
        return in.weight * choose(in.random() < chance, projections::inverted(in.point()), in.point());
    }

    FLAMBEAU_FORMULA { return by_chance(in, in.constants[0]); }
};

struct Spher : Variation {
    static constexpr const char* name = "spher";
    static constexpr About about{
        "Inverts half of the points outside the unit circle, and sends those inside to the origin.",
        "Fractorium"};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        return choose(in.radius_squared() > 1, DSpherical::by_chance(in, Real(0.5)), Vec2<Real>{0, 0});
    }
};

struct Hyperbolic : Variation {
    static constexpr const char* name = "hyperbolic";
    static constexpr About about{"Inverts x alone, which bends circles into hyperbolas.", "flam3"};
    static constexpr bool weights_z = true;

    static auto prepare(const Setup& setup) { return Values{setup.guard(0), setup.guard(epsilon<double>)}; }

    FLAMBEAU_FORMULA {
        const auto [direction_guard, guard] = take<2>(in).all;
        const Real r = in.radius();
        return in.weight / (r + direction_guard) * Vec2<Real>{in.x / (r + guard), in.y * (r + guard)};
    }
};

struct Cross : Guarded {
    static constexpr const char* name = "cross";
    static constexpr About about{"Throws points outward along the two diagonals.", "flam3"};
    static constexpr const char* aliases = "cross2";
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA {
        return in.weight / sqrt(square((in.x - in.y) * (in.x + in.y)) + in.constants[0]) * in.point();
    }
};

struct CrossInFractorium : Cross {
    static constexpr const char* name = "cross";
    static constexpr About about{"As `cross`, but the divisor keeps its sign.", "Fractorium"};
    static constexpr u32 meant = in_fractorium;

    FLAMBEAU_FORMULA { return in.weight / nonzero((in.x - in.y) * (in.x + in.y)) * in.point(); }
};

struct CrossInApophysis : Cross {
    static constexpr const char* name = "cross";
    static constexpr About about{
        "As `cross`, but the guard against zero is added before the sign is dropped.", "Apophysis"};
    static constexpr u32 meant = in_apophysis;

    FLAMBEAU_FORMULA { return in.weight / abs((in.x - in.y) * (in.x + in.y) + Real(1e-6)) * in.point(); }
};

}  // namespace flambeau::variations
