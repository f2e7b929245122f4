// A solid's depth of field. Each pixel's colour is spread over a disc that grows with its distance from the
// focus, and its coverage stays where it is.
//
// A *cell* is the bins of one pixel, or of what would be one in the gutter. Each cell gathers from the others
// in a fixed order, so the sums repeat.
#pragma once

#include "genome/variations/renderer/optics.h"
#include "render/solid/relief.h"

namespace flambeau::solid {

/// One quarter of a disc's weights, as rows of `reach` + 1.
struct Disc {
    int reach;
    u32 first_weight;
};

/// What a cell spreads.
struct alignas(16) Spread {
    Point color;
    int disc;  ///< It is -1 for a cell that is sharp.
};

struct Defocus {
    static constexpr float least_radius = 0.5F;  ///< The first disc's radius, in pixels.
    static constexpr float discs_an_octave = 16;
    static constexpr int tile_side = 8;

    int disc_count;  ///< There are none without depth of field.
    int widest_reach;
    float radius_per_unit;  ///< The radius in pixels, one unit from the focus.
    float focus;
    bool is_one_sided, has_focus_point;
    float focus_point[5];  ///< The constants of `defocus_from_point`.
    float glint_share, glint_brightness, glint_threshold;

    int supersample;
    int padding;  ///< The bins that the first cell lacks, on each axis.
    int columns, rows;

    const Disc* discs;
    const float* weights;
    Spread* spreads;
    int* tile_reaches;  ///< The widest reach in each square of cells.

    FLAMBEAU_INLINE int tile_columns() const { return divide_up(columns, tile_side); }
    FLAMBEAU_INLINE int tile_rows() const { return divide_up(rows, tile_side); }

    /// Finds what the cell spreads, from the light of its bins.
    FLAMBEAU_INLINE void pool(int column, int row, const Relief& relief, const Light* shaded) const {
        Light mean{};
        float radius = 0;
        const float share = 1 / static_cast<float>(supersample * supersample);
        for_each_bin(column, row, relief, [&](int x, int y) {
            const Light& light = shaded[relief.index(x, y)];
            mean.add(share, light);
            if (light.alpha > 0) radius += share * radius_per_unit * distance_of(relief.point_at(x, y));
        });
        Spread& spread = spreads[static_cast<u64>(row) * columns + column];
        spread = {{math::saturate(mean.red), math::saturate(mean.green), math::saturate(mean.blue)}, -1};
        if (!(radius >= least_radius)) return;
        const float disc = discs_an_octave * math::log2(radius / least_radius) + 0.5F;
        spread.disc = static_cast<int>(math::min(disc, static_cast<float>(disc_count - 1)));

        const u32 word =
            scrambled(static_cast<u32>(column), static_cast<u32>(row + relief.first_row / supersample));
        if (static_cast<float>(word >> 10) * 0x1p-22F >= glint_share ||
            variations::dot(spread.color, {0.299F, 0.588F, 0.113F}) < glint_threshold)
            return;
        const float whole_radius =
            math::clamp(math::floor(radius + 0.5F), 2.0F, static_cast<float>(widest_reach + 2));
        spread.color =
            (0.3F + jitter_from(word, 0) / 5) * math::square(whole_radius) * glint_brightness * spread.color;
    }

    FLAMBEAU_INLINE void find_reach(int tile_x, int tile_y) const {
        int disc = -1;
        for (int y = tile_y * tile_side; y < math::min((tile_y + 1) * tile_side, rows); ++y) {
            for (int x = tile_x * tile_side; x < math::min((tile_x + 1) * tile_side, columns); ++x)
                disc = math::max(disc, spreads[static_cast<u64>(y) * columns + x].disc);
        }
        tile_reaches[tile_y * tile_columns() + tile_x] = disc < 0 ? -1 : discs[disc].reach;
    }

    /// Adds that share of the cell's blurred light to its bins.
    FLAMBEAU_INLINE void gather(int column, int row, const Relief& relief, const Light* shaded, float share,
                                Light* light) const {
        Point sum{};
        for (int tile_y = math::max(row - widest_reach, 0) / tile_side;
             tile_y <= math::min(row + widest_reach, rows - 1) / tile_side; ++tile_y) {
            for (int tile_x = math::max(column - widest_reach, 0) / tile_side;
                 tile_x <= math::min(column + widest_reach, columns - 1) / tile_side; ++tile_x)
                sum = sum + from_tile(column, row, tile_x, tile_y);
        }
        const bool is_sharp = spreads[static_cast<u64>(row) * columns + column].disc < 0;
        for_each_bin(column, row, relief, [&](int x, int y) {
            const Light& own = shaded[relief.index(x, y)];
            const Point color = is_sharp ? sum + Point{own.red, own.green, own.blue} : sum;
            light[relief.index(x, y)].add(share, {color.x, color.y, color.z, own.alpha});
        });
    }

private:
    FLAMBEAU_INLINE float distance_of(Point point) const {
        if (has_focus_point) return variations::defocus_from_point(focus_point, point);
        return is_one_sided ? math::max(focus - point.z, 0.0F) : math::abs(focus - point.z);
    }

    template <class Action>
    FLAMBEAU_INLINE void for_each_bin(int column, int row, const Relief& relief, const Action& action) const {
        for (int y = row * supersample - padding; y < (row + 1) * supersample - padding; ++y) {
            for (int x = column * supersample - padding; x < (column + 1) * supersample - padding; ++x) {
                if (relief.has_bin(x, y)) action(x, y);
            }
        }
    }

    FLAMBEAU_INLINE Point from_tile(int column, int row, int tile_x, int tile_y) const {
        const int reach = tile_reaches[tile_y * tile_columns() + tile_x];
        const int end_x = math::min(math::min((tile_x + 1) * tile_side, columns), column + reach + 1);
        const int end_y = math::min(math::min((tile_y + 1) * tile_side, rows), row + reach + 1);
        Point sum{};
        for (int y = math::max(tile_y * tile_side, row - reach); y < end_y; ++y) {
            const int dy = math::max(y - row, row - y);
            for (int x = math::max(tile_x * tile_side, column - reach); x < end_x; ++x) {
                const Spread spread = spreads[static_cast<u64>(y) * columns + x];
                if (spread.disc < 0) continue;
                const Disc disc = discs[spread.disc];
                const int dx = math::max(x - column, column - x);
                if (math::max(dx, dy) <= disc.reach)
                    sum = sum + weights[disc.first_weight + dy * (disc.reach + 1) + dx] * spread.color;
            }
        }
        return sum;
    }
};

}  // namespace flambeau::solid
