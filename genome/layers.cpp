#include "genome/layers.h"

#include <algorithm>
#include <utility>

namespace flambeau {
namespace {

template <class SomeLayer>
bool is_drawn(const SomeLayer& layer) {
    const LayerSettings& settings = settings_of(layer);
    return settings.is_visible && settings.weight >= 0 && settings.density >= 0 && !layer.xforms.empty();
}

}  // namespace

void swap_layer(Genome& genome, Layer& layer) {
    std::swap(genome.layer, layer.settings);
    std::swap(genome.xforms, layer.xforms);
    std::swap(genome.final_xforms, layer.final_xforms);
    std::swap(genome.background_xforms, layer.background_xforms);
    std::swap(genome.palette, layer.palette);
    std::swap(genome.palette_mode, layer.palette_mode);
}

void drop_extras(Genome& genome) {
    genome.extras = {};
    for_each_layer(genome, [](auto& layer, std::size_t /*index*/) { settings_of(layer).extras = {}; });
    for_each_xform(genome, [](Xform& xform) { xform.extras = {}; });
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
    return is_drawn(genome);
}

std::vector<std::size_t> drawn_layer_indices(const Genome& genome) {
    std::vector<std::size_t> indices;
    for_each_layer(genome, [&](const auto& layer, std::size_t index) {
        if (is_drawn(layer)) indices.push_back(index);
    });
    return indices;
}

std::vector<Genome> drawn_layers(const Genome& genome) {
    std::vector<Genome> layers = split_layers(genome);
    std::erase_if(layers, [](const Genome& layer) { return !is_layer_drawn(layer); });
    return layers;
}

}  // namespace flambeau
