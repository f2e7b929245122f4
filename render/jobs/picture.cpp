#include "render/jobs/picture.h"

#include <cmath>

#include "base/files.h"
#include "base/system.h"
#include "render/jobs/provenance.h"
#include "render/output/image_formats.h"

namespace flambeau::jobs {

Picture draw_picture(Renderer& renderer, Shot shot, PixelFormat format, const Progress& progress) {
    Image image = renderer.render(shot, format, progress);
    const Plan plan = renderer.choices();
    if (plan.noise != 0) shot.frame.quality = plan.quality;
    return {std::move(shot.frame), std::move(image), renderer.tally(), plan};
}

PixelFormat format_for(const std::filesystem::path& path, const Genome& genome, PixelFormat format) {
    const ImageFormat* const file = find_image_format(path);
    if (genome.tone.compositing.is_transparent && file != nullptr && file->has_alpha)
        format.transparent = true;
    return format;
}

void check_destination(const std::filesystem::path& path, const Genome& genome, PixelFormat format) {
    check_image_format(path, genome.camera.size[0], genome.camera.size[1], format);
    check_writable(path);
}

void write_picture(const std::filesystem::path& path, const Picture& picture, const PictureSettings& settings,
                   const std::optional<FrameMark>& mark) {
    // Frames are written several at a time.
    write_image(path, picture.image, provenance_of(picture, settings, mark),
                mark ? 1 : threads_for(settings.render.threads));
}

bool raise_to_least_quality(Genome& genome) {
    const double least = 200 / std::exp2(2 * std::max(genome.camera.zoom, 0.0));
    return std::exchange(genome.quality, std::max(genome.quality, least)) < least;
}

Genome as_thumbnail(Genome genome, int width, int height, double quality) {
    Camera& camera = genome.camera;
    const double shrink = std::min(1.0 * width / camera.size[0], 1.0 * height / camera.size[1]);
    const auto side = [&](int pixels) { return std::max(1, static_cast<int>(std::lround(pixels * shrink))); };
    genome.resize(side(camera.size[0]), side(camera.size[1]));
    // A zoom would multiply the samples.
    genome.magnify(std::exp2(camera.zoom));
    camera.zoom = 0;
    genome.quality = quality;
    genome.supersample = genome.passes = 1;
    genome.filter = {};
    genome.estimator = {1.5, 0, 0.5};
    genome.bilateral.radius = 0;
    return genome;
}

}  // namespace flambeau::jobs
