// Reflections and turns about a chosen axis or centre.
#pragma once

#include "genome/variations/shared/functions.h"

namespace flambeau::variations {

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

struct MirrorX : AxisMirror<0> {
    static constexpr const char* name = "mirror_x";
    static constexpr About about{"Mirrors half of the points in x, and takes the place of the sum.",
                                 "Fractorium"};
};

struct MirrorY : AxisMirror<1> {
    static constexpr const char* name = "mirror_y";
    static constexpr About about{"Mirrors half of the points in y, and takes the place of the sum.",
                                 "Fractorium"};
};

struct MirrorZ : AxisMirror<2> {
    static constexpr const char* name = "mirror_z";
    static constexpr About about{"Mirrors half of the points in z, and takes the place of the sum.",
                                 "Fractorium"};
};

/// A post step that makes copies of the picture, each in its own colours.
struct ColoredCopies : Variation {
    static constexpr Stage stage = Stage::post;
    static constexpr u32 uses = uses_color;

    template <class Real>
    FLAMBEAU_INLINE static Real shifted(Real color, Real shift) {
        return color + shift - trunc(color + shift);
    }

    /// JWildfire skips some of these at this weight.
    static bool is_idle(const Setup& setup) { return abs(setup.weight) <= 1e-8; }
};

struct PostMirrorWf : ColoredCopies {
    static constexpr const char* name = "post_mirror_wf";
    static constexpr About about{"Mirrors half of the xform's points along each chosen axis in turn.",
                                 "JWildfire"};
    static constexpr const char* aliases = "t_post_mirror";
    static constexpr Parameter parameters[] = {
        {"xaxis", 1, whole(0, 1), rounded()}, {"yaxis", 0, whole(0, 1), rounded()},
        {"zaxis", 0, whole(0, 1), rounded()}, {"xshift", 0, real(-1, 1)},
        {"yshift", 0, real(-1, 1)},           {"zshift", 0, real(-1, 1)},
        {"xscale", 1, real(0.7, 1.2)},        {"yscale", 1, real(0.7, 1.2)},
        {"xcolorshift", 0, real(0, 0.5)},     {"ycolorshift", 0, real(0, 0.5)},
        {"zcolorshift", 0, real(0, 0.5)}};
    static constexpr int draws = 3;

    /// Each axis's switch becomes the share of points that it reflects.
    static auto prepare(const Setup& setup) {
        auto constants = take<11>(setup);
        for (int i = 0; i < 3; ++i) constants.all[i] = constants.all[i] > 0 && !is_idle(setup) ? 0.5 : 0;
        return constants;
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [x_share, y_share, z_share, x_shift, y_shift, z_shift, x_scale, y_scale, x_color, y_color,
                    z_color] = take<11>(in).all;
        Vec2<Real> p = in.point();
        const bool flips_x = reflects(in, x_share, x_color);
        p = choose(flips_x, Vec2<Real>{-x_scale * (p.x + x_shift), y_scale * p.y}, p);
        const bool flips_y = reflects(in, y_share, y_color);
        p = choose(flips_y, Vec2<Real>{x_scale * p.x, -y_scale * (p.y + y_shift)}, p);
        return with_z(p, reflects(in, z_share, z_color) ? -in.z - z_shift : in.z);
    }

private:
    /// Draws, and shifts the colour of a point that is chosen.
    template <class Real, class Random>
    FLAMBEAU_INLINE static bool reflects(const Input<Real, Random>& in, Real share, Real shift) {
        const bool is_chosen = in.random() < share;
        in.state.color = is_chosen ? shifted(in.state.color, shift) : in.state.color;
        return is_chosen;
    }
};

struct PostAxisSymmetryWf : ColoredCopies {
    static constexpr const char* name = "post_axis_symmetry_wf";
    static constexpr About about{
        "Gives the xform's point or its mirror image, set apart by the weight and turned opposite ways.",
        "JWildfire"};
    static constexpr Parameter parameters[] = {
        {"axis", 0, whole(0, 2), rounded(0, 2)}, {"centre_x", 0.25, real(-1, 1)},
        {"centre_y", 0.5, real(-1, 1)},          {"centre_z", 0.5, real(-1, 1)},
        {"rotation", 30, real(-90, 90)},         {"x1colorshift", 0, real(0, 0.5)},
        {"y1colorshift", 0, real(0, 0.5)},       {"z1colorshift", 0, real(0, 0.5)},
        {"x2colorshift", 0, real(0, 0.5)},       {"y2colorshift", 0, real(0, 0.5)},
        {"z2colorshift", 0, real(0, 0.5)}};
    static constexpr int draws = 1;
    static constexpr u32 uses = uses_color | uses_z;

