// Crops to a zigzag, to a cross, and of the stray dot that other crops leave.
#pragma once

#include "genome/variations/crops/masks.h"
#include "genome/variations/shared/inputs.h"
#include "genome/variations/shared/last_kept.h"

namespace flambeau::variations {

/// Mode 0 crops the point, and mode 1 a random point of the unit square.
struct CutZigzag : ShapeMask {
    static constexpr const char* name = "cut_zigzag";
    static constexpr About about{"Hides every other band of a zigzag pattern.", "Jesus Sosa"};
    static constexpr Parameter parameters[] = {{"mode", 1, whole(0, 1), truncated(0, 1)},
                                               {"xpar", 1, real(0.5, 3)},
                                               {"ypar", 2, real(0.5, 3)},
                                               {"zoom", 2, real(0.5, 4)},
                                               inversion};
    static constexpr int draws = 2;
    static constexpr bool is_scalar = true;

    FLAMBEAU_FORMULA {
        const auto [mode, columns, rows, zoom, invert] = take<5>(in).all;
        const Vec2<Real> p =
            mode == 0 ? in.point() : Vec2<Real>{in.random() - Real(0.5), in.random() - Real(0.5)};
        Vec2<Real> place = zoom * Vec2<Real>{columns * p.x, rows * p.y};
        if (fraction(place.y / 2) > Real(0.5)) place = {place.x + Real(0.5), 1 - place.y};
        return masked(with_point(in, p), fraction(place.y) < abs(2 * fraction(place.x) - 1) - Real(0.005),
                      invert);
    }
};

struct PostCrosscrop : Variation {
    static constexpr const char* name = "post_crosscrop";
    static constexpr About about{
        "Hides what is outside two endless slabs that cross, or what is inside, last.", "Whittaker Courtney"};
    static constexpr Parameter parameters[] = {{"x", 1, real(0.1, 1)},
                                               {"y", 1, real(0.1, 1)},
                                               {"z", 1, real(0.3, 1)},
                                               {"rotation", 0, real(-90, 90)},
                                               {"reverse", 0, whole(0, 1), truncated(0, 1)}};
    static constexpr Stage stage = Stage::post;
    static constexpr u32 uses = uses_z | uses_hiding;
    static constexpr bool is_scalar = true;

    static auto prepare(const Setup& setup) {
        const auto [x, y, z, degrees, reverse] = take<5>(setup).all;
        const Vec2<double> turn = from_polar(1.0, degrees * degree<double>);
        return Values{x, y, z, turn.x, turn.y, reverse};
    }

    FLAMBEAU_SOLID_FORMULA {
        const auto [x, y, z, cosine, sine, is_reversed] = take<6>(in).all;
        const Vec2<Real> p = product(in.point(), {cosine, sine});
        const bool is_inside = (abs(p.x) <= x || abs(p.y) <= y) && abs(in.z) <= z;
        in.state.is_hidden = is_inside == (is_reversed != 0);
        return choose(in.state.is_hidden, Vec3<Real>{0, 0, 0}, in.weight * in.point3());
    }
};

/// With widths it cuts a slab across each axis, and without them one point. The weight has no effect.
struct PostPointCrop : Variation {
    static constexpr const char* name = "post_point_crop";
    static constexpr About about{
        "Hides the points at one place or in slabs through it, or replaces them with the last point kept.",
        "Whittaker Courtney"};
    static constexpr Parameter parameters[] = {{"x_offset", 0, real(-0.5, 0.5)},
                                               {"y_offset", 0, real(-0.5, 0.5)},
                                               {"z_offset", 0, real(-0.5, 0.5)},
                                               {"point_hide_enable", 1, whole(0, 1), truncated(0, 1)},
                                               {"point_crop_enable", 1, whole(0, 1), truncated(0, 1)},
                                               {"x_width", 0, real(0, 0.2)},
                                               {"y_width", 0, real(0, 0.2)},
                                               {"z_width", 0, real(0, 0.2)}};
    static constexpr Stage stage = Stage::post;
    static constexpr u32 uses = uses_z | uses_color | uses_hiding | uses_memory;
    static constexpr bool is_scalar = true;

    FLAMBEAU_SOLID_FORMULA {
        const auto [x, y, z, hides, replaces, width_x, width_y, width_z] = take<8>(in).all;
        const bool is_in_slab =
            abs(in.x - x) <= width_x || abs(in.y - y) <= width_y || (abs(in.z - z) <= width_z && in.z != 0);
        const bool is_cut =
            width_x + width_y + width_z != 0 ? is_in_slab : in.x == x && in.y == y && in.z == z;
        if (hides != 0) in.state.is_hidden = is_cut;
        if (replaces == 0) return in.point3();
        if (!is_cut) {
            last_kept::remember(in, in.point3());
            return in.point3();
        }
        in.state.color = last_kept::exists(in) ? last_kept::color(in) : 0;
        return last_kept::exists(in) ? last_kept::point(in) : Vec3<Real>{0, 0, 0};
    }
};

}  // namespace flambeau::variations
