// A square that shows a picture through one of several kaleidoscopes and lenses.
#pragma once

#include "genome/variations/direct_color/picture_maps.h"

namespace flambeau::variations {

/// The ways in which `kaleidoimg` moves a place before it looks there. Its rounded values of pi are kept.
namespace kaleidoscope {

/// JWildfire's shaders take this line through each quadrant for the angle.
template <class Real>
FLAMBEAU_INLINE Real rough_angle(Real y, Real x) {
    const Real slope = (abs(x) - abs(y)) / (abs(x) + abs(y));
    return side(y) * pi<Real> / 4 * (x >= 0 ? 1 - slope : 3 + slope);
}

/// Returns the blended colour of the tiled picture, whose last row and column are black.
template <class Real>
FLAMBEAU_INLINE Vec3<Real> look_up(const PictureView& picture, Vec2<Real> p) {
    const Vec2<Real> place{(p.x - Real(0.5)) * Real(picture.width - 2),
                           (p.y - Real(0.5)) * Real(picture.height - 2)};
    const int x = pixel_index(place.x, picture.width, true);
    const int y = pixel_index(place.y, picture.height, true);
    if (!picture.contains(x, y) || !picture.contains(x + 1, y + 1)) return {};
    return blended_from(picture, x, y, place).rgb;
}

/// Returns a colour of its own, and needs no picture.
template <class Real>
FLAMBEAU_INLINE Vec3<Real> rainbow(Vec2<Real> start, Real time, int folds) {
    Vec2<Real> p = Real(0.182) * start;
    const Real band = square(p.y);
    p = {abs(wrap(p.x, Real(4)) - 2), abs(wrap(p.y, Real(4)) - 2)};
    const auto fold = [](Real x) FLAMBEAU_INLINE_LAMBDA {
        return Real(1.25) * (abs(x + Real(0.15)) - Real(0.15)) - Real(1.5);
    };
    const Real steady = Real(0.6) + 10 / time + sin(time) / 100;
    for (int i = folds; i > 0; --i) {
        const Real sway = Real(0.4999) * sin(Real(0.0005) * time + Real(0.5000001) * Real(i));
        p = rotated<Real>({fold(p.x), fold(p.y)}, Real(3.14159) / (steady + sway));
    }
    const auto smooth = [](Real x)
                            FLAMBEAU_INLINE_LAMBDA { return square(saturate(x)) * (3 - 2 * saturate(x)); };
    const Real phase = band + rough_angle(p.y, p.x) + Real(0.02) * time;
    const Real hue = floor(4 * phase) / 8 + Real(0.607) +
                     100 * smooth((900 * wrap(Real(0.4) * phase, Real(0.25)) + Real(0.1)) / Real(0.9));
    const Real value = 256 * smooth((length(start) + 3) / 6);
    const auto level = [&](Real thirds) FLAMBEAU_INLINE_LAMBDA {
        return min(floor(value * saturate(abs(6 * fraction((thirds + hue) / 3) - 3) - 1)), Real(255));
    };
    return {level(3), level(2), level(1)};
}

template <class Real>
FLAMBEAU_INLINE Vec2<Real> folded_in_squares(Vec2<Real> p, Real time) {
    const Vec2<Real> turn = from_polar(Real(1), -time / 10);
    for (int i = 0; i < 32; ++i) p = product<Real>({abs(p.x) - Real(0.25), abs(p.y) - Real(0.25)}, turn);
    return p;
}

template <class Real>
FLAMBEAU_INLINE Vec2<Real> folded_in_wedges(Vec2<Real> p, Real time) {
    const Real phase = Real(0.3) * time + 10;
    const Vec2<Real> turn = from_polar(Real(1), -phase / 10);
    const Real wedges = phase / 5 / two_pi<Real>;
    for (int i = 0; i < 30; ++i) {
        const Real bearing = abs(2 * fraction((wedges * atan(p.x / p.y) + 1) / 2) - 1) / wedges;
        p = product(swapped(from_polar(length(p), bearing)) - Vec2<Real>{Real(0.7), Real(0.7)}, turn);
    }
    return p;
}

template <class Real>
FLAMBEAU_INLINE Vec2<Real> mirrored_in_spokes(Vec2<Real> p, Real time, int spokes) {
    p = rotated(p, time / 5);
    for (int i = 0; i < spokes; ++i) {
        const Vec2<Real> spoke = from_polar(Real(1), Real(6.283) * Real(i) / Real(spokes));
        const Vec2<Real> normal{-spoke.y, spoke.x};
        p = p - 2 * min(dot(p, normal), Real(0)) * normal;
    }
    return p;
}

/// These folds make Koch's snowflake.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> folded_in_snowflake(Vec2<Real> p) {
    const Real slant = Real(3.1415 * 5 / 6);
    p = {abs(p.x), p.y + tan(slant) / 2};
    Vec2<Real> normal = swapped(from_polar(Real(1), slant));
    p = p - 2 * max(dot(p - Vec2<Real>{Real(0.5), 0}, normal), Real(0)) * normal;
    p.x += Real(0.5);
    normal = swapped(from_polar(Real(1), Real(3.1415 * 2 / 3)));
    for (int i = 0; i < 4; ++i) {
        p = {abs(3 * p.x - Real(1.5)) - Real(0.5), 3 * p.y};
        p = p - 2 * min(dot(p, normal), Real(0)) * normal;
    }
    return 1 / Real(81) * p;
}

/// These types act before the picture is turned, scaled and moved.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> folded(int type, Vec2<Real> p, Real time, int count) {
    const Real radius = length(p);
    if (type == 1) return folded_in_squares(p, time);
    if (type == 2) return folded_in_wedges(p, time);
    if (type == 3)
        return Vec2<Real>{Real(0.5), Real(0.5)} +
               from_polar(radius * square(radius) / 2, Real(count) * atan(p.y / p.x));
    if (type == 4) return mirrored_in_spokes(p, time, count);
    if (type == 5) return folded_in_snowflake(p);
    if (type != 6) return p;
    const Real twist = pow(Real(2), -radius);
    return {5 * (rough_angle(p.x, p.y) / Real(6.28) + twist),
            8 * (rough_angle(p.y, p.x) / Real(6.28) + twist)};
}

