// Roots and powers.
#pragma once

#include "genome/variations/angular.h"
#include "genome/variations/branches.h"
#include "genome/variations/complex_functions.h"

namespace flambeau::variations {

struct Julia : Variation {
    static constexpr const char* name = "julia";
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        // A square root of y + ix by the half-angle formulas. Its sign is random, so either root will do.
        const Real larger = sqrt((in.radius() + abs(in.y)) / 2);
        const Real smaller = in.x / max(2 * larger, Real(1e-37));
        const Real weight = in.random() < Real(0.5) ? in.weight : -in.weight;
        return weight * Vec2<Real>{in.y < 0 ? smaller : larger, in.y < 0 ? larger : smaller};
    }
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
};

struct Juliascope : NthRoot<true> {
    static constexpr const char* name = "juliascope";
};

struct WedgeJulia : Variation {
    static constexpr const char* name = "wedge_julia";
    static constexpr Parameter parameters[] = {{"angle", 0, real(0, pi<double>)},
                                               {"count", 1, whole(1, 4)},
                                               {"power", 1, whole(2, 7)},
                                               {"dist", 0, real(0.5, 1.5)}};
    static constexpr int draws = 1;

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

/// The point to the power re + i im, weighted and turned by `spin`.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> complex_power(const Input<Real, Random>& in, Real re, Real im, Real spin) {
    const Vec2<Real> exponent = product(Vec2<Real>{re, im}, complex_log(in));
    return from_polar(in.weight * exp(exponent.x), exponent.y + spin);
}

struct Cpow : Variation {
    static constexpr const char* name = "cpow";
    static constexpr Parameter parameters[] = {
        {"r", 1, real(0.2, 3)}, {"i", 0, real(-0.5, 0.5)}, {"power", 1, whole(1, 5)}};
    static constexpr int draws = 1;

    static auto prepare(const Setup& setup) {
        const auto [re, im, power] = take<3>(setup).all;
        return Values{re / power, im / power, power, two_pi<double> / power};
    }

    FLAMBEAU_FORMULA {
        const auto [re, im, power, branch_angle] = take<4>(in).all;
        return complex_power(in, re, im, branch_angle * floor(power * in.random()));
    }
};

struct Escher : Variation {
    static constexpr const char* name = "escher";
    static constexpr Parameter parameters[] = {{"beta", 0, real(-pi<double>, pi<double>)}};
    static constexpr bool weights_z = true;

    static auto prepare(const Setup& setup) {
        const auto [beta] = take<1>(setup).all;
        return Values{(1 + cos(beta)) / 2, sin(beta) / 2};
    }

    FLAMBEAU_FORMULA {
        const auto [re, im] = take<2>(in).all;
        return complex_power(in, re, im, Real(0));
    }
};

}  // namespace flambeau::variations
