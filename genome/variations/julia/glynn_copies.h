// Relatives of GlynnSim1 and GlynnSim2 that put other figures in place of the circle's inside.
#pragma once

#include "genome/variations/julia/glynn.h"

namespace flambeau::variations {

/// A negative `radius1` gives the inside GlynnSim1's ring.
struct GlynnLissa : Variation {
    static constexpr const char* name = "glynnlissa";
    static constexpr About about{"As `GlynnSim1`, with a Lissajous figure in place of the ring.",
                                 "Jesus Sosa"};
    static constexpr Parameter parameters[] = {glynn::radius,
                                               glynn::contrast,
                                               glynn::falloff,
                                               {"radius1", 0.5, real(0.1, 0.6)},
                                               {"thickness", 1, real(0, 1)},
                                               {"phi1", 0, real(0, 360)},
                                               {"a", 3, whole(1, 5)},
                                               {"b", 2, whole(1, 5)},
                                               {"width", 0, real(0, 0.1)},
                                               {"phase", 0, real(0, 3)},
                                               {"scale", 0.71, real(0.5, 1)}};
    static constexpr int draws = 3;

    static auto prepare(const Setup& setup) {
        const auto [radius, contrast, power, size, hole, degrees, a, b, width, phase, scale] =
            take<11>(setup).all;
        const Vec2<double> center = from_polar(radius, degrees * degree<double>);
        return Values{abs(radius), contrast, abs(power), size,  hole,  center.x,
                      center.y,    a,        b,          width, phase, scale};
    }

    FLAMBEAU_FORMULA {
        const auto [size, hole, x, y, a, b, width, phase, scale] = take_from<9>(in.constants + 3).all;
        const Vec2<Real> center{x, y};
        const Real t = two_pi<Real> * in.random();
        const Real across = in.random();
        const Real smear = width * (across - Real(0.5));
        const bool is_inside = in.radius() < in.constants[0];
        const bool is_ring = is_inside && size < 0;
        const Vec2<Real> wave{sin(is_ring ? t + half_pi<Real> : a * t + phase), sin(is_ring ? t : b * t)};
        const Vec2<Real> figure =
            choose(is_ring, lerp(hole, Real(1), across) * wave, scale * wave + Vec2<Real>{smear, smear});
        const Vec2<Real> p = glynn::random_inversion(in, in.point());
        return in.weight * choose(either(is_inside, dot(p - center, p - center) < square(size)),
                                  center + size * figure, p);
    }
};

struct GlynnSim2B : Variation {
    static constexpr const char* name = "glynnSim2B";
    static constexpr About about{
        "As `GlynnSim2`, but tilted, sheared and turned in space, and coloured by depth.",
        "eralex61 and JWildfire"};
    static constexpr Parameter parameters[] = {glynn::radius,
                                               glynn::contrast,
                                               glynn::falloff,
                                               {"thickness", 0.1, real(0.02, 0.3), between(0, 1)},
                                               {"phi1", 110, real(0, 150)},
                                               {"phi2", 150, real(180, 360)},
                                               {"circleRotX", 0, real(-45, 45)},
                                               {"circleRotY", 0, real(-45, 45)},
                                               {"circleThicknessZ", 0, real(0, 0.1)},
                                               {"offsetZ", 0, real(-0.3, 0.3)},
                                               {"colorMode", 0, whole(0, 4), truncated()},
                                               {"fixedHue", 0, real(0, 1), between(0, 1)},
                                               {"zHueScale", 1, real(0.5, 2)},
                                               {"randomHueAmount", 0, real(0, 0.2), between(0, 1)},
                                               {"rotX", 0, real(-45, 45)},
                                               {"rotY", 0, real(-45, 45)},
                                               {"rotZ", 0, real(-45, 45)},
                                               {"scaleX", 1, real(0.7, 1.2)},
                                               {"scaleY", 1, real(0.7, 1.2)},
                                               {"scaleZ", 1, real(0.7, 1.2)},
                                               {"shearXY", 0, real(-0.2, 0.2)},
                                               {"shearXZ", 0, real(-0.2, 0.2)},
                                               {"shearYX", 0, real(-0.2, 0.2)},
                                               {"shearYZ", 0, real(-0.2, 0.2)},
                                               {"shearZX", 0, real(-0.2, 0.2)},
                                               {"shearZY", 0, real(-0.2, 0.2)}};
    static constexpr int draws = 5;
    static constexpr u32 uses = uses_z | uses_color;
    static constexpr bool is_scalar = true;

