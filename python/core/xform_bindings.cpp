// A flame's xforms, with their variations and resources.
#include <map>

#include "genome/curve_edits.h"
#include "genome/formats/dialect.h"
#include "genome/formats/empty_flame.h"
#include "genome/formats/xform_reader.h"
#include "genome/linked_files.h"
#include "genome/parameter_path.h"
#include "python/core/flame_class.h"

namespace flambeau::python {
namespace {

// A layer, a list of xforms and a place in it.
using XformPlace = std::tuple<std::size_t, XformList, std::size_t>;

// Gives, for each xform of a new list, its place in the list that an xform's xaos was made for.
using XaosOrder = std::vector<std::optional<std::size_t>>;

// An xform to copy. Without an order, its xaos stays as it is.
using XformSource = std::tuple<ScriptFlame*, XformPlace, std::optional<XaosOrder>>;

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

// Returns the number of xforms that its xaos, or a curve of that, speaks of.
std::size_t xaos_length(const Xform& xform) {
    std::size_t length = xform.xaos.size();
    for (const MotionCurve& curve : xform.motion_curves) {
        if (const std::optional<std::size_t> target = xaos_target_of(curve))
            length = std::max(length, *target + 1);
    }
    return length;
}

void renumber_xaos(Xform& xform, const XaosOrder& order) {
    const std::vector<double> old = std::exchange(xform.xaos, {});
    std::map<std::size_t, std::size_t> places;
    for (std::size_t to = 0; to < order.size(); ++to) {
        const std::size_t from = order[to].value_or(max_xforms);
        places.emplace(from, to);
        if (from >= old.size()) continue;
        xform.xaos.resize(to, 1);
        xform.xaos.push_back(old[from]);
    }
    renumber_xaos_curves(xform.motion_curves, [&](std::size_t to) {
        return places.contains(to) ? std::optional(places[to]) : std::nullopt;
    });
}

// Returns a copy of the source's xform for that list of that flame.
Xform copied_into(ScriptFlame& flame, XformList list, const XformSource& source) {
    const auto& [owner, place, order] = source;
    if (owner == nullptr) throw py::type_error("expected a flame");
    Xform xform = xform_at(*owner, place);
    flame.has_moved_unsupported = flame.may_have_unsupported() || owner->may_have_unsupported();
    if (list != XformList::regular) {
        renumber_xaos(xform, {});
    } else if (order) {
        renumber_xaos(xform, *order);
    }
    // A final xform has no weight.
    if (std::get<XformList>(place) == XformList::final) xform.weight = 1;
    if (list == XformList::final) {
        xform.weight = 0;
        std::erase_if(xform.motion_curves, [](const MotionCurve& curve) { return curve.path == "weight"; });
    }
    return xform;
}

void replace_xform(ScriptFlame& flame, const XformPlace& place, const XformSource& source) {
    Xform xform = copied_into(flame, std::get<XformList>(place), source);
    xform_at(flame, place) = std::move(xform);
}

void assign_xforms(ScriptFlame& flame, std::size_t layer, XformList list,
                   const std::vector<XformSource>& sources) {
    check_xform_count(sources.size());
    std::vector<Xform> xforms;
    xforms.reserve(sources.size());
    for (const XformSource& source : sources) xforms.push_back(copied_into(flame, list, source));
    const LayerInFront in_front = flame.in_front(layer);
    xforms_in(flame.genome(), list) = std::move(xforms);
}

// Returns a flame whose first xform is a copy of that one. Empty xforms follow, for its xaos to lead to.
ScriptFlame flame_of_xform(ScriptFlame& flame, const XformPlace& place) {
    ScriptFlame alone(formats::empty_flame(flame.genome().dialect));
    alone.origin.path = flame.folder() ? flame.origin.path : "";
    const Xform xform = copied_into(alone, XformList::regular, {&flame, place, std::nullopt});
    alone.genome().xforms.resize(std::max<std::size_t>(xaos_length(xform), 1));
    alone.genome().xforms[0] = xform;
    return alone;
}

void add_xform(ScriptFlame& flame, const XformPlace& place) {
    const auto [layer, list, index] = place;
    Xform xform = formats::default_xform(flame.genome().dialect, list == XformList::final);
    xform.weight = list == XformList::final ? 0 : 1;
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
        .def("replace_xform", replace_xform)
        .def("flame_of_xform", flame_of_xform)
        .def("has_xaos", [](ScriptFlame& flame,
                            const XformPlace& place) { return xaos_length(xform_at(flame, place)) != 0; })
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
