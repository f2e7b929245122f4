#include "app/jobs/still.h"

#include <nlohmann/json.hpp>

#include <cmath>

#include "base/files.h"
#include "base/system.h"
#include "genome/formats/flame_file.h"

namespace flambeau::jobs {
namespace {

// Nothing here may vary from run to run, or renders would not repeat.
nlohmann::ordered_json as_json(const PictureSettings& settings) {
    return {{"format", 1},
            {"flambeau", FLAMBEAU_VERSION},
            {"seed", settings.render.seed},
            {"rng", rng::name_of(settings.render.engine)},
            {"early_clip", settings.render.early_clip},
            {"thinning", settings.render.thinning},
            {"bits", settings.format.bits},
            {"transparent", settings.format.transparent}};
}

}  // namespace

Picture draw_picture(Renderer& renderer, Shot shot, PixelFormat format, const Progress& progress) {
    Image image = renderer.render(shot, format, progress);
    return {std::move(shot.frame), std::move(image), renderer.tally(), renderer.plan()};
}

void check_destination(const std::filesystem::path& path, const Genome& genome, PixelFormat format) {
    check_image_format(path, genome.camera.size[0], genome.camera.size[1], format);
    check_writable(path);
}

void write_picture(const std::filesystem::path& path, const Picture& picture, const PictureSettings& settings,
                   const std::optional<FrameMark>& mark) {
    nlohmann::ordered_json all = as_json(settings);
    all["iterations"] = picture.tally.iterations;
    all["plan"] = picture.plan;
    if (mark) {
        all["frame"] = mark->frame;
        all["job"] = mark->job;
    }
    // Frames are written several at a time.
    write_image(path, picture.image, {to_xml(picture.genome), all.dump()},
                mark ? 1 : threads_for(settings.render.threads));
}

std::optional<FrameMark> read_mark(const std::filesystem::path& path) {
    if (!is_whole_png(path)) return std::nullopt;
    auto all = nlohmann::json::parse(read_provenance(path).value_or(Provenance{}).settings, nullptr, false);
    if (!all.is_object() || !all["job"].is_string() || !all["frame"].is_number_integer()) return std::nullopt;
    return FrameMark{all["frame"].get<int>(), all["job"].get<std::string>()};
}

std::string describe(const PictureSettings& settings) {
    return as_json(settings).dump();
}

Genome as_thumbnail(Genome genome, int width, int height, double quality) {
    Camera& camera = genome.camera;
    const double shrink = std::min(1.0 * width / camera.size[0], 1.0 * height / camera.size[1]);
    const auto side = [&](int pixels) { return std::max(1, static_cast<int>(std::lround(pixels * shrink))); };
    camera.resize(side(camera.size[0]), side(camera.size[1]));
    // A zoom would multiply the samples.
    camera.scale = camera.pixels_per_unit();
    camera.zoom = 0;
    genome.quality = quality;
    genome.supersample = genome.passes = 1;
    genome.filter = {};
    genome.estimator = {1.5, 0, 0.5};
    genome.bilateral.radius = 0;
    return genome;
}

}  // namespace flambeau::jobs