    static constexpr int first_matrix = 13;

    /// Turns a point about x, then y, then z.
    static Vec3<double> turned(Vec3<double> p, Vec3<double> degrees) {
        const Vec2<double> yz = rotated({p.y, p.z}, degrees.x * degree<double>);
        const Vec2<double> zx = rotated({yz.y, p.x}, degrees.y * degree<double>);
        return with_z(rotated({zx.y, yz.x}, degrees.z * degree<double>), zx.x);
    }

    /// The constants end with the images of the axes: for the plane's points, and then for the arc's.
    static auto prepare(const Setup& setup) {
        const auto [radius, contrast, power, outer, inner, start, end] = GlynnSim2::prepare(setup).all;
        const auto [tilt_x, tilt_y, depth, lift, mode, hue, hue_rate, hue_scatter] =
            take_from<8>(setup.constants + 6).all;
        const double* const space = setup.constants + 14;
        const auto mapped = [&](Vec3<double> p) {
            const auto [about_x, about_y, about_z, sx, sy, sz, xy, xz, yx, yz, zx, zy] =
                take_from<12>(space).all;
            return turned(sx * p.x * Vec3<double>{1, xy, xz} + sy * p.y * Vec3<double>{yx, 1, yz} +
                              sz * p.z * Vec3<double>{zx, zy, 1},
                          {about_x, about_y, about_z});
        };
        Values<double, first_matrix + 18> constants{
            {radius, contrast, power, outer, inner, start, end, depth, lift, mode, mode == 4 ? hue : 0,
             mode == 1 || mode == 3 ? hue_rate : 0, mode == 2 || mode == 3 ? hue_scatter : 0}};
        for (int i = 0; i < 6; ++i) {
            const Vec3<double> axis{double(i % 3 == 0), double(i % 3 == 1), double(i % 3 == 2)};
            const Vec3<double> image = mapped(i < 3 ? axis : turned(axis, {tilt_x, tilt_y, 0}));
            constants.all[first_matrix + 3 * i] = image.x;
            constants.all[first_matrix + 3 * i + 1] = image.y;
            constants.all[first_matrix + 3 * i + 2] = image.z;
        }
        return constants;
    }

    template <class Real>
    FLAMBEAU_INLINE static Vec3<Real> image_of(Vec3<Real> p, const Real* m) {
        return p.x * Vec3<Real>{m[0], m[1], m[2]} + p.y * Vec3<Real>{m[3], m[4], m[5]} +
               p.z * Vec3<Real>{m[6], m[7], m[8]};
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [outer, inner, start, end, depth, lift, mode, hue, hue_rate, hue_scatter] =
            take_from<10>(in.constants + 3).all;
        const Vec3<Real> draw{in.random(), in.random(), 2 * in.random() - 1};
        const Vec3<Real> on_arc =
            with_z(from_polar(lerp(outer, inner, draw.x), lerp(start, end, draw.y)), depth * draw.z);
        const Vec3<Real> outside = with_z(glynn::random_inversion(in, in.point()), in.z);
        const Real scatter = 2 * in.random() - 1;
        const Vec3<Real> p =
            Vec3<Real>{0, 0, lift} + choose(in.radius() < in.constants[0],
                                            image_of(on_arc, in.constants + first_matrix + 9),
                                            image_of(outside, in.constants + first_matrix));
        const Real color = mode == 4 ? hue : fraction(hue_rate * p.z + hue_scatter * scatter);
        in.state.color = mode != 0 ? saturate(color) : in.state.color;
        return in.weight * p;
    }
};

}  // namespace flambeau::variations
