// Variations that colour, raise or move a point by the pixel of a picture that lies under it.
#pragma once

#include "genome/variations/shared/picture.h"
#include "genome/variations/shared/step_state.h"

namespace flambeau::variations {

/// Returns the index of the pixel at a whole `place`, which is outside the picture if there is none. When
/// JWildfire tiles a picture it misses the first pixel of each copy before the original.
template <class Real>
FLAMBEAU_INLINE int pixel_index(Real place, int size, bool is_tiled) {
    if (abs(place) >= Real(0x1p31)) return -1;
    const int index = to_int(place);
    return is_tiled ? index % size + (index < 0 ? size : 0) : index;
}

/// The nearest whole number. Halves go away from zero.
template <class Real>
FLAMBEAU_INLINE Real nearest_away(Real x) {
    return copysign(nearest(abs(x)), x);
}

/// Blends the pixel at (x, y) with those to its right and below it. Beyond the edge is opaque black.
template <class Real>
FLAMBEAU_INLINE Texel<Real> blended_from(const PictureView& picture, int x, int y, Vec2<Real> place) {
    const Real opaque = 255;
    return blended<Real>({picture.at(x, y, opaque), picture.at(x + 1, y, opaque),
                          picture.at(x, y + 1, opaque), picture.at(x + 1, y + 1, opaque)},
                         {place.x - trunc(place.x), place.y - trunc(place.y)});
}

/// Its table is a picture, and then the palette if `dc_color` is set. It ignores its weight.
struct ColorMap : Variation {
    static constexpr const char* name = "colormap_wf";
    static constexpr About about{"Colours and raises the point by a picture's pixel.", "Andreas Maschke"};
    static constexpr Parameter parameters[] = {{"scale_x", 1, real(0.5, 2.5)},
                                               {"scale_y", 1, real(0.5, 2.5)},
                                               {"scale_z", 0, real(-0.3, 0.3)},
                                               {"offset_x", 0, real(-1, 1)},
                                               {"offset_y", 0, real(-1, 1)},
                                               {"offset_z", 0, real(-1, 1)},
                                               {"tile_x", 1, whole(0, 1), rounded()},
                                               {"tile_y", 1, whole(0, 1), rounded()},
                                               {"reset_z", 1, whole(0, 1), rounded()},
                                               {"dc_color", 1, whole(0, 1), rounded()},
                                               {"blend_colormap", 0, whole(0, 1), rounded()},
                                               {"with_alpha", 0, whole(0, 1), rounded()},
                                               {"is_sequence", 0, whole(0, 0), rounded()},
                                               {"sequence_start", 1, whole(1, 1), rounded()},
                                               {"sequence_digits", 4, whole(4, 4), rounded()}};
    static constexpr Resource resources[] = {
        {"image_filename"}, {"inlined_image"}, {"image_desc_src"}, {"image_src"}};
    static constexpr u32 uses = uses_color | uses_paint | uses_hiding | uses_sum;
    static constexpr bool is_added = true;
    static constexpr bool is_scalar = true;

    static void build(TableBuilder& builder);

    /// Colours the point, and returns its new z.
    template <class Real, class Random>
    FLAMBEAU_INLINE static Real paint(const Input<Real, Random>& in, Real z) {
        const auto [scale_x, scale_y, scale_z, offset_x, offset_y, offset_z, tile_x, tile_y, reset_z,
                    dc_color, blend, with_alpha] = take_built<12>(in).all;
        const PictureView picture(table_of(in));
        const Vec2<Real> place{(in.x - offset_x + Real(0.5)) / scale_x * Real(picture.width - 2),
                               (in.y - offset_y + Real(0.5)) / scale_y * Real(picture.height - 2)};
        const int x = pixel_index(blend > 0 ? place.x : nearest_away(place.x), picture.width, tile_x == 1);
        const int y = pixel_index(blend > 0 ? place.y : nearest_away(place.y), picture.height, tile_y == 1);
        const Texel<Real> texel =
            blend > 0 && picture.contains(x, y) ? blended_from(picture, x, y, place) : picture.at<Real>(x, y);
        set_rgb(in, texel.rgb, dc_color == 0);
        if (dc_color > 0) in.state.color = nearest_palette_place(picture.end(), texel.rgb);
        in.state.is_hidden = with_alpha > 0 && texel.alpha <= Real(0.1);
        return (reset_z != 0 ? 0 : z) + offset_z + scale_z * intensity_of(texel.rgb);
    }

    FLAMBEAU_SOLID_FORMULA {
        in.state.sum.z = paint(in, in.state.sum.z);
        return {};
    }
};

struct PostColorMap : ColorMap {
    static constexpr const char* name = "post_colormap_wf";
    static constexpr About about{"Colours and raises the xform's result by a picture's pixel.",
                                 "Andreas Maschke"};
    static constexpr Stage stage = Stage::post;
    static constexpr u32 uses = uses_color | uses_paint | uses_hiding;
    static constexpr bool is_added = false;

