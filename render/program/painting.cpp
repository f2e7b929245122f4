#include "render/program/painting.h"

#include <algorithm>
#include <bit>
#include <cmath>

#include "genome/traits.h"
#include "genome/variations/renderer/painting.h"
#include "render/program/field_steps.h"
#include "render/program/optics.h"
#include "render/program/shades.h"

namespace flambeau {
namespace {

constexpr double paint_per_level = variations::palette_white / 255;

constexpr std::array color_changes{&Xform::gamma, &Xform::contrast, &Xform::saturation, &Xform::hue};

bool has_color_changes(const Xform& xform) {
    return std::ranges::any_of(color_changes, [&](auto change) { return (xform.*change).value != 0; });
}

bool has_own_color(const Xform& xform) {
    return xform.coloring() >= ColorType::distance;
}

bool changes_colors(const Genome& genome) {
    return !genome.solid.is_on && std::ranges::any_of(genome.xforms, has_color_changes);
}

// Whether the xform changes the coordinate, while the colour stays as it was.
bool defers_color(const Xform& xform) {
    const auto sets_color = [](const VariationUse& use) {
        return use.acts() && (use.info->uses & variations::uses_color) != 0;
    };
    return xform.coloring() == ColorType::none &&
           (std::ranges::any_of(xform.variations, sets_color) ||
            (is_drawn(xform.field) && xform.field.color_intensity != 0));
}

bool sets_rgb(const Genome& genome) {
    return any_use(genome,
                   [](const VariationInfo& info) { return (info.uses & variations::uses_paint) != 0; });
}

bool needs_paint(const Genome& genome) {
    if (genome.solid.is_on || changes_colors(genome)) return true;
    const std::vector<Xform>& finals = genome.final_xforms;
    // A coordinate that no later final xform reads can simply be left as it was.
    const bool is_deferred_color_read =
        std::any_of(std::ranges::find_if(finals, defers_color), finals.end(),
                    [](const Xform& xform) { return xform.coloring() != ColorType::none; });
    return genome.camera.projection.dimming.strength > 0 || sets_rgb(genome) || is_deferred_color_read ||
           std::ranges::any_of(genome.xforms, has_own_color) || std::ranges::any_of(finals, has_own_color) ||
           std::ranges::any_of(genome.xforms, defers_color);
}

Vec3<double> paint_of(const Color& color) {
    return paint_per_level * Vec3<double>{color.red, color.green, color.blue};
}

// Blends are made here, at so many places between two entries that each level has one or nearly.
std::shared_ptr<const variations::BuiltTable> palette_table(const Genome& genome) {
    const Palette stops = stops_of(genome);
    const std::size_t between =
        genome.palette_mode == PaletteMode::linear ? divide_up<std::size_t>(4096, stops.size()) : 1;
    auto built = std::make_shared<variations::BuiltTable>();
    for (std::size_t i = 0; i <= between * (stops.size() - 1); ++i) {
        const double share =
            between > 1 ? (static_cast<double>(i % between) + 0.5) / static_cast<double>(between) : 0;
        const Vec3<double> rgb =
            variations::lerp(paint_of(stops[i / between]),
                             paint_of(stops[std::min(i / between + 1, stops.size() - 1)]), share);
        built->table.push_back(std::bit_cast<float>(variations::packed_rgb(rgb)));
    }
    return built;
}

// Returns the largest level to which the changes can take a level of 255.
double changed_white(const Genome& genome) {
    const auto most = [&](Carried Xform::* change) {
        double value = 0;
        for (const Xform& xform : genome.xforms) value = std::max(value, (xform.*change).value);
        return value;
    };
    const double gamma = std::min(most(&Xform::gamma), 4.0);
    const double contrast = std::min(most(&Xform::contrast), 2.3);
    const double level = std::lerp(127.5, std::pow(255, 4.2 / (4.2 - gamma)), 2.4 / (2.4 - contrast));
    // A wider range would make the usual colours noisy.
    return std::min(level * (1 + most(&Xform::saturation)), 32.0 * 255);
}

}  // namespace

double least_color_gain(const Genome& genome) {
    if (genome.solid.is_on) return 1;
    if (!needs_paint(genome)) return genome.layer.weight;
    return genome.layer.weight * changed_white(genome) / paint_per_level / variations::ColorCube::top;
}

Painting::Painting(const Genome& genome)
    : genome_(genome),
      has_changes_(changes_colors(genome)),
      is_needed_(needs_paint(genome)),
      palette_(is_needed_ ? palette_table(genome) : nullptr) {}

StagedSteps Painting::steps_before(const Xform& xform, bool is_final) const {
    StagedSteps steps;
    // As in JWildfire, a sample has the numbers that its point had before the final xforms.
    if ((has_changes_ || genome_.solid.is_on) && !is_final) {
        std::vector<double> constants;
        for (const Carried& carried :
             {xform.gamma, xform.contrast, xform.saturation, xform.hue, xform.material})
            constants.insert(constants.end(),
                             {(1 + carried.symmetry) / 2, carried.value * (1 - carried.symmetry) / 2});
        steps.push_back(own_step(variations::Id::Carry, std::move(constants)));
    }
    if (xform.coloring() == ColorType::cyclic)
        steps.push_back(own_step(variations::Id::CycleColor, {1 - 2 * xform.color_speed}));
    return steps;
}

StagedSteps Painting::steps_after(const Xform& xform) const {
    if (!is_needed_) return {};
    const auto last = static_cast<double>(palette_->table.size() - 1);
    const auto towards = [](Vec3<double> rgb, double share) {
        return StagedSteps{own_step(variations::Id::PaintTowards, {rgb.x, rgb.y, rgb.z, share})};
    };
    switch (xform.coloring()) {
        case ColorType::none: return sets_rgb(genome_) ? towards({}, 0) : StagedSteps{};
        case ColorType::distance: {
            // The colour starts anew after the palette's last entry, which in some spans is beyond 1.
            const auto entries = static_cast<double>(genome_.palette.size());
            const double period =
                genome_.palette_span == PaletteSpan::inner && entries > 2 ? entries / (entries - 2) : 1;
            return {own_step(variations::Id::PaintByDistance,
                             {last, xform.color, 2 - 2 * xform.color_speed, period}, palette_)};
        }
        case ColorType::target: {
            const auto [red, green, blue] = xform.target_color;
            return towards(paint_of({255 * red, 255 * green, 255 * blue}), xform.color_speed);
        }
        case ColorType::target_in_palette: {
            const float entry =
                palette_->table[static_cast<std::size_t>(std::clamp(xform.color, 0.0, 1.0) * last)];
            return towards(variations::unpacked_rgb<double>(std::bit_cast<u32>(entry)), xform.color_speed);
        }
        default: return {own_step(variations::Id::PaintByCoordinate, {last}, palette_)};
    }
}

std::vector<double> Painting::dimming_constants(double scale) const {
    const Dimming& dimming = genome_.camera.projection.dimming;
    const auto [x, y, z, origin] = view_map(genome_.camera.projection).columns;
    const auto [red, green, blue] = dimming.color;
    return {-x.z,      -y.z,        -z.z,       dimming.distance - origin.z,
            255 * red, 255 * green, 255 * blue, std::max(dimming.strength, 0.0),
            scale};
}

StagedSteps Painting::plotting_steps(double gain) const {
    if (!is_needed_) return {};
    if (genome_.solid.is_on) {
        if (genome_.layer.weight == 1 && genome_.camera.projection.dimming.strength <= 0) return {};
        return {own_step(variations::Id::DimPaint, dimming_constants(genome_.layer.weight))};
    }
    return {own_step(has_changes_ ? variations::Id::ChangedPaintToCube : variations::Id::PlainPaintToCube,
                     dimming_constants(genome_.layer.weight / (gain * paint_per_level)))};
}

}  // namespace flambeau
