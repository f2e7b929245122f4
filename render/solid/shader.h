// Turns a solid's surface into light. It does so in sweeps, each of which a back end runs for every place of
// a grid, in any order, before it begins the next.
#pragma once

#include "render/solid/defocus.h"
#include "render/solid/lighting.h"

namespace flambeau::solid {

enum class Sweep : u8 { survey, blur, shade, pool, find_reach, gather };

inline constexpr Sweep all_sweeps[] = {Sweep::survey, Sweep::blur,       Sweep::shade,
                                       Sweep::pool,   Sweep::find_reach, Sweep::gather};

struct Grid {
    int columns, rows;
};

/// A Gaussian's weights, at every `stride` bins from `-reach` to `reach` at most.
struct Taps {
    const float* weights;
    int reach, stride;
};

struct Shader {
    Relief relief;
    Lighting lighting;
    Defocus defocus;
    float shadow_bias;
    Taps occlusion_taps;
    Taps shadow_taps;  ///< Hard shadows have a reach of zero.

    // Each of these has an entry for each bin, if it is needed.
    Light* shaded;  ///< It holds normals first, with an alpha of 1 where there is one.
    float *occlusion, *blurred;
    u16* sight;  ///< Two bits for each shadow map: whether it has the point, and whether that is lit.
    Light* light;

    /// Returns the sweep's grid, which is empty if the solid does not need that sweep.
    FLAMBEAU_INLINE Grid grid_of(Sweep sweep) const {
        if ((sweep == Sweep::blur && relief.directions == 0) ||
            (sweep > Sweep::shade && defocus.disc_count == 0))
            return {0, 0};
        if (sweep == Sweep::find_reach) return {defocus.tile_columns(), defocus.tile_rows()};
        return sweep > Sweep::shade ? Grid{defocus.columns, defocus.rows}
                                    : Grid{relief.width(), relief.height()};
    }

    FLAMBEAU_INLINE void run(Sweep sweep, int x, int y) const {
        switch (sweep) {
            case Sweep::survey: survey(x, y); break;
            case Sweep::blur: blurred[relief.index(x, y)] = smoothed(occlusion, x, y, 1, 0); break;
            case Sweep::shade: shade(x, y); break;
            case Sweep::pool: defocus.pool(x, y, relief, shaded); break;
            case Sweep::find_reach: defocus.find_reach(x, y); break;
            case Sweep::gather: defocus.gather(x, y, relief, shaded, lighting.exposure.share, light); break;
        }
    }

private:
    static constexpr u32 is_mapped = 1, is_lit = 2;

    FLAMBEAU_INLINE void survey(int x, int y) const {
        const u64 bin = relief.index(x, y);
        const Point normal = relief.normal_at(x, y);
        const bool has_normal = variations::dot(normal, normal) > 0;
        shaded[bin] = {normal.x, normal.y, normal.z, has_normal ? 1.0F : 0.0F};
        if (relief.directions != 0) occlusion[bin] = has_normal ? relief.occlusion_at(x, y, normal) : 0;

        const Surface& surface = relief.surface;
        if (surface.map_count == 0) return;
        u32 bits = 0;
        for (u32 map = 0; map < surface.map_count && surface.is_filled(bin); ++map) {
            const Point at = surface.to_maps[map](relief.point_at(x, y));
            const u32* const cell = surface.cell_at(map, at);
            if (cell != nullptr)
                bits |= (is_mapped | (ordered(at.z + shadow_bias) >= *cell ? is_lit : 0)) << 2 * map;
        }
        sight[bin] = static_cast<u16>(bits);
    }

    FLAMBEAU_INLINE float smoothed(const float* plane, int x, int y, int across, int down) const {
        const int reach = occlusion_taps.reach;
        float sum = 0;
        for (int i = -reach; i <= reach; ++i) {
            if (relief.has_bin(x + i * across, y + i * down))
                sum += occlusion_taps.weights[i + reach] * plane[relief.index(x + i * across, y + i * down)];
        }
        return sum;
    }

    // Returns the share of the bin's neighbourhood that the map's light sees.
    FLAMBEAU_INLINE float lit_share(int x, int y, int map) const {
        const int reach = shadow_taps.reach;
        if (reach == 0)
            return (sight[relief.index(x, y)] >> 2 * map & (is_mapped | is_lit)) == is_mapped ? 0 : 1;
        // JWildfire's sum begins at one, which lightens narrow shadows.
        float lit = 1;
        float total = 0;
        for (int dy = -reach; dy <= reach; dy += shadow_taps.stride) {
            for (int dx = -reach; dx <= reach; dx += shadow_taps.stride) {
                if (!relief.has_bin(x + dx, y + dy)) continue;
                const u32 bits = sight[relief.index(x + dx, y + dy)] >> 2 * map;
                const float weight = shadow_taps.weights[dx + reach] * shadow_taps.weights[dy + reach];
                total += (bits & is_mapped) != 0 ? weight : 0;
                lit += (bits & is_lit) != 0 ? weight : 0;
            }
        }
        return total > 0 ? lit / total : 1;
    }

    FLAMBEAU_INLINE void shade(int x, int y) const {
        const u64 bin = relief.index(x, y);
        const Light normal = shaded[bin];
        if (normal.alpha == 0) return;
        float reaching[most_lights] = {};
        for (int i = 0; i < lighting.light_count; ++i) {
            const LightCode& source = lighting.lights[i];
            reaching[i] =
                source.map < 0 ? 1 : math::min(lit_share(x, y, source.map) + source.shadow_left, 1.0F);
        }
        shaded[bin] = lighting.light_of(relief.surface.color_in(bin), relief.surface.material_in(bin),
                                        {normal.red, normal.green, normal.blue},
                                        relief.directions != 0 ? smoothed(blurred, x, y, 0, 1) : 0, reaching);
        if (defocus.disc_count == 0) light[bin].add(lighting.exposure.share, shaded[bin]);
    }
};

}  // namespace flambeau::solid
