#pragma once

#include <compare>
#include <cstring>
#include <memory>
#include <span>
#include <vector>

#include "genome/genome.h"
#include "render/program/layout.h"
#include "render/program/program.h"

namespace flambeau {

/// What of a step a compiler needs to know.
struct StepShape {
    u16 variation, constants;
    Next next;
    Stage stage;
    bool is_entry;

    friend auto operator<=>(const StepShape&, const StepShape&) = default;
};

using XformShape = std::vector<StepShape>;

inline constexpr std::size_t most_shapes = 64;

/// A step's table. The constants hold its address on the host, which a card replaces with that of its copy.
struct StepTable {
    u32 first_constant;
    std::shared_ptr<const std::vector<float>> values;
};

template <class Real>
void set_table_address(std::vector<Real>& constants, u32 first_constant, const float* address) {
    std::memcpy(&constants[first_constant], static_cast<const void*>(&address), sizeof address);
}

template <class Real>
struct Program;

/// A step whose variation takes the samples of another flame.
template <class Real>
struct SubflameStep {
    u32 step;
    std::shared_ptr<const Genome> source;
    std::shared_ptr<const Program<Real>> program;  ///< Steps that have one source share it.
};

template <class Real>
struct Program {
    std::vector<Instant<Real>> instants;
    std::vector<XformCode<Real>> xforms;
    std::vector<Step<Real>> steps;
    std::vector<StepDetail<Real>> details;
    std::vector<Real> constants;
    std::vector<StepTable> tables;
    std::vector<SubflameStep<Real>> subflames;  ///< They are in the order of their steps.
    std::vector<Alias> aliases;
    std::vector<Shade> shades;  ///< Instants near each other that have one palette share it.

    /// The distinct shapes of the xforms, up to `most_shapes` of them.
    std::vector<XformShape> shapes, final_shapes;

    /// For each instant, the number of final xforms that come before its post symmetry, or zero without one.
    std::vector<u32> finals_before_copies;

    u32 uses = 0;             ///< The flags of all that its steps use.
    u32 memories = 0;         ///< The number of memories that a CPU thread or a card's item needs.
    bool is_solid = false;    ///< Whether walkers carry z and may be hidden.
    bool is_painted = false;  ///< Whether they are `PaintedWalker`s.
    u32 copies = 1;           ///< The fewest copies that an instant's post symmetry makes of a point.
    double color_gain = 1;    ///< The samples' colours are divided by this, so that all fit.

    ProgramView<Real> view() const {
        return {instants.data(), xforms.data(), steps.data(),  constants.data(),
                aliases.data(),  shades.data(), details.data()};
    }
};

/// Returns the map from the plane to the layout's bins.
Affine camera_map(const Camera& camera, const Layout& layout);

/// Makes a program with one instant for each drawn layer of each genome, which must be valid. `Real` is float
/// or double.
template <class Real>
Program<Real> compile(std::span<const Genome> genomes, const Layout& layout);

struct Staging;

/// Makes a program of one instant, which is never plotted, from a genome that has been staged.
template <class Real>
Program<Real> compile_staged(const Genome& genome, const Staging& staging);

}  // namespace flambeau
