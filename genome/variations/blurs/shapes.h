// Blurs that fill a shape, whatever the point.
#pragma once

#include "genome/variations/shared/drawing.h"
#include "genome/variations/shared/functions.h"
#include "genome/variations/shared/random_points.h"

namespace flambeau::variations {

struct Pie : Variation {
    static constexpr const char* name = "pie";
    static constexpr About about{"Fills the slices of a pie.", "flam3"};
    static constexpr Parameter parameters[] = {{"slices", 6, whole(2, 10)},
                                               {"rotation", 0, real(-pi<double>, pi<double>)},
                                               {"thickness", 0.5, real(0.1, 0.9)}};
    static constexpr int draws = 3;
    static constexpr bool is_added = true;
    static constexpr Setting fractorium_defaults[] = {{"rotation", 0.5}};

    FLAMBEAU_FORMULA {
        const auto [slices, rotation, thickness] = take<3>(in).all;
        const Real slice = trunc(in.random() * slices + Real(0.5));
        const Real angle = rotation + two_pi<Real> * (slice + in.random() * thickness) / slices;
        return from_polar(in.weight * in.random(), angle);
    }
};

struct Sineblur : Variation {
    static constexpr const char* name = "sineblur";
    static constexpr About about{"Fills a disc with a soft rim, whose density is a sine of the radius.",
                                 "zy0rg"};
    static constexpr Parameter parameters[] = {{"power", 1, real(0.2, 4), at_least(0)}};
    static constexpr int draws = 2;
    static constexpr bool is_added = true;

    FLAMBEAU_FORMULA {
        const auto [power] = take<1>(in).all;
        const Vec2<Real> direction = in.random_direction();
        return in.weight * shape_blurs::sine_radius(in, power) * direction;
    }
};

struct Starblur : Variation {
    static constexpr const char* name = "starblur";
    static constexpr About about{"Fills a star.", "zy0rg"};
    static constexpr Parameter parameters[] = {{"power", 5, whole(3, 9)},
                                               {"range", 0.4016228317, real(0.1, 0.8)}};
    static constexpr int draws = 2;
    static constexpr bool is_added = true;

    static auto prepare(const Setup& setup) {
        const auto [tips, range] = take<2>(setup).all;
        return shape_blurs::star_constants(tips, range);
    }

    FLAMBEAU_FORMULA { return in.weight * shape_blurs::random_in_star<true>(in, in.constants); }
};

struct Starblur2 : Variation {
    static constexpr const char* name = "starblur2";
    static constexpr About about{"Fills a striped star with a hole.", "zy0rg"};
    static constexpr Parameter parameters[] = {{"power", 5, whole(3, 9)},
                                               {"range", 0.40162283177245456, real(0.1, 0.8)},
                                               {"hole", 0.5, real(0, 0.9)},
                                               {"stripes", 5, whole(1, 8)},
                                               {"width", 0.2, real(0.1, 1)}};
    static constexpr int draws = 2;

    static auto prepare(const Setup& setup) {
        const auto [tips, range, hole, stripes, width] = take<5>(setup).all;
        const auto [edges, pitch, inwards, sideways] = shape_blurs::star_constants(tips, range).all;
        return Values{edges, pitch, inwards, sideways, min(square(hole), 1.0), nonzero(abs(stripes)), width};
    }

    FLAMBEAU_FORMULA {
        const auto [hole_area, stripes, width] = take_from<3>(in.constants + 4).all;
        const Real place = in.random() * in.constants[0];
        const Real edge = floor(place);
        const Real stripe = (place - edge) * stripes;
        const Real within = width * fraction(stripe);
        const Real share = (floor(stripe) + (is_odd(edge) ? 1 - within : within)) / stripes;
        const Real scale = in.weight * sqrt(lerp(hole_area, Real(1), in.random()));
        return scale * shape_blurs::star_outline<true>(in.constants, edge, share);
    }
};

struct BlurHeart : Variation {
    static constexpr const char* name = "blur_heart";
    static constexpr About about{"Fills a square that is pressed into a heart.", "Fractorium"};
    static constexpr Parameter parameters[] = {
        {"p", 0.5, real(0.3, 1)}, {"a", -0.6, real(-1, -0.3)}, {"b", 0.7, real(0.4, 1)}};
    static constexpr int draws = 2;
    static constexpr bool is_added = true;

