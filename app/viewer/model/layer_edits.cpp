#include "app/viewer/model/layer_edits.h"

#include "app/viewer/model/edits.h"
#include "base/error.h"

namespace flambeau::viewer {
namespace {

// `change` is given all the layers in one list.
template <class Change>
void change_layers(Genome& genome, const Change& change) {
    std::vector<Layer>& layers = genome.more_layers;
    swap_layer(genome, *layers.emplace(layers.begin()));
    change(layers);
    swap_layer(genome, layers.front());
    layers.erase(layers.begin());
}

}  // namespace

std::vector<std::size_t> editable_layers(const Genome& genome) {
    std::vector<std::size_t> indices;
    for_each_layer(genome, [&](const auto& layer, std::size_t index) {
        if (!layer.xforms.empty()) indices.push_back(index);
    });
    return indices;
}

void add_layer(Genome& genome, std::size_t index) {
    duplicate_layer(genome, index);
    const LayerInFront in_front(genome, index + 1);
    genome.layer = {};
    for (const XformList list : xform_lists) xforms_in(genome, list).clear();
    add_xform(genome);
}

void duplicate_layer(Genome& genome, std::size_t index) {
    change_layers(genome, [&](std::vector<Layer>& layers) {
        layers.insert(layers.begin() + static_cast<std::ptrdiff_t>(index + 1), Layer(layers.at(index)));
    });
}

void delete_layer(Genome& genome, std::size_t index) {
    if (genome.more_layers.empty()) throw Error("a flame needs a layer");
    change_layers(genome, [&](std::vector<Layer>& layers) {
        layers.erase(layers.begin() + static_cast<std::ptrdiff_t>(index));
    });
}

void swap_layers(Genome& genome, std::size_t first, std::size_t second) {
    change_layers(genome,
                  [&](std::vector<Layer>& layers) { std::swap(layers.at(first), layers.at(second)); });
}

}  // namespace flambeau::viewer
