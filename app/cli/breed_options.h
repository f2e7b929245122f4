// The options of `genome`, and the flames that they breed.
#pragma once

#include "app/cli/inputs.h"
#include "render/analysis/selection.h"

namespace flambeau::cli {

enum class BreedKind : u8 { random, mutate, cross };

/// The flames to breed from, in a list for each file.
using Parents = std::vector<std::vector<Genome>>;

struct BreedOptions {
    BreedKind kind = BreedKind::random;
    DrawOptions draw;
    Breeding breeding;
    std::vector<const VariationInfo*> excluded;
    std::span<const Style> styles;  ///< Those to choose from. With none, random flames have no style.
    Selection selection;
    Mutation mutation = Mutation::any;
    Crossing crossing = Crossing::any;
    int count = 1;

    /// Adds the options of its `kind`.
    void add_to(const Command& command);

    /// Reads the parents of one file, and reports each that is bad.
    std::vector<Genome> read_parents(const std::vector<Input>& inputs, Failures& failures) const;

    /// `progress` is called on the caller's thread alone, between its tries.
    std::vector<Genome> breed(Parents parents, const Progress& progress) const;
};

}  // namespace flambeau::cli
