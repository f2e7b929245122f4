// A genome's xforms as the back ends run them. Its opacity rule, 3D camera and jitter become xforms, and what
// cannot show is left out.
#pragma once

#include <span>
#include <vector>

#include "genome/genome.h"
#include "genome/variations/table_builder.h"

namespace flambeau {

struct StagedStep {
    const VariationInfo* info;
    double weight;
    std::vector<double> constants;
    double z_factor = 0;
    Stage stage = Stage::regular;  ///< The stage that the formula is told.
    bool is_entry = false;         ///< Whether it is the first regular step.
    bool ends_sum = true;          ///< Otherwise the next step's result is added to its own.
    std::shared_ptr<const variations::BuiltTable> table{};
};

struct StagedXform {
    const Xform* source;
    std::vector<StagedStep> steps;
    double share;  ///< Its share of the source's picks. A faint xform is split into a shown and a hidden one.
    double opacity;  ///< The weight of its samples, or for a final xform the chance that it is applied.
    std::size_t index = 0;  ///< The index of the source.
};

struct Staging {
    std::vector<StagedXform> xforms, final_xforms;
};

/// Whether some z other than zero can reach the picture.
bool has_depth(const Genome& genome);

/// Returns the genome's staged xforms, which point into the genome.
Staging stage(const Genome& genome, int supersample);

}  // namespace flambeau