    static auto prepare(const Setup& setup) {
        const auto [power, a, b] = take<3>(setup).all;
        const double total = nonzero(abs(a) + abs(b));
        return Values{power, a / total, b / total};
    }

    FLAMBEAU_FORMULA {
        const auto [power, cusp, bulge] = take<3>(in).all;
        const Real x = 2 * in.random() - 1;
        const Real y = 2 * in.random() - 1;
        const Real outline = cusp * (pow(abs(x), power) - 1) + side(y) * bulge * sqrt(1 - square(x));
        return in.weight * Vec2<Real>{x, y < 0 ? max(y, outline) : min(y, outline)};
    }
};

struct XheartBlurWf : Variation {
    static constexpr const char* name = "xheart_blur_wf";
    static constexpr About about{"Fills a heart, which is a tilted ellipse with one half mirrored.",
                                 "Xyrus02, changed in JWildfire"};
    static constexpr Parameter parameters[] = {{"angle", 0, real(-0.5, 0.5)}, {"ratio", 0, real(-0.5, 1)}};
    static constexpr int draws = 2;

    static auto prepare(const Setup& setup) {
        const auto [angle, ratio] = take<2>(setup).all;
        const Vec2<double> tilt = from_polar(setup.weight, (2 + angle) * pi<double> / 8);
        return Values{tilt.x, tilt.y, (3 + ratio) / 2, side(setup.weight)};
    }

    FLAMBEAU_FORMULA {
        const auto [tilt_x, tilt_y, stretch, facing] = take<4>(in).all;
        const Vec2<Real> p = figures::in_square(in);
        const Vec2<Real> oval =
            1 / (dot(p, p) + Real(0.25)) * product(Vec2<Real>{p.x, stretch * p.y}, {tilt_x, tilt_y});
        return {oval.x, facing * oval.x > 0 ? oval.y : -oval.y};
    }
};

struct Line : Variation {
    static constexpr const char* name = "line";
    static constexpr About about{"Draws a line from the origin, in any direction in space.", "Nic Anderson"};
    static constexpr Parameter parameters[] = {{"delta", 0, real(-1, 1)}, {"phi", 0, real(-0.5, 0.5)}};
    static constexpr int draws = 1;
    static constexpr bool is_added = true;

    static auto prepare(const Setup& setup) {
        const auto [longitude, latitude] = take<2>(setup).all;
        const Vec2<double> level = from_polar(cos(pi<double> * latitude), pi<double> * longitude);
        return Values{level.x, level.y, sin(pi<double> * latitude)};
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [x, y, z] = take<3>(in).all;
        return in.weight * in.random() * Vec3<Real>{x, y, z};
    }
};

struct Triangle : Variation {
    static constexpr const char* name = "triangle";
    static constexpr About about{"Fills a triangle in space, and takes the place of the sum.", "JWildfire"};
    static constexpr Parameter parameters[] = {
        {"x1", -0.2, real(-1, 0)}, {"y1", -0.1, real(-1, 0)}, {"z1", 0, real(-1, 1)},
        {"x2", 0.2, real(0, 1)},   {"y2", -0.1, real(-1, 0)}, {"z2", 0, real(-1, 1)},
        {"x3", 0.2, real(-1, 1)},  {"y3", 0.1, real(0, 1)},   {"z3", 0, real(-1, 1)}};
    static constexpr int draws = 2;
    static constexpr u32 uses = uses_sum;

