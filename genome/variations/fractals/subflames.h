// Variations that draw the points of another flame, which they carry. Each call takes one sample of that
// flame's own chaos game.
#pragma once

#include "genome/variations/shared/step_state.h"
#include "genome/variations/shared/subflame_sample.h"
#include "genome/variations/table.h"

namespace flambeau::variations {

#define FLAMBEAU_SUBFLAME_PARAMETERS(usual_color_mode)                                                \
    {"scale", 1, real(0.5, 1.5)}, {"angle", 0, real(-180, 180)}, {"offset_x", 0, real(-1, 1)},        \
        {"offset_y", 0, real(-1, 1)}, {"offset_z", 0, real(-1, 1)}, {"colorscale_z", 0, real(-1, 1)}, \
        {"color_mode", usual_color_mode, whole(-2, 4), rounded(-2, 4)},                               \
        {"flame_is_sequence", 0, whole(-1, 0), rounded(0, 2)},                                        \
        {"flame_sequence_start", 1, whole(1, 9), rounded()},                                          \
        {"flame_sequence_end", 0, whole(0, 9), rounded()},                                            \
        {"flame_sequence_repeat", 1, whole(1, 9), rounded()}, {                                       \
        "flame_sequence_digits", 4, whole(1, 6), rounded()                                            \
    }

/// The constants are the parameters, which begin with the shared ones, and then whether z is weighted.
struct Subflame : Variation {
    static constexpr int shared_parameters = 12;
    static constexpr int color_mode_place = 6;

    enum class ColorMode : signed char { own_rgb = -2, off, coordinate, red, green, blue, brightness };

    // The default is Sierpinski's triangle.
    static constexpr Resource resources[] = {{"flame", R"(<flame size="64 64" scale="32">
<xform weight="1" color="0" linear="1" coefs="0.5 0 0 0.5 -0.43 0.25"/>
<xform weight="1" color="0.5" linear="1" coefs="0.5 0 0 0.5 0.43 0.25"/>
<xform weight="1" color="1" linear="1" coefs="0.5 0 0 0.5 0 -0.5"/>
<palette count="4" format="RGB">FF5020 FFC040 40C0A0 3060FF</palette>
</flame>)"},
                                             {"flame_filename"}};
    static constexpr u32 uses = uses_color | uses_hiding | uses_paint | uses_memory | uses_subflame;
    static constexpr bool is_scalar = true;

    static void build(TableBuilder& builder);

    /// Whether the mode needs each sample's colour from the inner palette.
    FLAMBEAU_INLINE static bool reads_palette(double mode) { return mode != -1 && mode != 0; }

    /// Returns the next sample, scaled, turned and moved.
    template <class Real, class Random>
    FLAMBEAU_INLINE static SubflameSample<Real> next_sample(const Input<Real, Random>& in) {
        const auto [scale, angle, x, y, z, color_height] = take_built<6>(in).all;
        SubflameSample<Real> sample = SubflameSample<Real>::taken_from(in.state.memory);
        const Vec3<Real> scaled = scale * sample.point;
        sample.point = with_z(rotated(scaled.xy(), angle * degree<Real>) + Vec2<Real>{x, y},
                              scaled.z + z + color_height * sample.color);
        return sample;
    }

    /// Hides or shows the point as the sample is, and colours it by the mode.
    template <class Real, class Random>
    FLAMBEAU_INLINE static void show_like(const Input<Real, Random>& in, const SubflameSample<Real>& sample) {
        const auto mode =
            static_cast<ColorMode>(clamp(to_int(in.constants[table_constants + color_mode_place]), -2, 4));
        in.state.is_hidden = sample.is_hidden;
        if (sample.is_hidden || mode == ColorMode::off) return;
        const Vec3<Real> rgb = unpacked_rgb<Real>(sample.rgb);
        set_rgb(in, rgb, mode == ColorMode::own_rgb || (sample.rgb & rgb_is_set) != 0);
        Vec3<Real> shares{Real(mode == ColorMode::red), Real(mode == ColorMode::green),
                          Real(mode == ColorMode::blue)};
        if (mode == ColorMode::brightness) shares = {Real(0.299), Real(0.588), Real(0.113)};
        in.state.color = mode < ColorMode::red ? sample.color : dot(shares, rgb) / 255;
    }

    template <int Count, class Real, class Random>
    FLAMBEAU_INLINE static Values<Real, Count> take_own(const Input<Real, Random>& in) {
        return take_from<Count>(in.constants + table_constants + shared_parameters);
    }

    /// Returns a random point of one of Glynn's two circles: the outer one, or its image in the radius.
    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> on_glynn_circles(const Input<Real, Random>& in, Real radius,
                                                       Real outer) {
        const Vec2<Real> direction = in.random_direction();
        const Real inner = square(radius) / outer;
        return (in.random() < outer / (outer + inner) ? outer : inner) * direction;
    }

