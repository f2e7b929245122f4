// The square root and the nth root, on a random branch.
#pragma once

#include "genome/variations/polar/wedge.h"
#include "genome/variations/shared/adapters.h"
#include "genome/variations/shared/branches.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Julia : Variation {
    static constexpr const char* name = "julia";
    static constexpr About about{"Takes one of the two square roots at random, which draws Julia sets.",
                                 "flam3"};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        // A square root of y + ix by the half-angle formulas. Its sign is random, so either root will do.
        const Real larger = sqrt((in.radius() + abs(in.y)) / 2);
        const Real smaller = in.x / max(2 * larger, Real(1e-37));
        const Real weight = in.random() < Real(0.5) ? in.weight : -in.weight;
        return weight * Vec2<Real>{in.y < 0 ? smaller : larger, in.y < 0 ? larger : smaller};
    }
};

struct JuliaInApophysis : Transposed<Julia> {
    static constexpr const char* name = "julia";
    static constexpr About about{"As `julia` with x and y exchanged, as in the plugin of Apophysis 7X.",
                                 "Apophysis"};
    static constexpr u32 meant = in_apophysis;
};

template <bool MirrorOdd>
struct NthRoot : Variation {
    static constexpr Parameter parameters[] = {{"power", 1, whole(2, 7)}, {"dist", 1, real(-1.5, 1.5)}};
    static constexpr int draws = 1;
    static constexpr bool weights_z = true;

    static auto prepare(const Setup& setup) {
        const auto [power, dist] = take<2>(setup).all;
        return root_constants(power, dist);
    }

    FLAMBEAU_FORMULA {
        const Root<Real> root = random_root<MirrorOdd>(in);
        const SinCos<Real> turn = sincos_near(root.angle);
        return root.radius * Vec2<Real>{turn.cos, turn.sin};
    }
};

struct Julian : NthRoot<false> {
    static constexpr const char* name = "julian";
    static constexpr About about{
        "Takes one of the nth roots at random, which repeats the plane round the origin.", "flam3"};
    static constexpr u32 traits = has_hole;
};

struct Juliascope : NthRoot<true> {
    static constexpr const char* name = "juliascope";
    static constexpr About about{"Takes one of the nth roots at random, and mirrors every other one.",
                                 "flam3"};
    static constexpr u32 traits = has_hole;
};

/// A negative power counts its branches down from -1, so an odd one mirrors those that flam3 does not.
struct JuliascopeInFractorium : Juliascope {
    static constexpr const char* name = "juliascope";
    static constexpr About about{"As `juliascope`, but an odd negative power mirrors the other branches.",
                                 "Fractorium"};
    static constexpr u32 meant = in_fractorium;

    static auto prepare(const Setup& setup) {
        const auto [power, dist] = take<2>(setup).all;
        const auto [branches, inverse_power, exponent] = root_constants(nonzero(power), dist).all;
        return Values{copysign(branches, power), inverse_power, exponent};
    }
};

struct WedgeJulia : Variation {
    static constexpr const char* name = "wedge_julia";
    static constexpr About about{"Takes a random root, and then opens wedge-shaped gaps.", "flam3"};
    static constexpr u32 traits = has_hole;
    static constexpr Parameter parameters[] = {{"angle", 0, real(0, pi<double>)},
                                               {"count", 1, whole(1, 4)},
                                               {"power", 1, whole(2, 7)},
                                               {"dist", 0, real(0.5, 1.5)}};
    static constexpr int draws = 1;
    static constexpr Setting jwildfire_defaults[] = {
        {"power", 7}, {"dist", 0.2}, {"count", 2}, {"angle", 0.3}};

    static auto prepare(const Setup& setup) {
        const auto [gap, count, power, dist] = take<4>(setup).all;
        const auto [branches, inverse_power, exponent] = root_constants(power, dist).all;
        return Values{branches, inverse_power, exponent, gap, count};
    }

    FLAMBEAU_FORMULA {
        const auto [gap, count] = take_from<2>(in.constants + 3).all;
        const Root<Real> root = random_root<false>(in);
        return from_polar(root.radius, open_wedges(root.angle, gap, count));
    }
};

}  // namespace flambeau::variations
