#include "render/program/field_steps.h"

#include <algorithm>
#include <cmath>

#include "base/parse.h"
#include "genome/tables.h"
#include "render/program/modulation.h"
#include "render/program/variation_steps.h"

namespace flambeau {
namespace {

struct NoiseChoice {
    variations::Id octave;
    bool is_fractal;
};

NoiseChoice noise_of(FieldKind kind) {
    using enum FieldKind;
    using variations::Id;
    const bool is_fractal =
        kind == cubic_fractal || kind == perlin_fractal || kind == simplex_fractal || kind == value_fractal;
    switch (kind) {
        case cellular: return {Id::CellularOctave, is_fractal};
        case cubic:
        case cubic_fractal: return {Id::CubicOctave, is_fractal};
        case perlin:
        case perlin_fractal: return {Id::PerlinOctave, is_fractal};
        case simplex:
        case simplex_fractal: return {Id::SimplexOctave, is_fractal};
        case white: return {Id::WhiteOctave, is_fractal};
        default: return {Id::ValueOctave, is_fractal};
    }
}

// Returns what multiplies an octave's noise, what multiplies its magnitude, and what is added.
std::array<double, 3> octave_terms(OctaveSum sum, int octave, double strength, double total) {
    if (sum == OctaveSum::plain) return {strength / total, 0, 0};
    if (sum == OctaveSum::billow) return {0, 2 * strength / total, -strength / total};
    const double ridge = octave == 0 ? 1 : -strength;
    return {0, -ridge, ridge};
}

// `axes` says which of the point's coordinates becomes each of the noise's.
StagedSteps noise_steps(const WeightingField& field, std::array<std::size_t, 3> axes, bool reads_source) {
    const auto [octave, is_fractal] = noise_of(field.kind);
    const int octaves = is_fractal ? std::max(field.octaves, 1) : 1;
    const OctaveSum sum = is_fractal ? field.octave_sum : OctaveSum::plain;
    double total = 0;
    for (int i = 0; i < octaves; ++i) total += std::pow(field.gain, i);
    StagedSteps steps;
    for (int i = 0; i < octaves; ++i) {
        std::vector<double> constants(12);
        for (std::size_t row = 0; row < 3; ++row)
            constants[4 * row + axes.at(row)] = field.frequency * std::pow(field.lacunarity, i);
        const u32 seed = static_cast<u32>(field.seed) + i;
        constants.insert(constants.end(), {reads_source ? 1.0 : 0.0, 1.0 * (seed >> 16),
                                           1.0 * (seed & 0xffffU), i == 0 ? 1.0 : 0.0});
        std::ranges::copy(octave_terms(sum, i, std::pow(field.gain, i), total),
                          std::back_inserter(constants));
        if (field.kind == FieldKind::cellular) {
            constants.insert(constants.end(), {field.cell_metric != CellMetric::manhattan ? 1.0 : 0.0,
                                               field.cell_metric != CellMetric::euclidean ? 1.0 : 0.0,
                                               static_cast<double>(field.cell_result)});
        }
        steps.push_back(own_step(octave, std::move(constants)));
    }
    return steps;
}

// Returns the use as it is where the field has that value.
VariationUse modulated(VariationUse use, const WeightingField& field, double value) {
    use.weight *= 1 + value * field.weight_intensity;
    const std::string name = use.spelling.names ? use.spelling.names->front() : "";
    for (const FieldTarget& target : field.targets) {
        if (target.variation != use.info->spelling && target.variation != name.substr(0, name.find('#')))
            continue;
        const double factor = 1 + value * target.intensity;
        if (target.parameter == "amount") use.weight *= factor;
        for (std::size_t i = 0; i < use.parameters.size() && use.info->build == nullptr; ++i) {
            const auto is_target = [&](std::string_view own) {
                return equals_ignoring_case(own, target.parameter);
            };
            if (std::ranges::any_of(split(use.info->parameters[i].short_names), is_target))
                use.parameters[i] *= factor;
        }
    }
    return use;
}

}  // namespace

bool is_drawn(const WeightingField& field) {
    return field.acts() && field.kind != FieldKind::image;
}

StagedSteps field_steps_before(const WeightingField& field) {
    WeightingField without_jitter = field;
    without_jitter.jitter = 0;
    if (!is_drawn(without_jitter)) return {};
    return noise_steps(field, {0, 1, 2}, field.input == FieldInput::before_affine);
}

StagedSteps field_steps_after(const WeightingField& field) {
    StagedSteps steps;
    if (!is_drawn(field)) return steps;
    if (field.color_intensity != 0)
        steps.push_back(own_step(variations::Id::FollowField, {0, 0, 0, field.color_intensity / 10}));
    if (field.jitter == 0) return steps;
    for (const auto axes : {std::array<std::size_t, 3>{0, 1, 2}, {1, 0, 2}, {2, 0, 1}}) {
        append(steps, noise_steps(field, axes, false));
        std::vector<double> constants(4);
        constants[axes[0]] = field.jitter / 10;
        steps.push_back(own_step(variations::Id::FollowField, std::move(constants)));
    }
    return steps;
}

std::optional<StagedStep> modulation_step(const Xform& xform, const VariationUse& use, const Genome& genome) {
    const WeightingField& field = xform.field;
    if (!is_drawn(field) || modulated(use, field, 1) == use) return std::nullopt;
    const StagedStep own = step_of(use, xform.affine, genome);
    static_assert(max_field_constants + variations::table_constants <= most_modulated);
    if (own.constants.size() > max_field_constants) return std::nullopt;
    // Beyond this range, which few values leave, the last two rows are followed on.
    constexpr double lowest = -2;
    const double highest = field.kind == FieldKind::cellular ? 6 : 2;
    constexpr int rows = Modulation<double>::rows;
    const std::size_t count = own.table ? 0 : own.constants.size();
    auto built = std::make_shared<variations::BuiltTable>();
    for (int row = 0; row < rows; ++row) {
        const StagedStep step = step_of(modulated(use, field, std::lerp(lowest, highest, row / (rows - 1.0))),
                                        xform.affine, genome);
        const auto add_change = [&](double from, double to) {
            built->table.push_back(from == to ? 0 : static_cast<float>(to - from));
        };
        add_change(own.weight, step.weight);
        add_change(own.z_factor, step.z_factor);
        for (std::size_t i = 0; i < count; ++i) add_change(own.constants[i], step.constants[i]);
    }
    StagedStep step =
        own_step(variations::Id::Modulate,
                 {lowest, (rows - 1) / (highest - lowest), static_cast<double>(count)}, std::move(built));
    step.z_factor = 0;
    return step;
}

}  // namespace flambeau
