#include "genome/formats/cuburn/playback.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>
#include <set>

#include "base/join.h"
#include "genome/fields.h"
#include "genome/validate.h"

namespace flambeau::cuburn {
namespace {

// The axes lie `spread` degrees to either side of `angle`, and y is upward.
struct AffineCurves {
    Spline angle, spread, x_length, y_length, x, y;

    Affine at(double time) const {
        const auto axis = [](double length, double degrees) {
            const Vec2<double> v = variations::from_polar(length, degrees * std::numbers::pi / 180);
            // So that right angles are exact.
            const auto clean = [&](double part) {
                return std::abs(part) < 1e-14 * std::abs(length) ? 0 : part;
            };
            return Vec2<double>{clean(v.x), clean(v.y)};
        };
        const double middle = angle.at(time);
        const double half = spread.at(time);
        const Vec2<double> first = axis(x_length.at(time), middle - half);
        const Vec2<double> second = axis(y_length.at(time), middle + half);
        return {first.x, 0 - first.y, 0 - second.x, second.y, x.at(time), 0 - y.at(time)};
    }
};

struct VariationCurves {
    const VariationInfo* info;
    Spline weight;
    std::vector<Spline> parameters;
};

struct XformCurves {
    AffineCurves affine, post;
    Spline weight, color, color_speed, opacity;
    std::vector<VariationCurves> variations;
    std::vector<Spline> xaos;

    Xform at(double time) const {
        Xform xform;
        xform.weight = std::max(weight.at(time), 0.0);
        xform.color = color.at(time);
        xform.color_speed = color_speed.at(time);
        xform.opacity = std::clamp(opacity.at(time), 0.0, 1.0);
        xform.animate = affine.angle.starts_moving() ? 1 : 0;
        xform.affine = affine.at(time);
        xform.post = post.at(time);
        for (const VariationCurves& curves : variations) {
            VariationUse& use = xform.variations.emplace_back(*curves.info, curves.weight.at(time));
            std::ranges::transform(curves.parameters, use.parameters.begin(),
                                   [&](const Spline& curve) { return curve.at(time); });
        }
        for (const Spline& factor : xaos) xform.xaos.push_back(std::max(factor.at(time), 0.0));
        return xform;
    }
};

struct Setting {
    const char* key;
    void (*apply)(Genome& genome, double value);
};

// In this order: each may use those before it, and the profile's size and factors.
constexpr Setting settings[] = {
    {"camera.center.x", [](Genome& g, double v) { g.camera.center[0] = v; }},
    {"camera.center.y", [](Genome& g, double v) { g.camera.center[1] = v; }},
    {"camera.rotation", [](Genome& g, double v) { g.camera.rotate = v; }},
    {"camera.scale", [](Genome& g, double v) { g.camera.scale = v * g.camera.size[0]; }},
    {"camera.spp", [](Genome& g, double v) { g.quality *= v; }},
    {"camera.dither_width", [](Genome& g, double v) { g.filter.radius = std::max(v, 0.0); }},
    {"time.frame_width", [](Genome& g, double v) { g.animation.temporal_filter_width *= v; }},
    {"filters.logscale.brightness", [](Genome& g, double v) { g.tone.brightness = std::max(v, 0.0); }},
    {"filters.colorclip.gamma", [](Genome& g, double v) { g.tone.gamma = v; }},
    {"filters.colorclip.gamma_threshold", [](Genome& g, double v) { g.tone.gamma_threshold = v; }},
    {"filters.colorclip.highlight_power", [](Genome& g, double v) { g.tone.highlight_power = v; }},
    {"filters.colorclip.vibrance", [](Genome& g, double v) { g.tone.vibrancy = v; }},
    {"filters.de.radius", [](Genome& g, double v) { g.estimator.radius = std::max(v, 0.0); }},
    {"filters.de.minimum",
     [](Genome& g, double v) { g.estimator.minimum = std::clamp(v, 0.0, 1.0) * g.estimator.radius; }},
    {"filters.de.curve", [](Genome& g, double v) { g.estimator.curve = v; }},
    // Despite its name, cuburn's is sqrt(2) times a variance, at a width of 1920.
    {"filters.bilateral.spatial_std",
     [](Genome& g, double v) {
         g.bilateral.radius =
             std::min(std::sqrt(std::max(v, 0.0) * g.camera.size[0] / 1920 / std::numbers::sqrt2), 16.0);
     }},
    {"filters.bilateral.color_std", [](Genome& g, double v) { g.bilateral.color = v; }},
    {"filters.bilateral.density_std", [](Genome& g, double v) { g.bilateral.density = v; }},
    {"filters.bilateral.density_pow", [](Genome& g, double v) { g.bilateral.power = v; }},
    {"filters.bilateral.gradient", [](Genome& g, double v) { g.bilateral.gradient = v; }}};

// Takes each curve out of the script as it finds a use for it, so that what is left is unknown.
class Player {
public:
    Player(Script script, const CuburnProfile& profile)
        : script_(std::move(script)), has_bilateral_(profile.bilateral) {
        if (script_.xforms.size() > max_xforms)
            script_.source.reject("xforms", fmt::format("over the limit of {}", max_xforms));
        const Document& source = script_.source;
        blank_.name = source.text("name");
        blank_.camera.size = profile.size;
        blank_.quality = profile.quality;
        blank_.palette_mode = PaletteMode::linear;
        blank_.animation.temporal_filter_width = profile.frame_width;
        const std::string authors =
            source.lists.contains("authors") ? join(source.lists.at("authors"), ", ") : "";
        for (const auto& credit :
             {std::pair{"nick", source.text("author.name", authors)}, {"url", source.text("author.url")}}) {
            if (!credit.second.empty()) blank_.extras.attributes.emplace_back(credit);
        }
        for (const Setting& setting : settings) {
            const auto factor = profile.factors.find(setting.key);
            curves_.emplace_back(take(setting.key), factor == profile.factors.end() ? 1 : factor->second);
        }
        for (const std::string& id : script_.xforms) xforms_.push_back(take_xform("xforms." + id + '.'));
        if (has_any("final_xform.")) final_ = take_xform("final_xform.");
    }

