// Variations that exchange the roles of radius and angle, which fills a disc.
#pragma once

#include "genome/variations/variation.h"

namespace flambeau::variations {

struct Disc : Variation {
    static constexpr const char* name = "disc";
    static constexpr About about{"Exchanges radius and angle, so that rings become spokes of a disc.",
                                 "flam3"};
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA {
        return swapped(from_polar(in.weight * inv_pi<Real> * in.bearing(), pi<Real> * in.radius()));
    }
};

struct Disc2 : Variation {
    static constexpr const char* name = "disc2";
    static constexpr About about{"Makes a twisted disc, whose angle follows x + y.", "flam3"};
    static constexpr Parameter parameters[] = {{"rot", 0, real(0, 0.5)}, {"twist", 0, real(0, 0.5)}};
    static constexpr Setting jwildfire_defaults[] = {{"rot", 2}, {"twist", 0.5}};

    static auto prepare(const Setup& setup) {
        const auto [rot, twist] = take<2>(setup).all;
        const double gain = 1 + twist - clamp(twist, -two_pi<double>, two_pi<double>);
        return Values{rot * pi<double>, gain * (cos(twist) - 1), gain * sin(twist)};
    }

    FLAMBEAU_FORMULA {
        const auto [frequency, shift_x, shift_y] = take<3>(in).all;
        const SinCos<Real> turn = sincos(frequency * (in.x + in.y));
        return in.weight * inv_pi<Real> * in.bearing() * Vec2<Real>{turn.sin + shift_x, turn.cos + shift_y};
    }
};

struct Disc3 : Variation {
    static constexpr const char* name = "disc3";
    static constexpr About about{"Makes `disc` with elliptical rings and a scale for each axis.",
                                 "Brad Stefanov"};
    static constexpr Parameter parameters[] = {{"a", 1, real(0.5, 1.5)}, {"b", 1, real(0.5, 1.5)},
                                               {"c", 1, real(0.8, 1.2)}, {"d", 1, real(0.5, 2)},
                                               {"e", 1, real(0.5, 2)},   {"f", 1, real(0.5, 2)},
                                               {"g", 1, real(0.5, 2)},   {"h", 1, real(0.8, 1.2)}};

    static auto prepare(const Setup& setup) {
        const auto [a, b, c, d, e, f, g, h] = take<8>(setup).all;
        return Values{a * c * h, b * c * h, d * e, f * g};
    }

    FLAMBEAU_FORMULA {
        const auto [width, height, of_x, of_y] = take<4>(in).all;
        const SinCos<Real> turn = sincos(pi<Real> * sqrt(of_x * square(in.x) + of_y * square(in.y)));
        return in.weight * inv_pi<Real> * in.bearing() * Vec2<Real>{width * turn.sin, height * turn.cos};
    }
};

struct Idisc : Variation {
    static constexpr const char* name = "idisc";
    static constexpr About about{
        "Makes a disc whose radius is the angle, and whose angle falls with the radius.", "Michael Faber"};

    FLAMBEAU_FORMULA {
        const SinCos<Real> turn = sincos_near(pi<Real> / (in.radius() + 1));
        return in.weight * inv_pi<Real> * in.angle() * Vec2<Real>{turn.cos, turn.sin};
    }
};

struct Wdisc : Variation {
    static constexpr const char* name = "wdisc";
    static constexpr About about{"Makes `idisc` with one half mirrored.", "Michael Faber"};

    FLAMBEAU_FORMULA {
        const Vec2<Real> p = Idisc::apply(in);
        return {in.angle() > 0 ? -p.x : p.x, p.y};
    }
};

struct Fdisc : Variation {
    static constexpr const char* name = "fdisc";
    static constexpr About about{
        "Makes a full turn of `idisc`, blended with a fan and with the point itself.", "Fractorium"};
    static constexpr Parameter parameters[] = {{"ashift", 1, real(0.5, 1.5)}, {"rshift", 1, real(0, 1.5)},
                                               {"xshift", 0, real(-1, 1)},    {"yshift", 0, real(-1, 1)},
                                               {"term1", 1, real(0.5, 1.5)},  {"term2", 0, real(-0.3, 0.3)},
                                               {"term3", 0, real(-0.3, 0.3)}, {"term4", 0, real(-0.3, 0.3)}};

    FLAMBEAU_FORMULA {
        const auto [spread, hole, phase_x, phase_y, disc, mixed, fan, linear] = take<8>(in).all;
        const Real angle = two_pi<Real> / (in.radius() + spread);
        const Real radius = in.weight * (inv_pi<Real> * in.angle() + hole) / 2;
        const Vec2<Real> wave{(disc + mixed * in.x) * cos(angle + phase_x),
                              (disc + mixed * in.y) * sin(angle + phase_y)};
        return radius * wave + (fan * radius + linear) * in.point();
    }
};

}  // namespace flambeau::variations
