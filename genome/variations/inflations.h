// Variations that lift the plane into space.
#pragma once

#include "genome/variations/functions.h"
#include "genome/variations/radial.h"
#include "genome/variations/waves.h"

namespace flambeau::variations {

/// Gives only a z.
struct HeightField : Variation {
    static constexpr bool is_added = true;

    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec3<Real> lifted(const Input<Real, Random>& in, Real height) {
        return {0, 0, in.weight * height};
    }

    template <class Real, class Random>
    FLAMBEAU_INLINE static Real sine_of_angle(const Input<Real, Random>& in) {
        return in.y / nonzero(in.radius());
    }
};

struct InflateZ1 : HeightField {
    static constexpr const char* name = "inflateZ_1";

    FLAMBEAU_SOLID_FORMULA { return lifted(in, sine_of_angle(in) - 2 * in.y); }
};

struct InflateZ2 : HeightField {
    static constexpr const char* name = "inflateZ_2";

    FLAMBEAU_SOLID_FORMULA { return lifted(in, Real(0.25) - Real(0.666666) * (in.x + in.y)); }
};

struct InflateZ3 : HeightField {
    static constexpr const char* name = "inflateZ_3";

    FLAMBEAU_SOLID_FORMULA {
        const Real angle = in.angle();
        return lifted(in, Real(0.2) * (pi<Real> - angle) * cos(3 * angle + in.y - in.x));
    }
};

struct InflateZ4 : HeightField {
    static constexpr const char* name = "inflateZ_4";
    static constexpr int draws = 1;

    FLAMBEAU_SOLID_FORMULA {
        return lifted(in, side(in.random() - Real(0.5)) * (half_pi<Real> - in.angle()) / 4);
    }
};

struct InflateZ5 : HeightField {
    static constexpr const char* name = "inflateZ_5";

    FLAMBEAU_SOLID_FORMULA { return lifted(in, sine_of_angle(in) / 2); }
};

struct InflateZ6 : HeightField {
    static constexpr const char* name = "inflateZ_6";

    FLAMBEAU_SOLID_FORMULA {
        return lifted(in, Real(1.5) - acos(sine_of_angle(in) * in.angle() * sin(in.y - in.x) / 2));
    }
};

struct PostZtranslateWf : Variation {
    static constexpr const char* name = "post_ztranslate_wf";
    static constexpr Stage stage = Stage::post;

    FLAMBEAU_SOLID_FORMULA { return {in.x, in.y, in.z + in.weight}; }
};

/// Height from colour. With `sides`, points fill the column below that height.
struct ColorscaleWf : Variation {
    static constexpr const char* name = "colorscale_wf";
    static constexpr const char* aliases = "t_colorscale";
    static constexpr Parameter parameters[] = {
        {"scale_x", 0, real(0, 1)},       {"scale_y", 0, real(0, 1)},  {"scale_z", 0.5, real(-1, 1)},
        {"offset_z", 0, real(-0.5, 0.5)}, {"reset_z", 0, whole(0, 1)}, {"sides", 0, whole(0, 1)}};
    static constexpr int draws = 1;
    static constexpr u32 uses = uses_color | uses_sum;
    static constexpr bool is_added = true;

    FLAMBEAU_SOLID_FORMULA {
        const auto [scale_x, scale_y, scale_z, offset, resets, sides] = take<6>(in).all;
        const Real share = in.random();
        const Real height = in.weight * scale_z * in.state.color + offset;
        in.state.sum.z = resets > 0 ? 0 : in.state.sum.z;
        return with_z(in.weight * Vec2<Real>{scale_x * in.x, scale_y * in.y},
                      both(sides > 0, resets <= 0) ? share * height : height);
    }
};

/// The bubble's sphere, either way up.
struct BubbleWf : Variation {
    static constexpr const char* name = "bubble_wf";
    static constexpr const char* aliases = "t_bubble";
    static constexpr int draws = 1;

    FLAMBEAU_SOLID_FORMULA {
        const Real scale = 4 / (in.radius_squared() + 4);
        return in.weight * with_z(scale * in.point(), side(in.random() - Real(0.5)) * (2 * scale - 1));
    }
};

struct Spherical3DWf : Variation {
    static constexpr const char* name = "spherical3D_wf";
    static constexpr Parameter parameters[] = {{"invert", 0, whole(0, 1), rounded()},
                                               {"exponent", 2, real(1, 3)}};
    static constexpr u32 uses = uses_z;

    FLAMBEAU_SOLID_FORMULA {
        const auto [invert, exponent] = take<2>(in).all;
        const Vec3<Real> p = in.point3();
        return (invert == 0 ? in.weight : -in.weight) * pow(nonzero(dot(p, p)), -exponent / 2) * p;
    }
};

struct Tangent3D : Variation {
    static constexpr const char* name = "tangent3D";

