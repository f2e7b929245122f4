#include "genome/parameter_curves.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/parse.h"
#include "genome/animation/motion.h"
#include "genome/curve_owners.h"
#include "genome/formats/dialect.h"
#include "genome/validate.h"

namespace flambeau {
namespace {

using Kind = ParameterPath::Kind;
using Modifier = ParameterPath::Modifier;

constexpr double max_key_frame = 1e9;

// The path's layer is in front, and has the xform.
MotionCurves& curves_of_owner(Genome& genome, const ParameterPath& path) {
    if (path.is_in_xform()) return xforms_in(genome, path.list)[path.index].motion_curves;
    return path.is_in_layer() ? genome.layer.motion_curves : genome.motion_curves;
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

bool is_zoom(const MotionCurve& curve) {
    return curve.is_exponential() || (curve.path == "zoom" && !curve.is_jwildfires);
}

// Sets the values that are no modifiers, and adds those to the list.
void set_curve_values(Genome& genome, const CurveValues& values,
                      std::vector<std::pair<ParameterPath, double>>& modifiers) {
    for (const auto& [text, value] : values) {
        const ParameterPath path = animated_path(text);
        if (!has_parameter(genome, path)) continue;
        if (path.modifier != Modifier::none) {
            modifiers.emplace_back(path, value);
        } else {
            set_under_curves(genome, path, held(*path.spec, value));
        }
    }
}

}  // namespace

ParameterPath animated_path(std::string_view text) {
    ParameterPath path(text, ParameterPath::Use::curve);
    if (path.modifier != Modifier::none) return path;
    path.require_one_number();
    if (path.spec->blending == Blending::by_timeline || path.spec->control.section == Section::sequence)
        path.reject("this parameter cannot have a curve");
    return path;
}

ParameterPath curve_path(std::string_view text) {
    const ParameterPath path = animated_path(text);
    if (plans_a_still(text)) path.reject("this parameter cannot have a curve that the flame keeps");
    return path;
}

bool plans_a_still(std::string_view path) {
    return path == "quality" || path == "passes" || path == "supersample";
}

bool is_camera_path(std::string_view path) {
    return path == "zoom" || path == "rotate" || path.starts_with("scale") || path.starts_with("center.") ||
           path.starts_with("cam_");
}

ParameterSpec curve_spec(std::string_view path) {
    const ParameterPath parts = animated_path(path);
    return parts.modifier == Modifier::none || parts.kind == Kind::flame_field ? *parts.spec
                                                                               : ParameterSpec{};
}

double held(const ParameterSpec& spec, double value) {
    const Range& range = spec.range;
    if (std::isnan(value)) return value;
    return std::clamp(spec.is_whole ? std::floor(value + 0.5) : value, range.low + (range.open ? 1e-9 : 0),
                      range.high);
}

void check_keys(const MotionCurve& curve) {
    if (curve.keys.size() > max_curve_keys) {
        throw GenomeError(
            fmt::format("the curve of {:.200} is over the limit of {} keys", curve.path, max_curve_keys));
    }
    const std::string frame = fmt::format("a frame of the curve of {:.200}", curve.path);
    const std::string value = fmt::format("a value of the curve of {:.200}", curve.path);
    for (const CurveKey& key : curve.keys) {
        check_range(frame, key.frame, {-max_key_frame, max_key_frame});
        check_range(value, key.value, {curve.is_exponential() ? 1e-100 : -1e100, 1e100});
    }
    if (!std::ranges::is_sorted(curve.keys, {}, &CurveKey::frame))
        throw GenomeError(fmt::format("the frames of the curve of {:.200} must rise", curve.path));
}

void make_place_for(Genome& genome, const ParameterPath& path) {
    if (path.modifier == Modifier::none) {
        set_parameter(genome, path.text, parameter_at(genome, path.text).value);
    } else {
        if (!has_parameter(genome, path)) path.reject("the flame has no such layer or xform");
        remove_curves(genome, path.text);
    }
}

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
    make_place_for(genome, path);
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

CurveValues values_at(const MotionCurves& curves, double frame) {
    std::vector<const MotionCurve*> zooms;
    for (const MotionCurve& curve : curves) {
        if (is_zoom(curve) && curve.keys.size() > 1) zooms.push_back(&curve);
    }
    CurveValues values;
    for (const MotionCurve& curve : curves) {
        const bool is_paced = !curve.is_jwildfires && curve.path.starts_with("center.");
        values[curve.path] += is_paced ? curve.at(frame, zooms) : curve.at(frame);
    }
    return values;
}

Genome at_frame(Genome genome, double frame, const CurveValues& more) {
    MotionCurves all;
    for_each_owner(genome, [&](MotionCurves& curves, const auto& whole) {
        for (MotionCurve& curve : std::exchange(curves, {})) {
            curve.path = whole(curve.path);
            if (!more.contains(curve.path)) all.push_back(std::move(curve));
        }
    });
    const CurveValues own = values_at(all, frame);
    std::vector<std::pair<ParameterPath, double>> modifiers;
    // JWildfire's curves give the centre as its own camera has it.
    const bool rolls =
        genome.dialect == Dialect::jwildfire && std::ranges::any_of(all, &MotionCurve::is_jwildfires);
    if (rolls) formats::roll_about_origin(genome.camera, -1);
    set_curve_values(genome, own, modifiers);
    if (rolls) formats::roll_about_origin(genome.camera, 1);
    set_curve_values(genome, more, modifiers);
    // The affines of two planes share no number, and a rotation and a factor may come in either order.
    for (const auto& [path, value] : modifiers) modify(genome, path, value);
    // Each of these two may have a curve of its own.
    if (!own.empty() || !more.empty())
        genome.estimator.minimum = std::min(genome.estimator.minimum, genome.estimator.radius);
    return genome;
}

Genome at_own_frame(Genome genome) {
    const double frame = std::max(genome.timing.frame, 0);
    return at_frame(std::move(genome), frame);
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

}  // namespace flambeau
