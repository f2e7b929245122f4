// Families of random flames, each built as artists build it. render/analysis/selection.h finishes them.
#pragma once

#include <span>
#include <string_view>

#include "genome/breeding/breed.h"

namespace flambeau {

namespace breeding {
class FlameDraft;
}

struct Style {
    std::string_view name, description;
    void (*compose)(breeding::FlameDraft& draft);
};

std::span<const Style> styles();

/// Throws an error that lists the names if no style has this one.
const Style& find_style(std::string_view name);

/// How to frame a flame, at whatever size its picture has.
struct Framing {
    double radius = 0;         ///< Half the picture's shorter side, in the flame's units. Zero fits the view.
    double magnification = 1;  ///< Enlarges a fitted view.
    bool keeps_center = false;  ///< Whether a fitted view keeps the camera's centre.
};

/// What a flame's picture must have for the flame to be kept.
struct Demands {
    double cover = 0.13;   ///< The share of the pixels that are clearly lit.
    double detail = 0.11;  ///< The contrast between neighbouring pixels, where 1 is from black to white.
};

struct StyledGenome {
    Genome genome;
    Framing framing;
    Demands demands;
};

/// Returns a flame that is not yet framed, exposed or judged. Of `breeding`, only the palettes and the
/// symmetry count.
StyledGenome styled_genome(const Style& style, const Breeding& breeding, u64 seed);

}  // namespace flambeau