    FLAMBEAU_SOLID_FORMULA {
        const auto [x1, y1, z1, x2, y2, z2, x3, y3, z3] = take<9>(in).all;
        const Vec3<Real> on_base = lerp(Vec3<Real>{x2, y2, z2}, Vec3<Real>{x3, y3, z3}, in.random());
        in.state.sum.x = in.state.sum.y = in.state.sum.z = 0;
        return in.weight * lerp(Vec3<Real>{x1, y1, z1}, on_base, sqrt(in.random()));
    }
};

struct Waffle : Variation {
    static constexpr const char* name = "waffle";
    static constexpr About about{"Fills a grid of pads, lines and bars.", "Jed Kelsey"};
    static constexpr Parameter parameters[] = {{"slices", 6, whole(2, 10), not_zero()},
                                               {"xthickness", 0.5, real(0.1, 0.9)},
                                               {"ythickness", 0.5, real(0.1, 0.9)},
                                               {"rotation", 0, real(-pi<double>, pi<double>)}};
    static constexpr int draws = 5;
    static constexpr bool is_added = true;

    static auto prepare(const Setup& setup) {
        const auto [slices, x_thickness, y_thickness, rotation] = take<4>(setup).all;
        return Values{slices, x_thickness, y_thickness, cos(rotation), -sin(rotation)};
    }

    /// One coordinate of a point on a part: 0 a pad, 1 and 2 a line along and across this axis, and 3 and 4 a
    /// bar along and across it. It takes two draws.
    template <class Real, class Random>
    FLAMBEAU_INLINE static Real coordinate(const Input<Real, Random>& in, Real part, Real slices,
                                           Real thickness) {
        const Real cell = floor(trunc(slices) * in.random());
        const Real draw = in.random();
        const Real from = part < 2 ? Real(0) : thickness;
        const Real to = either(part == 0, part == 2) ? thickness : Real(1);
        const Real in_cell = (cell + lerp(from, to, draw)) / slices;
        return part == 3 ? draw : in_cell;
    }

    FLAMBEAU_FORMULA {
        const auto [slices, x_thickness, y_thickness, cosine, sine] = take<5>(in).all;
        const Real part = floor(5 * in.random());
        const Real crosswise = is_odd(part) ? part + 1 : max(part - 1, Real(0));
        const Vec2<Real> upright{coordinate(in, part, slices, x_thickness),
                                 coordinate(in, crosswise, slices, y_thickness)};
        return in.weight * product(upright, Vec2<Real>{cosine, sine});
    }
};

struct WaveblurWf : Variation {
    static constexpr const char* name = "waveblur_wf";
    static constexpr About about{"Fills a disc of ripples, which may rise in z and set the colour.",
                                 "JWildfire"};
    static constexpr Parameter parameters[] = {{"count", 5, whole(2, 9), rounded(1)},
                                               {"amplitude_z", 0.5, real(0, 1)},
                                               {"phase", 0, real(0, pi<double>)},
                                               {"damping_z", 0, real(0, 2), at_least(0)},
                                               {"direct_color", 0, whole(0, 1), rounded(0, 1)},
                                               {"color_scale", 0.5, real(0.2, 0.6)},
                                               {"color_offset", 0, real(-0.2, 0.2)}};
    static constexpr int draws = 4;
    static constexpr u32 uses = uses_color;

    FLAMBEAU_SOLID_FORMULA {
        const auto [count, amplitude, phase, damping, is_colored, color_scale, color_offset] =
            take<7>(in).all;
        const Real level = 1 - 2 * in.random();
        const Real arc = acos(level);
        const Real within = in.random() < Real(0.5) ? pi<Real> - arc : arc;
        const Real radius = in.weight * ((phase - within) / pi<Real> - floor(count * in.random())) / count;
        const Real color = saturate(arc * color_scale + color_offset);
        in.state.color = lerp(in.state.color, color, is_colored);
        const Real height = amplitude * (cos(level) - Real(0.5)) * exp(radius * damping);
        return with_z(radius * in.random_direction(), in.weight * height);
    }
};

}  // namespace flambeau::variations
