#include "genome/parameter_curves.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "base/join.h"
#include "base/parse.h"
#include "genome/animation/motion.h"
#include "genome/formats/dialect.h"
#include "genome/layers.h"
#include "genome/parameter_path.h"
#include "genome/validate.h"

namespace flambeau {
namespace {

using Kind = ParameterPath::Kind;
using Modifier = ParameterPath::Modifier;

constexpr double max_key_frame = 1e9;

ParameterPath curve_path(std::string_view text) {
    ParameterPath path(text, ParameterPath::Use::curve);
    if (path.modifier != Modifier::none) return path;
    path.require_one_number();
    // A job is planned by these before any frame is known.
    const std::string_view name = path.flame_field != nullptr ? path.flame_field->name : "";
    if (path.spec->blending == Blending::by_timeline || name == "quality" || name == "passes" ||
        name == "supersample")
        path.reject("this parameter cannot have a curve");
    return path;
}

// Calls `action(the owner's curves, a function that makes one of their paths whole)` for each owner of any.
template <class SomeGenome, class Action>
void for_each_owner(SomeGenome& genome, const Action& action) {
    const auto visit = [&](auto& curves, const auto& whole) {
        if (!curves.empty()) action(curves, whole);
    };
    visit(genome.motion_curves, [](const std::string& path) { return path; });
    for_each_layer(genome, [&](auto& layer, std::size_t index) {
        visit(settings_of(layer).motion_curves, [&](const std::string& path) {
            return (index == 0 && path.starts_with("palette") ? "" : layer_prefix(index)) + path;
        });
        for (const XformList list : xform_lists) {
            auto& xforms = xforms_in(layer, list);
            for (std::size_t i = 0; i < xforms.size(); ++i) {
                visit(xforms[i].motion_curves,
                      [&](const std::string& path) { return xform_prefix(index, list, i) + path; });
            }
        }
    });
}

// The path's layer is in front, and has the xform.
MotionCurves& curves_of_owner(Genome& genome, const ParameterPath& path) {
    if (path.is_in_xform()) return xforms_in(genome, path.list)[path.index].motion_curves;
    return path.is_in_layer() ? genome.layer.motion_curves : genome.motion_curves;
}

double held(const ParameterSpec& spec, double value) {
    const Range& range = spec.range;
    if (std::isnan(value)) return value;
    return std::clamp(spec.is_whole ? std::floor(value + 0.5) : value, range.low + (range.open ? 1e-9 : 0),
                      range.high);
}

void modify_affine(Xform& xform, const Field<Xform>& field, Modifier modifier, double value) {
    Affine axes{field.get(xform, 0), field.get(xform, 1), field.get(xform, 2), field.get(xform, 3)};
    if (modifier == Modifier::rotation) animation::turn_axes(axes, value / 360);
    const std::array numbers = coefficients(axes);
    for (std::size_t i = 0; i < 4; ++i)
        field.set(xform, i, numbers.at(i) * (modifier == Modifier::factor ? value : 1));
}

// As in JWildfire, the shift is taken modulo one less than the number of colours.
void shift_palette(Palette& palette, double shift) {
    const auto size = static_cast<double>(palette.size());
    if (size < 2 || !std::isfinite(shift)) return;
    const double places = std::fmod(std::fmod(std::floor(shift + 0.5), size - 1) + size, size);
    std::ranges::rotate(palette, palette.end() - static_cast<std::ptrdiff_t>(places));
}

void modify(Genome& genome, const ParameterPath& path, double value) {
    const LayerInFront in_front(genome, path.layer);
    if (path.kind == Kind::palette) {
        shift_palette(genome.palette, value);
    } else if (path.kind == Kind::flame_field) {
        genome.camera.scale = held(*path.spec, genome.camera.scale * value);
    } else {
        modify_affine(xforms_in(genome, path.list)[path.index], *path.xform_field, path.modifier, value);
    }
}

// Tells whether a curve on the first path moves something that the second names.
bool is_within(const ParameterPath& one, const ParameterPath& other) {
    const bool is_modified_alike =
        one.modifier == other.modifier || (one.kind == Kind::flame_field && other.modifier == Modifier::none);
    return one.kind == other.kind && one.spec == other.spec && one.layer == other.layer &&
           one.list == other.list && one.index == other.index && is_modified_alike &&
           (!other.component || one.component == other.component) && one.repeat == other.repeat &&
           lower_case(one.variation) == lower_case(other.variation) && one.parameter == other.parameter;
}

bool have_same_xform_counts(const Genome& one, const Genome& other) {
    const auto counts = [](const Genome& genome) {
        std::vector<std::size_t> all;
        for_each_layer(genome, [&](const auto& layer, std::size_t /*index*/) {
            for (const XformList list : xform_lists) all.push_back(xforms_in(layer, list).size());
        });
        return all;
    };
    return counts(one) == counts(other);
}

void check_keys(const MotionCurve& curve) {
    if (curve.keys.size() > max_curve_keys) {
        throw GenomeError(
            fmt::format("the curve of {:.200} is over the limit of {} keys", curve.path, max_curve_keys));
    }
    for (const CurveKey& key : curve.keys) {
        check_range("a curve's frame", key.frame, {-max_key_frame, max_key_frame});
        check_range("a curve's value", key.value, {-1e100, 1e100});
    }
}

}  // namespace

bool has_curves(const Genome& genome) {
    bool has_any = false;
    for_each_owner(genome, [&](const MotionCurves& /*curves*/, const auto& /*whole*/) { has_any = true; });
    return has_any;
}

MotionCurves curves_of(const Genome& genome) {
    MotionCurves all;
    for_each_owner(genome, [&](const MotionCurves& curves, const auto& whole) {
        for (const MotionCurve& curve : curves) all.emplace_back(curve).path = whole(curve.path);
    });
    return all;
}

void set_curve(Genome& genome, MotionCurve curve) {
    const std::string text = curve.path;
    const ParameterPath path = curve_path(text);
    check_keys(curve);
    if (path.modifier == Modifier::none) {
        set_parameter(genome, text, parameter_at(genome, text).value);
    } else {
        if (!has_parameter(genome, path)) path.reject("the flame has no such layer or xform");
        remove_curves(genome, text);
    }
    curve.path = path.within_owner;
    const LayerInFront in_front(genome, path.layer);
    curves_of_owner(genome, path).push_back(std::move(curve));
}

void remove_curves(Genome& genome, std::string_view path) {
    for_each_owner(genome, [&](MotionCurves& curves, const auto& whole) {
        const ParameterPath wanted(path, ParameterPath::Use::curve);
        std::erase_if(curves, [&](const MotionCurve& curve) {
            return is_within(curve_path(whole(curve.path)), wanted);
        });
    });
}

Genome at_frame(Genome genome, double frame) {
    std::map<std::string, double> values;
    for_each_owner(genome, [&](MotionCurves& curves, const auto& whole) {
        for (const MotionCurve& curve : std::exchange(curves, {}))
            values[whole(curve.path)] += curve.at(frame);
    });
    // JWildfire's curves give the centre as its own camera has it.
    const bool rolls = genome.dialect == Dialect::jwildfire && !values.empty();
    if (rolls) formats::roll_about_origin(genome.camera, -1);
    std::vector<std::pair<ParameterPath, double>> modifiers;
    for (const auto& [text, value] : values) {
        const ParameterPath path = curve_path(text);
        if (path.modifier != Modifier::none) {
            modifiers.emplace_back(path, value);
        } else if (has_parameter(genome, path)) {
            set_parameter(genome, text, held(*path.spec, value));
        }
    }
    // The affines of two planes share no number, and a rotation and a factor may come in either order.
    for (const auto& [path, value] : modifiers) modify(genome, path, value);
    if (rolls) formats::roll_about_origin(genome.camera, 1);
    return genome;
}

Genome at_own_frame(Genome genome) {
    const double frame = std::max(genome.timing.frame, 0);
    return at_frame(std::move(genome), frame);
}

void carry_curves(const Genome& before, Genome& genome) {
    // With an xform more or fewer, a path may name another xform.
    if (!has_curves(genome) || !have_same_xform_counts(before, genome)) return;
    const MotionCurves old_curves = curves_of(before);
    std::string last;
    for_each_owner(genome, [&](MotionCurves& curves, const auto& whole) {
        for (MotionCurve& curve : curves) {
            const std::string text = whole(curve.path);
            const bool is_first = std::exchange(last, text) != text;
            const ParameterPath path = curve_path(text);
            if (path.modifier != Modifier::none || !has_parameter(before, path) ||
                !has_parameter(genome, path) ||
                std::ranges::count(old_curves, MotionCurve{text, curve.keys, curve.easing}) == 0)
                continue;
            const double old_value = parameter_at(before, text).value;
            const double value = parameter_at(genome, text).value;
            for (CurveKey& key : curve.keys) {
                if (text == "scale") {
                    key.value *= value / old_value;
                } else if (is_first) {
                    key.value += value - old_value;
                }
            }
        }
    });
}

void check_curves(const Genome& genome) {
    std::size_t count = 0;
    for_each_owner(genome, [&](const MotionCurves& curves, const auto& whole) {
        count += curves.size();
        if (count > max_flame_curves)
            throw GenomeError(fmt::format("motion curves are over the limit of {}", max_flame_curves));
        for (const MotionCurve& curve : curves) {
            const std::string text = whole(curve.path);
            const ParameterPath path = curve_path(text);
            if (path.within_owner != curve.path || (&curves == &genome.motion_curves && path.is_in_layer()))
                path.reject("the curve belongs on the layer or the xform that has the parameter");
            check_keys(curve);
        }
    });
}

std::string curve_text(const MotionCurve& curve) {
    std::vector<std::string> parts;
    parts.reserve(curve.keys.size() + 1);
    for (const CurveKey& key : curve.keys) parts.push_back(fmt::format("{}:{}", key.frame, key.value));
    if (curve.easing != Easing::linear)
        parts.emplace_back(names_of(curve.easing).at(static_cast<std::size_t>(curve.easing)));
    return curve.path + '=' + join(parts, ",");
}

MotionCurve parse_curve(std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos)
        throw GenomeError(
            fmt::format("expected PATH=FRAME:VALUE,..., but \"{:.60}\" has no equals sign", text));
    MotionCurve curve{std::string(trimmed(text.substr(0, equals))), {}};
    std::vector<std::string_view> parts = split(text.substr(equals + 1), ", \t\r\n", max_curve_keys + 2);
    constexpr auto easings = names_of(Easing{});
    if (const auto* const named = std::ranges::find(easings, parts.empty() ? "" : parts.back());
        named != easings.end()) {
        curve.easing = static_cast<Easing>(named - easings.begin());
        parts.pop_back();
    }
    for (const std::string_view part : parts) {
        const std::size_t colon = std::min(part.find(':'), part.size() - 1);
        const std::optional<double> frame = parse_number<double>(part.substr(0, colon));
        const std::optional<double> value = parse_number<double>(part.substr(colon + 1));
        if (!frame || !value) {
            throw GenomeError(
                fmt::format("{:.200}: expected FRAME:VALUE, or at the end one of {}, not \"{:.40}\"",
                            curve.path, join(easings, ", "), part));
        }
        curve.keys.push_back({*frame, *value});
    }
    check_keys(curve);
    return curve;
}

}  // namespace flambeau