/// The picture's own red and green push the place about.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> rippled(const PictureView& picture, Vec2<Real> p, Real time) {
    p = p + Vec2<Real>{time / 4, time / 4};
    Vec2<Real> moved = 2 * p;
    for (int i = 0; i < 20; ++i) {
        if (i == 1) continue;
        const Real shift = i == 0 ? 0 : Real(i) / 20 + time / 4;
        const Vec3<Real> push = look_up(picture, Real(0.01) * (p + Vec2<Real>{shift, shift}));
        moved = moved + Real(0.01) * Vec2<Real>{2 * push.x - 1, 2 * push.y - 1};
    }
    return moved;
}

/// Each coordinate follows a cubic from 0 to 1, whose slopes at the ends change with the other and with time.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> warped(Vec2<Real> p, Real time) {
    const auto slope = [&](Real speed) FLAMBEAU_INLINE_LAMBDA { return Real(1.5) * (sin(speed * time) + 1); };
    const auto cubic = [](Real t, Real first, Real last) FLAMBEAU_INLINE_LAMBDA {
        return t * (t * (3 - 2 * t) + (t - 1) * (first * (t - 1) + last * t));
    };
    const Real a = slope(1);
    const Real b = slope(Real(1.5));
    const Real c = slope(2);
    const Real d = slope(Real(2.5));
    return {cubic(p.x, lerp(a, c, p.y), lerp(b, d, p.y)), 1 - cubic(p.y, lerp(a, b, p.x), lerp(c, d, p.x))};
}

