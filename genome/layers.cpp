#include "genome/layers.h"

#include <algorithm>
#include <utility>

namespace flambeau {

void swap_layer(Genome& genome, Layer& layer) {
    std::swap(genome.layer, layer.settings);
    std::swap(genome.xforms, layer.xforms);
    std::swap(genome.final_xforms, layer.final_xforms);
    std::swap(genome.background_xforms, layer.background_xforms);
    std::swap(genome.palette, layer.palette);
    std::swap(genome.palette_mode, layer.palette_mode);
}

std::vector<Genome> split_layers(Genome genome) {
    std::vector<Layer> more = std::exchange(genome.more_layers, {});
    std::vector<Genome> layers;
    layers.reserve(1 + more.size());
    layers.push_back(std::move(genome));
    if (more.empty()) return layers;
    Genome settings = layers[0];
    Layer empty;
    swap_layer(settings, empty);
    settings.extras = {};
    settings.source = {};
    for (Layer& layer : more) swap_layer(layers.emplace_back(settings), layer);
    return layers;
}

Genome merge_layers(std::vector<Genome> layers) {
    Genome genome = std::move(layers.at(0));
    for (std::size_t i = 1; i < layers.size(); ++i) swap_layer(layers[i], genome.more_layers.emplace_back());
    return genome;
}

bool is_layer_drawn(const Genome& genome) {
    const LayerSettings& layer = genome.layer;
    return layer.is_visible && layer.weight >= 0 && layer.density >= 0 && !genome.xforms.empty();
}

std::vector<Genome> drawn_layers(const Genome& genome) {
    std::vector<Genome> layers = split_layers(genome);
    std::erase_if(layers, [](const Genome& layer) { return !is_layer_drawn(layer); });
    return layers;
}

}  // namespace flambeau