    FLAMBEAU_SOLID_FORMULA { return with_z(Tangent::apply(in), in.weight * tan(in.x)); }
};

struct Butterfly3D : Variation {
    static constexpr const char* name = "butterfly3D";

    FLAMBEAU_SOLID_FORMULA {
        const Vec2<Real> wing = Butterfly::guarded(in, least_guard<Real>);
        return with_z(wing, wing.y * side(in.y) * in.radius() / 4);
    }
};

struct CylinderApo : Variation {
    static constexpr const char* name = "cylinder_apo";

    FLAMBEAU_SOLID_FORMULA {
        const SinCos<Real> turn = sincos(in.x);
        return in.weight * Vec3<Real>{turn.sin, in.y, turn.cos};
    }
};

/// The plane with `n` spiral ridges, coloured by height.
struct Swirl3DWf : Variation {
    static constexpr const char* name = "swirl3D_wf";
    static constexpr Parameter parameters[] = {{"n", 0, whole(0, 6), truncated()}};
    static constexpr u32 uses = uses_color;

    FLAMBEAU_SOLID_FORMULA {
        const auto [ridges] = take<1>(in).all;
        const Real height = sin(6 * cos(in.radius()) - ridges * in.angle());
        in.state.color = abs(height);
        return in.weight * with_z(in.point(), height);
    }
};

/// Projects the cubes of the coordinates onto the upper half of an octahedron.
struct Pyramid : Variation {
    static constexpr const char* name = "pyramid";
    static constexpr u32 uses = uses_z;

    FLAMBEAU_SOLID_FORMULA {
        const Vec3<Real> cubes{in.x * square(in.x), in.y * square(in.y), abs(in.z) * square(in.z)};
        return in.weight / (abs(cubes.x) + abs(cubes.y) + cubes.z + Real(1e-9)) * cubes;
    }
};

/// Scales, shears, turns about x, y and z, and moves, in that order.
struct Affine3D : Variation {
    static constexpr const char* name = "affine3D";
    static constexpr Parameter parameters[] = {
        {"translateX", 0, real(-1, 1)},  {"translateY", 0, real(-1, 1)},  {"translateZ", 0, real(-1, 1)},
        {"scaleX", 1, real(0.5, 1.2)},   {"scaleY", 1, real(0.5, 1.2)},   {"scaleZ", 1, real(0.5, 1.2)},
        {"rotateX", 0, real(-180, 180)}, {"rotateY", 0, real(-180, 180)}, {"rotateZ", 0, real(-180, 180)},
        {"shearXY", 0, real(-0.3, 0.3)}, {"shearXZ", 0, real(-0.3, 0.3)}, {"shearYX", 0, real(-0.3, 0.3)},
        {"shearYZ", 0, real(-0.3, 0.3)}, {"shearZX", 0, real(-0.3, 0.3)}, {"shearZY", 0, real(-0.3, 0.3)}};
    static constexpr u32 uses = uses_z;

    /// The images of the three axes, and of the origin.
    static auto prepare(const Setup& setup) {
        const auto [x, y, z, scale_x, scale_y, scale_z] = take<6>(setup).all;
        const auto [xy, xz, yx, yz, zx, zy] = take_from<6>(setup.constants + 9).all;
        const Vec3<double> a = turned(scale_x * Vec3<double>{1, yx, zx}, setup.constants + 6);
        const Vec3<double> b = turned(scale_y * Vec3<double>{xy, 1, zy}, setup.constants + 6);
        const Vec3<double> c = turned(scale_z * Vec3<double>{xz, yz, 1}, setup.constants + 6);
        return Values{a.x, a.y, a.z, b.x, b.y, b.z, c.x, c.y, c.z, x, y, z};
    }

    FLAMBEAU_SOLID_FORMULA {
        return in.weight * (in.x * column(in.constants) + in.y * column(in.constants + 3) +
                            in.z * column(in.constants + 6) + column(in.constants + 9));
    }

private:
    template <class Real>
    FLAMBEAU_INLINE static Vec3<Real> column(const Real* first) {
        return {first[0], first[1], first[2]};
    }

    static Vec3<double> turned(Vec3<double> p, const double* degrees) {
        // Each turn is about the first coordinate, which then goes to the back.
        for (int axis = 0; axis < 3; ++axis) {
            p = with_z(rotated(Vec2<double>{p.y, p.z}, degrees[axis] * degree<double>), p.x);
        }
        return p;
    }
};

}  // namespace flambeau::variations
