// The formulas that `quad` offers for each quadrant.
#pragma once

#include "genome/variations/complex/adjustable_foci.h"
#include "genome/variations/complex/elliptic.h"
#include "genome/variations/complex/focal_motions.h"
#include "genome/variations/complex/foci.h"
#include "genome/variations/complex/inverse_hyperbolic.h"
#include "genome/variations/fractals/function_systems.h"
#include "genome/variations/hyperbolic/motions.h"
#include "genome/variations/julia/glynn.h"
#include "genome/variations/polar/disc.h"
#include "genome/variations/radial/holes.h"
#include "genome/variations/radial/radial_warps.h"
#include "genome/variations/shared/inputs.h"
#include "genome/variations/symmetry/kaleidoscopes.h"
#include "genome/variations/tilings/squares.h"
#include "genome/variations/waves/shaped_waves.h"

namespace flambeau::variations::quadrants {

/// Each is the variation of that name, with two of its parameters free. The numbers are JWildfire's.
enum class Formula : u8 {
    linear,
    spherical,
    acosech,
    acosh,
    acoth,
    apollony,
    arcsinh,
    arctanh,
    atan,
    b_collide,
    b_mod,
    b_swirl,
    b_transform,
    bent2,
    bipolar,
    blob,
    butterfly,
    collideoscope,
    cpow,
    curl,
    devil_warp,
    disc,
    e_collide,
    edisc,
    e_julia,
    e_mod,
    eclipse,
    elliptic,
    fan2,
    foci,
    glynnia,
    hole,
    idisc,
    julian,
    lazysensen,
    lazysusan,
    murl2,
    ortho,
    rectangles,
    sinusoidal,
    spherical_n,
    waves2,
    waves22,
    waves23,
    waves3,
    waves4,
    waves42,
    wdisc,
    whorl
};

/// What a formula is given besides the point, which is in an `Input` whose weight is the variation's.
template <class Real>
struct Choice {
    Formula formula;
    Real amount, a, b;
    Real e_mod_reach;  ///< It is `a`, but JWildfire's last quadrant takes that of the one before.
};

/// The formula of another variation, with a weight of 1 and these constants.
template <class Definition, class Real, class Random, class... More>
FLAMBEAU_INLINE Vec2<Real> borrowed(const Input<Real, Random>& in, More... more) {
    const Real constants[] = {Real(more)..., 0};
    return Definition::apply(with_constants(in, Real(1), constants));
}

template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> about_two_points(const Input<Real, Random>& in, Choice<Real> choice) {
    const auto [formula, amount, a, b, reach] = choice;
    focal::Place<Real> place = focal::bipolar(in.point());
    if (formula == Formula::b_collide) place.angle = focal::collided(place.positive_angle(), a, b);
    if (formula == Formula::b_mod) place.level = focal::rolled(place.level, a, b, Real(1));
    if (formula == Formula::b_swirl) place.angle += b * place.level + a / place.level;
    if (formula == Formula::b_transform)
        place = {place.level / a + side(in.x) * b,
                 (place.positive_angle() + two_pi<Real> * floor(a * in.random())) / a};
    return focal::from_bipolar(place.level, place.angle);
}

template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> along_ellipses(const Input<Real, Random>& in, Choice<Real> choice) {
    const auto [formula, amount, a, b, reach] = choice;
    const bool is_inverted = formula == Formula::e_julia && a < 0;
    focal::Place<Real> place = focal::elliptic((is_inverted ? 1 / in.radius_squared() : 1) * in.point());
    const Real way = place.angle > 0 ? 1 : -1;
    if (formula == Formula::e_collide) place.angle = way * focal::collided(abs(place.angle), a, b);
    if (formula == Formula::e_julia)
        place = {place.level / a, (place.angle + two_pi<Real> * floor(a * in.random())) / a};
    if (formula == Formula::e_mod && place.level < reach)
        place.level = fmod(place.level + way * a * (1 + b), 2 * a) - way * a;
    return focal::from_elliptic(place.level, place.angle);
}

/// The formulas that give a new radius and angle.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> round_the_origin(const Input<Real, Random>& in, Choice<Real> choice) {
    const auto [formula, amount, a, b, reach] = choice;
    const Real r = in.radius();
    const Real level = log(r);
    Real radius = r;
    Real angle = in.angle();
    const Real bearing = (angle < -half_pi<Real> ? -3 : 1) * half_pi<Real> - angle;
    switch (formula) {
        case Formula::blob: radius *= lerp(a, b, (1 + sin(6 * bearing)) / 2); break;
        case Formula::cpow:
            radius = exp((a * level - b * angle) / 2);
            angle = (a * angle + b * level) / 2 + pi<Real> * floor(2 * in.random());
            break;
        case Formula::disc:
            radius = inv_pi<Real> * bearing;
            angle = half_pi<Real> - pi<Real> * a * r;
            break;
        case Formula::fan2: {
            const Real width = pi<Real> * square(a) + least_guard<Real>;
            angle += fmod(bearing + b, width) > width / 2 ? width / 2 : -width / 2;
            break;
        }
        case Formula::julian:
            // A power that rounds to zero takes the branch -1, as in JWildfire.
            radius = exp(level * b / a);
            angle =
                (angle + two_pi<Real> * min(floor(nearest(abs(a)) * in.random()), nearest(abs(a)) - 1)) / a;
            break;
        case Formula::lazysusan:
            if (r < in.weight) angle += b + a * (in.weight * amount - r);
            break;
        case Formula::spherical_n:
            radius = exp(-b * level);
            angle += two_pi<Real> * floor(a * in.random()) / floor(a);
            break;
        case Formula::wdisc:
            radius = inv_pi<Real> * angle;
            angle = angle > 0 ? pi<Real> - pi<Real> / (r + a) : pi<Real> / (r + a);
            break;
        default: angle += (r < in.weight ? a : b) / (in.weight - r);
    }
    return from_polar(radius, angle);
}

