#pragma once

#include <span>
#include <vector>

#include "genome/genome.h"
#include "render/layout.h"
#include "render/program.h"

namespace flambeau {

template <class Real>
struct Program {
    std::vector<Instant<Real>> instants;
    std::vector<XformCode<Real>> xforms;
    std::vector<Step<Real>> steps;
    std::vector<Real> constants;
    std::vector<Alias> aliases;
    std::vector<Shade> shades;

    ProgramView<Real> view() const {
        return {instants.data(),  xforms.data(),  steps.data(),
                constants.data(), aliases.data(), shades.data()};
    }
};

/// One instant for each genome, which must be valid. `Real` is float or double.
template <class Real>
Program<Real> compile(std::span<const Genome> genomes, const Layout& layout);

}  // namespace flambeau
