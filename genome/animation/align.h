// Makes genomes alike in structure, so that they can be blended number by number.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "genome/genome.h"

namespace flambeau::animation {

struct Slot {
    Xform xform;
    bool is_padding = false;

    /// For each axis of the affine, where the range of its angle begins. Without one it turns the short way.
    std::array<std::optional<double>, 2> least_angle;
};

/// Aligned keys have as many slots, with the same variations in the same order, and palettes of one length.
struct Key {
    Genome settings;  ///< Without xforms.
    std::vector<Slot> slots;
    std::size_t xform_count = 0;  ///< The slots after these are final xforms.
};

/// Two genomes, or the four around a smooth segment. Each has one layer.
std::vector<Key> align(std::span<const Genome> genomes);

}  // namespace flambeau::animation
