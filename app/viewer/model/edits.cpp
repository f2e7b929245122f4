#include "app/viewer/model/edits.h"

#include <algorithm>
#include <cmath>

#include "base/parse.h"
#include "genome/layers.h"

namespace flambeau::viewer {
namespace {

std::size_t end_of_own_xforms(Genome genome) {
    genome.remove_symmetry();
    return genome.xforms.size();
}

}  // namespace

void pan(Camera& camera, Point shift) {
    camera.center[0] -= shift.x;
    camera.center[1] -= shift.y;
}

void zoom_about(Camera& camera, Point fixed, double factor) {
    // Changing `zoom` instead would multiply the samples.
    camera.scale *= factor;
    pan(camera, (1 - 1 / factor) * (Point{camera.center[0], camera.center[1]} - fixed));
}

Point corner_of(const Affine& affine, Corner corner) {
    return affine({corner == Corner::x ? 1.0 : 0.0, corner == Corner::y ? 1.0 : 0.0});
}

void move_corner(Affine& affine, Corner corner, Point to, bool is_rigid) {
    if (corner == Corner::origin) {
        affine.ox = to.x;
        affine.oy = to.y;
        return;
    }
    Point x{affine.xx, affine.xy};
    Point y{affine.yx, affine.yy};
    Point& moved = corner == Corner::x ? x : y;
    Point& other = corner == Corner::x ? y : x;
    const Point axis = to - Point{affine.ox, affine.oy};
    if (is_rigid && std::hypot(moved.x, moved.y) > 1e-12)
        other = variations::product(other, variations::quotient(axis, moved));
    moved = axis;
    affine = {x.x, x.y, y.x, y.y, affine.ox, affine.oy};
}

std::size_t xform_count(const Genome& genome) {
    return genome.xforms.size() + genome.final_xforms.size();
}

Xform& xform_at(Genome& genome, std::size_t number) {
    return number < genome.xforms.size() ? genome.xforms[number]
                                         : genome.final_xforms.at(number - genome.xforms.size());
}

std::size_t add_xform(Genome& genome) {
    const std::size_t number = end_of_own_xforms(genome);
    Xform xform;
    for (const Xform& other : genome.xforms)
        xform.weight += other.weight / 2 / static_cast<double>(genome.xforms.size());
    xform.color = 0.5;
    // An identity would change nothing that could be seen.
    xform.affine = {0.5, 0, 0, 0.5};
    xform.variations.emplace_back("linear");
    genome.insert_xform(number, std::move(xform));
    return number;
}

std::size_t duplicate_xform(Genome& genome, std::size_t number) {
    const Xform copy = xform_at(genome, number);
    if (number >= genome.xforms.size()) {
        genome.final_xforms.push_back(copy);
        return xform_count(genome) - 1;
    }
    genome.insert_xform(number + 1, copy);
    for (std::size_t from = 0; from < genome.xforms.size(); ++from) {
        const double factor = genome.xforms[from].xaos_to(number);
        if (factor != 1) set_xaos(genome, from, number + 1, factor);
    }
    return number + 1;
}

std::size_t add_final_xform(Genome& genome) {
    Xform& xform = genome.final_xforms.emplace_back();
    xform.color_speed = 0;
    xform.variations.emplace_back("linear");
    return xform_count(genome) - 1;
}

void delete_xform(Genome& genome, std::size_t number) {
    if (number < genome.xforms.size()) {
        genome.erase_xform(number);
    } else {
        genome.final_xforms.erase(genome.final_xforms.begin() +
                                  static_cast<std::ptrdiff_t>(number - genome.xforms.size()));
    }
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

std::vector<std::size_t> editable_layers(const Genome& genome) {
    std::vector<std::size_t> indices;
    for_each_layer(genome, [&](const auto& layer, std::size_t index) {
        if (!layer.xforms.empty()) indices.push_back(index);
    });
    return indices;
}

void add_variation(Xform& xform, const VariationInfo& variation) {
    VariationUse use = VariationUse::showy(variation, xform.variations.empty() ? 1 : 0.5);
    if (std::ranges::any_of(xform.variations, [&](const VariationUse& other) { return other.is_like(use); }))
        return;
    xform.variations.push_back(std::move(use));
    if (xform.is_flam3s())
        std::ranges::stable_sort(xform.variations, {},
                                 [](const VariationUse& each) { return each.info->id; });
}

std::vector<const VariationInfo*> search_variations(std::string_view text) {
    const std::string wanted = lower_case(trimmed(text));
    std::vector<const VariationInfo*> found;
    for (const VariationInfo& info : variation_catalog()) {
        if (lower_case(info.spelling).find(wanted) != std::string::npos) found.push_back(&info);
    }
    std::ranges::stable_sort(found, {}, [&](const VariationInfo* info) {
        return std::pair(!lower_case(info->name).starts_with(wanted), lower_case(info->spelling));
    });
    return found;
}

void set_xaos(Genome& genome, std::size_t from, std::size_t to, double factor) {
    std::vector<double>& row = genome.xforms.at(from).xaos;
    row.resize(std::max(row.size(), to + 1), 1);
    row[to] = factor;
}

}  // namespace flambeau::viewer