    FLAMBEAU_SOLID_FORMULA { return {in.x, in.y, paint(in, in.z)}; }
};

/// Its table is a picture. It ignores its weight.
struct PostBumpMap : Variation {
    static constexpr const char* name = "post_bumpmap_wf";
    static constexpr const char* aliases = "t_post_bump_map";
    static constexpr About about{"Raises the xform's result by a picture's brightness.", "Andreas Maschke"};
    static constexpr Parameter parameters[] = {
        {"scale_x", 1, real(0.5, 2.5)},        {"scale_y", 1, real(0.5, 2.5)},
        {"scale_z", 0.2, real(-0.5, 0.5)},     {"offset_x", 0, real(-1, 1)},
        {"offset_y", 0, real(-1, 1)},          {"offset_z", 0, real(-1, 1)},
        {"reset_z", 0, whole(0, 1), rounded()}};
    static constexpr Resource resources[] = {{"image_filename"}, {"inlined_image"}};
    static constexpr Stage stage = Stage::post;
    static constexpr u32 uses = uses_entry;
    static constexpr bool is_scalar = true;

    static void build(TableBuilder& builder);

    FLAMBEAU_SOLID_FORMULA {
        const auto [scale_x, scale_y, scale_z, offset_x, offset_y, offset_z, reset_z] = take_built<7>(in).all;
        const PictureView picture(table_of(in));
        const auto index = [](Real share, int size) FLAMBEAU_INLINE_LAMBDA {
            return pixel_index(nearest_away(share / 2 * Real(size - 1)), size, false);
        };
        const Vec3<Real> entry = entry_point(in);
        const int x = index((entry.x - offset_x + 1) / scale_x, picture.width);
        const int y = index((entry.y - offset_y + 1) / scale_y, picture.height);
        if (!picture.contains(x, y)) return in.point3();
        return {in.x, in.y,
                (reset_z != 0 ? 0 : in.z) + offset_z + scale_z * intensity_of(picture.at<Real>(x, y).rgb)};
    }
};

/// Its table is a picture, and then the palette if `color_mode` is 1.
struct DisplaceMap : Variation {
    static constexpr const char* name = "displacemap_wf";
    static constexpr About about{"Turns, moves, scales or shears the sum so far by a picture's pixel.",
                                 "Andreas Maschke"};
    static constexpr Parameter parameters[] = {
        {"mode", 0, whole(0, 3), rounded()},  {"color_mode", 0, whole(0, 1), rounded()},
        {"bias", 0, real(-0.5, 0.5)},         {"scale_x", 1, real(0.5, 1.5)},
        {"scale_y", 1, real(0.5, 1.5)},       {"offset_x", 0, real(-1, 1)},
        {"offset_y", 0, real(-1, 1)},         {"tile_x", 1, whole(0, 1), rounded()},
        {"tile_y", 1, whole(0, 1), rounded()}};
    static constexpr Resource resources[] = {{"image_filename"}, {"inlined_image"}};
    static constexpr u32 uses = uses_color | uses_paint | uses_sum;
    static constexpr bool is_added = true;
    static constexpr bool is_scalar = true;

    static void build(TableBuilder& builder);

    /// Returns `p` as the pixel under the formula's point moves it.
    template <class Real, class Random>
    FLAMBEAU_INLINE static Vec2<Real> displace(const Input<Real, Random>& in, Vec2<Real> p) {
        const auto [mode, color_mode, bias, scale_x, scale_y, offset_x, offset_y, tile_x, tile_y] =
            take_built<9>(in).all;
        const PictureView picture(table_of(in));
        const auto index = [](Real share, int size, Real tile) FLAMBEAU_INLINE_LAMBDA {
            return pixel_index(nearest_away(share * Real(size - 1)), size, tile == 1);
        };
        const int x = index((in.x - offset_x + Real(0.5)) / scale_x, picture.width, tile_x);
        const int y = index((in.y - offset_y + Real(0.5)) / scale_y, picture.height, tile_y);
        if (!picture.contains(x, y)) return p;
        const Vec3<Real> levels = picture.at<Real>(x, y).rgb;
        if (color_mode == 1) {
            set_rgb(in, levels);
            // JWildfire looks for levels out of 1 among levels out of 255, and so finds a dark entry.
            in.state.color = nearest_palette_place(picture.end(), 1 / Real(255) * levels);
        }
        const Vec2<Real> shift =
            in.weight * Vec2<Real>{levels.x / 255 - Real(0.5), levels.y / 255 - Real(0.5)};
        if (mode == 1) return p + shift;
        if (mode == 3) return shift.y * Vec2<Real>{shift.x * p.x + p.y, p.x - shift.x * p.y};
        const Real intensity = intensity_of(levels) - bias;
        if (intensity <= 0) return p;
        return mode == 2 ? (1 + (intensity - Real(0.5)) * in.weight) * p
                         : rotated(p, two_pi<Real> * intensity * in.weight);
    }

    FLAMBEAU_SOLID_FORMULA {
        in.state.sum = with_z(displace(in, in.state.sum.xy()), in.state.sum.z);
        return {};
    }
};

struct PostDisplaceMap : DisplaceMap {
    static constexpr const char* name = "post_displacemap_wf";
    static constexpr About about{"Turns, moves, scales or shears the xform's result by a picture's pixel.",
                                 "Andreas Maschke"};
    static constexpr Stage stage = Stage::post;
    static constexpr u32 uses = uses_color | uses_paint;
    static constexpr bool is_added = false;
    static constexpr bool is_solid = false;

    FLAMBEAU_FORMULA { return displace(in, in.point()); }
};

}  // namespace flambeau::variations
