// Variations that bend the plane into hearts and other emblems.
#pragma once

#include "genome/variations/shared/functions.h"
#include "genome/variations/shared/polygon_geometry.h"

namespace flambeau::variations {

struct Heart : Variation {
    static constexpr const char* name = "heart";
    static constexpr About about{"Multiplies the angle by the radius, which folds the plane into a heart.",
                                 "flam3"};

    FLAMBEAU_FORMULA {
        const Real r = in.radius();
        const SinCos<Real> turn = sincos(r * in.bearing());
        return in.weight * r * Vec2<Real>{turn.sin, -turn.cos};
    }
};

struct HeartWf : Variation {
    static constexpr const char* name = "heart_wf";
    static constexpr About about{"Turns each circle about the origin into a heart.", "JWildfire"};
    static constexpr const char* aliases = "t_heart";
    static constexpr Parameter parameters[] = {{"scale_x", 1, real(0.7, 1.3)},
                                               {"shift_t", 0, real(-5, 5)},
                                               {"scale_r_left", 1, real(0.8, 1.2)},
                                               {"scale_r_right", 1, real(0.8, 1.2)}};

    FLAMBEAU_FORMULA {
        const auto [width, shift, left, right] = take<4>(in).all;
        const Real bearing = in.bearing();
        // Each half of the curve takes 60 degrees.
        const Real t = min(60 * inv_pi<Real> * bearing * (bearing < 0 ? -left : right) - shift, Real(60));
        const Real bulge = t * (40 - t) / 1000;
        const SinCos<Real> turn = sincos(t * degree<Real>);
        return in.weight * in.radius() *
               Vec2<Real>{side(bearing) * width * (bulge + Real(1.2)) * turn.sin,
                          -(bulge + Real(0.4)) * turn.cos};
    }
};

struct Xheart : Variation {
    static constexpr const char* name = "xheart";
    static constexpr About about{
        "Gathers the plane into a heart, which is a leaning ellipse with its left half flipped.", "Xyrus02"};
    static constexpr Parameter parameters[] = {{"angle", 0, real(-1, 1)}, {"ratio", 0, real(-0.5, 1)}};

    static auto prepare(const Setup& setup) {
        const auto [angle, ratio] = take<2>(setup).all;
        const Vec2<double> lean = from_polar(1.0, pi<double> / 8 * (2 + angle));
        return Values{lean.x, lean.y, 6 + 2 * ratio};
    }

    FLAMBEAU_FORMULA {
        const auto [lean_x, lean_y, height] = take<3>(in).all;
        const Vec2<Real> p = product(Vec2<Real>{4 * in.x, height * in.y}, Vec2<Real>{lean_x, lean_y});
        return in.weight / (in.radius_squared() + 4) * Vec2<Real>{p.x, p.x > 0 ? p.y : -p.y};
    }
};

struct Cardioid : Variation {
    static constexpr const char* name = "cardioid";
    static constexpr About about{"Opens a hole in the shape of a cardioid, or of one with more lobes.",
                                 "Michael Faber"};
    static constexpr Parameter parameters[] = {{"a", 1, whole(1, 6)}};

    FLAMBEAU_FORMULA {
        const auto [lobes] = take<1>(in).all;
        const Real hole = max(1 + sin(lobes * in.angle()), Real(0));
        return polygons::at_radius(in.point(), in.weight * sqrt(in.radius_squared() + hole));
    }
};

struct YinYang : Variation {
    static constexpr const char* name = "yin_yang";
    static constexpr About about{"Maps the unit disc onto one or both halves of the yin and yang.",
                                 "dark-beam"};
    static constexpr Parameter parameters[] = {{"radius", 0.5, real(0.2, 0.8), between(0, 1)},
                                               {"ang1", 0, real(-1, 1)},
                                               {"ang2", 0, real(-1, 1)},
                                               {"dual_t", 1, whole(0, 1), rounded(0, 1)},
                                               {"outside", 0, whole(0, 1), rounded(0, 1)}};
    static constexpr int draws = 1;

    static auto prepare(const Setup& setup) {
        const auto [radius, first_angle, second_angle, is_dual, keeps_outside] = take<5>(setup).all;
        const Vec2<double> first = from_polar(1.0, pi<double> * first_angle);
        const Vec2<double> second = from_polar(1.0, pi<double> * second_angle);
        return Values{radius, first.x, first.y, second.x, second.y, is_dual / 2, keeps_outside};
    }

    FLAMBEAU_FORMULA {
        const auto [radius, first_x, first_y, second_x, second_y, second_share, keeps_outside] =
            take<7>(in).all;
        const bool is_second = in.random() < second_share;
        const Vec2<Real> p = product(
            in.point(), choose(is_second, Vec2<Real>{second_x, second_y}, Vec2<Real>{first_x, first_y}));
        const Real head_radius = is_second ? radius : 1 - radius;
        const Vec2<Real> head = head_radius * p + Vec2<Real>{1 - head_radius, 0};
        // Each chord of the upper half goes across the tail, between semicircles that touch at its tip.
        const Real half_chord = sqrt((1 - p.y) * (1 + p.y));
        const Real diameter = 2 - head_radius * (1 - p.x / half_chord);
        const Vec2<Real> tail{diameter * half_chord - 1,
                              diameter * p.y * sqrt(half_chord / (1 + half_chord))};
        const Vec2<Real> inside = (is_second ? Real(-1) : Real(1)) * choose(p.y > 0, tail, head);
        return in.weight * choose(in.radius_squared() < 1, inside, keeps_outside * in.point());
    }
};

}  // namespace flambeau::variations
