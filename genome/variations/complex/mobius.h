// Möbius maps, which take circles to circles.
#pragma once

#include "genome/variations/shared/branches.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Mobius : Variation {
    static constexpr const char* name = "mobius";
    static constexpr About about{
        "Applies the Möbius map (az + b) / (cz + d), which takes circles to circles.", "flam3"};
    static constexpr Parameter parameters[] = {{"re_a", 0, real(-1, 1)}, {"im_a", 0, real(-1, 1)},
                                               {"re_b", 0, real(-1, 1)}, {"im_b", 0, real(-1, 1)},
                                               {"re_c", 0, real(-1, 1)}, {"im_c", 0, real(-1, 1)},
                                               {"re_d", 0, real(-1, 1)}, {"im_d", 0, real(-1, 1)}};
    static constexpr bool weights_z = true;
    static constexpr Setting jwildfire_defaults[] = {{"re_a", 0.1},   {"re_b", 0.2}, {"re_c", -0.15},
                                                     {"re_d", 0.21},  {"im_a", 0.2}, {"im_b", -0.12},
                                                     {"im_c", -0.15}, {"im_d", 0.1}};
    static constexpr Setting fractorium_defaults[] = {{"re_a", 1}, {"re_d", 1}};

    FLAMBEAU_FORMULA {
        const auto [a_re, a_im, b_re, b_im, c_re, c_im, d_re, d_im] = take<8>(in).all;
        return in.weight * quotient(product(Vec2<Real>{a_re, a_im}, in.point()) + Vec2<Real>{b_re, b_im},
                                    product(Vec2<Real>{c_re, c_im}, in.point()) + Vec2<Real>{d_re, d_im});
    }
};

struct MobiusN : Variation {
    static constexpr const char* name = "MobiusN";
    static constexpr About about{
        "Applies a Möbius map between a power and a random root, which repeats it round the origin.",
        "eralex61"};
    static constexpr Parameter parameters[] = {{"Re_A MobiusNRe_A", 1, real(0.5, 1.5)},
                                               {"Im_A MobiusNIm_A", 0, real(-1, 1)},
                                               {"Re_B MobiusNRe_B", 0, real(-1, 1)},
                                               {"Im_B MobiusNIm_B", 0, real(-1, 1)},
                                               {"Re_C MobiusNRe_C", 0, real(-1, 1)},
                                               {"Im_C MobiusNIm_C", 0, real(-1, 1)},
                                               {"Re_D MobiusNRe_D", 1, real(0.5, 1.5)},
                                               {"Im_D MobiusNIm_D", 0, real(-1, 1)},
                                               {"Power", 2, whole(2, 6)},
                                               {"Dist", 1, real(0.5, 2)}};
    static constexpr int draws = 1;
    static constexpr Setting jwildfire_defaults[] = {{"Re_A", 1.1}, {"Re_C", 0.2},   {"Re_D", 0.9},
                                                     {"Im_A", 0.1}, {"Im_B", -0.22}, {"Im_C", -0.05},
                                                     {"Im_D", 0.1}, {"Power", 1.8}};

    static auto prepare(const Setup& setup) {
        const auto [a_re, a_im, b_re, b_im, c_re, c_im, d_re, d_im, given_power, dist] = take<10>(setup).all;
        const double power = abs(given_power) < 1 ? 1 : given_power;
        const double radial = 4 * dist / power;
        return roots::Power{power, 1 / floor(power), 1 / floor(power), 1 / radial}.constants(
            radial, power, a_re, a_im, b_re, b_im, c_re, c_im, d_re, d_im);
    }

    FLAMBEAU_FORMULA {
        const Real* own = in.constants + roots::power_size;
        const Vec2<Real> p = roots::raised(in.point(), own[0], own[1]);
        const Vec2<Real> q = Mobius::apply(Input<Real, Random>{p.x, p.y, 0, 1, own + 2, in.random, in.state});
        return roots::point_of(roots::pick(in, q, dot(q, q)));
    }
};

}  // namespace flambeau::variations
