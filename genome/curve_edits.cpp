#include "genome/curve_edits.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "genome/animation/timeline.h"
#include "genome/curve_owners.h"
#include "genome/validate.h"

namespace flambeau {
namespace {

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

// Tells whether the path is that of a number which the genome stores.
bool is_stored_in(const Genome& genome, const ParameterPath& path) {
    return path.modifier == ParameterPath::Modifier::none && has_parameter(genome, path);
}

// With an xform or a layer more or fewer, a path may name another, so a curve is known by its keys.
void restore_layers_values(const Genome& stored, Genome& genome) {
    const MotionCurves old_curves = curves_of(stored);
    for (const MotionCurve& curve : curves_of(genome)) {
        const ParameterPath path = curve_path(curve.path);
        const auto old = std::ranges::find_if(old_curves, [&](const MotionCurve& other) {
            if (other.keys != curve.keys) return false;
            const ParameterPath own = curve_path(other.path);
            return (own.within_owner == path.within_owner ||
                    (own.kind == path.kind && path.kind == ParameterPath::Kind::xaos)) &&
                   is_stored_in(stored, own);
        });
        if (path.is_in_layer() && old != old_curves.end() && is_stored_in(genome, path))
            set_under_curves(genome, path, parameter_at(stored, old->path).value);
    }
}

}  // namespace

void check_curve_value(std::string_view path, double value) {
    check_range(path, value, curve_spec(path).range);
}

MotionCurve parse_typed_curve(std::string_view text) {
    MotionCurve curve = parse_curve(text);
    const ParameterPath path = animated_path(curve.path);
    if (curve.keys.empty()) path.reject("a curve needs at least one FRAME:VALUE");
    for (std::size_t i = 0; i < curve.keys.size(); ++i) {
        check_curve_value(curve.path, curve.keys[i].value);
        if (i > 0 && curve.keys[i].frame <= curve.keys[i - 1].frame)
            path.reject(fmt::format("a curve's frames must rise, but {} follows {}", curve.keys[i].frame,
                                    curve.keys[i - 1].frame));
    }
    check_keys(curve);
    return curve;
}

std::array<int, 2> frames_of(const MotionCurves& curves) {
    double first = std::numeric_limits<double>::infinity();
    double last = -first;
    for (const MotionCurve& curve : curves) {
        if (curve.keys.empty()) continue;
        first = std::min(first, curve.keys.front().frame);
        last = std::max(last, curve.keys.back().frame);
    }
    return {static_cast<int>(std::floor(first)), static_cast<int>(std::ceil(last))};
}

double fitting_factor(std::array<int, 2> from, std::array<int, 2> to) {
    return std::min(static_cast<double>(to[0]) / from[0], static_cast<double>(to[1]) / from[1]);
}

void magnify_curves(MotionCurves& curves, double factor) {
    for (MotionCurve& curve : curves) {
        if (curve.path != "scale") continue;
        for (CurveKey& key : curve.keys) key.value *= factor;
    }
}

void add_played_curve(Genome& genome, const MotionCurve& curve) {
    const bool is_first = !has_curves(genome);
    set_curve(genome, curve);
    const auto [first, last] = frames_of({curve});
    CurveTiming& timing = genome.timing;
    timing.first_frame = is_first ? first : std::min(first, timing.first_frame);
    timing.frame_count = is_first ? last : std::max(last, timing.frame_count);
    if (is_first && timing.fps == CurveTiming{}.fps) timing.fps = usual_fps;
}

double resting_value(const Genome& genome, std::string_view path) {
    const ParameterPath::Modifier modifier = animated_path(path).modifier;
    if (modifier == ParameterPath::Modifier::none) return parameter_at(genome, path).value;
    return modifier == ParameterPath::Modifier::factor ? 1 : 0;
}

MotionCurve* find_curve(Genome& genome, std::string_view path) {
    MotionCurve* found = nullptr;
    for_each_owner(genome, [&](MotionCurves& curves, const auto& whole) {
        for (MotionCurve& curve : curves) {
            if (found == nullptr && whole(curve.path) == path) found = &curve;
        }
    });
    return found;
}

std::optional<std::size_t> key_at(const MotionCurve& curve, double frame) {
    const auto found = std::ranges::lower_bound(curve.keys, frame, {}, &CurveKey::frame);
    if (found == curve.keys.end() || found->frame != frame) return std::nullopt;
    return found - curve.keys.begin();
}

std::size_t set_key(MotionCurve& curve, double frame, double value) {
    auto key = std::ranges::lower_bound(curve.keys, frame, {}, &CurveKey::frame);
    if (key == curve.keys.end() || key->frame != frame) key = curve.keys.insert(key, {frame, value});
    key->value = value;
    return static_cast<std::size_t>(key - curve.keys.begin());
}

void add_key(Genome& genome, const std::string& path, double frame) {
    MotionCurve* const curve = find_curve(genome, path);
    if (curve == nullptr) {
        set_curve(genome, {path, {{frame, resting_value(genome, path)}}});
        return;
    }
    // A centre's value depends on the zoom too.
    const MotionCurves all = curves_of(genome);
    const bool is_alone = std::ranges::count(all, path, &MotionCurve::path) == 1;
    set_key(*curve, frame, is_alone ? values_at(all, frame).at(path) : curve->at(frame));
}

void remove_key(Genome& genome, const std::string& path, double frame) {
    MotionCurve* const curve = find_curve(genome, path);
    const std::optional<std::size_t> index = curve != nullptr ? key_at(*curve, frame) : std::nullopt;
    if (!index) return;
    if (curve->keys.size() > 1) {
        curve->keys.erase(curve->keys.begin() + static_cast<std::ptrdiff_t>(*index));
    } else {
        remove_curves(genome, path);
    }
}

Genome posed(Genome genome, double frame) {
    for (const auto& [text, value] : values_at(curves_of(genome), frame)) {
        if (const ParameterPath path = curve_path(text); is_stored_in(genome, path))
            set_under_curves(genome, path, held(*path.spec, value));
    }
    return genome;
}

void key_edits(const Genome& stored, Genome& genome, double frame) {
    const bool are_paths_alike = have_same_xform_counts(stored, genome);
    if (!are_paths_alike) restore_layers_values(stored, genome);
    for (const auto& [text, sum] : values_at(curves_of(stored), frame)) {
        const ParameterPath path = curve_path(text);
        if (!is_stored_in(stored, path) || !is_stored_in(genome, path) ||
            (!are_paths_alike && path.is_in_layer()))
            continue;
        if (const double value = parameter_at(genome, text).value; value != held(*path.spec, sum)) {
            MotionCurve* const curve = find_curve(genome, text);
            if (curve == nullptr) continue;
            // The path's other curves go on adding to this one.
            const bool is_alone = std::ranges::count(curves_of(genome), text, &MotionCurve::path) == 1;
            set_key(*curve, frame, is_alone ? value : value - sum + curve->at(frame));
        }
        set_under_curves(genome, path, parameter_at(stored, text).value);
    }
}

void drop_stray_curves(Genome& genome) {
    for_each_owner(genome, [&](MotionCurves& curves, const auto& whole) {
        std::erase_if(curves, [&](const MotionCurve& curve) {
            return !has_parameter(genome, curve_path(whole(curve.path)));
        });
    });
}

void carry_curves(const Genome& before, Genome& genome) {
    if (!has_curves(genome) || !have_same_xform_counts(before, genome)) return;
    const MotionCurves old_curves = curves_of(before);
    std::string last;
    for_each_owner(genome, [&](MotionCurves& curves, const auto& whole) {
        for (MotionCurve& curve : curves) {
            const std::string text = whole(curve.path);
            const bool is_first = std::exchange(last, text) != text;
            const ParameterPath path = curve_path(text);
            const auto is_unchanged = [&](const MotionCurve& old) {
                return old.path == text && old.keys == curve.keys;
            };
            if (!is_stored_in(before, path) || !is_stored_in(genome, path) ||
                std::ranges::none_of(old_curves, is_unchanged))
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

void copy_curve_changes(const Genome& before, const Genome& after, Genome& other) {
    if (!have_same_xform_counts(before, after)) return;
    const MotionCurves old_curves = curves_of(before);
    const MotionCurves curves = curves_of(after);
    for (const MotionCurve& old : old_curves) {
        if (std::ranges::count(curves, old.path, &MotionCurve::path) == 0) remove_curves(other, old.path);
    }
    for (const MotionCurve& curve : curves) {
        if (std::ranges::count(old_curves, curve) == 0) offer_curve(other, curve);
    }
}

void offer_curve(Genome& genome, const MotionCurve& curve) {
    try {
        set_curve(genome, curve);
    } catch (const GenomeError&) {  // NOLINT(bugprone-empty-catch): it lacks the parameter.
    }
}

bool has_jwildfires_shape(const MotionCurve& curve) {
    return (curve.easing == Easing::linear || curve.easing > Easing::smooth) &&
           curve.extrapolation == Extrapolation::hold &&
           std::ranges::none_of(curve.keys, [](const CurveKey& key) { return key.easing.has_value(); });
}

Genome with_jwildfires_curves(Genome genome) {
    constexpr int most_keys = 1000;
    const MotionCurves camera = genome.motion_curves;
    const bool has_zoom = std::ranges::any_of(camera, &MotionCurve::is_exponential);
    const int last = std::max(genome.timing.frame_count, 1);
    const int step = last / most_keys + 1;
    for_each_owner(genome, [&](MotionCurves& curves, const auto& /*whole*/) {
        for (MotionCurve& curve : curves) {
            const bool is_paced = has_zoom && !curve.is_jwildfires && curve.path.starts_with("center.");
            if (has_jwildfires_shape(curve) && !curve.is_exponential() && !is_paced) continue;
            MotionCurve lines{curve.path, {}};
            for (int frame = 1; frame < last + step; frame += step)
                lines.keys.push_back(
                    {1.0 * frame, is_paced ? values_at(camera, frame).at(curve.path) : curve.at(frame)});
            drop_needless_keys(lines, 0);
            curve = std::move(lines);
        }
    });
    return genome;
}

void drop_needless_keys(MotionCurve& curve, double tolerance) {
    constexpr double any_slope = std::numeric_limits<double>::infinity();
    std::vector<CurveKey> kept;
    // A line from the last key that was kept passes near all those since, if its slope lies between these.
    double least = -any_slope;
    double most = any_slope;
    for (std::size_t i = 0; i < curve.keys.size(); ++i) {
        const CurveKey& key = curve.keys[i];
        const auto slope_to = [&](const CurveKey& end, double offset) {
            return (end.value + offset - kept.back().value) / (end.frame - kept.back().frame);
        };
        if (i > 0 && i + 1 < curve.keys.size()) {
            least = std::max(least, slope_to(key, -tolerance));
            most = std::min(most, slope_to(key, tolerance));
            if (const double slope = slope_to(curve.keys[i + 1], 0); slope >= least && slope <= most)
                continue;
        }
        kept.push_back(key);
        least = -any_slope;
        most = any_slope;
    }
    curve.keys = std::move(kept);
}

}  // namespace flambeau
