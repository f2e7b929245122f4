#include "render/jobs/follower.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <kissfft/kissfft.hh>
#include <numbers>

#include "base/parse.h"
#include "base/system.h"
#include "genome/curve_edits.h"
#include "genome/fields.h"
#include "genome/validate.h"

namespace flambeau::jobs {
namespace {

constexpr std::size_t hops_a_window = 4;

// A short window tells a beat's time best, and a long one tells a narrow band from its neighbours.
std::size_t window_for(const Follow& follow) {
    constexpr double lowest_note = 50;
    const double width = follow.high - follow.low;
    const double finest = follow.low < lowest_note ? width : std::min(width, follow.low);
    return std::bit_ceil(static_cast<std::size_t>(std::clamp(4 * Sound::rate / finest, 1024.0, 4096.0)));
}

// The amplitudes of the band and of the whole sound at each hop.
struct Amplitudes {
    std::vector<float> band, whole;
};

Amplitudes amplitudes_of(const Sound& sound, const Follow& follow, std::size_t window) {
    const std::size_t hop = window / hops_a_window;
    const std::size_t count = sound.samples.size() / hop + 1;
    std::vector<float> hann(window);
    std::vector<float> share_in_band(window);
    const auto size = static_cast<double>(window);
    for (std::size_t i = 0; i < window; ++i) {
        hann[i] =
            static_cast<float>(math::square(std::sin(std::numbers::pi * static_cast<double>(i) / size)));
        const auto bin = static_cast<double>(std::min(i, window - i));
        const double overlap = std::min(bin + 0.5, follow.high * size / Sound::rate) -
                               std::max(bin - 0.5, follow.low * size / Sound::rate);
        share_in_band[i] = static_cast<float>(std::max(overlap, 0.0));
    }
    Amplitudes found{std::vector<float>(count), std::vector<float>(count)};
    constexpr std::size_t batch = 256;
    parallel_for(divide_up(count, batch), available_cores(), [&](std::size_t task) {
        const kissfft<float> fft(window, false);
        std::vector<std::complex<float>> wave(window);
        std::vector<std::complex<float>> spectrum(window);
        for (std::size_t index = task * batch; index < std::min(count, (task + 1) * batch); ++index) {
            // With the channels as real and imaginary parts, the power of both signs is the sum of theirs.
            for (std::size_t i = 0; i < window; ++i) {
                const std::size_t at = index * hop + i - window / 2;
                const auto [left, right] = at < sound.samples.size() ? sound.samples[at] : Sound::Sample{};
                wave[i] = hann[i] * std::complex<float>(left, right);
            }
            fft.transform(wave.data(), spectrum.data());
            float band = 0;
            float whole = 0;
            for (std::size_t i = 0; i < window; ++i) {
                const float power = math::square(spectrum[i].real()) + math::square(spectrum[i].imag());
                band += share_in_band[i] * power;
                whole += power;
            }
            found.band[index] = std::sqrt(band);
            found.whole[index] = std::sqrt(whole);
        }
    });
    return found;
}

}  // namespace

Follow Follow::parse(std::string_view text) {
    const std::size_t equals = std::min(text.find('='), text.size());
    const std::size_t hyphen = std::min(text.find('-', equals), text.size());
    std::string rest(text.substr(std::min(equals + 1, text.size())));
    if (hyphen < text.find(':', equals) && hyphen < text.size()) rest[hyphen - equals - 1] = ':';
    std::vector<double> numbers;
    for (const std::string_view part : split(rest, ":"))
        numbers.push_back(parse_number<double>(part).value_or(NAN));
    const auto colons = static_cast<std::size_t>(std::ranges::count(text.substr(equals), ':'));
    if ((numbers.size() != 4 && numbers.size() != 6) || colons + 2 != numbers.size() ||
        std::ranges::any_of(numbers, [](double number) { return std::isnan(number); })) {
        throw GenomeError(fmt::format(
            "expected PATH=LOW-HIGH:MIN:MAX, with :ATTACK:RELEASE or without, not \"{:.200}\"", text));
    }
    Follow follow{std::string(trimmed(text.substr(0, equals))), numbers[0], numbers[1], numbers[2],
                  numbers[3]};
    if (numbers.size() == 6) std::tie(follow.attack, follow.release) = std::pair(numbers[4], numbers[5]);
    follow.check();
    return follow;
}

std::string Follow::text() const {
    return fmt::format("{}={:f}-{}:{}:{}:{}:{}", path, low, high, least, most, attack, release);
}

void Follow::check() const {
    for (const double value : {least, most}) check_curve_value(path, value);
    check_range(path + ": the band's low end", low, {0, Sound::rate / 2.0 - 1});
    check_range(path + ": the band's high end", high, {low, Range{}.high, true});
    check_range(path + ": the attack", attack, {0, 1e6});
    check_range(path + ": the release", release, {0, 1e6});
}

Follower::Follower(Follow what, const Sound& sound) : follow(std::move(what)) {
    follow.check();
    const std::size_t window = window_for(follow);
    levels_a_second_ = 1.0 * hops_a_window * Sound::rate / static_cast<double>(window);
    auto [levels, whole] = amplitudes_of(sound, follow, window);
    const auto share_kept = [&](double milliseconds) {
        return milliseconds > 0 ? static_cast<float>(std::exp(-1000 / milliseconds / levels_a_second_)) : 0;
    };
    const float in_rise = share_kept(follow.attack);
    const float in_fall = share_kept(follow.release);
    // A band that has only the leakage of the others must not be raised to the whole range.
    const float loudest = std::ranges::max(levels);
    const float top = loudest / std::max({loudest, 0.02F * std::ranges::max(whole), 1.0F});
    // The last fall goes on after the sound has ended.
    levels.resize(levels.size() + static_cast<std::size_t>(follow.release / 100 * levels_a_second_));
    float envelope = 0;
    for (float& level : levels)
        level = envelope = level + (level > envelope ? in_rise : in_fall) * (envelope - level);
    const float highest = std::max(std::ranges::max(levels), 1e-20F);
    for (float& level : levels) level = top * (level / highest);
    levels_ = std::make_shared<const std::vector<float>>(std::move(levels));
}

double Follower::level_of(double frame, double fps) const {
    const auto index_at = [&](double time) {
        return static_cast<std::ptrdiff_t>(
            std::clamp(std::ceil(time / fps * levels_a_second_), 0.0, static_cast<double>(levels_->size())));
    };
    const std::ptrdiff_t first = index_at(frame - 0.5);
    if (first == std::ssize(*levels_)) return 0;
    return static_cast<double>(*std::max_element(
        levels_->begin() + first, levels_->begin() + std::max(index_at(frame + 0.5), first + 1)));
}

double Follower::at(double frame, double fps) const {
    const double whole = std::floor(frame);
    const double level = std::lerp(level_of(whole, fps), level_of(whole + 1, fps), frame - whole);
    return MotionCurve{follow.path, {{0, follow.least}, {1, follow.most}}}.at(level);
}

MotionCurve Follower::as_curve(int first_frame, double fps) const {
    MotionCurve curve{follow.path, {}};
    const double count = static_cast<double>(levels_->size()) / levels_a_second_ * fps;
    for (int frame = 0; frame < count; ++frame)
        curve.keys.push_back({1.0 * first_frame + frame, at(frame, fps)});
    return curve;
}

}  // namespace flambeau::jobs
