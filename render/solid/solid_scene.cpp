#include "render/solid/solid_scene.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

#include "render/develop/spatial_filter.h"
#include "render/program/compile.h"
#include "render/program/optics.h"

namespace flambeau {
namespace {

using solid::Defocus;
using solid::Point;
using solid::PointMap;

static_assert(max_lights == solid::most_lights && max_materials == solid::most_materials);

float single(double value) {
    return static_cast<float>(value);
}

Point point_of(const std::array<double, 3>& values) {
    return {single(values[0]), single(values[1]), single(values[2])};
}

// The camera's map is rigid, so its inverse has the transposed rows.
PointMap from_view(const Projection& view) {
    const std::vector<double> rows = view_map(view).rows();
    PointMap map{};
    for (std::size_t i = 0; i < 3; ++i) map.rows[i] = point_of({rows[i], rows[4 + i], rows[8 + i]});
    map.offset = -1.0F * map.turned(point_of({rows[3], rows[7], rows[11]}));
    return map;
}

// Returns the map from the camera's space to a shadow map. Its rows are the light's axes in that space.
PointMap to_shadow_map(const PointMap& to_flame, const PointMap& from_light, const ShadowBounds& bounds,
                       u32 size) {
    const auto scale_for = [&](double span) { return single(size / std::max(span, 1e-3)); };
    const Point scale{scale_for(bounds.high.x - bounds.low.x), scale_for(bounds.high.y - bounds.low.y), 1};
    const Point low{single(bounds.low.x), single(bounds.low.y), 0};
    PointMap map{};
    std::size_t row = 0;
    for (const auto axis : {&Point::x, &Point::y, &Point::z}) {
        const Point along =
            scale.*axis * Point{from_light.rows[0].*axis, from_light.rows[1].*axis, from_light.rows[2].*axis};
        map.rows[row++] =
            along.x * to_flame.rows[0] + along.y * to_flame.rows[1] + along.z * to_flame.rows[2];
        map.offset.*axis = variations::dot(along, to_flame.offset) - scale.*axis * low.*axis;
    }
    return map;
}

AffineMap<float> inverse_of(const Affine& map) {
    const double scale = 1 / (map.xx * map.yy - map.xy * map.yx);
    const Affine turn{scale * map.yy, -scale * map.xy, -scale * map.yx, scale * map.xx, 0, 0};
    const Vec2<double> origin = turn({-map.ox, -map.oy});
    return {single(turn.xx), single(turn.xy),  single(turn.yx),
            single(turn.yy), single(origin.x), single(origin.y)};
}

solid::MaterialCode code_of(const Material& material) {
    constexpr std::array<Point, 4> responses{{{0, 1, 0}, {0, 0, 1}, {0.5F, 0.5F, 0}, {0.25F, 0.5F, 0.25F}}};
    return {single(material.diffuse),          single(material.ambient),
            single(material.specular),         single(material.shininess),
            point_of(material.specular_color), responses.at(static_cast<std::size_t>(material.response)),
            single(material.reflection)};
}

// Returns a quarter of the disc. Each weight is the kernel's mean over a pixel, and the whole sums to one.
std::vector<double> disc_weights(FilterShape shape, double radius, int reach) {
    const int steps = std::max(static_cast<int>(16 / radius), 1);
    std::vector<double> weights;
    double total = 0;
    for (int y = 0; y <= reach; ++y) {
        for (int x = 0; x <= reach; ++x) {
            double& weight = weights.emplace_back();
            for (int i = 0; i < steps * steps; ++i) {
                const auto within = [&](int step) { return (step + 0.5) / steps - 0.5; };
                const double distance = std::hypot(x + within(i % steps), y + within(i / steps)) / radius;
                if (distance < 1) weight += std::max(round_kernel_at(shape, distance), 0.0);
            }
            total += weight * (x == 0 ? 1 : 2) * (y == 0 ? 1 : 2);
        }
    }
    for (double& weight : weights) weight /= total;
    return weights;
}

}  // namespace

// Where the planes begin in the working memory, in bytes.
struct SolidScene::Offsets {
    u64 occlusion, blurred, sight, spreads, tile_reaches, end;
    int padding, columns, rows;
};

Projection view_from(const DistantLight& light) {
    constexpr double degree = std::numbers::pi / 180;
    return {.pitch = -light.altitude * degree, .bank = -light.azimuth * degree};
}

SolidScene::SolidScene(const Genome& frame, const Layout& whole, int first_row,
                       std::span<const ShadowBounds> bounds) {
    const Solid& settings = frame.solid;
    const Projection& view = frame.camera.projection;
    solid::Relief& relief = shader_.relief;
    relief.surface.eye = single(1 + view.offset[2]);
    relief.surface.perspective = single(view.perspective);
    relief.first_row = first_row;
    relief.to_plane = inverse_of(camera_map(frame.camera, whole));
    relief.to_flame = from_view(view);
    relief.bins_per_unit = single(frame.camera.pixels_per_unit() * frame.supersample);
    shader_.lighting.material_count = settings.material_count;
    std::ranges::transform(settings.materials, shader_.lighting.materials, code_of);
    set_lights(settings, bounds);

    // JWildfire's sizes go by the diagonal of the bins that the spatial filter covers.
    const int margin = std::max(whole.filter_width - whole.supersample, 0);
    const double diagonal = std::hypot(whole.image_width * whole.supersample + margin,
                                       whole.image_height * whole.supersample + margin);
    if (settings.occlusion.is_on && settings.occlusion.intensity > 0)
        set_occlusion(settings.occlusion, diagonal);
    if (settings.has_shadows()) set_shadow_taps(settings.shadows, diagonal);
    if (view.blur > 0) set_defocus(frame, diagonal / frame.supersample);
}

void SolidScene::set_lights(const Solid& settings, std::span<const ShadowBounds> bounds) {
    solid::Surface& surface = shader_.relief.surface;
    surface.map_size = static_cast<u32>(std::max(settings.shadows.map_size, 64));
    shader_.shadow_bias = single(settings.shadows.bias);
    shader_.lighting.light_count = settings.light_count;
    for (int i = 0; i < settings.light_count; ++i) {
        const DistantLight& light = settings.lights.at(i);
        const PointMap from_light = from_view(view_from(light));
        solid::LightCode& code = shader_.lighting.lights[i];
        code = {from_light.turned({0, 0, -1}), point_of(light.color), single(light.intensity), -1,
                single(1 - std::clamp(light.shadow_intensity, 0.0, 1.0))};
        if (!settings.casts_shadows(i)) continue;
        const u32 map = surface.map_count++;
        code.map = static_cast<int>(map);
        surface.to_maps[map] =
            to_shadow_map(shader_.relief.to_flame, from_light, bounds[map], surface.map_size);
    }
}

void SolidScene::set_occlusion(const Occlusion& occlusion, double diagonal) {
    solid::Relief& relief = shader_.relief;
    relief.directions = std::clamp(occlusion.azimuth_samples, 1, 128);
    relief.steps = std::clamp(occlusion.radius_samples, 1, 128);
    relief.search_radius = single(std::clamp(occlusion.search_radius, 0.25, 120.0) * diagonal / 500);
    relief.falloff = single(std::clamp(occlusion.falloff, 0.0, 10.0));
    shader_.lighting.occlusion_intensity = single(std::min(occlusion.intensity, 4.0));
    shader_.lighting.diffuse_occlusion = single(occlusion.diffuse_share);

    const double radius = std::clamp(occlusion.blur_radius, 0.25, 10.0) * diagonal / 500;
    if (radius < 0.42) {
        weights_.push_back(1);
        return;
    }
    const auto span = static_cast<int>(3 * radius);
    const int reach = shader_.occlusion_taps.reach = (span + 1) / 2;
    for (int i = -reach; i <= reach; ++i)
        weights_.push_back(single(std::exp(-2 * math::square(3.0 * i / span))));
    // JWildfire keeps a tenth of the occlusion that it blurs, and the taps are applied twice.
    const float scale = std::sqrt(0.1F) / std::reduce(weights_.begin(), weights_.end());
    for (float& weight : weights_) weight *= scale;
}

void SolidScene::set_shadow_taps(const Shadows& shadows, double diagonal) {
    const auto reach =
        static_cast<int>(std::lround(std::clamp(shadows.smooth_radius * diagonal * 0.006, 0.0, 128.0)));
    if (shadows.kind != ShadowKind::smooth || reach == 0) return;
    shader_.shadow_taps = {nullptr, reach, reach / 8 + 1};
    first_shadow_tap_ = weights_.size();
    const double peak = std::pow(2 / std::numbers::pi, 0.25);
    for (int i = -reach; i <= reach; ++i)
        weights_.push_back(single(peak * std::exp(-2 * math::square(1.5 * i / reach))));
}

void SolidScene::set_defocus(const Genome& frame, double diagonal) {
    const Projection& view = frame.camera.projection;
    const PostBokeh& bokeh = frame.solid.bokeh;
    // The time to gather grows with the square of this.
    const double widest = std::clamp(diagonal / 20, 8.0, 256.0);
    for (double index = 0;; ++index) {
        const double radius =
            double{Defocus::least_radius} * std::exp2(index / double{Defocus::discs_an_octave});
        if (radius > widest) break;
        const auto reach = static_cast<int>(std::lround(radius));
        discs_.push_back({reach, static_cast<u32>(weights_.size())});
        std::ranges::transform(disc_weights(bokeh.shape, radius, reach), std::back_inserter(weights_),
                               single);
    }
    Defocus& defocus = shader_.defocus;
    defocus.disc_count = static_cast<int>(discs_.size());
    defocus.widest_reach = discs_.back().reach;
    defocus.radius_per_unit = single(view.blur * diagonal / 100);
    defocus.focus = single(view.focus);
    defocus.is_one_sided = view.lens == Lens::one_sided;
    const FocusPoint& point = view.focus_point;
    defocus.has_focus_point = point.is_used;
    std::ranges::transform(
        std::array{point.place[0], point.place[1], point.place[2], point.area, 1 / point.exponent},
        defocus.focus_point, single);
    defocus.glint_share = single(bokeh.intensity * 1000 / diagonal);
    defocus.glint_brightness = single(bokeh.brightness);
    defocus.glint_threshold = single(bokeh.activation);
    defocus.supersample = frame.supersample;
}

SolidScene::Offsets SolidScene::offsets_for(const Layout& layout) const {
    Offsets at{};
    at.padding = round_up(layout.gutter, layout.supersample) - layout.gutter;
    at.columns = divide_up(layout.width() + at.padding, layout.supersample);
    at.rows = divide_up(layout.height() + at.padding, layout.supersample);
    const auto take = [&](bool is_needed, u64 bytes) {
        return std::exchange(at.end, at.end + (is_needed ? round_up<u64>(bytes, sizeof(Light)) : 0));
    };
    const u64 tiles =
        u64{1} * divide_up(at.columns, Defocus::tile_side) * divide_up(at.rows, Defocus::tile_side);
    take(true, layout.bins() * sizeof(Light));
    at.occlusion = take(shader_.relief.directions != 0, layout.bins() * sizeof(float));
    at.blurred = take(shader_.relief.directions != 0, layout.bins() * sizeof(float));
    at.sight = take(shadow_cells() != 0, layout.bins() * sizeof(u16));
    at.spreads = take(!discs_.empty(), sizeof(solid::Spread) * at.columns * at.rows);
    at.tile_reaches = take(!discs_.empty(), tiles * sizeof(int));
    return at;
}

u64 SolidScene::work_entries(const Layout& layout) const {
    return offsets_for(layout).end / sizeof(Light);
}

u64 SolidScene::bytes_for(const Layout& layout) const {
    return offsets_for(layout).end + shadow_cells() * sizeof(u32) + weights_.size() * sizeof(float);
}

int SolidScene::reach() const {
    // A step of occlusion is moved by up to a tenth, and a normal needs the next bin.
    const int occlusion =
        static_cast<int>(std::ceil(1.1F * shader_.relief.search_radius)) + shader_.occlusion_taps.reach;
    return 1 + std::max(occlusion, shader_.shadow_taps.reach) +
           (shader_.defocus.widest_reach + 1) * shader_.defocus.supersample;
}

solid::Shader SolidScene::shader_for(const Layout& layout, const SolidMemory& memory,
                                     const solid::Exposure& exposure) const {
    const Offsets at = offsets_for(layout);
    u8* const work = reinterpret_cast<u8*>(memory.work);
    solid::Shader shader = shader_;
    shader.relief.surface.bins = memory.histogram;
    shader.relief.surface.shadow_cells = memory.shadow_cells;
    shader.lighting.exposure = exposure;
    shader.occlusion_taps.weights = memory.weights;
    shader.shadow_taps.weights = memory.weights + first_shadow_tap_;
    shader.shaded = memory.work;
    shader.occlusion = reinterpret_cast<float*>(work + at.occlusion);
    shader.blurred = reinterpret_cast<float*>(work + at.blurred);
    shader.sight = reinterpret_cast<u16*>(work + at.sight);
    shader.light = memory.light;
    Defocus& defocus = shader.defocus;
    defocus.padding = at.padding;
    defocus.columns = at.columns;
    defocus.rows = at.rows;
    defocus.discs = memory.discs;
    defocus.weights = memory.weights;
    defocus.spreads = reinterpret_cast<solid::Spread*>(work + at.spreads);
    defocus.tile_reaches = reinterpret_cast<int*>(work + at.tile_reaches);
    return shader;
}

solid::Exposure solid_exposure(const Tone& tone, int passes) {
    return {point_of(tone.balance), single(1 + 1 / tone.gamma), 1 / static_cast<float>(passes)};
}

}  // namespace flambeau
