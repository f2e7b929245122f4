// Variations that make, move or remove depth.
#pragma once

#include "genome/variations/forms.h"
#include "genome/variations/functions.h"

namespace flambeau::variations {

struct Linear3D : Variation {
    static constexpr const char* name = "linear3D";
    static constexpr bool weights_z = true;

    FLAMBEAU_FORMULA { return in.weight * in.point(); }
};

struct Linear3DInJwildfire : KeepingDepth<Linear3D> {
    static constexpr const char* name = "linear3D";
    static constexpr u32 meant = in_jwildfire;
};

namespace depth {

/// The point that the regular steps are given, or for a pre step its own. It uses the entry.
template <class Real, class Random>
FLAMBEAU_INLINE Vec3<Real> entry_point(const Input<Real, Random>& in) {
    return choose(in.state.stage == Stage::post, in.state.entry, in.point3());
}

/// The x and y of a step that changes only z.
template <class Real, class Random>
FLAMBEAU_INLINE Vec2<Real> untouched(const Input<Real, Random>& in) {
    return choose(in.state.stage == Stage::regular, Vec2<Real>{0, 0}, in.point());
}

}  // namespace depth

struct Flatten : Variation {
    static constexpr const char* name = "flatten";
    static constexpr u32 uses = uses_sum;

    FLAMBEAU_SOLID_FORMULA {
        in.state.sum.z = 0;
        return with_z(depth::untouched(in), Real(0));
    }
};

struct FlattenInApophysis : Variation {
    static constexpr const char* name = "flatten";
    static constexpr u32 meant = in_apophysis | in_jwildfire;
    static constexpr Stage stage = Stage::post;

    FLAMBEAU_SOLID_FORMULA { return {in.x, in.y, 0}; }
};

/// It flattens the sum, which is still empty, and so does nothing.
struct PreFlattenInJwildfire : Variation {
    static constexpr const char* name = "pre_flatten";
    static constexpr u32 meant = in_jwildfire;
    static constexpr Stage stage = Stage::pre;

    FLAMBEAU_FORMULA { return in.point(); }
};

struct PostFlattenInJwildfire : Variation {
    static constexpr const char* name = "post_flatten";
    static constexpr u32 meant = in_jwildfire;
    static constexpr Stage stage = Stage::post;

    FLAMBEAU_SOLID_FORMULA { return {in.x, in.y, in.z * max(1 - abs(in.weight), Real(0))}; }
};

/// As a pre or post step it also takes x and y to zero.
struct Zscale : Variation {
    static constexpr const char* name = "zscale";

    FLAMBEAU_SOLID_FORMULA { return {0, 0, in.weight * in.z}; }
};

struct PreZscaleInApophysis : Variation {
    static constexpr const char* name = "pre_zscale";
    static constexpr u32 meant = in_apophysis | in_jwildfire;
    static constexpr Stage stage = Stage::pre;

    FLAMBEAU_SOLID_FORMULA { return {in.x, in.y, in.weight * in.z}; }
};

struct Ztranslate : Variation {
    static constexpr const char* name = "ztranslate";
    static constexpr bool is_added = true;

    FLAMBEAU_SOLID_FORMULA { return {0, 0, in.weight}; }
};

struct Zcone : Variation {
    static constexpr const char* name = "zcone";

    FLAMBEAU_SOLID_FORMULA { return with_z(depth::untouched(in), in.weight * in.radius()); }
};

/// A random depth up to the weight takes the place of z. A share of the points lie on the front face.
struct Extrude : Variation {
    static constexpr const char* name = "extrude";
    static constexpr Parameter parameters[] = {{"root_face", 0.5, real(0, 1)}};
    static constexpr int draws = 2;
    static constexpr u32 uses = uses_sum;

    FLAMBEAU_SOLID_FORMULA {
        const bool is_on_face = in.random() < in.constants[0];
        const Real within = in.weight * in.random();
        in.state.sum.z = 0;
        return with_z(depth::untouched(in), is_on_face ? max(in.weight, Real(0)) : within);
    }
};

/// Magnifies the point by a power of its depth.
struct Depth : Variation {
    static constexpr const char* name = "depth";
    static constexpr Parameter parameters[] = {{"power", 1, real(0.5, 2)}};
    static constexpr u32 uses = uses_z | uses_entry;

