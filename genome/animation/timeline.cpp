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
#include "genome/validate.h"

namespace flambeau {
namespace {

using namespace animation;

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

// Returns the weights of two keys, or of four on a Catmull-Rom spline.
std::vector<double> key_weights(std::size_t count, double t) {
    if (count == 2) return {1 - t, t};
    return {-t * (1 - t) * (1 - t) / 2, (t * t * (3 * t - 5) + 2) / 2, t * (1 + t * (4 - 3 * t)) / 2,
            t * t * (t - 1) / 2};
}

// The scale goes by factors, and the centre at a speed that is in proportion to the width of the view.
void move_exponentially(std::span<const Camera> keys, double t, Camera& camera) {
    const Camera& from = keys[keys.size() / 2 - 1];
    const double rise = std::log(keys[keys.size() / 2].pixels_per_unit() / from.pixels_per_unit());
    const std::vector<double> weights = key_weights(keys.size(), t);
    const std::vector<double> paced =
        key_weights(keys.size(), rise == 0 ? t : std::expm1(-rise * t) / std::expm1(-rise));
    camera.scale = from.scale;
    camera.center = from.center;
    for (std::size_t k = 0; k < keys.size(); ++k) {
        camera.scale *= std::pow(keys[k].scale / from.scale, weights[k]);
        for (std::size_t axis = 0; axis < camera.center.size(); ++axis)
            camera.center.at(axis) += paced[k] * (keys[k].center.at(axis) - from.center.at(axis));
    }
}

Genome between_keys(std::span<const double> times, const FlameSource& key, double time,
                    const CurveValues& automated) {
    if (times.size() == 1) return at_frame(key(0), time, automated);
    const auto next = std::lower_bound(times.begin() + 1, times.end() - 1, time);
    const auto from = static_cast<std::size_t>(next - times.begin() - 1);
    const Animation& modes = key(from).animation;
    const double t = eased(modes.easing, times[from], *next, time);
    // A spline needs a key on either side, so the first and last segments are linear.
    const bool is_linear =
        modes.interpolation == Interpolation::linear || from == 0 || from + 2 == times.size();
    std::vector<Genome> near;
    std::vector<Camera> cameras;
    for (std::size_t i = is_linear ? from : from - 1; i < from + (is_linear ? 2 : 3); ++i) {
        cameras.push_back(near.emplace_back(at_frame(key(i), time, automated)).camera);
        if (near.size() > 1) unwind_angles(near[near.size() - 2], near.back());
    }
    const std::vector<double> weights = key_weights(near.size(), t);
    Genome genome =
        layer_by_layer(near, [&](std::span<const Genome> layers) { return blend(align(layers), weights); });
    if (modes.camera == CameraInterpolation::exponential) move_exponentially(cameras, t, genome.camera);
    return genome;
}

// Returns the place of a time within a cycle of that length.
double within_cycle(double time, double length) {
    return std::clamp(time - std::floor(time / length) * length, 0.0, std::nextafter(length, 0.0));
}

Genome in_loop(Genome flame, double phase, double turns) {
    Genome genome = with_motion(std::move(flame), phase);
    for_each_layer(genome, [turns](auto& layer, std::size_t /*index*/) {
        for (Xform& xform : layer.xforms) {
            if (xform.animate != 0) turn_axes(xform.affine, turns);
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

Genome morphed_layer(std::span<const Genome> ends, double phase, double turns, double stagger) {
    std::vector<Key> keys = align(ends);
    for (std::size_t i = 0; i < keys[0].xform_count; ++i) {
        fix_direction(keys[0].slots[i], keys[1].slots[i]);
        // A fixed direction holds for one turn only.
        const double own_turns = keys[1].slots[i].least_angle[0] && turns != 0 ? phase : turns;
        for (Key& key : keys) {
            Slot& slot = key.slots[i];
            const bool is_turned = slot.xform.animate != 0 &&
                                   (!slot.is_padding || ends[0].animation.type == InterpolationType::log);
            if (is_turned) turn_axes(slot.xform.affine, own_turns);
        }
    }
    const double share = eased(Easing::ease_in_out, phase);
    return blend(keys, std::array{1 - share, share}, stagger);
}

Genome in_morph(Genome from, Genome to, double phase, double turns, double stagger) {
    if (phase <= 0) return in_loop(std::move(from), 0, 0);
    std::array ends{with_motion(std::move(from), phase), with_motion(std::move(to), phase)};
    unwind_angles(ends[0], ends[1]);
    return layer_by_layer(
        ends, [&](std::span<const Genome> layers) { return morphed_layer(layers, phase, turns, stagger); });
}

struct Sequence {
    std::vector<SequencePart> parts;
    std::vector<double> starts;  // The frame at which each loop begins, and the whole length.
    FlameSource flame;
    int usual_frames;
    double stagger;

    // Returns a flame's place, and the frames since its loop began.
    std::pair<std::size_t, double> place_at(double time) const {
        const double frame = within_cycle(time, starts.back());
        const auto start = std::ranges::upper_bound(starts, frame) - 1;
        return {start - starts.begin(), frame - *start};
    }

    Genome fitted(std::size_t index, double frame, const CurveValues& automated) const {
        Genome genome = flame(index);
        genome.resize(flame(0).camera.size[0], flame(0).camera.size[1]);
        return at_frame(std::move(genome), frame, automated);
    }

    Genome at(double time, const CurveValues& automated) const {
        auto [index, frame] = place_at(time);
        // A cut lies between two frames' shutters, so that it blurs neither.
        if (parts.size() > 1 && parts[index].morph_frames == 0 && frame >= parts[index].loop_frames - 0.5) {
            std::tie(index, frame) = place_at(time + 0.5);
            frame -= 0.5;
        }
        const auto [turns, loop, morph] = parts[index];
        if (loop > 0 && frame < loop)
            return in_loop(fitted(index, frame, automated), frame / loop, turns * frame / loop);
        // The turning goes from one loop's speed to the next's, and through whole turns.
        const std::size_t next = (index + 1) % parts.size();
        const auto slope = [&, length = morph](const SequencePart& part) {
            return 1.0 * length * part.turns / (part.loop_frames > 0 ? part.loop_frames : usual_frames);
        };
        const double first = slope(parts[index]);
        const double last = slope(parts[next]);
        const double phase = (frame - loop) / morph;
        return in_morph(fitted(index, frame, automated), fitted(next, frame - loop - morph, automated), phase,
                        hermite(phase, std::round((first + last) / 2), first, last), stagger);
    }
};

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

FlameSource source_of(std::vector<Genome> flames) {
    for (Genome& genome : flames) {
        validate(genome);
        lighten(genome);
    }
    return [all = std::make_shared<const std::vector<Genome>>(std::move(flames))](
               std::size_t index) -> const Genome& { return all->at(index); };
}

Timeline keyframe_timeline(std::vector<Genome> keys) {
    std::vector<double> times(keys.size());
    std::ranges::transform(keys, times.begin(), &Genome::time);
    return keyframe_timeline(std::move(times), source_of(std::move(keys)));
}

Timeline keyframe_timeline(std::vector<double> times, FlameSource keys, Automation automation, bool repeats) {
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
    auto first = static_cast<int>(times.front());
    int last = static_cast<int>(times.back()) - 1;
    if (times.size() == 1 && has_curves(keys(0))) {
        first = keys(0).timing.first_frame;
        last = keys(0).timing.frame_count;
    }
    const double cycle = repeats ? times.back() - times.front() : 0;
    auto at = [all = std::move(times), key = std::move(keys), automate = std::move(automation),
               cycle](double time) {
        Genome genome = between_keys(all, key, cycle > 0 ? all[0] + within_cycle(time - all[0], cycle) : time,
                                     automate ? automate(time) : CurveValues{});
        genome.camera.size = key(0).camera.size;
        genome.time = time;
        return genome;
    };
    return {first, std::max(first, last), std::move(at)};
}

bool is_composed(std::span<const SequencePart> parts) {
    return std::ranges::any_of(parts, [](const SequencePart& part) { return part != SequencePart{}; });
}

double saved_fps(const Genome& first, double usual) {
    return first.animation.frame_rate > 0 ? std::max(first.animation.frame_rate, 0.01) : usual;
}

double fps_of(const Genome& flame) {
    return has_curves(flame) ? std::clamp(flame.timing.fps, 1, 1000) : saved_fps(flame);
}

std::vector<SequencePart> with_lengths(std::vector<SequencePart> parts, int loop_frames) {
    for (SequencePart& part : parts) {
        if (part.loop_frames < 0) part.loop_frames = loop_frames;
        if (part.morph_frames < 0) part.morph_frames = loop_frames;
        if (parts.size() == 1) part.morph_frames = 0;
    }
    return parts;
}

Timeline sequence_timeline(std::vector<Genome> flames, int loop_frames, double stagger) {
    std::vector<SequencePart> parts(flames.size());
    std::ranges::transform(flames, parts.begin(), &Genome::sequence);
    return sequence_timeline(std::move(parts), source_of(std::move(flames)), loop_frames, stagger);
}

Timeline sequence_timeline(std::size_t count, FlameSource flames, int loop_frames, double stagger) {
    return sequence_timeline(std::vector<SequencePart>(count), std::move(flames), loop_frames, stagger);
}

Timeline sequence_timeline(std::vector<SequencePart> parts, FlameSource flames, int loop_frames,
                           double stagger, Automation automation) {
    if (parts.empty()) throw Error("an animation needs at least one flame");
    Sequence sequence{
        with_lengths(std::move(parts), loop_frames), {0}, std::move(flames), loop_frames, stagger};
    for (const SequencePart& part : sequence.parts)
        sequence.starts.push_back(sequence.starts.back() + part.loop_frames + part.morph_frames);
    const double length = sequence.starts.back();
    if (loop_frames < 1 || length < 1 || length > max_frames)
        throw Error(fmt::format("a sequence has from 1 to {} frames", max_frames));
    if (std::isnan(stagger) || stagger < 0 || stagger > 1) throw Error("stagger is from 0 to 1");
    return {0, static_cast<int>(length) - 1,
            [all = std::move(sequence), automate = std::move(automation)](double time) {
                Genome genome = all.at(time, automate ? automate(time) : CurveValues{});
                genome.time = time;
                return genome;
            }};
}

Timeline retimed(Timeline timeline, double factor) {
    if (factor == 1) return timeline;
    const int first = timeline.first_frame;
    const double count = std::max(std::round((1.0 + timeline.last_frame - first) * factor), 1.0);
    if (count > max_frames) throw Error(fmt::format("an animation has at most {} frames", max_frames));
    return {first, first + static_cast<int>(count) - 1,
            [plain = std::move(timeline.at), first, factor](double time) {
                return plain(first + (time - first) / factor);
            }};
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
    // The shutter stops just short of the next frame's, so that a step or a cut between them is in neither.
    const double width = animation.temporal_filter_width * (1 - 1e-9);
    u64 bytes = 0;
    for (int i = 0; i < count; ++i) {
        const double offset = count == 1 ? 0 : (static_cast<double>(i) / (count - 1) - 0.5) * width;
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
