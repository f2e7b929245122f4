#include "genome/validate.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "genome/fields.h"
#include "genome/layer_fields.h"
#include "genome/layers.h"
#include "genome/parameter_curves.h"

namespace flambeau {
namespace {

template <class Owner>
void check_field(std::string_view name, const Field<Owner>& field, const Owner& owner) {
    for (std::size_t i = 0; i < field.count(); ++i) check_range(name, field.get(owner, i), field.spec.range);
}

void check_xform(const Xform& xform) {
    for (const Field<Xform>& field : xform_fields()) check_field(field.name, field, xform);
    for (const double factor : xform.xaos) check_range("chaos", factor, xaos_spec().range);
    for (const VariationUse& use : xform.variations) {
        check_range(use.info->name, use.weight, variation_weight_spec().range);
        if (use.parameters.size() != use.info->parameters.size()) {
            throw GenomeError(
                fmt::format("{} takes {} parameters", use.info->name, use.info->parameters.size()));
        }
        for (std::size_t i = 0; i < use.parameters.size(); ++i)
            check_range(use.info->parameters[i].name, use.parameters[i],
                        variation_parameter_spec(*use.info, i).range);
    }
}

void check_counts(const Genome& genome) {
    check_layer_count(count_layers(genome));
    std::size_t xforms = 0;
    std::size_t variations = 0;
    for_each_xform(genome, [&](const Xform& xform) {
        ++xforms;
        variations += xform.variations.size();
    });
    check_xform_count(xforms);
    check_variation_count(0, variations);
}

void check_xforms(const Genome& genome) {
    std::size_t index = 0;
    try {
        for (const XformList list : xform_lists) {
            for (const Xform& xform : xforms_in(genome, list)) {
                check_variation_count(xform.variations.size());
                check_xform(xform);
                ++index;
            }
        }
    } catch (const GenomeError& error) {
        throw GenomeError(error.what(), index);
    }
    if (!is_layer_drawn(genome)) return;
    if (std::ranges::none_of(genome.xforms, [](const Xform& xform) { return xform.weight > 0; })) {
        throw GenomeError("no xform has weight");
    }
    for (std::size_t i = 0; i < genome.xforms.size(); ++i) {
        if (genome.is_dead_end(i))
            throw GenomeError("no xform has weight after this one: its chaos values leave none", i);
    }
}

void check_first_layer(const Genome& genome) {
    for (const Field<LayerSettings>& field : layer_fields())
        check_field(fmt::format("the layer's {}", field.name), field, genome.layer);
    check_xforms(genome);
    check_range("the palette's length", static_cast<double>(genome.palette.size()), {1, max_palette_size});
    for (const Color& entry : genome.palette) check_field("a palette channel", palette_field(), entry);
}

void check_layers(const Genome& genome) {
    check_counts(genome);
    check_first_layer(genome);
    for (std::size_t i = 1; i < count_layers(genome); ++i) {
        Layer layer = genome.more_layers[i - 1];
        Genome alone;
        swap_layer(alone, layer);
        try {
            check_first_layer(alone);
        } catch (const GenomeError& error) {
            throw GenomeError(fmt::format("in layer {}, {}", i, error.what()), error.xform, i);
        }
    }
    if (!drawn_layer_indices(genome).empty()) return;
    throw GenomeError(
        genome.xforms.empty() && genome.more_layers.empty()
            ? "no xform has weight"
            : "no layer is drawn: each is hidden, has no xforms, or has a weight or a density below 0");
}

}  // namespace

void check_range(std::string_view name, double value, const Range& range) {
    if (!std::isfinite(value)) throw GenomeError(fmt::format("{} is {}, not a finite number", name, value));
    if (value < range.low || (range.open && value == range.low)) {
        throw GenomeError(fmt::format("{} is {}, but must be {} {}", name, value,
                                      range.open ? "above" : "at least", range.low));
    }
    if (value > range.high)
        throw GenomeError(fmt::format("{} is {}, over the limit of {}", name, value, range.high));
}

void check_layer_count(std::size_t count) {
    if (count > max_layers) throw GenomeError(fmt::format("layers are over the limit of {}", max_layers));
}

void check_xform_count(std::size_t count) {
    if (count > max_xforms)
        throw GenomeError(fmt::format("{} xforms are over the limit of {}", count, max_xforms));
}

void check_variation_count(std::size_t in_xform, std::size_t in_flame) {
    if (in_xform > max_variations || in_flame > max_flame_variations) {
        throw GenomeError(fmt::format("variations are over the limit of {} in an xform, or {} in a flame",
                                      max_variations, max_flame_variations));
    }
}

void validate(const Genome& genome) {
    for (const Field<Genome>& field : flame_fields()) check_field(field.name, field, genome);
    check_layers(genome);
    check_curves(genome);
    if (genome.estimator.radius > 0) {
        check_range("estimator_curve", genome.estimator.curve, above_zero());
        if (genome.estimator.minimum > genome.estimator.radius) {
            throw GenomeError("estimator_minimum is above estimator_radius");
        }
    }
    if (!genome.curves.empty() && genome.curves.size() != curve_points)
        throw GenomeError(fmt::format("colour curves have {} points, or none", curve_points));
    for (const auto& point : genome.curves) check_field("a colour curve", curve_field(), point);
    check_range("the number of iterations (quality times pixels times 4^zoom)", genome.iterations(),
                Range{0, max_iterations});
}

}  // namespace flambeau
