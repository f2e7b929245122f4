// The styles, in the order in which they are listed: each one's function, name and description.
#pragma once

#include "genome/breeding/styles/draft.h"

// clang-format off
#define FLAMBEAU_STYLES(STYLE) \
    STYLE(grand_julian, "grand-julian", "Rings of beads and lace round a centre.") \
    STYLE(splits_elliptic, "splits-elliptic", "Arches and columns that branch without end.") \
    STYLE(gnarl, "gnarl", "Strands that waves have combed into knots and eddies.") \
    STYLE(plastic, "plastic", "Glossy drops and molten forms.") \
    STYLE(julian_disc, "julian-disc", "Fine rings that wind into fans and spirals.") \
    STYLE(hyperbolic_tiles, "hyperbolic-tiles", "A tiling of the hyperbolic plane, in a disc or a band.") \
    STYLE(bubbles, "bubbles", "Spheres that hold smaller spheres.") \
    STYLE(flower_3d, "flower-3d", "A flower with whorls of petals, seen at a slant.") \
    STYLE(gasket, "gasket", "A lace of circles, made by inversions.") \
    STYLE(circle_packing, "circle-packing", "Discs that touch, with smaller ones in every gap.") \
    STYLE(spiral, "spiral", "Shells and spirals that are made of smaller ones.") \
    STYLE(julia_pearls, "julia-pearls", "Pearls along the spirals of a Julia set.") \
    STYLE(tiles, "tiles", "An ornament that repeats on a grid of squares or hexagons.") \
    STYLE(kaleidoscope, "kaleidoscope", "Strands and veils that are mirrored round a centre.") \
    STYLE(fern, "fern", "Fronds whose leaflets are fronds.") \
    STYLE(silk, "silk", "Threads that are swept into sheer folds.")
// clang-format on

namespace flambeau::breeding {

#define FLAMBEAU_DECLARE_STYLE(compose, name, description) void compose(FlameDraft& d);
FLAMBEAU_STYLES(FLAMBEAU_DECLARE_STYLE)
#undef FLAMBEAU_DECLARE_STYLE

}  // namespace flambeau::breeding
