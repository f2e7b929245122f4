// Affine maps of space.
#pragma once

#include "genome/variations/basic/axis_curves.h"
#include "genome/variations/shared/adapters.h"
#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

struct Linear3D : Variation {
    static constexpr const char* name = "linear3D";
    static constexpr About about{"Leaves a point of space where it is.", "Apophysis"};
    static constexpr u32 traits = old_3d;
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA { return in.weight * in.point(); }
};

struct Linear3DInJwildfire : KeepingDepth<Linear3D> {
    static constexpr const char* name = "linear3D";
    static constexpr About about{"As `linear3D`, but it weights z whether or not the flame preserves it.",
                                 "JWildfire"};
    static constexpr u32 meant = in_jwildfire;
};

struct LinearT3D : Variation {
    static constexpr const char* name = "linearT3D";
    static constexpr About about{"Raises each of the three coordinates to a power, keeping its sign.",
                                 "FractalDesire"};
    static constexpr const char* prefixes = "lT";
    static constexpr Parameter parameters[] = {
        {"powX", 1, real(0.5, 1.5)}, {"powY", 1, real(0.5, 1.5)}, {"powZ", 1, real(0.5, 1.5)}};
    static constexpr Setting jwildfire_defaults[] = {{"powX", 1.35}, {"powY", 0.85}, {"powZ", 1.15}};

    FLAMBEAU_SOLID_FORMULA {
        return with_z(LinearT::apply(in), in.weight * signed_pow(in.z, in.constants[2]));
    }
};

struct Affine3D : Variation {
    static constexpr const char* name = "affine3D";
    static constexpr About about{
        "Scales and shears space, turns it about x, y and z, and moves it, in that order.", "JWildfire"};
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

/// The weight counts right angles. The coordinate along the axis takes the place of the sum's.
struct AxisRotation : Variation {
    static auto prepare(const Setup& setup) {
        const Vec2<double> turn = from_polar(1.0, setup.weight * half_pi<double>);
        return Values{turn.x, turn.y};
    }

    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> turned(const Input<Real, Random>& in, Real from, Real toward) {
        return product(Vec2<Real>{from, toward}, Vec2<Real>{in.constants[0], in.constants[1]});
    }
};

struct RotateX : AxisRotation {
    static constexpr const char* name = "rotate_x";
    static constexpr About about{"Turns space about the x axis. The weight counts right angles.",
                                 "Apophysis"};
    static constexpr u32 traits = old_3d_as_pre | old_3d_as_post;
    static constexpr u32 uses = uses_z | uses_sum;

    FLAMBEAU_SOLID_FORMULA {
        const auto [z, y] = turned(in, in.z, in.y);
        in.state.sum.x = 0;
        return {in.x, y, z};
    }
};

struct RotateY : AxisRotation {
    static constexpr const char* name = "rotate_y";
    static constexpr About about{"Turns space about the y axis. The weight counts right angles.",
                                 "Apophysis"};
    static constexpr u32 traits = old_3d_as_pre | old_3d_as_post;
    static constexpr u32 uses = uses_z | uses_sum;

    FLAMBEAU_SOLID_FORMULA {
        const auto [x, z] = turned(in, in.x, in.z);
        in.state.sum.y = 0;
        return {x, in.y, z};
    }
};

struct RotateZ : AxisRotation {
    static constexpr const char* name = "rotate_z";
    static constexpr About about{"Turns space about the z axis. The weight counts right angles.",
                                 "Fractorium"};
    static constexpr const char* aliases = "spin_z";
    static constexpr u32 uses = uses_sum;

    FLAMBEAU_SOLID_FORMULA {
        const auto [y, x] = turned(in, in.y, in.x);
        in.state.sum.z = 0;
        return {x, y, in.z};
    }
};

}  // namespace flambeau::variations
