// A flame's layers. Most code knows of one layer only, and is given each in turn as a flame of its own.
#pragma once

#include <vector>

#include "genome/genome.h"

namespace flambeau {

inline constexpr std::size_t max_layers = 256;

inline std::size_t count_layers(const Genome& genome) {
    return 1 + genome.more_layers.size();
}

/// Exchanges the genome's first layer with that one.
void swap_layer(Genome& genome, Layer& layer);

/// Returns each layer as a flame of one layer, with the genome's other settings. Only the first has the
/// genome's extras and source.
std::vector<Genome> split_layers(Genome genome);

/// Undoes `split_layers`. What is not a layer's own comes from the first.
Genome merge_layers(std::vector<Genome> layers);

/// Tells whether the genome's first layer is drawn: it is visible, has xforms, and has no negative settings.
bool is_layer_drawn(const Genome& genome);

/// Returns those of `split_layers` that are drawn. Each gets an equal share of the iterations. There is at
/// least one if the genome has passed `validate`.
std::vector<Genome> drawn_layers(const Genome& genome);

}  // namespace flambeau
