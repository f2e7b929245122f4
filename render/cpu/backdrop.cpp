#include "render/cpu/backdrop.h"

#include <algorithm>
#include <cmath>
#include <mutex>

#include "base/system.h"
#include "genome/layers.h"
#include "genome/variations/shared/paint.h"
#include "genome/variations/shared/picture_decoder.h"
#include "render/cpu/batch.h"
#include "render/program/shades.h"

namespace flambeau::cpu {
namespace {

using variations::DecodedPicture;

// The viewer and a film ask for one picture again and again.
std::shared_ptr<const DecodedPicture> decoded(const ResourceValue& name) {
    static std::mutex mutex;
    static std::optional<ResourceValue> last_name;
    static std::shared_ptr<const DecodedPicture> last;
    const std::string& bytes = name.file();
    const std::scoped_lock lock(mutex);
    if (last_name != name) {
        last = std::make_shared<const DecodedPicture>(variations::decode_picture(bytes));
        last_name = name;
    }
    return last;
}

// The picture is stretched so that its corner pixels lie on the frame's.
void paint_picture_row(const DecodedPicture& picture, std::array<int, 2> size, int y, float* row) {
    const auto place = [](int pixel, int own_side, int side) {
        const double at = 1.0 * pixel * (own_side - 1) / std::max(side - 1, 1);
        const int first = static_cast<int>(at);
        return std::tuple{first, std::min(first + 1, own_side - 1), at - first};
    };
    const auto [top, bottom, down] = place(y, picture.height, size[1]);
    const auto* const upper = &picture.pixels[static_cast<std::size_t>(top) * picture.width];
    const auto* const lower = &picture.pixels[static_cast<std::size_t>(bottom) * picture.width];
    for (int x = 0; x < size[0]; ++x) {
        const auto [left, right, across] = place(x, picture.width, size[0]);
        for (std::size_t channel = 0; channel < 3; ++channel) {
            const double level =
                std::lerp(std::lerp(upper[left][channel], upper[right][channel], across),
                          std::lerp(lower[left][channel], lower[right][channel], across), down);
            *row++ = static_cast<float>(level / 255);
        }
    }
}

// Returns a flame whose one xform gives each point the colour that the background xform gives it.
Genome flame_of(const Genome& layer, Xform xform) {
    xform.weight = xform.opacity = 1;
    xform.xaos.clear();
    // Only the colour coordinate counts, unless a variation sets a colour of its own.
    if (xform.color_type != ColorType::cyclic) {
        if (xform.color_type != ColorType::diffusion && xform.color_type != ColorType::target_in_palette)
            xform.color_speed = 0;
        xform.color_type = ColorType::diffusion;
    }
    for (VariationUse& use : xform.variations) {
        // Those that fill a shape of their own are told to colour the point that they are given.
        const auto set = [&](std::string_view name, double value) {
            const auto& all = use.info->parameters;
            const auto found =
                std::ranges::find(all, std::string(use.info->spelling).append(name), &ParameterInfo::name);
            if (found != all.end()) use.parameters[found - all.begin()] = value;
            return found != all.end();
        };
        if (!set("_color_only", 1)) continue;
        set("_shape", 0);
        set("_buddhabrot_mode", 0);
    }
    Genome flame;
    flame.xforms = {std::move(xform)};
    flame.palette = layer.palette;
    flame.palette_span = layer.palette_span;
    flame.game = layer.game;
    return flame;
}

class XformPainter {
public:
    XformPainter(const Genome& layer, const Xform& xform)
        : XformPainter(layer, xform.weight, flame_of(layer, xform)) {}

    void add_to_row(int y, float* row) const {
        const auto count = static_cast<u32>(size_[0]);
        std::vector<double> xs(count);
        for (u32 x = 0; x < count; ++x) xs[x] = (x - (size_[0] - 1) / 2.0) * step_;
        const std::vector<double> ys(count, (y - (size_[1] - 1) / 2.0) * step_);
        std::vector<double> colors(count);
        std::vector<double> zs(count);
        std::vector<u32> hidden(count);
        std::vector<variations::Paint> paints(program_.is_painted ? count : 0);
        const Payload<double> payload{colors.data(), zs.data(), hidden.data(),
                                      paints.empty() ? nullptr : paints.data()};
        const XformCode<double>& xform = program_.xforms.front();
        Batch<double> batch(program_, count, Isa::baseline);
        batch.load(xform, count, payload);
        batch.transform(xform, count, std::identity{}, xs.data(), ys.data(), *make_word_source({}, y, 0),
                        [&](std::size_t i, Vec2<double> /*point*/) { colors[i] = xform.after.recolored(0); });
        batch.unload(xform, count, payload);
        for (u32 x = 0; x < count; ++x) {
            const Vec3<double> levels = paints.empty() ? levels_at(colors[x])
                                                       : 255 / variations::palette_white *
                                                             variations::unpacked_rgb<double>(paints[x].rgb);
            for (const double level : {levels.x, levels.y, levels.z})
                *row++ +=
                    static_cast<float>((truncates_ ? std::floor(amount_ * level) : amount_ * level) / 255);
        }
    }

private:
    // The picture's corners are 1.41 from its middle, as in JWildfire.
    XformPainter(const Genome& layer, double weight, const Genome& flame)
        : program_(compile<double>({&flame, 1}, {})),
          stops_(stops_of(flame)),
          size_(layer.camera.size),
          step_(2 * 1.41 / (std::hypot(size_[0], size_[1]) * layer.tone.compositing.zoom)),
          amount_(std::clamp(weight * layer.tone.palette_level / 255, -1e6, 1e6)),
          truncates_(layer.tone.compositing.levels == LevelRule::rounded) {}

    Vec3<double> levels_at(double coordinate) const {
        const double place =
            (coordinate > 0 ? std::min(coordinate, 1.0) : 0) * static_cast<double>(stops_.size() - 1);
        const Color& color = stops_[static_cast<std::size_t>(place)];
        const auto held = [](double level) { return std::clamp(level, 0.0, 255.0); };
        return {held(color.red), held(color.green), held(color.blue)};
    }

    Program<double> program_;
    Palette stops_;
    std::array<int, 2> size_;
    double step_, amount_;
    bool truncates_;
};

}  // namespace

std::vector<float> paint_backdrop(const Genome& frame, Part rows, int threads) {
    if (!has_backdrop(frame)) return {};
    const std::optional<ResourceValue>& name = frame.tone.compositing.picture;
    const std::shared_ptr<const DecodedPicture> picture = name ? decoded(*name) : nullptr;
    std::vector<XformPainter> painters;
    for (const Genome& layer : split_layers(frame)) {
        for (const Xform& xform : layer.background_xforms) painters.emplace_back(layer, xform);
    }
    const auto pitch = std::size_t{3} * frame.camera.size[0];
    std::vector<float> backdrop(pitch * rows.rows());
    parallel_for(rows.rows(), threads, [&](std::size_t i) {
        const int y = rows.first + static_cast<int>(i);
        if (picture) paint_picture_row(*picture, frame.camera.size, y, &backdrop[i * pitch]);
        for (const XformPainter& painter : painters) painter.add_to_row(y, &backdrop[i * pitch]);
    });
    return backdrop;
}

}  // namespace flambeau::cpu