    static Values<double, 9> prepare(const Setup& setup) {
        if (is_idle(setup)) return {0, 0, 0, 0, 1, 0, 0, 0, 0};
        const auto [axis, x, y, z, rotation] = take<5>(setup).all;
        const double* const shifts = setup.constants + 5 + to_int(axis);
        const Vec2<double> turn = from_polar(1.0, rotation * degree<double>);
        // As in JWildfire, a turn puts z about the centre's y, and without one y's image keeps its colour.
        const bool turns = abs(rotation * degree<double>) > 1e-8;
        const double from = axis == 2 ? z : y;
        const double image_shift = axis == 1 && !turns ? 0 : shifts[3];
        return {axis, x, from, turns ? y : from, turn.x, turn.y, shifts[0], image_shift, 0.5};
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [axis, x, from, to, cosine, sine, shift, image_shift, image_share] = take<9>(in).all;
        const bool is_image = in.random() < image_share;
        const Real hand = is_image ? Real(-1) : Real(1);
        const Vec2<Real> p{in.x - x, (axis == 2 ? in.z : in.y) - from};
        const Vec2<Real> apart = choose(axis == 0, Vec2<Real>{hand * (p.x + in.weight / 2), p.y},
                                        Vec2<Real>{p.x, hand * (p.y + in.weight / 2)});
        const Vec2<Real> placed = product(apart, Vec2<Real>{cosine, -hand * sine}) + Vec2<Real>{x, to};
        in.state.color = shifted(in.state.color, is_image ? image_shift : shift);
        return {placed.x, axis == 2 ? in.y : placed.y, axis == 2 ? placed.y : in.z};
    }
};

struct PointSymmetry : Variation {
    static constexpr const char* name = "point_symmetry";
    static constexpr About about{"Repeats the plane round a centre.", "Fractalthew"};
    static constexpr Parameter parameters[] = {{"centre_x", 0.15, real(-0.5, 0.5)},
                                               {"centre_y", 0.5, real(-0.5, 0.5)},
                                               {"order", 3, whole(2, 8), not_zero()}};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const auto [x, y, order] = take<3>(in).all;
        const Vec2<Real> centre{x, y};
        const Real angle = -two_pi<Real> / order * floor(order * in.random());
        return centre + in.weight * rotated(in.point() - centre, angle);
    }
};

struct PostPointSymmetryWf : ColoredCopies {
    static constexpr const char* name = "post_point_symmetry_wf";
    static constexpr About about{"Repeats the xform's result round a centre, and shifts each copy's colour.",
                                 "JWildfire"};
    static constexpr Parameter parameters[] = {{"centre_x", 0.25, real(-1, 1)},
                                               {"centre_y", 0.5, real(-1, 1)},
                                               {"order", 3, whole(2, 8), rounded(1)},
                                               {"colorshift", 0, real(0, 0.3)}};
    static constexpr int draws = 1;

    FLAMBEAU_FORMULA {
        const auto [x, y, order, shift] = take<4>(in).all;
        const Vec2<Real> center{x, y};
        const Real copy = floor(order * in.random());
        in.state.color = shifted(in.state.color, copy * shift);
        return center + in.weight * rotated(in.point() - center, -two_pi<Real> * copy / order);
    }
};

}  // namespace flambeau::variations
