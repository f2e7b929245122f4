// The edits of a flame's list of layers. The genome must not have another layer in front.
#pragma once

#include "genome/genome.h"

namespace flambeau::viewer {

/// Returns the layers that have xforms, of which a valid flame has at least one.
std::vector<std::size_t> editable_layers(const Genome& genome);

/// The new layer follows layer `index`, and has one identity xform and that layer's palette.
void add_layer(Genome& genome, std::size_t index);
void duplicate_layer(Genome& genome, std::size_t index);
void delete_layer(Genome& genome, std::size_t index);
void swap_layers(Genome& genome, std::size_t first, std::size_t second);

}  // namespace flambeau::viewer
