#include "render/program/staged.h"

#include "genome/variations/definitions.h"

namespace flambeau {

StagedStep own_step(variations::Id id, std::vector<double> constants,
                    std::shared_ptr<const variations::BuiltTable> table) {
    const VariationInfo& info = variation_definitions()[static_cast<std::size_t>(id)];
    return {.info = &info,
            .weight = 1,
            .constants = std::move(constants),
            .z_factor = info.is_solid ? 0.0 : 1.0,
            .table = std::move(table)};
}

std::vector<double> SpaceMap::rows() const {
    std::vector<double> constants;
    for (const auto row : {&Vec3<double>::x, &Vec3<double>::y, &Vec3<double>::z}) {
        for (const Vec3<double>& column : columns) constants.push_back(column.*row);
    }
    return constants;
}

}  // namespace flambeau
