// Views of the plane from an angle, and changes of its basis.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Perspective : Variation {
    static constexpr const char* name = "perspective";
    static constexpr About about{"Tilts the plane away from the viewer.", "flam3"};
    static constexpr Setting flam3_identity[] = {{"angle", 0}};
    static constexpr Setting cuburn_identity[] = {{"angle", 0}, {"dist", 1}};
    static constexpr Parameter parameters[] = {{"angle", 0, real(0, 1)}, {"dist", 0, real(1, 3)}};
    static constexpr Setting jwildfire_defaults[] = {{"angle", 0.62}, {"dist", 2.2}};

    static auto prepare(const Setup& setup) {
        const auto [angle, distance] = take<2>(setup).all;
        return Values{distance, sin(angle * half_pi<double>), distance * cos(angle * half_pi<double>)};
    }

    FLAMBEAU_FORMULA {
        const auto [distance, tilt, depth] = take<3>(in).all;
        return in.weight / (distance - in.y * tilt) * Vec2<Real>{distance * in.x, depth * in.y};
    }
};

struct PerspectiveInFractorium : Perspective {
    static constexpr About about{
        "As `perspective`, but a distance of zero gives the origin, where flam3's loses the point.",
        "Fractorium"};
    static constexpr u32 meant = in_fractorium;

    FLAMBEAU_FORMULA { return choose(in.constants[0] == 0, Vec2<Real>{0, 0}, Perspective::apply(in)); }
};

struct Projective : Variation {
    static constexpr const char* name = "projective";
    static constexpr About about{"Applies a general projective map, which keeps lines straight.", "eralex61"};
    static constexpr const char* prefixes = "pr";
    static constexpr Parameter parameters[] = {
        {"A", 0, real(-0.5, 0.5)},  {"B", 0, real(-0.5, 0.5)},  {"C", 1, real(0.5, 1.5)},
        {"A1", 1, real(0.5, 1.5)},  {"B1", 0, real(-0.5, 0.5)}, {"C1", 0, real(-0.5, 0.5)},
        {"A2", 0, real(-0.5, 0.5)}, {"B2", 1, real(0.5, 1.5)},  {"C2", 0, real(-0.5, 0.5)}};
    static constexpr Setting jwildfire_defaults[] = {{"B", -0.4}, {"B1", 0.1}, {"B2", 1.2}};

    FLAMBEAU_FORMULA {
        const auto [a, b, c, a1, b1, c1, a2, b2, c2] = take<9>(in).all;
        return in.weight / nonzero(a * in.x + b * in.y + c) *
               Vec2<Real>{a1 * in.x + b1 * in.y + c1, a2 * in.x + b2 * in.y + c2};
    }
};

struct Barycentroid : Variation {
    static constexpr const char* name = "barycentroid";
    static constexpr About about{
        "Mixes each coordinate with the point's coordinate in the basis (a, b), (c, d).", "Xyrus02"};
    static constexpr Parameter parameters[] = {{"a", 1, real(0.7, 1.5)},
                                               {"b", 0, real(-0.6, 0.6)},
                                               {"c", 0, real(-0.6, 0.6)},
                                               {"d", 1, real(0.7, 1.5)}};
    static constexpr bool weights_z = true;

    static auto prepare(const Setup& setup) {
        const auto [a, b, c, d] = take<4>(setup).all;
        const double area = a * d - b * c;
        const double inverse = area == 0 ? 0 : 1 / area;
        return Values{d * inverse, -c * inverse, -b * inverse, a * inverse};
    }

    FLAMBEAU_FORMULA {
        const auto [ux, uy, vx, vy] = take<4>(in).all;
        const Real u = ux * in.x + uy * in.y;
        const Real v = vx * in.x + vy * in.y;
        return in.weight *
               Vec2<Real>{sign(u) * length(Vec2<Real>{u, in.x}), sign(v) * length(Vec2<Real>{v, in.y})};
    }
};

}  // namespace flambeau::variations
