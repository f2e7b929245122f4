// An xform as the steps that the back ends run.
#pragma once

#include <vector>

#include "genome/variations/list.h"
#include "genome/variations/table_builder.h"
#include "genome/xform.h"

namespace flambeau {

struct StagedStep {
    const VariationInfo* info;
    double weight;
    std::vector<double> constants;
    double z_factor = 0;
    Stage stage = Stage::regular;  ///< The stage that the formula is told.
    bool is_entry = false;         ///< Whether it is the first regular step.
    bool ends_sum = true;          ///< Otherwise the next step's result is added to its own.
    std::shared_ptr<const variations::BuiltTable> table = nullptr;
};

using StagedSteps = std::vector<StagedStep>;

struct StagedXform {
    StagedSteps steps;
    Affine affine{}, post{};
    double color_kept = 1, color_added = 0, direct_color = 1;
    double share =
        1;  ///< Its share of the source's picks. A faint xform is split into a shown and a hidden one.
    double opacity = 1;  ///< The weight of its samples, or for a final xform the chance that it is applied.
    std::size_t index = 0;  ///< The index of the source.
};

/// Returns one of the renderer's own steps. Its result replaces the point, and a flat one leaves z alone.
StagedStep own_step(variations::Id id, std::vector<double> constants = {},
                    std::shared_ptr<const variations::BuiltTable> table = {});

/// An affine map of space, as the images of the three axes and of the origin.
struct SpaceMap {
    std::array<Vec3<double>, 4> columns{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}, {0, 0, 0}}};

    /// Returns its constants for `mapped_in_space`.
    std::vector<double> rows() const;
};

inline void append(StagedSteps& steps, const StagedSteps& more) {
    steps.insert(steps.end(), more.begin(), more.end());
}

}  // namespace flambeau