    FLAMBEAU_SOLID_FORMULA {
        const Real gain = pow(abs(in.z), in.constants[0]);
        return in.weight * (depth::entry_point(in) + (in.z == 0 ? Real(0) : gain) * in.point3());
    }
};

struct PostDepthInJwildfire : Depth {
    static constexpr const char* name = "post_depth";
    static constexpr u32 meant = in_apophysis | in_jwildfire;
    static constexpr Stage stage = Stage::post;

    FLAMBEAU_SOLID_FORMULA { return in.point3() + Depth::apply(in); }
};

struct Hemisphere : Variation {
    static constexpr const char* name = "hemisphere";

    FLAMBEAU_SOLID_FORMULA { return in.weight / sqrt(in.radius_squared() + 1) * Vec3<Real>{in.x, in.y, 1}; }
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

/// Half of the points cross the mirror. The result takes the place of the sum, whatever the weight.
template <int Axis>
struct AxisMirror : Variation {
    static constexpr int draws = 1;
    static constexpr u32 uses = uses_sum;

    FLAMBEAU_SOLID_FORMULA {
        const Real flip = side(in.random() - Real(0.5));
        in.state.sum.x = in.state.sum.y = in.state.sum.z = 0;
        return {Axis == 0 ? flip * in.x : in.x, Axis == 1 ? flip * in.y : in.y,
                Axis == 2 ? flip * in.z : in.z};
    }
};

struct RotateX : AxisRotation {
    static constexpr const char* name = "rotate_x";
    static constexpr u32 uses = uses_z | uses_sum;

    FLAMBEAU_SOLID_FORMULA {
        const auto [z, y] = turned(in, in.z, in.y);
        in.state.sum.x = 0;
        return {in.x, y, z};
    }
};

struct RotateY : AxisRotation {
    static constexpr const char* name = "rotate_y";
    static constexpr u32 uses = uses_z | uses_sum;

    FLAMBEAU_SOLID_FORMULA {
        const auto [x, z] = turned(in, in.x, in.z);
        in.state.sum.y = 0;
        return {x, in.y, z};
    }
};

struct RotateZ : AxisRotation {
    static constexpr const char* name = "rotate_z";
    static constexpr const char* aliases = "spin_z";
    static constexpr u32 uses = uses_sum;

    FLAMBEAU_SOLID_FORMULA {
        const auto [y, x] = turned(in, in.y, in.x);
        in.state.sum.z = 0;
        return {x, y, in.z};
    }
};

struct MirrorX : AxisMirror<0> {
    static constexpr const char* name = "mirror_x";
};

struct MirrorY : AxisMirror<1> {
    static constexpr const char* name = "mirror_y";
};

struct MirrorZ : AxisMirror<2> {
    static constexpr const char* name = "mirror_z";
};

namespace depth {

/// A special conformal map of space when `lean` is the same as `bend`.
template <class Real>
FLAMBEAU_INLINE Vec3<Real> curled(Vec3<Real> p, Vec3<Real> bend, Vec3<Real> lean) {
    const Real size = dot(p, p);
    return 1 / nonzero(size * dot(bend, bend) + 2 * dot(bend, p) + 1) * (p + size * lean);
}

}  // namespace depth

struct Curl3D : Variation {
    static constexpr const char* name = "curl3D";
    static constexpr Parameter parameters[] = {
        {"cx", 0, real(-1, 1)}, {"cy", 0, real(-1, 1)}, {"cz", 0, real(-1, 1)}};
    static constexpr u32 uses = uses_z;

    FLAMBEAU_SOLID_FORMULA {
        const auto [x, y, z] = take<3>(in).all;
        return in.weight * depth::curled(in.point3(), {x, -y, z}, {x, -y, z});
    }
};

/// The weight scales the bend and not the point.
struct PostCurl3DInApophysis : Curl3D {
    static constexpr const char* name = "post_curl3D";
    static constexpr u32 meant = in_apophysis | in_jwildfire;
    static constexpr Stage stage = Stage::post;

    FLAMBEAU_SOLID_FORMULA {
        const auto [x, y, z] = take<3>(in).all;
        return depth::curled(in.point3(), in.weight * Vec3<Real>{x, -y, z}, in.weight * Vec3<Real>{x, y, z});
    }
};

}  // namespace flambeau::variations
