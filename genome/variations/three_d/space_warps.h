// Variations that scale, twist, invert or fold all of space.
#pragma once

#include "genome/variations/basic/axis_curves.h"
#include "genome/variations/shared/space.h"

namespace flambeau::variations {

struct PostZscaleWf : Variation {
    static constexpr const char* name = "post_zscale_wf";
    static constexpr About about{"Scales the z of the xform's result by the weight, and then moves it.",
                                 "JWildfire"};
    static constexpr Parameter parameters[] = {{"ztranslate", 0, real(-1, 1)}};
    static constexpr u32 traits = sets_only_z;
    static constexpr Stage stage = Stage::post;

    FLAMBEAU_SOLID_FORMULA { return {in.x, in.y, in.weight * in.z + in.constants[0]}; }
};

struct Ztwister : Variation {
    static constexpr const char* name = "ztwister";
    static constexpr About about{"Turns the point by an angle that grows with the z of the sum so far.",
                                 "dark-beam"};
    static constexpr Parameter parameters[] = {{"twist", 4.2, real(-2, 2)},
                                               {"base", 2.718281828459045, real(1, 3)}};
    static constexpr u32 uses = uses_z | uses_sum;
    static constexpr bool is_scalar = true;

    FLAMBEAU_FORMULA {
        const auto [twist, base] = take<2>(in).all;
        const Real angle = twist * in.so_far().z;
        const Real growing = any_pow(base, angle) - 1;
        return in.weight * rotated(in.point(), base == 1 ? angle : growing);
    }
};

/// As in JWildfire, `x` scales z too, and `z` has no effect.
struct Sph3D : Variation {
    static constexpr const char* name = "sph3D";
    static constexpr About about{"Inverts space in an ellipsoid.", "Xyrus02"};
    static constexpr Parameter parameters[] = {
        {"x", 0.75, real(0.5, 1.5)}, {"y", 1, real(0.5, 1.5)}, {"z", 0.5, real(0.5, 1.5)}};
    static constexpr u32 uses = uses_z;

    FLAMBEAU_SOLID_FORMULA {
        const auto [x, y] = take<2>(in).all;
        const Vec3<Real> p = space::scaled(in.point3(), {x, y, x});
        return in.weight / (dot(p, p) + Real(1e-29)) * in.point3();
    }
};

struct Erf3D : Variation {
    static constexpr const char* name = "erf3D";
    static constexpr About about{"Squeezes space into a cube by the error function.", "zephyrtronium"};

    FLAMBEAU_SOLID_FORMULA { return in.weight * Vec3<Real>{Erf::of(in.x), Erf::of(in.y), Erf::of(in.z)}; }
};

struct Boxfold : Variation {
    static constexpr const char* name = "boxfold";
    static constexpr About about{"Reflects the points outside a cube in its faces. The cube may be turned.",
                                 "JWildfire"};
    static constexpr Parameter parameters[] = {{"foldLimit", 1, real(0.3, 1.5), between(1e-9, 1e4)},
                                               {"rotateX", 0, real(-45, 45)},
                                               {"rotateY", 0, real(-45, 45)},
                                               {"rotateZ", 0, real(-45, 45)}};
    static constexpr u32 uses = uses_z;
    static constexpr bool is_scalar = true;

    FLAMBEAU_SOLID_FORMULA {
        // Both turns take the axes in the same order, so the second undoes the first only about a single
        // axis.
        const Vec3<Real> angles = space::vector_at(in.constants + 1);
        const Vec3<Real> turned = space::about_zyx(in.point3(), Real(-1) * angles);
        return in.weight * space::about_zyx(space::folded(turned, in.constants[0]), angles);
    }
};

struct PolySurf : Variation {
    static constexpr const char* name = "polySurf";
    static constexpr About about{
        "Folds and shifts space, curls it along z as `curl3D` does, and mirrors the result at random.",
        "JWildfire"};
    static constexpr Parameter parameters[] = {{"c", 0.3, real(-1, 1)},
                                               {"mirrorX", 1, whole(0, 1), rounded(0, 1)},
                                               {"mirrorY", 1, whole(0, 1), rounded(0, 1)},
                                               {"mirrorZ", 0, whole(0, 1), rounded(0, 1)},
                                               {"julia", 0, whole(0, 1), rounded(0, 1)},
                                               {"juliaX", 0, real(-1, 1)},
                                               {"juliaY", 0, real(-1, 1)},
                                               {"juliaZ", 0, real(-1, 1)},
                                               {"enableFold", 0, whole(0, 1), rounded(0, 1)},
                                               {"foldX", 1, real(0.3, 1.5)},
                                               {"foldY", 1, real(0.3, 1.5)},
                                               {"rotX", 0, real(-90, 90)},
                                               {"rotY", 0, real(-90, 90)},
                                               {"rotZ", 0, real(-90, 90)},
                                               {"enableOffset", 1, whole(0, 1), rounded(0, 1)},
                                               {"offsetX", 1, real(-1, 1)},
                                               {"offsetY", 1, real(-1, 1)},
                                               {"offsetZ", 0, real(-1, 1)},
                                               {"enableInvert", 0, whole(0, 1), rounded(0, 1)},
                                               {"invertRadius", 1, real(0.5, 1.5)},
                                               {"colorMode", 0, whole(0, 2), rounded(0, 2)},
                                               {"colorSpeed", 1, real(0.3, 2)}};
    static constexpr int draws = 3;
    static constexpr u32 uses = uses_z | uses_color;
    static constexpr bool is_scalar = true;

    FLAMBEAU_SOLID_FORMULA {
        const auto [curl, mirrors_x, mirrors_y, mirrors_z, is_julia] = take<5>(in).all;
        const auto [is_folded, fold_x, fold_y] = take_from<3>(in.constants + 8).all;
        const auto [is_inverted, radius, color_mode, color_speed] = take_from<4>(in.constants + 18).all;
        Vec3<Real> p = in.point3() + is_julia * space::vector_at(in.constants + 5);
        if (is_folded != 0)
            p = {abs(p.x + fold_x) - abs(p.x - fold_x) - p.x, abs(p.y + fold_y) - abs(p.y - fold_y) - p.y,
                 p.z};
        p = p + in.constants[14] * space::vector_at(in.constants + 15);
        const Real divisor = square(curl) * dot(p.xy(), p.xy()) + square(curl * p.z + 1);
        p = in.weight / divisor * Vec3<Real>{abs(p.x), abs(p.y), p.z + curl * dot(p, p)};
        p = space::about_xyz(p, space::vector_at(in.constants + 11));
        if (is_inverted != 0 && dot(p, p) > Real(1e-9)) p = square(radius) / dot(p, p) * p;
        if (color_mode != 0) {
            const Real place = color_mode == 1 ? length(p) : angle_of(p.xy()) / two_pi<Real> + Real(0.5);
            in.state.color = lerp(in.state.color, fraction(color_speed * place), in.weight);
        }
        const auto flip = [&](Real mirrors) FLAMBEAU_INLINE_LAMBDA {
            return in.random() < mirrors / 2 ? Real(-1) : Real(1);
        };
        return space::scaled(p,
                             {side(in.x) * flip(mirrors_x), side(in.y) * flip(mirrors_y), flip(mirrors_z)});
    }
};

}  // namespace flambeau::variations
