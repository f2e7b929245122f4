#include "genome/genome.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/error.h"
#include "genome/curve_edits.h"
#include "genome/validate.h"

namespace flambeau {
namespace {

const VariationInfo& variation_named(std::string_view name) {
    const VariationInfo* const info = find_variation(name);
    if (info == nullptr) throw Error(fmt::format("unknown variation \"{}\"", name));
    return *info;
}

Xform symmetry_xform(const Affine& affine, double color) {
    Xform xform;
    xform.weight = 1;
    xform.color = color;
    xform.color_speed = 0;
    xform.animate = 0;
    xform.affine = affine;
    xform.variations.emplace_back("linear");
    return xform;
}

std::size_t symmetry_xform_count(int kind) {
    return static_cast<std::size_t>(kind > 0 ? kind - 1 : std::labs(kind));
}

}  // namespace

Affine composed(const Affine& outer, const Affine& inner) {
    const Affine linear{outer.xx, outer.xy, outer.yx, outer.yy};
    const Vec2<double> x = linear({inner.xx, inner.xy});
    const Vec2<double> y = linear({inner.yx, inner.yy});
    const Vec2<double> origin = outer({inner.ox, inner.oy});
    return {x.x, x.y, y.x, y.y, origin.x, origin.y};
}

double determinant(const Affine& affine) {
    return affine.xx * affine.yy - affine.xy * affine.yx;
}

Affine inverse(const Affine& affine) {
    const double d = determinant(affine);
    return composed({affine.yy / d, -affine.xy / d, -affine.yx / d, affine.xx / d},
                    {.ox = -affine.ox, .oy = -affine.oy});
}

VariationUse::VariationUse(const VariationInfo& variation, double variation_weight)
    : info(&variation),
      weight(variation_weight),
      stage(variation.stage),
      is_added(variation.is_added),
      weights_z(variation.weights_z) {
    for (const ParameterInfo& parameter : variation.parameters) parameters.push_back(parameter.default_value);
    for (const variations::Resource& resource : variation.resources)
        resources.emplace_back(resource.default_value);
}

VariationUse::VariationUse(std::string_view name, double variation_weight)
    : VariationUse(variation_named(name), variation_weight) {}

VariationUse VariationUse::showy(const VariationInfo& variation, double weight) {
    VariationUse use(variation, weight);
    // At uneven places in the usual ranges.
    double share = 0;
    std::ranges::transform(variation.parameters, use.parameters.begin(), [&](const ParameterInfo& parameter) {
        share = std::fmod(share + 0.618, 1);
        const double value = std::lerp(parameter.usual.low, parameter.usual.high, 0.3 + 0.6 * share);
        return parameter.usual.are_whole ? std::round(value) : std::round(value * 100) / 100;
    });
    return use;
}

bool VariationUse::is_like(const VariationUse& other) const {
    return info == other.info && stage == other.stage && is_added == other.is_added &&
           weights_z == other.weights_z && resources == other.resources && priority == other.priority;
}

bool Xform::is_flam3s() const {
    return std::ranges::all_of(variations, [](const VariationUse& use) {
        return use.info->id < flam3_variation_count && use.stage == use.info->stage && !use.priority;
    });
}

VariationUse& Xform::use(const VariationInfo& variation) {
    const auto found = std::ranges::find(variations, &variation, &VariationUse::info);
    return found != variations.end() ? *found : variations.emplace_back(variation, 0);
}

bool Projection::is_flat() const {
    return pitch == 0 && yaw == 0 && bank == 0 && perspective == 0 && blur == 0 && dimming.strength <= 0 &&
           offset == std::array<double, 3>{};
}

double Camera::pixels_per_unit() const {
    return scale * std::exp2(zoom);
}

void Camera::resize(int width, int height) {
    scale *= std::min(static_cast<double>(width) / size[0], static_cast<double>(height) / size[1]);
    size = {width, height};
}

Affine Camera::to_pixels() const {
    const Vec2<double> turn = variations::from_polar(pixels_per_unit(), rotate * math::pi<double> / 180);
    return composed({turn.x, turn.y, -turn.y, turn.x}, {.ox = -center[0], .oy = -center[1]});
}

double Genome::iterations() const {
    return quality * std::exp2(2 * camera.zoom) * camera.size[0] * camera.size[1] *
           (game.oversamples ? supersample : 1) * camera.symmetry.copies();
}

void Genome::resize(int width, int height) {
    magnify(fitting_factor(camera.size, {width, height}));
    camera.size = {width, height};
}

void Genome::magnify(double factor) {
    camera.scale *= factor;
    magnify_curves(motion_curves, factor);
}

bool Genome::has_xaos() const {
    return std::ranges::any_of(xforms, [&](const Xform& xform) {
        const auto end = xform.xaos.begin() + std::min(std::ssize(xform.xaos), std::ssize(xforms));
        return std::any_of(xform.xaos.begin(), end, [](double factor) { return factor != 1; });
    });
}

bool Genome::is_dead_end(std::size_t index) const {
    for (std::size_t next = 0; next < xforms.size(); ++next) {
        if (xforms[next].weight * xforms[index].xaos_to(next) > 0) return false;
    }
    return xforms[index].weight != 0;
}

void Genome::add_symmetry(int kind) {
    const long order = std::labs(kind);
    check_xform_count(xforms.size() + symmetry_xform_count(kind));
    const auto first = std::ssize(xforms);
    if (kind < 0) xforms.push_back(symmetry_xform({.xx = -1}, 1));
    const auto six_places = [](double value) { return 1e-6 * std::round(value * 1e6); };
    for (long turn = 1; turn < order; ++turn) {
        const double angle = static_cast<double>(turn) * (math::two_pi<double> / static_cast<double>(order));
        const double c = six_places(std::cos(angle));
        const double s = six_places(std::sin(angle));
        const double color = order < 3 ? 0 : static_cast<double>(turn - 1) / static_cast<double>(order - 2);
        xforms.push_back(symmetry_xform({c, s, -s, c}, color));
    }
    // flam3 rounds and orders them so, and xaos and interpolation go by position.
    std::stable_sort(xforms.begin() + first, xforms.end(), [](const Xform& l, const Xform& r) {
        return determinant(l.affine) < determinant(r.affine);
    });
}

int Genome::symmetry() const {
    const auto turns = [](const Xform& xform) { return xform == symmetry_xform(xform.affine, xform.color); };
    const auto run =
        static_cast<int>(std::ranges::find_if_not(xforms.rbegin(), xforms.rend(), turns) - xforms.rbegin());
    for (int count = run; count > 0; --count) {
        for (const int kind : {-count, count + 1}) {
            Genome bare;
            bare.add_symmetry(kind);
            if (std::equal(bare.xforms.rbegin(), bare.xforms.rend(), xforms.rbegin())) return kind;
        }
    }
    return 1;
}

void Genome::remove_symmetry() {
    for (std::size_t left = symmetry_xform_count(symmetry()); left > 0; --left)
        erase_xform(xforms.size() - 1);
}

void Genome::trim_xaos() {
    for (Xform& xform : xforms) xform.xaos.resize(std::min(xform.xaos.size(), xforms.size()));
    for (Xform& xform : final_xforms) xform.xaos.clear();
}

void Genome::insert_xform(std::size_t index, Xform xform) {
    check_xform_count(xforms.size() + final_xforms.size() + 1);
    const auto at = static_cast<std::ptrdiff_t>(index);
    xforms.insert(xforms.begin() + at, std::move(xform));
    for (Xform& other : xforms) {
        if (index < other.xaos.size()) other.xaos.insert(other.xaos.begin() + at, 1);
        renumber_xaos_curves(other.motion_curves, [&](std::size_t to) { return to < index ? to : to + 1; });
    }
}

void Genome::erase_xform(std::size_t index) {
    const auto at = static_cast<std::ptrdiff_t>(index);
    xforms.erase(xforms.begin() + at);
    for (Xform& other : xforms) {
        if (index < other.xaos.size()) other.xaos.erase(other.xaos.begin() + at);
        renumber_xaos_curves(other.motion_curves, [&](std::size_t to) {
            return to == index ? std::nullopt : std::optional(to < index ? to : to - 1);
        });
    }
}

}  // namespace flambeau
