// A flame's layers, with their palettes.
#include "base/encoding.h"
#include "genome/curve_edits.h"
#include "genome/fields.h"
#include "python/core/flame_class.h"

namespace flambeau::python {
namespace {

std::vector<std::array<double, 4>> palette_of(ScriptFlame& flame, std::size_t layer) {
    const LayerInFront in_front = flame.in_front(layer);
    return channels_of(flame.genome().palette);
}

void set_palette(ScriptFlame& flame, std::size_t layer, const std::vector<std::array<double, 4>>& colors) {
    check_range("the palette's length", static_cast<double>(colors.size()), {1, max_palette_size});
    Palette palette;
    for (const auto& color : colors) {
        for (const double channel : color)
            check_range("a palette channel", channel, palette_field().spec.range);
        palette.push_back({color[0], color[1], color[2], color[3]});
    }
    const LayerInFront in_front = flame.in_front(layer);
    flame.genome().palette = std::move(palette);
    drop_stray_curves(flame.genome());
}

void copy_layer(ScriptFlame& flame, const ScriptFlame& source, std::size_t index) {
    ScriptFlame copy = source;
    const LayerInFront in_front = copy.in_front(index);
    Layer layer;
    swap_layer(copy.genome(), layer);
    flame.add_layer(std::move(layer));
    flame.has_moved_unsupported |= source.may_have_unsupported();
}

}  // namespace

void bind_layers(FlameClass& type) {
    type.def("count_layers", [](const ScriptFlame& flame) { return count_layers(flame.genome()); })
        .def("copy_layer", copy_layer)
        .def("erase_layer", &ScriptFlame::erase_layer)
        .def("palette", palette_of)
        .def("set_palette", set_palette)
        .def("layer_name",
             [](ScriptFlame& flame, std::size_t layer) {
                 const LayerInFront in_front = flame.in_front(layer);
                 return displayable(flame.genome().layer.name);
             })
        .def("set_layer_name", [](ScriptFlame& flame, std::size_t layer, const std::string& name) {
            const LayerInFront in_front = flame.in_front(layer);
            flame.genome().layer.name = name;
        });
}

}  // namespace flambeau::python
