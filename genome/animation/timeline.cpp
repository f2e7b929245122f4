#include "genome/animation/timeline.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "genome/animation/blend.h"
#include "genome/animation/motion.h"
#include "genome/fields.h"
#include "genome/footprint.h"
#include "genome/layers.h"
#include "genome/parameter_curves.h"
#include "genome/validate.h"

namespace flambeau {
namespace {

using namespace animation;

FlameSource source_of(std::vector<Genome> genomes) {
    for (Genome& genome : genomes) {
        validate(genome);
        lighten(genome);
    }
    return [all = std::move(genomes)](std::size_t index) -> const Genome& { return all.at(index); };
}

// Moves each angle of `to` by whole turns, so that it is reached the short way.
void unwind_angles(const Genome& from, Genome& to) {
    if (from.animation.is_old()) return;
    for (const Field<Genome>& field : flame_fields()) {
        if (field.spec.blending != Blending::degrees) continue;
        const double angle = field.get(to, 0);
        const double change = angle - field.get(from, 0);
        if (std::abs(change) > 180)
            field.set(to, 0, angle - std::copysign(360 * std::ceil((std::abs(change) - 180) / 360), change));
    }
}

// Returns the flame whose layers are what `mix` makes of one layer of each key. Layers share the iterations
// equally, so a key with fewer repeats its own, and looks the same if each is repeated as often.
template <class Mix>
Genome layer_by_layer(std::span<Genome> keys, const Mix& mix) {
    constexpr std::size_t most_repeated = 24;
    if (std::ranges::all_of(keys, [](const Genome& key) { return key.more_layers.empty(); }))
        return mix(keys);
    std::vector<std::vector<Genome>> layers;
    std::size_t common = 1;
    std::size_t most = 1;
    for (const Genome& key : keys) {
        validate(key);
        const std::size_t count = layers.emplace_back(drawn_layers(key)).size();
        common = std::lcm(common, count);
        most = std::max(most, count);
    }
    std::vector<Genome> mixed;
    for (std::size_t i = 0; i < (common <= most_repeated ? common : most); ++i) {
        for (std::size_t k = 0; k < keys.size(); ++k) {
            keys[k] = layers[k][i % layers[k].size()];
            if (i >= layers[k].size()) keys[k].background_xforms.clear();
        }
        mixed.push_back(mix(keys));
    }
    return merge_layers(std::move(mixed));
}

Genome between_keys(std::span<const double> times, const FlameSource& key, double time) {
    if (times.size() == 1) return key(0);
    const auto next = std::lower_bound(times.begin() + 1, times.end() - 1, time);
    const auto from = static_cast<std::size_t>(next - times.begin() - 1);
    const double t = (time - times[from]) / (*next - times[from]);
    // A spline needs a key on either side, so the first and last segments are linear.
    const bool is_linear =
        key(from).animation.interpolation == Interpolation::linear || from == 0 || from + 2 == times.size();
    std::vector<Genome> near;
    for (std::size_t i = is_linear ? from : from - 1; i < from + (is_linear ? 2 : 3); ++i) {
        near.push_back(at_own_frame(key(i)));
        if (near.size() > 1) unwind_angles(near[near.size() - 2], near.back());
    }
    const std::array line{1 - t, t};
    const std::array catmull_rom{-t * (1 - t) * (1 - t) / 2, (t * t * (3 * t - 5) + 2) / 2,
                                 t * (1 + t * (4 - 3 * t)) / 2, t * t * (t - 1) / 2};
    const std::span weights = is_linear ? std::span<const double>(line) : catmull_rom;
    return layer_by_layer(near,
                          [&](std::span<const Genome> layers) { return blend(align(layers), weights); });
}

Genome in_loop(Genome flame, double phase) {
    Genome genome = with_motion(std::move(flame), phase);
    for_each_layer(genome, [phase](auto& layer, std::size_t /*index*/) {
        for (Xform& xform : layer.xforms) {
            if (xform.animate != 0) turn_axes(xform.affine, phase);
        }
    });
    return genome;
}

// Between an xform that turns and one that does not, the short way would flip as the gap passed half a turn.
void fix_direction(const Slot& from, Slot& to) {
    if ((from.xform.animate == 0) == (to.xform.animate == 0)) return;
    for (int axis = 0; axis < 2; ++axis) {
        const double first = axis_angle(from.xform.affine, axis);
        to.least_angle[axis] =
            to.xform.animate == 0 ? first : nearest_turn(axis_angle(to.xform.affine, axis), first);
    }
}

Genome morphed_layer(std::span<const Genome> ends, double phase, double stagger) {
    std::vector<Key> keys = align(ends);
    for (std::size_t i = 0; i < keys[0].xform_count; ++i) {
        fix_direction(keys[0].slots[i], keys[1].slots[i]);
        for (Key& key : keys) {
            Slot& slot = key.slots[i];
            const bool turns = slot.xform.animate != 0 &&
                               (!slot.is_padding || ends[0].animation.type == InterpolationType::log);
            if (turns) turn_axes(slot.xform.affine, phase);
        }
    }
    return blend(keys, std::array{1 - smoothstep(phase), smoothstep(phase)}, stagger);
}

Genome in_morph(Genome from, Genome to, double phase, double stagger) {
    if (phase == 0) return in_loop(std::move(from), 0);
    std::array ends{with_motion(std::move(from), phase), with_motion(std::move(to), phase)};
    unwind_angles(ends[0], ends[1]);
    return layer_by_layer(
        ends, [&](std::span<const Genome> layers) { return morphed_layer(layers, phase, stagger); });
}

// An instant is only iterated.
Genome without_texts(Genome genome) {
    std::string().swap(genome.name);
    drop_extras(genome);
    genome.source = {};
    return genome;
}

// The count includes the table of picks that the renderer makes for the genome.
u64 footprint_as_drawn(const Genome& genome) {
    constexpr u64 bytes_a_pair = 32;
    u64 bytes = footprint_of(genome) + sizeof(Genome) * genome.more_layers.size();
    for_each_layer(genome, [&](const auto& layer, std::size_t /*index*/) {
        if (std::ranges::any_of(layer.xforms, [](const Xform& xform) { return !xform.xaos.empty(); }))
            bytes += bytes_a_pair * layer.xforms.size() * layer.xforms.size();
    });
    return bytes;
}

// The largest weight is 1.
std::vector<double> shutter_weights(const Animation& animation, int count) {
    std::vector<double> weights(count, 1);
    for (int i = 0; i < count && animation.temporal_filter != TemporalFilter::box; ++i) {
        const double exponent = animation.temporal_filter_exp;
        weights[i] =
            animation.temporal_filter == TemporalFilter::gaussian
                ? std::exp(-4.5 * math::square(2.0 * i / count - 1))
                : std::pow(static_cast<double>(exponent < 0 ? count - i : i + 1) / count, std::abs(exponent));
    }
    const double largest = std::ranges::max(weights);
    for (double& weight : weights) weight /= largest;
    return weights;
}

Timeline curve_timeline(Genome flame) {
    const int last = std::max(flame.timing.frame_count, 1);
    return {1, last, [all = std::move(flame)](double time) {
                Genome genome = at_frame(all, time);
                genome.time = time;
                return genome;
            }};
}

// This is JWildfire's blur. Beside the frame's own instant it has `blur_length` more, which go back in time
// from half the shutter ahead and grow dimmer.
Shot blurred_shot(Genome frame, const Timeline& timeline, double time) {
    const CurveTiming timing = frame.timing;
    const double length = timing.blur_length;
    require_room_for(footprint_as_drawn(without_texts(frame)) * static_cast<u64>(timing.blur_length),
                     "the instants that motion_blur_length asks for");
    Shot shot{std::move(frame), {}};
    shot.instants.push_back(without_texts(shot.frame));
    for (int step = 1; step <= timing.blur_length; ++step) {
        Genome instant = without_texts(timeline.at(time + (length / 2 - step) * timing.blur_step));
        const double dimming = std::clamp(1 - 0.07 * timing.blur_decay * step * step / length, 0.01, 100.0);
        for_each_layer(instant,
                       [&](auto& layer, std::size_t /*index*/) { settings_of(layer).weight *= dimming; });
        shot.instants.push_back(std::move(instant));
    }
    // Each instant's hits count as a picture's own, so the light turns logarithmic that much later.
    double& contrast = shot.frame.log_density.contrast;
    contrast = std::min(contrast * (length + 1), find_field(flame_fields(), "contrast")->spec.range.high);
    shot.frame.log_density.glow = 0;
    shot.frame.timing.blur_length = 0;
    for (Genome& instant : shot.instants) instant.timing.blur_length = 0;
    return shot;
}

}  // namespace

void lighten(Genome& genome) {
    genome.extras.elements.clear();
    genome.source = {};
}

Timeline keyframe_timeline(std::vector<Genome> keys) {
    std::vector<double> times(keys.size());
    std::ranges::transform(keys, times.begin(), &Genome::time);
    return keyframe_timeline(std::move(times), source_of(std::move(keys)));
}

Timeline keyframe_timeline(std::vector<double> times, FlameSource keys) {
    if (times.empty()) throw Error("an animation needs at least one flame");
    for (std::size_t i = 0; i < times.size(); ++i) {
        if (std::abs(times[i]) > max_frames)
            throw Error(fmt::format("flame {} has a time beyond {}", i, max_frames));
        // Nearer keys would send the motion blur's instants to infinity.
        if (i > 0 && times[i] - times[i - 1] < 1e-6) {
            throw Error(fmt::format("keyframes' times must rise, but flame {} has time {} after {}", i,
                                    times[i], times[i - 1]));
        }
    }
    if (times.size() == 1 && has_curves(keys(0))) return curve_timeline(keys(0));
    const auto first = static_cast<int>(times.front());
    const int last = std::max(first, static_cast<int>(times.back()) - 1);
    return {first, last, [all = std::move(times), key = std::move(keys)](double time) {
                Genome genome = between_keys(all, key, time);
                genome.camera.size = key(0).camera.size;
                genome.time = time;
                return genome;
            }};
}

Timeline sequence_timeline(std::vector<Genome> flames, int loop_frames, double stagger) {
    const std::size_t count = flames.size();
    return sequence_timeline(count, source_of(std::move(flames)), loop_frames, stagger);
}

Timeline sequence_timeline(std::size_t count, FlameSource flames, int loop_frames, double stagger) {
    if (count == 0) throw Error("an animation needs at least one flame");
    const double parts = count == 1 ? 1 : 2 * static_cast<double>(count);
    if (loop_frames < 1 || parts * loop_frames > max_frames)
        throw Error(fmt::format("a sequence has from 1 to {} frames", max_frames));
    if (std::isnan(stagger) || stagger < 0 || stagger > 1) throw Error("stagger is from 0 to 1");
    auto at = [flame = std::move(flames), count, parts, loop_frames, stagger](double time) {
        const auto fitted = [&](std::size_t index) {
            Genome genome = at_own_frame(flame(index % count));
            genome.resize(flame(0).camera.size[0], flame(0).camera.size[1]);
            return genome;
        };
        const double whole = std::floor(time / loop_frames);
        const double phase = (time - whole * loop_frames) / loop_frames;
        const auto part = static_cast<std::size_t>(std::fmod(std::fmod(whole, parts) + parts, parts));
        Genome genome = part % 2 == 0 ? in_loop(fitted(part / 2), phase)
                                      : in_morph(fitted(part / 2), fitted(part / 2 + 1), phase, stagger);
        genome.time = time;
        return genome;
    };
    return {0, static_cast<int>(parts) * loop_frames - 1, std::move(at)};
}

Timeline adjusted(Timeline timeline, std::function<void(Genome&)> adjust) {
    timeline.at = [plain = std::move(timeline.at), change = std::move(adjust)](double time) {
        Genome genome = plain(time);
        change(genome);
        return genome;
    };
    return timeline;
}

Timeline joined(std::vector<Timeline> parts) {
    if (parts.empty()) throw Error("an animation needs at least one flame");
    std::vector<double> starts{0};
    for (const Timeline& part : parts)
        starts.push_back(starts.back() + 1 + part.last_frame - part.first_frame);
    if (starts.back() > max_frames)
        throw Error(fmt::format("an animation has at most {} frames", max_frames));
    const std::array size = parts[0].at(parts[0].first_frame).camera.size;
    return {0, static_cast<int>(starts.back()) - 1, [all = std::move(parts), starts, size](double time) {
                const auto index =
                    std::upper_bound(starts.begin() + 1, starts.end() - 1, time) - starts.begin() - 1;
                Genome genome = all[index].at(all[index].first_frame + time - starts[index]);
                genome.resize(size[0], size[1]);
                genome.time = time;
                return genome;
            }};
}

Shot shoot(const Timeline& timeline, double time) {
    Shot shot{timeline.at(time), {}, 0};
    if (shot.frame.timing.blur_length > 0) return blurred_shot(std::move(shot.frame), timeline, time);
    const Animation& animation = shot.frame.animation;
    const int count = std::max(animation.temporal_samples, 1);
    if (count > max_temporal_samples)
        throw Error(fmt::format("temporal_samples is {}, over the limit of {}", count, max_temporal_samples));
    const std::vector<double> weights = shutter_weights(animation, count);
    u64 bytes = 0;
    for (int i = 0; i < count; ++i) {
        const double offset =
            count == 1 ? 0 : (static_cast<double>(i) / (count - 1) - 0.5) * animation.temporal_filter_width;
        Genome& instant = shot.instants.emplace_back(without_texts(timeline.at(time + offset)));
        bytes += footprint_as_drawn(instant);
        if (i % 16 == 0)
            require_room_for(bytes / (i + 1) * count, "the instants that temporal_samples asks for");
        for_each_layer(instant, [&](auto& layer, std::size_t /*index*/) {
            for (Color& color : layer.palette) color = blend(Color{0, 0, 0, 0}, color, weights[i]);
        });
        shot.mean_weight += weights[i] / count;
    }
    return shot;
}

bool is_motionless(const Genome& genome) {
    return genome.timing.blur_length <= 0 && !has_curves(genome);
}

Shot still_shot(const Genome& genome) {
    if (is_motionless(genome)) return {genome, {genome}};
    validate(genome);
    Genome frame = at_own_frame(genome);
    if (genome.timing.blur_length <= 0) return {frame, {frame}};
    return blurred_shot(std::move(frame), {.at = [&](double time) { return at_frame(genome, time); }},
                        std::max(genome.timing.frame, 0));
}

}  // namespace flambeau