/// These types act afterwards.
template <class Real>
FLAMBEAU_INLINE Vec2<Real> bent(int type, Vec2<Real> p, Real time, Real a, Real b) {
    const Real radius = length(p);
    const Vec2<Real> middle{Real(0.5), Real(0.5)};
    if (type == 5) return 2 * p + time / 10 * middle;
    if (type == 7) return {Real(0.3) / radius + time / 5, rough_angle(p.y, p.x) / pi<Real>};
    if (type == 9) return (1 + Real(0.7) * log(radius) / radius) * p;
    if (type == 10) return {a * pow(radius, b - 1) * p.x, a == 0 ? Real(not_a_number()) : p.y};
    if (type == 11) return warped(p, time);
    if (type == 12) return middle + fraction(a * (radius - time / 20)) / b * (p - middle);
    if (type != 13) return p;
    const auto wave = [&](Real source) FLAMBEAU_INLINE_LAMBDA {
        return (sin(10 * length(Vec2<Real>{p.x - source, p.y}) - time / 2) + 1) / 2;
    };
    return {wave(-a / 2), wave(a / 2)};
}

}  // namespace kaleidoscope

/// Its table is a picture, and then the palette if `dc_color` is set. It takes the place of the sum so far.
struct PictureKaleidoscope : Variation {
    static constexpr const char* name = "kaleidoimg";
    static constexpr About about{"Fills a square with a picture, seen through a kaleidoscope or a lens.",
                                 "Jesus Sosa"};
    static constexpr Parameter parameters[] = {{"zoom", 2, real(1, 4)},
                                               {"time", 0, real(0, 10)},
                                               {"blendcolor", 0, whole(0, 1), truncated(0, 1)},
                                               {"dc_color", 0, whole(0, 1), truncated(0, 1)},
                                               {"Angle", 0, real(-3, 3)},
                                               {"scaleX", 1, real(0.5, 2)},
                                               {"scaleY", 1, real(0.5, 2)},
                                               {"scale_z", 0, real(-0.3, 0.3)},
                                               {"offsetX", 0, real(-1, 1)},
                                               {"offsetY", 0, real(-1, 1)},
                                               {"offset_z", 0, real(-1, 1)},
                                               {"tile_x", 1, whole(0, 1), truncated(0, 1)},
                                               {"tile_y", 1, whole(0, 1), truncated(0, 1)},
                                               {"reset_z", 1, whole(0, 1), truncated(0, 1)},
                                               {"type", 0, whole(-1, 13), truncated(-1, 13)},
                                               {"nr", 12, whole(3, 16), truncated(1, 50)},
                                               {"a", 1, real(0.5, 2)},
                                               {"b", 0, real(0.5, 2)}};
    static constexpr Resource resources[] = {
        {"image_filename"}, {"inlined_image"}, {"image_desc_src"}, {"image_src"}};
    static constexpr int draws = 2;
    static constexpr u32 uses = uses_color | uses_paint | uses_sum;
    static constexpr bool is_added = true;
    static constexpr bool is_scalar = true;

    static void build(TableBuilder& builder);

    FLAMBEAU_SOLID_FORMULA {
        const auto [zoom, time, blends, dc_color, angle, scale_x, scale_y, scale_z, offset_x, offset_y,
                    offset_z, tile_x, tile_y, reset_z, whole_type, whole_count, a, b] =
            take_built<18>(in).all;
        const int type = to_int(whole_type);
        const int count = clamp(to_int(whole_count), 1, 50);
        const PictureView picture(table_of(in));
        const Vec2<Real> point{in.random() - Real(0.5), in.random() - Real(0.5)};
        Vec3<Real> levels{};
        if (type == 0) {
            levels = kaleidoscope::rainbow(zoom * point, time, count);
        } else {
            Vec2<Real> p = rotated(kaleidoscope::folded(type, zoom * point, time, count), -angle);
            p = {scale_x * p.x + offset_x, scale_y * p.y + offset_y};
            const Vec2<Real> place =
                type == 8 ? kaleidoscope::rippled(picture, p, time) : kaleidoscope::bent(type, p, time, a, b);
            levels = (type == 7 ? length(p) : Real(1)) * kaleidoscope::look_up(picture, place);
        }
        set_rgb(in, levels, dc_color == 0);
        if (dc_color != 0) {
            in.state.paint.rgb &= ~rgb_is_set;
            in.state.color = nearest_palette_place(picture.end(), levels);
        }
        in.state.sum = {0, 0, reset_z != 0 ? 0 : in.state.sum.z};
        return with_z(in.weight * point, offset_z + (scale_z != 0 ? scale_z * intensity_of(levels) : 0));
    }
};

}  // namespace flambeau::variations
