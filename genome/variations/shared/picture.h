// Reads the pictures and palettes that picture_builder.h puts in a table. No point leads outside the table.
#pragma once

#include "genome/variations/shared/paint.h"
#include "genome/variations/table.h"

namespace flambeau::variations {

/// A pixel's channels, from 0 to 255.
template <class Real>
struct Texel {
    Vec3<Real> rgb;
    Real alpha;
};

/// Blends the corners of a square, which are in reading order.
template <class Real>
FLAMBEAU_INLINE Texel<Real> blended(const Texel<Real> (&corners)[4], Vec2<Real> share) {
    const auto mix = [](Texel<Real> a, Texel<Real> b, Real part) FLAMBEAU_INLINE_LAMBDA {
        return Texel<Real>{lerp(a.rgb, b.rgb, part), lerp(a.alpha, b.alpha, part)};
    };
    return mix(mix(corners[0], corners[1], share.x), mix(corners[2], corners[3], share.x), share.y);
}

/// The brightness of a colour, from 0 to 1, with JWildfire's weights.
template <class Real>
FLAMBEAU_INLINE Real intensity_of(Vec3<Real> levels) {
    return dot(levels, Vec3<Real>{Real(0.299), Real(0.588), Real(0.113)}) / 255;
}

/// In the table a picture is its width, its height, and then its rows from the top. Each pixel has the bytes
/// of red, green, blue and alpha in the bits of one float.
class PictureView {
public:
    FLAMBEAU_INLINE explicit PictureView(const float* start)
        : width(static_cast<int>(start[0])), height(static_cast<int>(start[1])), pixels_(start + 2) {}

    FLAMBEAU_INLINE bool is_empty() const { return width == 0; }

    /// Returns what follows the picture in the table.
    FLAMBEAU_INLINE const float* end() const { return pixels_ + static_cast<u32>(width * height); }

    FLAMBEAU_INLINE bool contains(int x, int y) const { return x >= 0 && x < width && y >= 0 && y < height; }

    /// Outside the picture all is black, with that alpha.
    template <class Real>
    FLAMBEAU_INLINE Texel<Real> at(int x, int y, Real outer_alpha = 0) const {
        if (!contains(x, y)) return {{}, outer_alpha};
        const u32 word = bit_cast<u32>(pixels_[y * width + x]);
        const auto level = [&](int shift)
                               FLAMBEAU_INLINE_LAMBDA { return Real(static_cast<int>(word >> shift & 255)); };
        return {{level(0), level(8), level(16)}, level(24)};
    }

    /// Returns the colour at a place in pixels, which is black outside. Blending wraps round the edges.
    template <class Real>
    FLAMBEAU_INLINE Vec3<Real> sample(Vec2<Real> place, bool blends) const {
        const bool is_inside =
            place.x > -1 && Real(width) > place.x && place.y > -1 && Real(height) > place.y;
        if (!is_inside) return {};
        const int x = static_cast<int>(place.x);
        const int y = static_cast<int>(place.y);
        if (!blends) return at<Real>(x, y).rgb;
        const int right = x + 1 < width ? x + 1 : 0;
        const int below = y + 1 < height ? y + 1 : 0;
        return blended<Real>({at<Real>(x, y), at<Real>(right, y), at<Real>(x, below), at<Real>(right, below)},
                             {place.x - Real(x), place.y - Real(y)})
            .rgb;
    }

    /// Returns the place in pixels of texture coordinates, which run from 0 to 1 from the lower left corner.
    template <class Real>
    FLAMBEAU_INLINE Vec2<Real> place_of(Vec2<Real> uv) const {
        return {saturate(uv.x) * Real(width - 1), (1 - saturate(uv.y)) * Real(height - 1)};
    }

    int width, height;

private:
    const float* pixels_;
};

/// A palette in a table has this many entries, each of three levels of paint.
inline constexpr int table_palette_size = 256;

/// Returns the place, from 0 to 1, of the palette's entry that is nearest to the colour.
template <class Real>
FLAMBEAU_INLINE Real nearest_palette_place(const float* palette, Vec3<Real> levels) {
    const Vec3<float> wanted{static_cast<float>(nearest(levels.x)), static_cast<float>(nearest(levels.y)),
                             static_cast<float>(nearest(levels.z))};
    int best = 0;
    float least = infinity();
    for (int i = 0; i < table_palette_size; ++i, palette += 3) {
        const Vec3<float> apart = Vec3<float>{palette[0], palette[1], palette[2]} - wanted;
        const float distance = dot(apart, apart);
        best = distance < least ? i : best;
        least = distance < least ? distance : least;
    }
    return Real(best) / (table_palette_size - 1);
}

/// The two pictures that a surface may wear, as `add_surface_maps` lays them out. Either may be empty.
struct SurfaceMaps {
    FLAMBEAU_INLINE explicit SurfaceMaps(const float* start)
        : displacement(start), color(displacement.end()) {}

    /// Returns what follows the maps in the table.
    FLAMBEAU_INLINE const float* end() const {
        return color.end() + (color.is_empty() ? 0 : 3 * table_palette_size);
    }

    /// Returns the green of the displacement map, from 0 to 1, at a place in pixels.
    template <class Real>
    FLAMBEAU_INLINE Real height_at(Vec2<Real> place, bool blends) const {
        return displacement.sample(place, blends).y / 255;
    }

    /// Gives the point the colour map's colour at a place in pixels, if there is such a map, and with
    /// `sets_place` the nearest place in the palette too. It uses paint and the colour.
    template <class Real, class Random>
    FLAMBEAU_INLINE void paint(const Input<Real, Random>& in, Vec2<Real> place, bool blends,
                               bool sets_place = true) const {
        if (color.is_empty()) return;
        const Vec3<Real> levels = color.sample(place, blends);
        set_rgb(in, levels);
        if (sets_place) in.state.color = nearest_palette_place(color.end(), levels);
    }

    PictureView displacement, color;
};

}  // namespace flambeau::variations