/// The formulas that shift each coordinate by a wave of the other, of size `a` and frequency `b`.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> rippled(const Input<Real, Random>& in, Choice<Real> choice) {
    const auto [formula, amount, a, b, reach] = choice;
    if (formula == Formula::waves23) return borrowed<Waves23>(in, a, a, b, b);
    if (formula == Formula::waves4 || formula == Formula::waves42)
        return borrowed<Waves42>(in, a, a, b, b, 0, 0.1, formula == Formula::waves4 ? b / two_pi<Real> : b);
    Vec2<Real> wave{sin(b * in.y), sin(b * in.x)};
    if (formula == Formula::waves22) wave = {square(wave.x), square(wave.y)};
    if (formula == Formula::waves3) wave = {wave.x / 2, wave.y * (1 + sin(2 * in.x)) / 2};
    return in.point() + a * wave;
}

template <class Real>
FLAMBEAU_INLINE Real flipped_in_strips(Real x, Real density) {
    const Real strip = floor(density * x);
    return density != 0 && is_odd(strip) == (strip >= 0) ? -x : x;
}

/// The chosen formula, before the weight and the amount. It takes at most one draw.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> unweighted(const Input<Real, Random>& in, Choice<Real> choice) {
    const auto [formula, amount, a, b, reach] = choice;
    const Vec2<Real> p = in.point();
    switch (formula) {
        case Formula::linear: return p;
        case Formula::spherical: return 1 / (a * square(p.x) + b * square(p.y) + least_guard<Real>)*p;
        case Formula::acosech: return borrowed<Acosech>(in);
        case Formula::acosh: return borrowed<Acosh>(in);
        case Formula::acoth: return borrowed<Acoth>(in);
        case Formula::apollony: return borrowed<Apollony>(in);
        case Formula::arcsinh: return 2 * inv_pi<Real> * inverse_hyperbolic::of_sinh(p);
        case Formula::arctanh: return borrowed<ArctanhInJwildfire>(in);
        case Formula::atan: return 2 * inv_pi<Real> * Vec2<Real>{atan(a * p.x), atan(b * p.y)};
        case Formula::b_collide:
        case Formula::b_mod:
        case Formula::b_swirl:
        case Formula::b_transform: return about_two_points(in, choice);
        case Formula::bent2: return {p.x < 0 ? a * p.x : p.x, p.y < 0 ? b * p.y : p.y};
        case Formula::bipolar: return borrowed<Bipolar2>(in, a, b, 2, 0.5, 1, 2, 0.25, 1, 1);
        case Formula::butterfly: {
            const Vec2<Real> stretched{p.x, b * p.y};
            return a * sqrt(abs(p.x * p.y) / (dot(stretched, stretched) + least_guard<Real>)) * stretched;
        }
        case Formula::collideoscope: return borrowed<Collideoscope>(in, a, b);
        case Formula::curl: return quotient(p, Vec2<Real>{1, 0} + a * p + b * product(p, p));
        case Formula::devil_warp: return borrowed<DevilWarp>(in, 2, 1, a, b, -0.24, 100);
        case Formula::e_collide:
        case Formula::e_julia:
        case Formula::e_mod: return along_ellipses(in, choice);
        case Formula::edisc: return borrowed<Edisc>(in);
        case Formula::eclipse: {
            const Real slid = p.x + a * in.weight * amount;
            if (in.radius() > in.weight) return p;
            return {square(slid) + square(p.y) < square(in.weight) ? slid : -p.x, p.y};
        }
        case Formula::elliptic: return borrowed<Elliptic2>(in, a, 1, 0, 2, 1, 0.5, b, 0.5, 1, 1, 2);
        case Formula::foci: return borrowed<Foci>(in);
        case Formula::glynnia: return borrowed<Glynnia>(in);
        case Formula::hole: return borrowed<HoleInJwildfire>(in, a, b);
        case Formula::idisc: return borrowed<Idisc>(in);
        case Formula::lazysensen: return {flipped_in_strips(p.x, a), flipped_in_strips(p.y, b)};
        case Formula::murl2: {
            const Real outer = -2 / b;
            const Vec2<Real> binomial = Vec2<Real>{1, 0} + a * roots::raised(p, b, b);
            return (a == -1 ? 0 : any_pow(1 + a, -outer)) * product(p, roots::raised(binomial, outer, outer));
        }
        case Formula::ortho: return borrowed<Ortho>(in, a, b);
        case Formula::rectangles: return borrowed<Rectangles>(in, a, b);
        case Formula::sinusoidal: return {sin(p.x), sin(p.y)};
        case Formula::waves2:
        case Formula::waves22:
        case Formula::waves23:
        case Formula::waves3:
        case Formula::waves4:
        case Formula::waves42: return rippled(in, choice);
        default: return formula <= Formula::whorl ? round_the_origin(in, choice) : Vec2<Real>{0, 0};
    }
}

}  // namespace flambeau::variations::quadrants
