#include "genome/formats/mixer_reader.h"

#include <map>

#include "base/parse.h"
#include "genome/formats/values.h"

namespace flambeau::formats {
namespace {

using MixerAttributes = std::map<std::string, Attribute, std::less<>>;

// Returns a curve in levels, which has no keys if the file does not give it.
MotionCurve mixer_curve(const MixerAttributes& attributes, const std::string& stem) {
    const auto part = [&](const std::string& name) {
        const auto found = attributes.find(stem + name);
        return found != attributes.end() ? found->second : Attribute({}, {});
    };
    const auto level = [&](const std::string& name) {
        // The file has hundredths of a level.
        return part(name).is_blank() ? 0 : std::clamp(part(name).number() / 100, -1e4, 1e4);
    };
    MotionCurve curve{{}, {}, part("interpolation").choice<Easing>().value_or(Easing::spline)};
    const Attribute count = part("point_count");
    if (count.is_blank()) return curve;
    constexpr int most_points = 64;
    if (count.integer() > most_points) count.reject(fmt::format("the limit is {} points", most_points));
    for (int i = 0; i < count.integer(); ++i)
        curve.keys.push_back({level(fmt::format("x{}", i)), level(fmt::format("y{}", i))});
    return curve;
}

}  // namespace

void read_mixer_curves(Genome& genome) {
    MixerAttributes attributes;
    for (const auto& [name, value] : genome.extras.attributes) {
        if (std::string key = lower_case(name); key.starts_with("mixer_"))
            attributes.emplace(std::move(key), Attribute(name, value));
    }
    if (attributes.empty()) return;
    std::vector<float> curves;
    bool changes_colors = false;
    for (const char to : {'r', 'g', 'b'}) {
        for (const char from : {'r', 'g', 'b'}) {
            const MotionCurve curve = mixer_curve(attributes, fmt::format("mixer_{}{}_curve_", to, from));
            for (int level = 0; level < ChannelMixer::levels; ++level) {
                const double unchanged = to == from ? level : 0;
                const double mapped = curve.keys.empty() ? unchanged : curve.at(level);
                changes_colors = changes_colors || std::abs(mapped - unchanged) > 0.01;
                curves.push_back(static_cast<float>(mapped));
            }
        }
    }
    if (changes_colors) genome.mixer.curves = std::move(curves);
}

}  // namespace flambeau::formats
