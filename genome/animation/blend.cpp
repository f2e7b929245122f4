#include "genome/animation/blend.h"

#include <algorithm>
#include <cmath>

#include "genome/fields.h"
#include "genome/layer_fields.h"

namespace flambeau::animation {
namespace {

using Weights = std::span<const double>;

constexpr double turn = math::two_pi<double>;

// The sum is of differences from the weightiest key, so that equal values and each key are reached exactly.
template <class ValueOf>
double mix(Weights weights, const ValueOf& value_of) {
    const double base = value_of(std::ranges::max_element(weights) - weights.begin());
    double sum = 0;
    for (std::size_t k = 0; k < weights.size(); ++k) sum += weights[k] * (value_of(k) - base);
    return base + sum;
}

// Overshoot, beyond the keys or on a spline, is held within the range.
template <class ValueOf>
double mix_number(const ParameterSpec& spec, Weights weights, const ValueOf& value_of) {
    const Range& range = spec.range;
    const double low = range.open ? std::min(range.low + 1e-9, value_of(0)) : range.low;
    const double held = std::clamp(mix(weights, value_of), low, range.high);
    if (spec.blending == Blending::fraction) return std::clamp(held, 0.0, 1.0);
    return spec.is_whole ? std::rint(held) : held;
}

// A setting whose zero means off is nothing like off at small values. So the keys that have it on give its
// value, and their share fades its effect in. `result` has the setting's linear mix already.
template <class Owner, class KeyOf>
void fade_in(const Field<Owner>& field, Weights weights, const KeyOf& key, Owner& result) {
    const bool has_share = field.share.get != nullptr;
    const auto on = [&](std::size_t k) -> double {
        if (field.get(key(k), 0) == 0) return 0;
        return has_share ? field.share.get(key(k), 0) : 1;
    };
    double sum = 0;
    double total = 0;
    bool is_always_on = true;
    for (std::size_t k = 0; k < weights.size(); ++k) {
        // A spline's negative weights could cancel the others.
        const double weight = std::abs(weights[k]) * on(k);
        sum += weight * field.get(key(k), 0);
        total += weight;
        is_always_on = is_always_on && on(k) == 1;
    }
    double share = 1;
    if (!is_always_on || field.get(result, 0) == 0) {
        share = std::clamp(mix(weights, on), 0.0, 1.0);
        field.set(result, 0, share > 0 ? sum / total : 0);
    }
    if (has_share) field.share.set(result, 0, share > 0 ? share : 1);
}

// `result` begins as the first key. Affines are left to `mix_affines`.
template <class Owner, class KeyOf>
void mix_fields(Fields<Owner> fields, Weights weights, const KeyOf& key, Owner& result) {
    for (const Field<Owner>& field : fields) {
        const Blending blending = field.spec.blending;
        if (blending == Blending::step || blending == Blending::fade_share || blending == Blending::affine)
            continue;
        for (std::size_t i = 0; i < field.count(); ++i)
            field.set(result, i,
                      mix_number(field.spec, weights, [&](std::size_t k) { return field.get(key(k), i); }));
        if (blending == Blending::zero_is_off) fade_in(field, weights, key, result);
    }
}

Color mix_colors(std::span<const Key> keys, Weights weights, std::size_t index) {
    const Animation& modes = keys[0].settings.animation;
    const auto color = [&](std::size_t k) -> const Color& { return keys[k].settings.palette[index]; };
    if (std::ranges::all_of(keys, [&](const Key& key) { return key.settings.palette[index] == color(0); }))
        return color(0);
    if (modes.palette == PaletteInterpolation::sweep) {
        return color(static_cast<double>(index) <
                             static_cast<double>(keys[0].settings.palette.size()) * weights[0]
                         ? 0
                         : 1);
    }
    std::array<Hsv, 4> hsv{};
    for (std::size_t k = 0; k < keys.size(); ++k) hsv.at(k) = to_hsv(color(k));
    const bool is_circular = modes.palette == PaletteInterpolation::hsv_circular;
    if (is_circular && keys.size() == 2) hsv[0].hue = hue_nearest(hsv[0].hue, hsv[1].hue);
    const auto mixed_hsv = [&](double Hsv::* part) {
        return mix(weights, [&](std::size_t k) { return hsv[k].*part; });
    };
    const auto mixed = [&](double Color::* part) {
        return mix(weights, [&](std::size_t k) { return color(k).*part; });
    };
    const Color by_rgb{mixed(&Color::red), mixed(&Color::green), mixed(&Color::blue), mixed(&Color::alpha)};
    const Color by_hsv =
        from_hsv({mixed_hsv(&Hsv::hue), mixed_hsv(&Hsv::saturation), mixed_hsv(&Hsv::value)}, by_rgb.alpha);
    Color result = modes.palette == PaletteInterpolation::rgb
                       ? by_rgb
                       : flambeau::blend(by_hsv, by_rgb, is_circular ? modes.rgb_share : 0);
    for (double* const channel : {&result.red, &result.green, &result.blue, &result.alpha})
        *channel = std::clamp(*channel, 0.0, 255.0);
    return result;
}

Vec2<double> axis_of(const Affine& affine, int axis) {
    return axis == 0 ? Vec2<double>{affine.xx, affine.xy} : Vec2<double>{affine.yx, affine.yy};
}

double length_of(Vec2<double> v) {
    return std::hypot(v.x, v.y);
}

double within_turn(double angle, double least) {
    while (angle < least) angle += turn;
    while (angle > least + turn) angle -= turn;
    return angle;
}

Curves mix_curves(std::span<const Key> keys, Weights weights) {
    if (std::ranges::all_of(keys, [](const Key& key) { return key.settings.curves.empty(); })) return {};
    const ParameterSpec& spec = curve_field().spec;
    Curves curves(curve_points);
    for (std::size_t i = 0; i < curve_points; ++i) {
        for (std::size_t channel = 0; channel < 3; ++channel) {
            curves[i][channel] = mix_number(spec, weights, [&](std::size_t k) {
                return curve_point(keys[k].settings.curves, i)[channel];
            });
        }
    }
    return curves;
}

using Slots = std::vector<const Slot*>;

// An axis goes by its angle and the logarithm of its length, so it turns and does not shrink through zero.
Vec2<double> mix_axis(const Slots& slots, Weights weights, Affine Xform::* member, int axis) {
    std::array<double, 4> angles{};
    std::array<double, 4> lengths{};
    bool is_tiny = false;
    for (std::size_t k = 0; k < slots.size(); ++k) {
        const Affine& affine = slots[k]->xform.*member;
        lengths.at(k) = length_of(axis_of(affine, axis));
        angles[k] = axis_angle(affine, lengths[k] == 0 ? 1 - axis : axis);
        is_tiny = is_tiny || std::log(lengths[k]) < -10;
        if (k == 0) continue;
        const std::optional<double> least =
            member == &Xform::affine ? slots[k]->least_angle[axis] : std::nullopt;
        if (least) angles[k - 1] = within_turn(angles[k - 1], *least);
        angles[k] = least ? within_turn(angles[k], *least) : nearest_turn(angles[k], angles[k - 1]);
    }
    const double length =
        mix(weights, [&](std::size_t k) { return is_tiny ? lengths[k] : std::log(lengths[k]); });
    return variations::from_polar(is_tiny ? length : std::exp(length),
                                  mix(weights, [&](std::size_t k) { return angles[k]; }));
}

Affine mix_affines(const Slots& slots, Weights weights, Affine Xform::* member, bool is_logarithmic) {
    const auto mixed = [&](double Affine::* part) {
        return mix(weights, [&](std::size_t k) { return (slots[k]->xform.*member).*part; });
    };
    const Affine& first = slots[0]->xform.*member;
    if (std::ranges::all_of(slots, [&](const Slot* slot) { return slot->xform.*member == first; }))
        return first;
    if (!is_logarithmic) {
        return {mixed(&Affine::xx), mixed(&Affine::xy), mixed(&Affine::yx),
                mixed(&Affine::yy), mixed(&Affine::ox), mixed(&Affine::oy)};
    }
    const Vec2<double> x = mix_axis(slots, weights, member, 0);
    const Vec2<double> y = mix_axis(slots, weights, member, 1);
    return {x.x, x.y, y.x, y.y, mixed(&Affine::ox), mixed(&Affine::oy)};
}

Xform mix_xforms(const Slots& slots, Weights weights, Weights xaos_weights, bool is_logarithmic) {
    const auto xform = [&](std::size_t k) -> const Xform& { return slots[k]->xform; };
    Xform result = xform(0);
    mix_fields(xform_fields(), weights, xform, result);
    result.affine = mix_affines(slots, weights, &Xform::affine, is_logarithmic);
    result.post = mix_affines(slots, weights, &Xform::post, is_logarithmic);
    const ParameterSpec& xaos = xaos_spec();
    // An overshoot must not take away a chance that both keys have, since it may be the only one.
    const auto kept = [&](double chance, const auto& chance_of) {
        return slots.size() == 2 ? std::max(chance, std::min(chance_of(0), chance_of(1)) / 2) : chance;
    };
    result.weight = kept(result.weight, [&](std::size_t k) { return xform(k).weight; });
    for (std::size_t i = 0; i < result.xaos.size(); ++i) {
        const auto factor_of = [&](std::size_t k) { return xform(k).xaos[i]; };
        result.xaos[i] = kept(mix_number(xaos, xaos_weights, factor_of), factor_of);
    }
    for (std::size_t v = 0; v < result.variations.size(); ++v) {
        VariationUse& use = result.variations[v];
        use.weight = mix(weights, [&](std::size_t k) { return xform(k).variations[v].weight; });
        for (std::size_t p = 0; p < use.parameters.size(); ++p) {
            use.parameters[p] =
                mix(weights, [&](std::size_t k) { return xform(k).variations[v].parameters[p]; });
        }
    }
    return result;
}

// The first key's weight for one xform, whose change takes only a part of the time.
double staggered(double weight, double stagger, std::size_t index, std::size_t count) {
    const double wait = stagger / static_cast<double>(count);
    const double start = wait * static_cast<double>(count - 1 - index);
    return eased(Easing::ease_in_out, (weight - start) / (1 - wait * static_cast<double>(count - 1)));
}

}  // namespace

double axis_angle(const Affine& affine, int axis) {
    return std::atan2(axis_of(affine, axis).y, axis_of(affine, axis).x);
}

double nearest_turn(double angle, double from) {
    constexpr double half = turn / 2;
    constexpr double margin = variations::epsilon<double>;
    if (angle - from > half + margin) return angle - turn;
    return angle - from < margin - half ? angle + turn : angle;
}

Genome blend(std::span<const Key> keys, Weights weights, double stagger) {
    Genome result = keys[0].settings;
    mix_fields(
        flame_fields(), weights, [&](std::size_t k) -> const Genome& { return keys[k].settings; }, result);
    mix_fields(
        layer_fields(), weights,
        [&](std::size_t k) -> const LayerSettings& { return keys[k].settings.layer; }, result.layer);
    result.estimator.minimum = std::min(result.estimator.minimum, result.estimator.radius);
    for (std::size_t i = 0; i < result.palette.size(); ++i) result.palette[i] = mix_colors(keys, weights, i);
    result.curves = mix_curves(keys, weights);

    const std::size_t count = keys[0].xform_count;
    Slots slots(keys.size());
    for (std::size_t i = 0; i < keys[0].slots.size(); ++i) {
        std::ranges::transform(keys, slots.begin(), [i](const Key& key) { return &key.slots[i]; });
        const bool is_staggered = stagger > 0 && keys.size() == 2 && i < count;
        const double first = is_staggered ? staggered(weights[0], stagger, i, count) : 0;
        const std::array own{first, 1 - first};
        (i < count ? result.xforms : result.final_xforms)
            .push_back(mix_xforms(slots, is_staggered ? own : weights, weights,
                                  result.animation.type == InterpolationType::log));
    }
    return result;
}

}  // namespace flambeau::animation
