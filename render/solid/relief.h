// The shape of a solid's surface: where each bin's point is, which way it faces, and how much its neighbours
// occlude it.
#pragma once

#include "render/solid/surface.h"

namespace flambeau::solid {

/// Returns a number from -1/2 to 1/2, from ten of the word's bits.
FLAMBEAU_INLINE float jitter_from(u32 word, int first_bit) {
    return static_cast<float>(word >> first_bit & 1023) / 1024 - 0.5F;
}

struct Relief {
    Surface surface;
    int first_row;              ///< The histogram's first row among those of the whole picture.
    AffineMap<float> to_plane;  ///< From the whole picture's bins to the projection.
    PointMap to_flame;          ///< From the camera's space to the flame's, in which the lights are.
    float bins_per_unit;

    int directions, steps;  ///< Occlusion looks in so many directions, which is none if it is off.
    float search_radius;    ///< The radius is in bins.
    float falloff;

    FLAMBEAU_INLINE int width() const { return static_cast<int>(surface.bins.width); }
    FLAMBEAU_INLINE int height() const { return static_cast<int>(surface.bins.height); }
    FLAMBEAU_INLINE u64 index(int x, int y) const { return static_cast<u64>(y) * width() + x; }

    FLAMBEAU_INLINE bool has_bin(int x, int y) const {
        return x >= 0 && x < width() && y >= 0 && y < height();
    }
    FLAMBEAU_INLINE bool has_point(int x, int y) const {
        return has_bin(x, y) && surface.is_filled(index(x, y));
    }

    /// Returns the bin's point in the camera's space.
    FLAMBEAU_INLINE Point point_at(int x, int y) const {
        const u64 bin = index(x, y);
        const Vec2<float> corner{static_cast<float>(x), static_cast<float>(y + first_row)};
        return surface.unprojected(with_z(to_plane(corner + surface.place_in(bin)), surface.depth_in(bin)));
    }

    /// Returns the unit normal in the flame's space, which points away from the camera. It is zero if the bin
    /// has no triangle with its neighbours, and the bin is then not drawn.
    FLAMBEAU_INLINE Point normal_at(int x, int y) const {
        if (!has_point(x, y)) return {};
        // The neighbours go round the bin, from the one below it.
        constexpr int across[8] = {0, 1, 1, 1, 0, -1, -1, -1};
        constexpr int down[8] = {1, 1, 0, -1, -1, -1, 0, 1};
        const Point middle = point_at(x, y);
        Point spokes[8];
        bool is_there[8];
        FLAMBEAU_UNROLL
        for (int i = 0; i < 8; ++i) {
            is_there[i] = has_point(x + across[i], y + down[i]);
            spokes[i] =
                is_there[i] ? bins_per_unit * (point_at(x + across[i], y + down[i]) - middle) : Point{};
        }
        // The first eight triangles count: those of side neighbours, of corner neighbours, and then of both.
        Point sum{};
        int triangles = 0;
        FLAMBEAU_UNROLL
        for (int i = 0; i < 16; ++i) {
            const int from = (i < 8 ? 2 * i - i / 4 : i) % 8;
            const int to = (from + (i < 8 ? 2 : 1)) % 8;
            if (triangles == 8 || !is_there[from] || !is_there[to]) continue;
            const Point a = spokes[from];
            const Point b = spokes[to];
            sum = sum + Point{a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
            ++triangles;
        }
        const float squared = variations::dot(sum, sum);
        return squared > 1e-30F && squared < 1e30F ? 1 / math::sqrt(squared) * to_flame.turned(sum) : Point{};
    }

    /// Returns how far the horizon rises around a bin that has that normal, summed over the directions.
    FLAMBEAU_INLINE float occlusion_at(int x, int y, Point normal) const {
        // JWildfire leaves a face that is exactly level unoccluded. This slope is what rounding gives one.
        const float level_slope = math::clamp(4e-6F * bins_per_unit, 1e-3F, 0.02F);
        if (math::abs(normal.x) + math::abs(normal.y) < level_slope) return 0;
        const float depth = surface.depth_in(index(x, y));
        const u32 seed = scrambled(static_cast<u32>(x), static_cast<u32>(y + first_row));
        const float stride = search_radius / static_cast<float>(steps);
        float sum = 0;
        for (int direction = 0; direction < directions; ++direction) {
            const float turns =
                (static_cast<float>(direction) + jitter_from(seed, 0) / 4) / static_cast<float>(directions);
            const Vec2<float> way = variations::from_polar(1.0F, math::two_pi<float> * turns);
            float highest = 0;
            for (int step = 1; step <= steps; ++step) {
                const u32 word = scrambled(seed, static_cast<u32>(direction * steps + step));
                const float reach = stride * (static_cast<float>(step) + jitter_from(word, 0) / 10);
                const Vec2<float> offset =
                    reach * way + stride / 10 * Vec2<float>{jitter_from(word, 10), jitter_from(word, 20)};
                const u64 bin = index(math::clamp(x + nearest_whole(offset.x), 0, width() - 1),
                                      math::clamp(y + nearest_whole(offset.y), 0, height() - 1));
                if (!surface.is_filled(bin)) continue;
                const float rise = bins_per_unit * (surface.depth_in(bin) - depth);
                const float horizon = (rise + reach / 1000) / math::sqrt(rise * rise + reach * reach);
                const Vec2<float> at{static_cast<float>(x), static_cast<float>(y + first_row)};
                const float hidden = horizon - tangent_sine(normal, at + offset);
                if (!(hidden > highest)) continue;
                highest = hidden;
                sum += hidden * math::exp(-falloff * math::square(reach / search_radius)) / 2;
            }
        }
        return sum;
    }

private:
    FLAMBEAU_INLINE static int nearest_whole(float value) {
        return static_cast<int>(math::floor(value + 0.5F));
    }

    // Returns the sine of the surface's slope. JWildfire takes it along the line from the picture's corner.
    FLAMBEAU_INLINE static float tangent_sine(Point normal, Vec2<float> at) {
        const float along = math::abs(normal.x * at.x + normal.y * at.y);
        const float rest = at.x * at.x + at.y * at.y - along * along;
        return math::clamp(-normal.z * along / math::sqrt(math::max(rest, 1e-12F)), -1.0F, 1.0F);
    }
};

}  // namespace flambeau::solid
