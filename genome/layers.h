// A flame's layers. Most code knows of one layer only, and is given each in turn as a flame of its own.
#pragma once

#include <array>
#include <vector>

#include "genome/genome.h"

namespace flambeau {

inline constexpr std::size_t max_layers = 256;

inline std::size_t count_layers(const Genome& genome) {
    return 1 + genome.more_layers.size();
}

/// Exchanges the genome's first layer with that one.
void swap_layer(Genome& genome, Layer& layer);

/// Makes the layer of that index the genome's first for as long as it lives.
class LayerInFront {
public:
    LayerInFront(Genome& genome, std::size_t index) : genome_(genome), index_(index) { exchange(); }
    LayerInFront(const LayerInFront&) = delete;
    LayerInFront& operator=(const LayerInFront&) = delete;
    ~LayerInFront() { exchange(); }

private:
    void exchange() {
        if (index_ != 0) swap_layer(genome_, genome_.more_layers[index_ - 1]);
    }

    Genome& genome_;
    std::size_t index_;
};

/// Calls `action(layer, index)` with the genome itself, and then with each `Layer`.
template <class SomeGenome, class Action>
void for_each_layer(SomeGenome& genome, const Action& action) {
    action(genome, std::size_t{0});
    for (std::size_t i = 0; i < genome.more_layers.size(); ++i) action(genome.more_layers[i], i + 1);
}

/// `SomeLayer`, here and below, is a `Genome` or a `Layer`.
template <class SomeLayer>
auto& settings_of(SomeLayer& layer) {
    if constexpr (std::is_same_v<std::remove_const_t<SomeLayer>, Genome>) {
        return layer.layer;
    } else {
        return layer.settings;
    }
}

enum class XformList : u8 { regular, final, background };

inline constexpr std::array xform_lists{XformList::regular, XformList::final, XformList::background};

template <class SomeLayer>
auto& xforms_in(SomeLayer& layer, XformList list) {
    if (list == XformList::regular) return layer.xforms;
    return list == XformList::final ? layer.final_xforms : layer.background_xforms;
}

/// Calls `action(xform)` for those of every list of every layer.
template <class SomeGenome, class Action>
void for_each_xform(SomeGenome& genome, const Action& action) {
    for_each_layer(genome, [&](auto& layer, std::size_t /*index*/) {
        for (const XformList list : xform_lists) {
            for (auto& xform : xforms_in(layer, list)) action(xform);
        }
    });
}

/// Drops the extras of the flame, its layers and its xforms.
void drop_extras(Genome& genome);

/// Returns each layer as a flame of one layer, with the genome's other settings. Only the first has the
/// genome's extras and source.
std::vector<Genome> split_layers(Genome genome);

/// Undoes `split_layers`. What is not a layer's own comes from the first.
Genome merge_layers(std::vector<Genome> layers);

/// Tells whether the genome's first layer is drawn: it is visible, has xforms, and has no negative settings.
bool is_layer_drawn(const Genome& genome);

/// Returns the indices of the layers that are drawn.
std::vector<std::size_t> drawn_layer_indices(const Genome& genome);

/// Returns those of `split_layers` that are drawn. Each gets an equal share of the iterations. There is at
/// least one if the genome has passed `validate`.
std::vector<Genome> drawn_layers(const Genome& genome);

}  // namespace flambeau
