// A flame's xforms, with their variations and resources.
#include "genome/curve_edits.h"
#include "genome/formats/dialect.h"
#include "genome/formats/xform_reader.h"
#include "genome/linked_files.h"
#include "genome/parameter_path.h"
#include "python/core/flame_class.h"

namespace flambeau::python {
namespace {

// A layer, a list of xforms and a place in it.
using XformPlace = std::tuple<std::size_t, XformList, std::size_t>;

// Files join a variation and its parameter with an underscore, and so does an attribute in Python.
std::string path_of_attribute(const std::string& name) {
    const std::optional<ParameterPlace> place = find_parameter(name);
    if (!place || find_field(xform_fields(), name) != nullptr || formats::variation_as_read(name, 1, {}))
        return name;
    return fmt::format("{}.{}", place->variation->spelling,
                       variation_parameter_spec(*place->variation, place->index).control.label);
}

Xform& xform_at(ScriptFlame& flame, const XformPlace& place) {
    const auto [layer, list, index] = place;
    // The xform's memory stays where it is when the layers change places again.
    const LayerInFront in_front = flame.in_front(layer);
    return flame.xform(list, index);
}

VariationUse& variation_at(ScriptFlame& flame, const XformPlace& place, std::size_t index) {
    return xform_at(flame, place).variations.at(index);
}

void copy_xform(ScriptFlame& flame, const XformPlace& place, ScriptFlame& source, const XformPlace& from,
                bool replaces) {
    Xform xform = xform_at(source, from);
    const auto [layer, list, index] = place;
    const LayerInFront in_front = flame.in_front(layer);
    replaces ? flame.replace_xform(list, index, std::move(xform))
             : flame.insert_xform(list, index, std::move(xform));
    flame.has_moved_unsupported |= source.may_have_unsupported();
}

void assign_xforms(ScriptFlame& flame, std::size_t layer, XformList list,
                   const std::vector<std::variant<std::size_t, std::pair<ScriptFlame*, XformPlace>>>& given) {
    std::vector<std::variant<std::size_t, Xform>> sources;
    for (const auto& each : given) {
        if (const std::size_t* const own = std::get_if<std::size_t>(&each)) {
            sources.emplace_back(*own);
            continue;
        }
        const auto& [source, from] = std::get<1>(each);
        if (source == nullptr) throw py::type_error("expected a flame");
        sources.emplace_back(xform_at(*source, from));
        flame.has_moved_unsupported |= source->may_have_unsupported();
    }
    const LayerInFront in_front = flame.in_front(layer);
    flame.assign_xforms(list, sources);
}

void add_xform(ScriptFlame& flame, const XformPlace& place) {
    const auto [layer, list, index] = place;
    Xform xform = formats::default_xform(flame.genome().dialect, list == XformList::final);
    xform.weight = 1;
    if (list == XformList::final) xform.color_speed = 0;
    const LayerInFront in_front = flame.in_front(layer);
    flame.insert_xform(list, index, std::move(xform));
}

std::vector<std::pair<std::string, py::bytes>> resources_of(ScriptFlame& flame, const XformPlace& place,
                                                            std::size_t index) {
    const VariationUse& use = variation_at(flame, place, index);
    std::vector<std::pair<std::string, py::bytes>> all;
    all.reserve(use.resources.size());
    for (std::size_t i = 0; i < use.resources.size(); ++i)
        all.emplace_back(use.info->resources[i].name, use.resources[i].bytes());
    return all;
}

void set_resource(ScriptFlame& flame, const XformPlace& place, std::size_t index, std::size_t resource,
                  std::string bytes) {
    ResourceValue& value = variation_at(flame, place, index).resources.at(resource);
    auto files = value.linked_files() ? value.linked_files() : std::make_shared<LinkedFiles>(flame.folder());
    value = ResourceValue(std::move(bytes));
    value.link(std::move(files));
    flame.has_moved_unsupported = flame.may_have_unsupported();
}

void erase_variation(ScriptFlame& flame, const XformPlace& place, std::size_t index) {
    variation_at(flame, place, index);
    std::vector<VariationUse>& uses = xform_at(flame, place).variations;
    uses.erase(uses.begin() + static_cast<std::ptrdiff_t>(index));
    drop_stray_curves(flame.genome());
    flame.has_moved_unsupported = flame.may_have_unsupported();
}

}  // namespace

void bind_xforms(py::module_& module, FlameClass& type) {
    py::enum_<XformList>(module, "XformList")
        .value("xforms", XformList::regular)
        .value("final_xforms", XformList::final)
        .value("background_xforms", XformList::background);
    module.def("path_of_attribute", path_of_attribute);
    module.def("is_variation", [](const std::string& name) {
        return formats::variation_as_read(name.substr(0, name.find('#')), 1, {}).has_value();
    });
    type.def("count_xforms",
             [](ScriptFlame& flame, std::size_t layer, XformList list) {
                 const LayerInFront in_front = flame.in_front(layer);
                 return xforms_in(flame.genome(), list).size();
             })
        .def("add_xform", add_xform)
        .def("copy_xform", copy_xform)
        .def("erase_xform",
             [](ScriptFlame& flame, const XformPlace& place) {
                 const LayerInFront in_front = flame.in_front(std::get<0>(place));
                 flame.erase_xform(std::get<1>(place), std::get<2>(place));
             })
        .def("assign_xforms", assign_xforms)
        .def("add_symmetry",
             [](ScriptFlame& flame, std::size_t layer, int kind) {
                 const LayerInFront in_front = flame.in_front(layer);
                 flame.genome().add_symmetry(kind);
             })
        .def("variations", [](ScriptFlame& flame,
                              const XformPlace& place) { return variation_paths(xform_at(flame, place)); })
        .def("erase_variation", erase_variation)
        .def("resources", resources_of)
        .def("set_resource", set_resource);
}

}  // namespace flambeau::python