    Genome at(double time) const {
        Genome genome = blank_;
        for (std::size_t i = 0; i < curves_.size(); ++i)
            settings[i].apply(genome, curves_[i].first.at(time) * curves_[i].second);
        if (!has_bilateral_) genome.bilateral = {};
        if (genome.animation.temporal_filter_width == 0) genome.animation.temporal_samples = 1;
        for (const XformCurves& xform : xforms_) genome.xforms.push_back(xform.at(time));
        if (final_) genome.final_xforms.push_back(final_->at(time));
        const std::map<double, Palette>& palettes = script_.source.palettes;
        if (palettes.empty()) return genome;
        const auto next = palettes.upper_bound(time);
        const auto last = next == palettes.begin() ? next : std::prev(next);
        genome.palette = last->second;
        if (next == last || next == palettes.end()) return genome;
        for (std::size_t i = 0; i < genome.palette.size(); ++i)
            genome.palette[i] =
                blend(last->second[i], next->second[i], (time - last->first) / (next->first - last->first));
        return genome;
    }

    Flame first_flame() const {
        Flame flame{at(0), "cuburn", 1, {}, {}};
        try {
            validate(flame.genome);
        } catch (const GenomeError& error) {
            const std::size_t xform = error.xform.value_or(0);
            if (!error.xform) throw Error(fmt::format("{}: {}", script_.source.place, error.what()));
            script_.source.reject(xform < xforms_.size() ? "xforms." + script_.xforms[xform] : "final_xform",
                                  error.what());
        }
        if (script_.source.palettes.empty())
            flame.warnings.emplace_back("the flame has no palette; using white");
        std::vector<std::string> ignored;
        std::set<std::string> unknown;
        for (const auto& [key, curve] : script_.splines) {
            const std::size_t begin = key.find("variations.");
            if (begin != std::string::npos && key.ends_with(".weight")) {
                const std::size_t first = key.find('.', begin) + 1;
                const std::string name = key.substr(first, key.find('.', first) - first);
                if (unknown.insert(name).second) flame.unsupported.push_back({name, true, 1});
            } else if (key != "time.duration" && !key.starts_with("blend.")) {
                ignored.push_back(key);
            }
        }
        if (!ignored.empty()) flame.warnings.push_back(fmt::format("ignored: {:.500}", join(ignored, ", ")));
        return flame;
    }

private:
    bool has_any(const std::string& prefix) const {
        const auto found = script_.splines.lower_bound(prefix);
        return found != script_.splines.end() && found->first.starts_with(prefix);
    }

    Spline take(const std::string& key) {
        if (script_.source.texts.contains(key) || script_.source.lists.contains(key))
            script_.source.reject(key, "expected numbers");
        auto found = script_.splines.extract(key);
        return found ? std::move(found.mapped()) : Spline(kind_of(key).absent);
    }

    AffineCurves take_affine(const std::string& prefix) {
        return {take(prefix + "angle"),       take(prefix + "spread"),   take(prefix + "magnitude.x"),
                take(prefix + "magnitude.y"), take(prefix + "offset.x"), take(prefix + "offset.y")};
    }

    XformCurves take_xform(const std::string& prefix) {
        XformCurves xform{take_affine(prefix + "pre_affine."),
                          take_affine(prefix + "post_affine."),
                          take(prefix + "weight"),
                          take(prefix + "color"),
                          take(prefix + "color_speed"),
                          take(prefix + "opacity"),
                          {},
                          {}};
        for (const VariationInfo& info : variation_catalog().first(flam3_variation_count)) {
            const std::string own = fmt::format("{}variations.{}.", prefix, info.name);
            if (!has_any(own)) continue;
            VariationCurves& curves =
                xform.variations.emplace_back(VariationCurves{&info, take(own + "weight"), {}});
            for (const ParameterInfo& parameter : info.parameters) {
                const std::string name = parameter.name.substr(info.name.size() + 1);
                // auger has a parameter of this name too, for which cuburn has no place.
                curves.parameters.push_back(name == "weight" ? Spline(parameter.default_value)
                                                             : take(own + name));
            }
        }
        if (!has_any(prefix + "chaos.")) return xform;
        for (const std::string& id : script_.xforms)
            xform.xaos.push_back(take(fmt::format("{}chaos.{}", prefix, id)));
        return xform;
    }

    Script script_;
    bool has_bilateral_;
    Genome blank_;
    std::vector<std::pair<Spline, double>> curves_;  // With the profile's factor, for each of `settings`.
    std::vector<XformCurves> xforms_;
    std::optional<XformCurves> final_;
};

}  // namespace

Flame first_flame(const Script& script, const CuburnProfile& profile) {
    return Player(script, profile).first_flame();
}

Timeline timeline_of(const Script& script, const CuburnProfile& profile) {
    const double frames = std::max(1.0, std::round(profile.fps * profile.duration * script.duration));
    if (!std::isfinite(frames) || frames > max_frames)
        script.source.reject("duration", fmt::format("over the limit of {} frames", max_frames));
    return {0, static_cast<int>(frames) - 1, [player = Player(script, profile), frames](double time) {
                Genome genome = player.at(time / frames);
                genome.time = time;
                return genome;
            }};
}

}  // namespace flambeau::cuburn