    /// Inverts the point in the circle of that radius, by a chance that falls with its distance.
    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> inverted_by_chance(const Input<Real, Random>& in, Vec2<Real> point,
                                                         Real radius, Real contrast, Real power) {
        const Real ratio = radius / length(point);
        return in.random() > contrast * any_pow(ratio, abs(power)) ? point : square(ratio) * point;
    }
};

struct PlainSubflame : Subflame {
    static constexpr const char* name = "subflame_wf";
    static constexpr About about{"Draws another flame, whatever the weight.", "Andreas Maschke"};
    static constexpr Parameter parameters[] = {FLAMBEAU_SUBFLAME_PARAMETERS(-1)};

    FLAMBEAU_SOLID_FORMULA {
        const SubflameSample<Real> sample = next_sample(in);
        show_like(in, sample);
        return sample.point;
    }
};

struct RingSubflame : Subflame {
    static constexpr const char* name = "ringsubflame";
    static constexpr About about{"Draws the part of another flame that lies between two circles.",
                                 "Jesus Sosa"};
    static constexpr Parameter parameters[] = {FLAMBEAU_SUBFLAME_PARAMETERS(-1),
                                               {"hide_inner", 0, whole(0, 1), truncated(0, 1)},
                                               {"innerradius", 0.5, real(0.1, 0.6)},
                                               {"outerradius", 1, real(0.7, 1.5)},
                                               {"thickness", 0, real(0, 0.3), between(0, 1)},
                                               {"contrast", 0, real(0, 1), between(0, 1)},
                                               {"pow", 1, real(0.5, 1.5)},
                                               {"scatter_area", 0, real(0, 1), between(-1, 1)},
                                               {"hide_outer", 1, whole(0, 1), truncated(0, 1)}};
    static constexpr u32 uses = Subflame::uses | uses_sum;
    static constexpr int draws = 3;

    FLAMBEAU_SOLID_FORMULA {
        const auto [hides_inner, radius, outer_radius, thickness, contrast, power, scatter, hides_outer] =
            take_own<8>(in).all;
        const Real rim = outer_radius + in.random() * scatter / 2;
        SubflameSample<Real> sample = next_sample(in);
        Real* const last = in.state.memory + SubflameSample<Real>::at(SubflameSlot::own_x);
        Vec2<Real> point = in.state.sum.xy();
        if (!(length(sample.point.xy()) < radius + thickness)) {
            point = point + in.weight * inverted_by_chance(in, sample.point.xy(), radius, contrast, power);
        } else if (hides_inner == 0) {
            point = point + in.weight * on_glynn_circles(in, radius, radius + thickness);
        } else {
            point = abs(last[0]) >= 0 ? Vec2<Real>{last[0], last[1]} : Vec2<Real>{};
        }
        last[0] = point.x;
        last[1] = point.y;
        if (length(point) > outer_radius) {
            point = hides_outer != 0 ? Vec2<Real>{} : from_polar(rim, angle_of(point));
            sample.is_hidden = sample.is_hidden || hides_outer != 0;
        }
        show_like(in, sample);
        clear_sum(in, true);
        return with_z(in.weight * point, Real(0));
    }
};

struct GlynnSubflame : Subflame {
    static constexpr const char* name = "glynns3subfl";
    static constexpr About about{"Acts as `glynnSim3` or `glynnSim2`, or draws another flame, by chance.",
                                 "Jesus Sosa"};
    static constexpr Parameter parameters[] = {FLAMBEAU_SUBFLAME_PARAMETERS(0),
                                               {"weight", 0.5, real(0.2, 0.8), between(0, 1)},
                                               {"show show_hide_1_0_", 1, whole(0, 1), truncated(0, 1)},
                                               {"radius", 1, real(0.3, 1.5)},
                                               {"thickness", 0.42, real(0, 0.6), between(0, 1)},
                                               {"contrast", 1, real(0, 1), between(0, 1)},
                                               {"pow", 1.5, real(0.5, 2)},
                                               {"type", 0, whole(0, 1), truncated()},
                                               {"phi1", 0, real(0, 180)},
                                               {"phi2", 360, real(180, 360)}};
    static constexpr u32 uses = Subflame::uses | uses_sum;
    static constexpr int draws = 3;

    FLAMBEAU_SOLID_FORMULA {
        const auto [chance, shows, radius, thickness, contrast, power, type, first_angle, last_angle,
                    keeps_z] = take_own<10>(in).all;
        if (!(in.random() < chance)) {
            const SubflameSample<Real> sample = next_sample(in);
            show_like(in, sample);
            return in.weight * sample.point;
        }
        const Real outer = radius + thickness;
        Vec2<Real> point = in.point();
        if (!(in.radius() < (type == 0 ? outer : radius))) {
            point = inverted_by_chance(in, point, radius, contrast, power);
        } else if (shows != 0 && type == 0) {
            point = on_glynn_circles(in, radius, outer);
        } else if (shows != 0) {
            const Real distance = outer - thickness * (radius + outer) / outer * in.random();
            point = from_polar(distance, lerp(first_angle, last_angle, in.random()) * degree<Real>);
        }
        clear_sum(in, true);
        return in.weight * with_z(point, keeps_z != 0 ? in.z : 0);
    }
};

#undef FLAMBEAU_SUBFLAME_PARAMETERS

}  // namespace flambeau::variations
