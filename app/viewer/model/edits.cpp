#include "app/viewer/model/edits.h"

#include <algorithm>

#include "app/viewer/model/variation_edits.h"
#include "base/error.h"
#include "genome/formats/empty_flame.h"
#include "genome/formats/xform_reader.h"

namespace flambeau::viewer {
namespace {

std::size_t end_of_own_xforms(Genome genome) {
    genome.remove_symmetry();
    return genome.xforms.size();
}

std::size_t first_number_in(const Genome& genome, XformList list) {
    return (list != XformList::regular ? genome.xforms.size() : 0) +
           (list == XformList::background ? genome.final_xforms.size() : 0);
}

bool leads_only_to(const Genome& genome, std::size_t from, std::size_t to) {
    for (std::size_t next = 0; next < genome.xforms.size(); ++next) {
        if ((genome.xforms[from].xaos_to(next) != 0) != (next == to)) return false;
    }
    return true;
}

// The row's curves go with it.
void copy_xaos_row(const Xform& from, Xform& to) {
    const auto is_of_xaos = [](const MotionCurve& curve) { return xaos_target_of(curve).has_value(); };
    to.xaos = from.xaos;
    std::erase_if(to.motion_curves, is_of_xaos);
    std::ranges::copy_if(from.motion_curves, std::back_inserter(to.motion_curves), is_of_xaos);
}

}  // namespace

Genome blank_flame(Dialect dialect) {
    Genome genome = formats::empty_flame(dialect);
    add_xform(genome);
    return genome;
}

void pan(Camera& camera, Point shift) {
    camera.center[0] -= shift.x;
    camera.center[1] -= shift.y;
}

void zoom_about(Camera& camera, Point fixed, double factor) {
    // Changing `zoom` instead would multiply the samples.
    camera.scale *= factor;
    pan(camera, (1 - 1 / factor) * (Point{camera.center[0], camera.center[1]} - fixed));
}

std::string attribute_of(const Extras& extras, std::string_view name) {
    const auto found =
        std::ranges::find(extras.attributes, name, &decltype(extras.attributes)::value_type::first);
    return found != extras.attributes.end() ? found->second : "";
}

void set_attribute(Extras& extras, std::string_view name, std::string value) {
    auto& all = extras.attributes;
    auto found = std::ranges::find(all, name, &decltype(extras.attributes)::value_type::first);
    if (found == all.end()) found = all.emplace(all.end(), name, "");
    found->second = std::move(value);
    if (found->second.empty()) all.erase(found);
}

std::size_t xform_count(const Genome& genome) {
    return first_number_in(genome, XformList::background) + genome.background_xforms.size();
}

XformList list_of(const Genome& genome, std::size_t number) {
    if (number < genome.xforms.size()) return XformList::regular;
    return number < first_number_in(genome, XformList::background) ? XformList::final : XformList::background;
}

Xform& xform_at(Genome& genome, std::size_t number) {
    const XformList list = list_of(genome, number);
    return xforms_in(genome, list).at(number - first_number_in(genome, list));
}

std::size_t insert_xform(Genome& genome, XformList list, Xform xform) {
    if (list == XformList::regular) {
        const std::size_t number = end_of_own_xforms(genome);
        genome.insert_xform(number, std::move(xform));
        return number;
    }
    xforms_in(genome, list).push_back(std::move(xform));
    return first_number_in(genome, list) + xforms_in(genome, list).size() - 1;
}

std::size_t add_xform(Genome& genome, XformList list) {
    const bool is_final = list == XformList::final;
    Xform xform = formats::default_xform(genome.dialect, is_final);
    xform.weight = is_final ? 0 : 0.5;
    if (is_final) xform.color_speed = 0;
    xform.variations.push_back(new_variation("linear", genome));
    return insert_xform(genome, list, std::move(xform));
}

std::size_t duplicate_xform(Genome& genome, std::size_t number) {
    const Xform copy = xform_at(genome, number);
    if (number >= genome.xforms.size()) return insert_xform(genome, list_of(genome, number), copy);
    genome.insert_xform(number + 1, copy);
    for (std::size_t from = 0; from < genome.xforms.size(); ++from) {
        const double factor = genome.xforms[from].xaos_to(number);
        if (factor != 1) set_xaos(genome, from, number + 1, factor);
        MotionCurves& curves = genome.xforms[from].motion_curves;
        MotionCurves copies;
        std::ranges::copy_if(curves, std::back_inserter(copies),
                             [&](const MotionCurve& curve) { return xaos_target_of(curve) == number; });
        renumber_xaos_curves(copies, [](std::size_t to) { return to + 1; });
        curves.insert(curves.end(), copies.begin(), copies.end());
    }
    return number + 1;
}

std::size_t add_linked_xform(Genome& genome, std::span<const std::size_t> sources) {
    if (sources.empty() || std::ranges::max(sources) >= end_of_own_xforms(genome))
        throw Error("a final, background or symmetry xform cannot have a linked xform");
    const std::size_t link = add_xform(genome);
    Xform& linked = genome.xforms[link];
    linked.color_speed = 0;
    linked.opacity = genome.xforms[sources[0]].opacity;
    if (sources.size() == 1) copy_xaos_row(genome.xforms[sources[0]], linked);
    for (std::size_t from = 0; from < genome.xforms.size(); ++from) {
        const bool is_source = std::ranges::count(sources, from) != 0;
        if (is_source) {
            copy_xaos_row({}, genome.xforms[from]);
            genome.xforms[from].xaos.assign(genome.xforms.size(), 0);
            genome.xforms[from].opacity = 0;
        }
        set_xaos(genome, from, link, is_source ? 1 : 0);
    }
    return link;
}

void delete_xform(Genome& genome, std::size_t number) {
    if (const XformList list = list_of(genome, number); list != XformList::regular) {
        std::vector<Xform>& xforms = xforms_in(genome, list);
        xforms.erase(xforms.begin() + static_cast<std::ptrdiff_t>(number - first_number_in(genome, list)));
        return;
    }
    for (std::size_t from = 0; from < genome.xforms.size(); ++from) {
        if (from == number || !leads_only_to(genome, from, number)) continue;
        Xform& source = genome.xforms[from];
        copy_xaos_row(genome.xforms[number], source);
        if (source.opacity == 0) source.opacity = genome.xforms[number].opacity;
    }
    genome.erase_xform(number);
}

void set_symmetry(Genome& genome, int kind) {
    genome.remove_symmetry();
    genome.add_symmetry(kind);
}

void solo(Genome& genome, std::size_t number) {
    for (std::size_t i = 0; i < genome.xforms.size() && number < genome.xforms.size(); ++i) {
        if (i != number) genome.xforms[i].opacity = 0;
    }
}

void solo(Genome& genome, std::size_t layer, std::size_t number) {
    for_each_layer(genome,
                   [&](auto& each, std::size_t index) { settings_of(each).is_visible = index == layer; });
    const LayerInFront in_front(genome, layer);
    solo(genome, number);
}

void set_xaos(Genome& genome, std::size_t from, std::size_t to, double factor) {
    std::vector<double>& row = genome.xforms.at(from).xaos;
    row.resize(std::max(row.size(), to + 1), 1);
    row[to] = factor;
}

}  // namespace flambeau::viewer
